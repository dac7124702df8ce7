import { expect, test } from 'vitest';
import { catalogItems, nothingFound, scripted } from '../support/index.ts';
import { routeOf, routes } from '../support/samples.ts';
import { building as houseItem } from '../support/town-data.ts';
import { building, business, codesOf, inSandbox, labelled, refOf } from './towns.ts';

const HOME = 'Тестоград, Лесная 7';
const CLOSED = 'Аптека Календула, Тестоград';

test.each([
  ['geocode_address', { address: CLOSED }, ({ items }) => items[0]],
  ['get_place', { place: CLOSED }, ({ place }) => place],
  [
    'verify_places',
    { claims: [{ name: 'Аптека Календула' }], city: 'Тестоград' },
    ({ results }) => results[0].place,
  ],
  ['build_route', { points: [HOME, CLOSED] }, ({ points }) => points[1]],
  ['build_route', { points: [HOME, refOf(business('Календула'))] }, ({ points }) => points[1]],
  ['calculate_isochrone', { origin: HOME, minutes: [5], contains: [CLOSED] }, ({ places }) => places[0]],
  [
    'calculate_distance_matrix',
    { origins: [HOME], destinations: [CLOSED], transport: 'walking' },
    ({ destinations }) => destinations[0],
  ],
  ['render_static_map', { markers: [CLOSED] }, ({ markers }) => markers[0]],
  ['search_places', { query: 'кафе', near: CLOSED }, ({ center }) => center],
])('%s shows that a place is temporarily closed (%#)', async (tool, args, placeIn) => {
  const result = await (await inSandbox()).data(tool, args);
  expect(placeIn(result).temporarily_closed).toBe(true);
  expect(codesOf(result)).toContain('temporarily_closed');
});

test('an address shows its postcode, and a search shows none', async () => {
  const { data } = await inSandbox();
  const point = labelled(building('Лесная улица, 7').point);
  const shown = [
    (await data('geocode_address', { address: HOME })).items[0],
    (await data('reverse_geocode', { point })).items[0],
    (await data('verify_places', { claims: [{ address: HOME }] })).results[0].place,
    await data('get_place', { place: HOME }),
  ];
  expect(shown.map(({ postcode }) => postcode)).toEqual(Array(4).fill('199001'));
  expect(JSON.stringify(await data('search_places', { query: 'кафе', near: HOME }))).not.toContain(
    'postcode',
  );
});

test('towns of one name each show their region', async () => {
  const kirovsk = (id, region, lat) => ({
    ...{
      id,
      type: 'adm_div',
      subtype: 'city',
      name: 'Кировск',
      full_name: 'Кировск',
      point: { lat, lon: 33 },
    },
    adm_div: [{ id: `${id}0`, name: region, type: 'region' }],
  });
  const { data } = await scripted({
    geocoder: catalogItems([
      kirovsk('1', 'Мурманская область', 67.6),
      kirovsk('2', 'Ленинградская область', 59.9),
    ]),
  });
  expect(await data('geocode_address', { address: 'Кировск' })).toMatchObject({
    match: 'ambiguous',
    items: [{ region: 'Мурманская область' }, { region: 'Ленинградская область' }],
  });
});

test("the details of a business come with its name's own lookup", async () => {
  const session = await inSandbox();
  expect(await session.data('get_place', { place: 'Медлайн' })).toMatchObject({
    hours: expect.any(String),
    contacts: expect.any(Array),
    rating_count: expect.any(Number),
  });
  expect(session.requests).toHaveLength(1);
});

test.each([2, 3])(
  "between %i points, times are in 2GIS's zone where our table has another",
  async (count) => {
    // The table puts this village of the Altai in Kazakhstan, at +05:00.
    const points = [0, 1, 2].slice(0, count).map((step) => ({ lat: 50.99, lon: 81.46 + step / 1000 }));
    const { data } = await scripted(
      {
        geocoder: catalogItems([{ ...houseItem(1), point: points[0], timezone_offset: 420 }]),
        routing: routes(routeOf(6)),
      },
      { now: () => new Date('2026-12-27T12:00:00Z') },
    );
    expect((await data('build_route', { points, departure_time: '08:30' })).routes).toMatchObject([
      { departure_time: '2026-12-28T08:30:00+07:00', arrival_time: '2026-12-28T08:31:00+07:00' },
    ]);
  },
);

test("a geo: URI's query is looked up beside its point", async () => {
  const session = await inSandbox();
  const address = 'Примерск, улица Чехова, 5';
  const { items } = await session.data('geocode_address', { address: `geo:57.30,40.20?q=${address}` });
  expect(items[0]).toMatchObject({ address, match: 'exact' });
  expect(session.requests.map(({ query }) => query.location)).toEqual(['40.2,57.3']);
});

test('a town or a street in `contains` warns that only its centre was tested', async () => {
  const { warnings } = await (await inSandbox()).data('calculate_isochrone', {
    origin: HOME,
    minutes: [40],
    transport: 'walking',
    contains: ['Тестоград', 'Тестоград, Лесная 9', 'Тестоград, Лесная улица'],
  });
  expect(warnings).toEqual([{ code: 'center_only', message: expect.stringContaining('contains[0, 2]') }]);
});

test('places whose town the caller gave in `city` say so, and bring no warning', async () => {
  const houses = [6, 7, 8, 9, 10, 11].map((house) => `улица Гагарина, ${house}`);
  const result = await (await inSandbox()).data('calculate_distance_matrix', {
    origins: houses.slice(0, 1),
    destinations: houses.slice(1),
    transport: 'walking',
    city: 'Примерск',
  });
  expect(result.destinations).toMatchObject(
    houses.slice(1).map((house) => ({ address: `Примерск, ${house}`, settled_by: 'city' })),
  );
  expect(codesOf(result)).toEqual([]);
});

test('two streets of one name in one town each show their district', async () => {
  const street = (id, district, lat) => ({
    ...{ id, type: 'street', name: 'Садовая улица', point: { lat, lon: 37.5 } },
    adm_div: [
      { id: '9', name: 'Москва', type: 'city' },
      { id: `${id}0`, name: district, type: 'district' },
    ],
  });
  const { data } = await scripted({
    geocoder: catalogItems([street('1', 'Внуково', 55.6), street('2', 'Щербинка', 55.5)]),
  });
  expect(await data('geocode_address', { address: 'Москва, Садовая улица' })).toMatchObject({
    match: 'ambiguous',
    items: [{ district: 'Внуково' }, { district: 'Щербинка' }],
  });
});

test("an address with no town is looked up beside the call's coordinates, where 2GIS finds it no other way", async () => {
  const { data, standIn } = await scripted({
    geocoder: (response, request) =>
      (request.query.location ? catalogItems([houseItem(5)]) : nothingFound)(response, request),
    places: nothingFound,
    routing: routes(routeOf(2)),
  });
  const { points } = await data('build_route', {
    points: ['lat=57.3,lon=40.2', 'Садовая улица, 5'],
    trust_coordinates: true,
  });
  expect(points[1]).toMatchObject({ address: 'Тестоград, Садовая улица, 5', match: 'exact' });
  expect(standIn.requests.map(({ query }) => query.location)).toContain('40.2,57.3');
});

test.each([
  'https://maps.urbi.ae/dubai/geo/40.2%2C57.3',
  'https://yandex.ru/maps/?pt=40.2,57.3',
  'https://www.google.com/maps?q=57.3,40.2',
  '9H928622+22',
])('%s is its point, with nothing fetched', async (address) => {
  const { data, requests } = await inSandbox();
  const { items } = await data('geocode_address', { address, trust_coordinates: true });
  expect(items[0].coordinates).toEqual({ lat: expect.closeTo(57.3, 3), lon: expect.closeTo(40.2, 3) });
  expect(requests).toEqual([]);
});
