import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { inTown } from '../jobs/town.ts';
import { catalogItems, describeShared, json, readShared, scripted } from '../support/index.ts';
import { PHARMACY } from '../support/samples.ts';
import { building, business, codesOf, refOf } from './towns.ts';

const detailsOf = async (more) =>
  (await scripted({ byId: catalogItems([{ ...PHARMACY, ...more }]) })).data('get_place', {
    place: refOf(PHARMACY),
  });

// It is Friday noon, 27 February 2026. The museum opens from 10:00 to 18:00, but not on Mondays or New Year's Day.
test.each([
  [undefined, { open: true, open_until: '2026-02-27T18:00:00+03:00' }],
  [
    'Sunday 17:59',
    { open_at: '2026-03-01T17:59:00+03:00', open: true, open_until: '2026-03-01T18:00:00+03:00' },
  ],
  [
    'Monday 15:00',
    { open_at: '2026-03-02T15:00:00+03:00', open: false, opens_at: '2026-03-03T10:00:00+03:00' },
  ],
  ['2026-02-28T06:30Z', { open_at: '2026-02-28T09:30:00+03:00', open: false }],
  ['2027-01-01 12:00', { open: false, opens_at: '2027-01-02T10:00:00+03:00' }],
])('open_at %s', async (open_at, expected) => {
  const { data } = await inTown();
  expect(await data('get_place', { place: refOf(business('Музей часов')), open_at })).toMatchObject({
    local_time: '2026-02-27T12:00:00+03:00',
    ...expected,
  });
});

test('unknown hours stay unknown at open_at', async () => {
  const { data } = await inTown();
  const result = await data('get_place', { place: refOf(business('Пустырник')), open_at: '03:00' });
  expect([result.open, codesOf(result)]).toEqual([undefined, ['hours_unknown']]);
});

test('a house has no hours to check at open_at, which is said', async () => {
  const { data } = await inTown();
  const result = await data('get_place', { place: 'Тестоград, Лесная 7', open_at: '12:30' });
  expect([result.open, codesOf(result)]).toEqual([undefined, ['hours_unknown']]);
});

test('a special day says its hours, or that it is closed', async () => {
  const { special_hours } = await detailsOf({
    schedule_special: [
      { date: '2026-12-31', working_hours: [{ from: '10:00', to: '15:00' }] },
      { date: '2027-01-01', working_hours: [] },
      { date: '2027-01-07' },
    ],
  });
  expect(special_hours.map(({ hours }) => hours)).toEqual(['10:00-15:00', 'closed', 'closed']);
});

test('a business has features, a stop has lines and a building has doors, for one Places unit each', async () => {
  const town = await inTown();
  const stop = world.stops.find(({ name, subtype }) => name === 'Автостанция' && subtype === 'stop');
  const [cafe, station, mall] = await Promise.all(
    [business('Арабика'), stop, building('улица Ленина, 40')].map((each) =>
      town.data('get_place', { place: refOf(each) }),
    ),
  );
  expect(cafe.features).toContain('Кофе с собой');
  expect(station.lines).toEqual([{ name: '12', mode: 'bus' }]);
  expect(mall.entrances.map(({ main }) => main)).toEqual([true, undefined]);
  expect([cafe.lines, station.features, station.entrances]).toEqual([undefined, undefined, undefined]);
  expect(town.sent('/3.0/items/byid')).toHaveLength(3);
});

test('what 2GIS lists twice is shown once, and a door without a position is left out', async () => {
  const door = (lon, more) => ({ geometry: { points: [`POINT(${lon} 57.3)`] }, ...more });
  const attributes = (...names) => ({ attributes: names.map((name) => ({ name })) });
  const { features, lines, entrances } = await detailsOf({
    attribute_groups: [attributes('Wi-Fi', 'Доставка'), attributes('Wi-Fi'), {}],
    routes: ['bus', 'bus', 'tram'].map((subtype) => ({ name: '7', subtype })),
    links: {
      entrances: [door(40.2, { is_primary: true }), { is_primary: false }],
      database_entrances: [
        door(40.2, { is_primary: true, entity_name: '1 подъезд' }),
        door(40.21, { entity_number: 2 }),
      ],
    },
  });
  expect(features).toEqual(['Wi-Fi', 'Доставка']);
  expect(lines.map(({ mode }) => mode)).toEqual(['bus', 'tram']);
  expect(entrances).toEqual([
    { name: '1 подъезд', main: true, coordinates: { lat: 57.3, lon: 40.2 } },
    { name: '2', coordinates: { lat: 57.3, lon: 40.21 } },
  ]);
});

test('a very long list is cut aloud', async () => {
  const attributes = Array.from({ length: 900 }, (_, n) => ({ name: `Услуга ${n}` }));
  const { features, warnings } = await detailsOf({ attribute_groups: [{ attributes }] });
  expect(features.length).toBeGreaterThan(100);
  expect(warnings).toContainEqual({
    code: 'truncated',
    message: expect.stringContaining(`${features.length} of 900 features`),
  });
});

describeShared('the recorded business card', () => {
  test('has its features and its one door', async () => {
    const reply = readShared('2gis/replies/places/branch-card-rich-fields-saratov-trimmed.json');
    const { data } = await scripted({ byId: json(reply) });
    expect(
      await data('get_place', { place: `2gis:${reply.result.items[0].id.split('_')[0]}` }),
    ).toMatchObject({
      features: [expect.stringContaining('1500'), expect.any(String)],
      entrances: [{ coordinates: { lat: 51.535377, lon: 46.017933 } }],
    });
  });
});
