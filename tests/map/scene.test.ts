// What a chat's page makes of the tools' real results. It needs no browser.
import { readFile } from 'node:fs/promises';
import {
  Server,
  sayerOf,
  sceneOfText,
  sharedTown,
  troubleOf,
  wordsFor,
} from '@mcp-2gis/map-view/without-browser';
import { beforeAll, expect, test } from 'vitest';
import { connect, forThisTest, textOf } from '../support/index.ts';

const shared = {};
beforeAll(async () => {
  shared.session = await connect({ sandbox: true, now: () => new Date('2026-06-03T06:00:00Z') });
  return shared.session.close;
});

const inTown = (place) => `Тестоград, ${place}`;
const sceneOf = async (tool, args, session = shared.session) =>
  sceneOfText(textOf(await session.call(tool, args)), args);
const entriesOf = ({ groups }) => groups.flatMap(({ entries }) => entries);
const pageServer = (session = shared.session) =>
  new Server({ read: async (uri) => (await session.client.readResource({ uri })).contents[0] });

/** The scene as an English page reads. */
function read(scene) {
  const sayer = sayerOf(wordsFor('en'), scene.since);
  const say = (texts) => (texts ? sayer(...[texts].flat()).replace(/\s/g, ' ') : undefined);
  const rows = entriesOf(scene).map((entry) => ({
    ...Object.fromEntries(
      ['title', 'subtitle', 'notes', 'figure', 'remark', 'doubt'].map((part) => [part, say(entry[part])]),
    ),
    badge: entry.badge,
    card: Object.fromEntries((entry.facts ?? []).map(({ name, value }) => [say(name), say(value)])),
    candidates: entry.candidates?.map(({ subtitle }) => say(subtitle)),
  }));
  return { summary: say(scene.summary), rows };
}

test("a stop's time is the start of its stay, and its card has the rest", async () => {
  const { summary, rows } = read(
    await sceneOf('plan_trip', {
      start: inTown('Галерея'),
      departure_time: '23:00',
      keep_order: true,
      stops: [
        { place: inTown('Садовая улица, 20'), latest: '23:10' },
        { place: inTown('Лесная улица, 14'), earliest: '23:50', stay_minutes: 20 },
      ],
    }),
  );
  expect(rows[2]).toMatchObject({
    figure: '23:50',
    remark: expect.stringMatching(/^wait [34]\d min/),
    card: { Arrival: expect.stringMatching(/^23:[01]/), 'Stay starts': '23:50', Departure: '00:10 (+1)' },
  });
  expect(summary).toMatch(/^23:0\d–00:10 \(\+1\)/);
  expect(summary).toContain(rows[2].remark);
});

test('a plan names its transport, an id of digits reads as one, and a shut place names the day that it opens', async () => {
  const { summary, rows } = read(
    await sceneOf('plan_trip', {
      start: inTown('Галерея'),
      transport: 'walking',
      departure_time: 'Monday 10:30',
      stops: [{ id: '7', place: inTown('улица Пушкина, 14') }, inTown('Музей часов')],
    }),
  );
  expect([summary, rows[1].subtitle, rows[2].notes]).toEqual([
    expect.stringMatching(/on foot$/),
    'No. 7',
    'Closed until Jun 9, 10:00',
  ]);
});

test('a plan with no tour shows its start, and why each stop is left out', async () => {
  const args = {
    start: inTown('Галерея'),
    capacity: 10,
    stops: [{ place: inTown('Лесная улица, 14'), load: 25 }],
  };
  expect(read(await sceneOf('plan_trip', args)).rows).toMatchObject([
    { badge: { icon: 'home' } },
    { doubt: expect.stringContaining('vehicle') },
  ]);
});

test('a reopened chat shows the results of the released version', async () => {
  const [plan, map] = await Promise.all(
    ['plan', 'map'].map(async (name) =>
      read(sceneOfText(await readFile(new URL(`released/${name}.json`, import.meta.url), 'utf8'), {})),
    ),
  );
  expect(plan.rows).toMatchObject([
    { figure: '09:00' },
    { subtitle: 'A-1', figure: '10:00', card: { Arrival: '09:07' } },
    { title: inTown('Садовая улица, 20'), doubt: expect.stringContaining('vehicle') },
    { title: inTown('Ленина 9'), doubt: 'Several places match' },
  ]);
  expect(map.summary).toBe('23 min · 3.2 km · by public transport · no changes · Jan 3, 09:00');
  expect(map.rows.map(({ figure }) => figure)).toEqual(['09:00', '09:22', undefined, '0.725 km²']);
});

test('a text that is no result is a failure, with its code where it has one', () => {
  expect(
    ['{"tours": [', '{}', 'null', 'MCP error -32603: upstream_timeout: Late.'].map((text) =>
      sceneOfText(text, {}),
    ),
  ).toEqual(['', '', '', 'upstream_timeout'].map((failure) => ({ failure })));
});

test('a place found only in another town looks doubtful, and every row names its town', async () => {
  const near = [inTown('Музей часов'), inTown('Лесная улица, 14')];
  expect(sharedTown(entriesOf(await sceneOf('render_static_map', { markers: near })))).toBe('Тестоград');
  for (const far of ['Museum of Sand', 'Falcon Road 14']) {
    const scene = await sceneOf('render_static_map', { markers: [...near, far] });
    expect(read(scene).rows.map(({ doubt }) => doubt)).toEqual([undefined, undefined, 'In another town']);
    expect(sharedTown(entriesOf(scene))).toBeUndefined();
  }
});

test('a point that may be swapped looks doubtful', () => {
  const markers = [
    { number: 1, coordinates: { lat: 41.3, lon: 69.2 }, match: 'coordinates' },
    { number: 2, coordinates: { lat: 41.3, lon: 69.25 }, match: 'coordinates' },
  ];
  const warnings = [{ code: 'coordinates_maybe_swapped', message: '', coordinates: markers[0].coordinates }];
  expect(read(sceneOfText(JSON.stringify({ markers, warnings }), {})).rows.map(({ doubt }) => doubt)).toEqual(
    ['Latitude and longitude may be swapped', undefined],
  );
});

test('namesakes in one town are told apart', () => {
  const street = { address: 'Казань, Лесная улица', region: 'Татарстан' };
  const candidates = [
    { ...street, district: 'Дербышки' },
    { ...street, district: 'Юдино' },
    { ...street, name: 'Лесная', address: 'Казань', station: 'metro' },
  ];
  const [row] = read(
    sceneOfText(JSON.stringify({ error: { code: 'place_ambiguous', message: '', candidates } }), {}),
  ).rows;
  expect(row.candidates).toEqual(['Дербышки', 'Юдино', 'Metro station · Казань']);
});

test('a journey has its rides, the server has their lines, and it draws no other journey', async () => {
  const journey = { transport: 'public_transport', departure_time: '12:00' };
  const scene = await sceneOf('render_static_map', {
    ...journey,
    route_points: ['Тестоград-Главный', 'Тестоград Экспо'],
  });
  const rides = entriesOf(scene).filter(({ ride }) => ride !== undefined);
  expect(rides.map(({ color }) => color)).toEqual(['#e53935', '#1a73f0']);
  const [path] = scene.groups[0].paths;
  expect((await pageServer().course(path)).rides).toMatchObject([
    { lines: ['Красная линия'], from: 'Привокзальная', to: 'Ратуша', color: '#e53935' },
    { lines: ['7'], from: 'Главпочтамт', to: 'Павильоны' },
  ]);
  const byAnotherBus = { ...path, request: { ...path.request, rides: ['Красная линия', '99'] } };
  expect(await pageServer().course(byAnotherBus).catch(troubleOf)).toBe('no_route');

  const walk = await sceneOf('render_static_map', {
    ...journey,
    route_points: [inTown('улица Пушкина, 14'), inTown('Музей часов')],
  });
  expect(read(walk).summary).toMatch(/on foot · Jun 3, 12:00$/);
});

test("a search says what is open by a holiday's hours, and the server has the outline that it looked in", async () => {
  const session = await forThisTest(
    connect({ sandbox: true, now: () => new Date('2027-01-01T12:00:00+03:00') }),
  );
  const scene = await sceneOf(
    'render_static_map',
    { search: 'Музей часов', inside: inTown('Центральный район') },
    session,
  );
  const [district, museum] = entriesOf(scene);
  expect(read(scene).rows[1].notes).toContain('Closed until Jan 2, 10:00');
  expect(await pageServer(session).hours(museum.place.ref)).toMatchObject({
    open: false,
    special_hours: [{ date: '2027-01-01', hours: 'closed' }],
  });
  expect((await pageServer(session).outline(district.area.source))[0][0].length).toBeGreaterThan(3);
});

test('the server has the lines of a long tour by every transport, also for a chat reopened later', async () => {
  const { enum: transports } = shared.session.tools.find(({ name }) => name === 'plan_trip').inputSchema
    .properties.transport;
  const stops = [4, 6, 8, 10, 12, 14, 16, 18, 20, 26].map((house) => inTown(`улица Гагарина, ${house}`));
  expect(transports).toContain('walking');
  for (const transport of transports) {
    const args = { start: inTown('Галерея'), stops, transport, keep_order: true, departure_time: '12:00' };
    const text = textOf(await shared.session.call('plan_trip', args)).replaceAll('2026-06-03', '2026-05-03');
    const [{ paths }] = sceneOfText(text, args).groups;
    expect(paths, transport).toHaveLength(transport === 'walking' ? 3 : 2);
    for (const path of paths)
      expect((await pageServer().course(path)).line.length, transport).toBeGreaterThan(1);
  }
});

test('a request that the server or the chat turns down is not blamed on the network', async () => {
  expect(await pageServer().outline({ zone: 'Removed since' }).catch(troubleOf)).toBe('refused');
  expect(troubleOf(new Error('MCP error -32601: Method not found'))).toBe('not_relayed');
  expect(troubleOf(new Error('missing_api_key: No.'))).toBe('no_key');
});
