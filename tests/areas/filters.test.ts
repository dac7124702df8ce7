import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { catalogItems, scripted } from '../support/index.ts';
import { tokensIn } from '../support/tokens.ts';
import { at, catalogOf, gridMatrix, idsOf, onFriday, rated, shop, times, unitsOf } from './stand-in.ts';

const NEAR = { query: 'аптека', near: at(0, 0), trust_coordinates: true };
const now = () => new Date('2026-12-25T02:00:00+03:00');
const ALWAYS = { schedule: { is_24x7: true } };

const among = (shops, script = {}) =>
  scripted({ places: catalogOf(shops), matrix: gridMatrix, ...script }, { now });

test.each(['rating', 'name'])('sorted by %s, a search near a place stays local', async (sort) => {
  const session = await inSandbox();
  const result = await session.data('search_places', {
    query: 'аптека',
    near: 'Примерск, улица Чехова 9',
    sort,
  });
  expect(result.items.map(({ address }) => address.split(',')[0])).toEqual(Array(3).fill('Примерск'));
  expect([result.radius_meters, codesOf(result)]).toEqual([5000, ['radius_assumed']]);
});

test.each([
  [{ min_rating: 4.5 }, [2], ['radius_assumed']],
  [{ min_rating: 4.7 }, [], ['radius_assumed', 'nothing_found']],
  [{ min_rating: 4.7, sort: 'distance' }, [3], []],
])('with %j, a good place in the next town is listed only as the nearest', async (filter, ids, codes) => {
  const session = await among([
    shop(1, 100, 0, rated(4)),
    shop(2, 900, 0, rated(4.6)),
    shop(3, 35_000, 0, rated(5)),
  ]);
  const result = await session.data('search_places', { ...NEAR, ...filter });
  expect([idsOf(result), codesOf(result)]).toEqual([ids, codes]);
});

test('where nothing is local, a search by rating looks farther', async () => {
  const session = await among([shop(1, 20_000, 0)]);
  const result = await session.data('search_places', { ...NEAR, sort: 'rating' });
  expect([idsOf(result), result.radius_meters]).toEqual([[1], 40_000]);
});

test('by time and by rating, well-rated places out of reach do not crowd out those within it', async () => {
  const session = await among([
    ...times(60, (n) => shop(n + 10, 5000, n, rated(5))),
    shop(1, 100, 0, rated(4)),
    shop(2, 200, 0, rated(4.6)),
  ]);
  expect(idsOf(await session.data('search_places', { ...NEAR, within_minutes: 5, sort: 'rating' }))).toEqual([
    2, 1,
  ]);
});

test.each([
  ['кафе, аптека', undefined, true],
  ['кафе или аптека', ['search_places'], false],
])('%s finds nothing, and gets advice', async (query, tools, namesTool) => {
  const session = await inSandbox({ tools });
  const result = await session.data('search_places', {
    query,
    near: 'Тестоград, улица Ленина 15',
    within_minutes: 10,
  });
  expect([result.total, result.complete]).toEqual([0, false]);
  expect(result.warnings[0].message).toContain('one kind at a time');
  expect(result.warnings[0].message.includes('compare_areas')).toBe(namesTool);
});

test.each([{ open_at: '03:00' }, { open_at: 'arrival' }, { open_at: 'now', sort: 'distance' }])(
  'with %j, a place known to be open comes before one whose hours are unknown',
  async (when) => {
    const session = await among([shop(1, 100, 0), shop(2, 900, 0, ALWAYS)]);
    const result = await session.data('search_places', { ...NEAR, ...when, limit: 1 });
    expect([idsOf(result), result.total]).toEqual([[2], 2]);
  },
);

test('a total says how many are known to be open, unless the page shows it', async () => {
  const session = await among([shop(1, 100, 0), shop(2, 200, 0), shop(3, 900, 0, ALWAYS)]);
  const ask = { ...NEAR, open_at: '03:00' };
  expect((await session.data('search_places', { ...ask, limit: 2 })).warnings).toEqual([
    { code: 'hours_unknown', message: expect.stringContaining('Of the 3 in total, 1 ') },
  ]);
  expect(codesOf(await session.data('search_places', ask))).toEqual([]);
});

test.each([
  ['кафе аптека', true],
  ['планетарий', false],
])(
  'where %s finds nothing, only several words bring the advice to ask for one kind',
  async (query, isAdvised) => {
    const session = await inSandbox();
    const { warnings } = await session.data('search_places', { query, city: 'Тестоград' });
    expect(warnings[0].message.includes('one kind at a time')).toBe(isAdvised);
  },
);

test('places with unknown hours do not stop the search for open ones', async () => {
  const unknown = catalogOf(times(80, (n) => shop(n + 1, n, 0)));
  const open = catalogItems([shop(99, 900, 0, ALWAYS)]);
  const session = await among([], {
    places: (response, request) => (request.query.work_time ? open : unknown)(response, request),
  });
  expect(idsOf(await session.data('search_places', { ...NEAR, open_at: '03:00', limit: 1 }))).toEqual([99]);
});

test('a match that is closed then is said to be closed, with its next opening', async () => {
  const session = await inSandbox({ now });
  const result = await session.data('search_places', {
    query: 'Музей часов',
    city: 'Тестоград',
    open_at: 'Monday 15:00',
  });
  expect(result.warnings).toEqual([
    { code: 'matches_closed', message: expect.stringMatching(/^Музей часов.*closed then.*2026-12-29T10:00/) },
  ]);
});

test('a closed place that was asked for by name is named beside the others', async () => {
  const session = await among([
    shop(1, 0, 0, { name: 'Мята, аптека', ...onFriday('09:00', '21:00') }),
    shop(2, 0, 0, { name: 'Мятный чай', ...ALWAYS }),
  ]);
  const result = await session.data('search_places', { ...NEAR, query: 'мята', open_at: 'now' });
  expect([idsOf(result), codesOf(result)]).toEqual([[2], ['matches_closed']]);
});

test.each([
  [{ min_rating: 4.8, radius: 4000 }, rated(4.5), /min_rating.*4\.5/, true],
  [{ min_rating: 4, radius: 4000 }, { reviews: undefined }, /no rating/, false],
  [{ within_minutes: 2 }, {}, /within_minutes.*would need 5/, true],
])('where %j leaves nothing, the result says so', async (filter, more, message, complete) => {
  const session = await among([shop(1, 3000, 0, more)]);
  expect(await session.data('search_places', { ...NEAR, ...filter })).toMatchObject({
    total: 0,
    complete,
    warnings: [{ code: 'nothing_found', message: expect.stringMatching(message) }],
  });
});

test('min_rating within a bound finds the few good ones among many, for one unit', async () => {
  const session = await among(times(300, (n) => shop(n + 1, n, 0, rated(n < 297 ? 4.4 : '4.5'))));
  const result = await session.data('search_places', { ...NEAR, radius: 1000, min_rating: 4.5 });
  expect([idsOf(result), result.complete, unitsOf(session)]).toEqual([[298, 299, 300], true, { places: 1 }]);
});

test("min_rating does not rely on an order that 2GIS's page does not keep", async () => {
  const catalog = catalogOf(times(15, (n) => shop(n + 1, n, 0, rated([4, 3, 4.9][n % 3]))));
  const unsorted = (response, request) =>
    catalog(response, { ...request, query: { ...request.query, sort: undefined } });
  const session = await among([], { places: unsorted });
  expect((await session.data('search_places', { ...NEAR, radius: 1000, min_rating: 4.5 })).total).toBe(5);
});

test('min_rating stops at a full page where the total would be a minimum anyway', async () => {
  const session = await among(times(300, (n) => shop(n + 1, n, 0, rated(n % 2 ? 5 : 3))));
  const result = await session.data('search_places', { ...NEAR, min_rating: 4.5, limit: 5 });
  expect([idsOf(result), codesOf(result), unitsOf(session)]).toEqual([
    [2, 4, 6, 8, 10],
    ['total_is_minimum', 'radius_assumed'],
    { places: 1 },
  ]);
});

const EVERYTHING = ['link', 'categories', 'hours', 'contacts', 'features'];

test('include adds what get_place shows, in the same request, and nothing comes unasked', async () => {
  const session = await inSandbox();
  const ask = { query: 'Бодрое утро' };
  const [plain] = (await session.data('search_places', ask)).items;
  const [rich] = (await session.data('search_places', { ...ask, include: EVERYTHING })).items;
  expect(session.requests).toHaveLength(2);
  const details = await session.data('get_place', { place: plain.ref });
  expect(rich).toEqual({ ...plain, ...Object.fromEntries(EVERYTHING.map((name) => [name, details[name]])) });
  expect(EVERYTHING.filter((name) => name in rich && !(name in plain))).toEqual(EVERYTHING);
});

test('a default result holds no more than these fields', async () => {
  const session = await inSandbox();
  const result = await session.data('search_places', { query: 'кафе', near: 'Тестоград, улица Ленина 15' });
  const fieldsOf = (...objects) => new Set(objects.flatMap(Object.keys));
  expect([fieldsOf(result), fieldsOf(result.center), fieldsOf(...result.items)]).toEqual([
    new Set(['center', 'radius_meters', 'total', 'complete', 'items', 'source']),
    new Set(['ref', 'address', 'coordinates', 'match']),
    new Set(['ref', 'name', 'address', 'coordinates', 'distance_meters', 'rating']),
  ]);
});

test('a key that gets no contacts is told so', async () => {
  const session = await inSandbox({ key: { plan: 'demo' } });
  expect(
    codesOf(
      await session.data('search_places', { query: 'Медлайн', city: 'Тестоград', include: ['contacts'] }),
    ),
  ).toEqual(['contacts_unavailable']);
});

test('rich rows that do not fit are cut aloud', async () => {
  const wordy = (n) =>
    `${n} Межрегиональный лечебно-диагностический центр имени Ж. Ъ. Щёкина-Кротова, `.repeat(6);
  const more = {
    rubrics: times(90, (n) => ({ name: wordy(n) })),
    contact_groups: [{ contacts: times(90, (n) => ({ value: wordy(n) })) }],
  };
  const session = await among(times(50, (n) => shop(n + 1, n, 0, more)));
  const result = await session.data('search_places', { ...NEAR, limit: 50, include: EVERYTHING });
  expect(tokensIn(JSON.stringify(result))).toBeLessThan(20_000);
  expect([result.items.length > 0, result.complete, codesOf(result).includes('truncated')]).toEqual([
    true,
    false,
    true,
  ]);
});
