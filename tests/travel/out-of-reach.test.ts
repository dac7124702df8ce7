import { expect, test } from 'vitest';
import { connect, forThisTest } from '../support/index.ts';

const inSandbox = () => forThisTest(connect({ sandbox: true, now: () => new Date('2026-12-25T12:00:00Z') }));

test('an arrival before the first bus is refused, with the earliest that was found', async () => {
  const { refusal } = await inSandbox();
  const points = ['Тестоград-Главный', 'Тестоград Экспо'];
  expect(
    await refusal('build_route', { points, transport: 'public_transport', arrive_by: '2026-12-28T06:10' }),
  ).toMatchObject({
    code: 'route_not_found',
    message: expect.stringContaining('arrives at 2026-12-28T06:11'),
  });
});
