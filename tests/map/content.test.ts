// What the page makes of the tools' real results. It needs no browser.

import { contentOfCall, english, Server, sharedTown, troubleOf } from '@mcp-2gis/map-view/without-browser';
import { beforeAll, expect, test } from 'vitest';
import { connect, textOf } from '../support/index.ts';

const shared = {};
beforeAll(async () => {
  shared.session = await connect({ sandbox: true, now: () => new Date('2026-06-03T06:00:00Z') });
  return shared.session.close;
});

const inTown = (place) => `Тестоград, ${place}`;
const contentOfText = (text) => contentOfCall({ state: 'done', arguments: {}, text }, english);
const contentOf = async (tool, args) => contentOfText(textOf(await shared.session.call(tool, args)));
const entriesOf = ({ groups }) => groups.flatMap(({ entries }) => entries);
const pageServer = () =>
  new Server({ read: async (uri) => (await shared.session.client.readResource({ uri })).contents[0] });

test('a visit starts after the wait, which the totals count', async () => {
  const content = await contentOf('plan_trip', {
    start: inTown('Галерея'),
    departure_time: '23:00',
    minimise: 'travel',
    stops: [{ place: inTown('Лесная улица, 14'), earliest: '23:50', stay_minutes: 20 }],
  });
  const [, stop] = entriesOf(content);
  expect(stop.time).toMatch(/^23:0/);
  expect(stop.facts).toContainEqual(['Visit', '23:50–00:10\u00a0(+1)']);
  expect(content.summary.at(-1)).toBe(stop.wait);
  expect(stop.wait).toMatch(/^wait 4\d/);
});

test('a plan with no tour shows its start, and why each stop is left out', async () => {
  const content = await contentOf('plan_trip', {
    start: inTown('Галерея'),
    capacity: 10,
    stops: [{ place: inTown('Лесная улица, 14'), load: 25 }],
  });
  expect(entriesOf(content)).toMatchObject([
    { badge: { icon: 'home' } },
    { doubt: 'Does not fit in any vehicle', detail: expect.stringContaining('load of 25') },
  ]);
});

test('a place found only in another town looks doubtful, and every row names its town', async () => {
  const near = [inTown('Музей часов'), inTown('Лесная улица, 14')];
  expect(sharedTown(entriesOf(await contentOf('render_static_map', { markers: near })))).toBe('Тестоград');
  for (const far of ['Museum of Sand', 'Falcon Road 14']) {
    const entries = entriesOf(await contentOf('render_static_map', { markers: [...near, far] }));
    expect(entries.map(({ doubt }) => doubt)).toEqual([undefined, undefined, 'In another town']);
    expect(sharedTown(entries)).toBeUndefined();
  }
});

test('a point that may be swapped looks doubtful', () => {
  const markers = [
    { number: 1, coordinates: { lat: 41.3, lon: 69.2 }, match: 'coordinates' },
    { number: 2, coordinates: { lat: 41.3, lon: 69.25 }, match: 'coordinates' },
  ];
  const warnings = [{ code: 'coordinates_maybe_swapped', message: '', coordinates: markers[0].coordinates }];
  expect(entriesOf(contentOfText(JSON.stringify({ markers, warnings }))).map(({ doubt }) => doubt)).toEqual([
    'Latitude and longitude may be swapped',
    undefined,
  ]);
});

test('namesakes in one town are told apart', () => {
  const street = { address: 'Казань, Лесная улица', region: 'Татарстан' };
  const candidates = [
    { ...street, district: 'Дербышки' },
    { ...street, district: 'Юдино' },
    { ...street, name: 'Лесная', address: 'Казань', station: 'metro' },
  ];
  const [entry] = entriesOf(
    contentOfText(JSON.stringify({ error: { code: 'place_ambiguous', message: '', candidates } })),
  );
  expect(entry.candidates.map(({ subtitle }) => subtitle)).toEqual([
    'Дербышки',
    'Юдино',
    'Metro station · Казань',
  ]);
});

test('the server has the lines of a long tour by every transport, also for a chat reopened later', async () => {
  const { enum: transports } = shared.session.tools.find(({ name }) => name === 'plan_trip').inputSchema
    .properties.transport;
  const stops = [4, 6, 8, 10, 12, 14, 16, 18, 20, 26].map((house) => inTown(`улица Гагарина, ${house}`));
  expect(transports).toContain('walking');
  for (const transport of transports) {
    const args = { start: inTown('Галерея'), stops, transport, keep_order: true, departure_time: '12:00' };
    const text = textOf(await shared.session.call('plan_trip', args)).replaceAll('2026-06-03', '2026-05-03');
    const [{ lines }] = contentOfText(text).groups;
    expect(lines, transport).toHaveLength(transport === 'walking' ? 3 : 2);
    for (const line of lines) expect((await pageServer().line(line)).length, transport).toBeGreaterThan(1);
  }
});

test('a request that the server or the chat turns down is not blamed on the network', async () => {
  expect(await pageServer().zone('Removed since').catch(troubleOf)).toBe('refused');
  expect(troubleOf(new Error('MCP error -32601: Method not found'))).toBe('not_relayed');
  expect(troubleOf(new Error('missing_api_key: No.'))).toBe('no_key');
});
