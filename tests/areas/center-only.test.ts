import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';

const STREET = 'Тестоград, Садовая улица';
const HOUSE = 'Тестоград, Садовая улица 5';

test.each([
  ['search_places', (near: string) => ({ query: 'аптека', near, radius: 1000 })],
  ['search_places', (near: string) => ({ query: 'аптека', near, transport: 'walking' })],
  ['calculate_isochrone', (origin: string) => ({ origin, minutes: [5] })],
  [
    'calculate_distance_matrix',
    (place: string) => ({ origins: [place, HOUSE], destinations: [place], transport: 'walking' }),
  ],
])('%s says that it measured a street from its centre (%#)', async (tool, argsFor) => {
  const session = await inSandbox();
  expect((await session.data(tool, argsFor(STREET))).warnings).toEqual([
    { code: 'center_only', message: expect.stringContaining(`centre: ${STREET}. `) },
  ]);
  expect(codesOf(await session.data(tool, argsFor(HOUSE)))).toEqual([]);
});

test('a town that is searched whole brings no warning', async () => {
  const session = await inSandbox();
  expect(codesOf(await session.data('search_places', { query: 'аптека', near: 'Примерск' }))).toEqual([]);
});
