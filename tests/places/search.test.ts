import { expect, test } from 'vitest';
import {
  catalogError,
  catalogItems,
  describeShared,
  json,
  nothingFound,
  readShared,
  scripted,
} from '../support/index.ts';
import { cells, FROM, PHARMACY } from '../support/samples.ts';
import { codesOf, inSandbox } from './towns.ts';

const NEAR = { query: 'аптека', near: FROM, trust_coordinates: true };
const now = () => new Date('2026-12-25T20:40:00Z');
const pharmacy = (n, more = {}) => ({
  ...PHARMACY,
  id: `${n}`,
  point: { lat: 57.3 + n / 10_000, lon: 40.2 },
  ...more,
});
const onFriday = (from, to) => ({ schedule: { Fri: { working_hours: [{ from, to }] } } });
const refsOf = ({ items }) => items.map(({ ref }) => Number(ref.slice(5)));
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

function demoKey(total, more = {}) {
  return (response, request) => {
    const [page, size] = [Number(request.query.page), Number(request.query.page_size)];
    const refusal = (name, max) =>
      catalogError(400, 'paramIsOutsideSet', `Length of parameter '${name}' should be from 1 to ${max}`);
    const items = upTo(total)
      .slice((page - 1) * size, page * size)
      .map((n) => pharmacy(n, more));
    const reply =
      size > 10
        ? refusal('page_size', 10)
        : page > 5
          ? refusal('page', 5)
          : items.length > 0
            ? catalogItems(items, total)
            : nothingFound;
    reply(response, request);
  };
}

test('20 results are two pages on a demo key after its one refusal, and its ceiling is said', async () => {
  const session = await scripted({ places: demoKey(300) });
  const first = await session.data('search_places', { ...NEAR, limit: 20 });
  expect([refsOf(first), first.total, first.complete, session.standIn.requests.length]).toEqual([
    upTo(20),
    300,
    false,
    3,
  ]);

  const third = await session.data('search_places', { ...NEAR, limit: 20, page: 3 });
  expect(refsOf(third)).toEqual(upTo(50, 41));
  expect(third.warnings).toEqual([{ code: 'key_limit', message: expect.stringContaining('first 50') }]);
  expect((await session.refusal('search_places', { ...NEAR, page: 6 })).code).toBe('key_limit');
});

test('50 results are all that a demo key reaches, which a full list says', async () => {
  const session = await scripted({ places: demoKey(300) });
  const { warnings } = await session.data('search_places', { ...NEAR, limit: 50 });
  expect(warnings).toEqual([{ code: 'truncated', message: expect.stringMatching(/50 of 300.*demo key/) }]);
});

test('pages of any size join up, and one past the last keeps the total', async () => {
  const session = await scripted({ places: demoKey(16) });
  const pages = await Promise.all(
    upTo(4).map((page) => session.data('search_places', { ...NEAR, limit: 7, page })),
  );
  expect(pages.flatMap(refsOf)).toEqual(upTo(16));
  expect(pages.map(({ total, complete }) => [total, complete])).toEqual(Array(4).fill([16, false]));
  expect(codesOf(pages[3])).toEqual(['past_last_page']);
});

test('open_at drops what is closed, and keeps and marks what has no hours', async () => {
  const items = [
    pharmacy(1, onFriday('09:00', '23:00')),
    pharmacy(2, onFriday('10:00', '02:30')),
    pharmacy(3),
    pharmacy(4, { schedule: { is_24x7: true }, flags: { temporary_closed: '' } }),
  ];
  const session = await scripted({ places: catalogItems(items) }, { now });
  expect(await session.data('search_places', { ...NEAR, open_at: 'now' })).toMatchObject({
    open_at: '2026-12-25T23:40:00+03:00',
    total: 2,
    complete: true,
    items: [
      { ref: '2gis:2', open: true, open_until: '2026-12-26T02:30:00+03:00' },
      { ref: '2gis:3', hours_unknown: true },
    ],
  });
});

test('a filter over part of the list does not claim the whole', async () => {
  const matrix = cells((_, to) => ({ distance: 1, duration: to.lat < 57.30035 ? 60 : 6000 }));
  const session = await scripted({ places: demoKey(300), matrix });
  const result = await session.data('search_places', { ...NEAR, within_minutes: 10, transport: 'walking' });
  expect([refsOf(result), result.total, result.complete]).toEqual([[1, 2, 3], 3, false]);
  expect(result.warnings).toEqual([
    { code: 'total_is_minimum', message: expect.stringContaining('50 of 300') },
  ]);
});

test('a place beyond the radius is dropped', async () => {
  const session = await scripted({ places: catalogItems([pharmacy(1), pharmacy(900)]) });
  expect(await session.data('search_places', { ...NEAR, radius: 500 })).toMatchObject({
    total: 1,
    complete: true,
  });
});

test.each([
  [{ near: 'Примерск' }, 3],
  [{ city: 'Примерск' }, 3],
  [{ near: 'Заречный район, Тестоград' }, 2],
  [{ near: 'микрорайон Самал-2, Тестоград' }, 1],
])('%j searches that area', async (where, total) => {
  const session = await inSandbox();
  expect(await session.data('search_places', { query: 'аптека', ...where })).toMatchObject({
    total,
    complete: true,
  });
});

describeShared('the recorded business card', () => {
  test('gives its details, and says that contacts are a paid extra', async () => {
    const byId = json(readShared('2gis/replies/places/branch-card-rich-fields-saratov-trimmed.json'));
    const session = await scripted({ byId }, { now: () => new Date('2026-12-25T12:00:00Z') });
    expect(await session.data('get_place', { place: '2gis:70000001027224242' })).toMatchObject({
      place: { ref: '2gis:70000001027224242', address: 'Саратов, улица Большая Казачья, 69/73' },
      categories: ['Барбершопы'],
      rating: 4.8,
      review_count: 664,
      local_time: '2026-12-25T16:00:00+04:00',
      open: true,
      open_until: '2026-12-25T21:00:00+04:00',
      hours: 'Mon-Sun 11:00-21:00',
      nearest_stations: [{ name: 'Московская', distance_meters: 280 }],
      link: expect.stringContaining('/firm/70000001027224242'),
      warnings: [{ code: 'contacts_unavailable' }],
    });
    expect(session.standIn.requests).toHaveLength(1);
  });
});

test('a paid key gets contacts, and a key without Places still gets the address', async () => {
  const paid = await inSandbox();
  expect((await paid.data('get_place', { place: 'Медлайн' })).contacts).toContainEqual(
    expect.objectContaining({ type: 'phone' }),
  );
  const limited = await inSandbox({ key: { plan: 'demo', services: ['geocoder'] } });
  expect(await limited.data('get_place', { place: 'Тестоград, Лесная 7' })).toMatchObject({
    place: { match: 'exact' },
    warnings: [{ code: 'no_details' }],
  });
});

test.each(['now', 'arrival'])(
  "where the first candidates are all closed at %s, 2GIS's own filter finds the open ones",
  async (open_at) => {
    const open = catalogItems([pharmacy(70, { schedule: { is_24x7: true } })]);
    const places = (response, request) =>
      (request.query.work_time === 'fri,23:40' ? open : demoKey(300, onFriday('09:00', '21:00')))(
        response,
        request,
      );
    const { data } = await scripted(
      { places, matrix: cells(() => ({ distance: 1, duration: 60 })) },
      { now },
    );
    const result = await data('search_places', { ...NEAR, open_at });
    expect([refsOf(result), result.complete, codesOf(result)]).toEqual([[70], false, ['total_is_minimum']]);
  },
);

test('a time of day is the next one after the departure', async () => {
  const { data } = await scripted(
    { places: demoKey(1), matrix: cells(() => ({ distance: 1, duration: 60 })) },
    { now },
  );
  const result = await data('search_places', {
    ...NEAR,
    departure_time: '2026-12-28T10:00',
    open_at: '10:30',
  });
  expect(result.open_at).toMatch(/^2026-12-28T10:30/);
});
