import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { catalogItems, scripted } from '../support/index.ts';
import { at, catalogOf, idsOf, shop, square, times } from './stand-in.ts';

const HOME = 'Тестоград, улица Ленина 15';
const CENTRE = 'Центральный район, Тестоград';
const HERE = { near: at(0, 0), trust_coordinates: true };
const DEMO = { key: { plan: 'demo' } };
const namesOf = ({ items }) => items.map(({ name }) => name).sort();
const placesUnits = async (session, tool, args) =>
  (await session.call(tool, args))._meta['dgis/units'].places;
const station = (id, name, east, subtype = 'metro') => ({
  id: `${id}`,
  type: 'station',
  subtype,
  name,
  point: at(east, 0),
});

test('near alone searches a stated radius, so 2GIS hides no match', async () => {
  const { data } = await inSandbox();
  const all = world.businesses.filter(
    ({ rubric, town }) => rubric.alias === 'pharmacy' && town.slug === 'testograd',
  );
  expect(await data('search_places', { query: 'аптека', near: HOME, limit: 50 })).toMatchObject({
    radius_meters: 5000,
    total: all.length,
    complete: true,
  });
});

test.each([
  [12_000, { radius_meters: 15_000, complete: true }, []],
  [30_000, { radius_meters: 40_000, complete: true }, []],
  [90_000, { radius_meters: undefined, complete: false }, ['total_is_minimum']],
])('the radius widens to a match %i m away', async (east, expected, codes) => {
  const { data } = await scripted({ places: catalogOf([shop(1, east, 0)]) });
  const result = await data('search_places', { query: 'аптека', ...HERE });
  const { radius_meters, complete } = result;
  expect([idsOf(result), { radius_meters, complete }, codesOf(result)]).toEqual([[1], expected, codes]);
});

test('where all that is close is closed, the radius widens to what is open', async () => {
  const closed = { flags: { temporary_closed: '' } };
  const { data } = await scripted({ places: catalogOf([shop(1, 0, 0, closed), shop(2, 9000, 0)]) });
  const result = await data('search_places', { query: 'аптека', ...HERE, open_at: 'now' });
  expect([idsOf(result), result.radius_meters]).toEqual([[2], 40_000]);
});

test.each([
  ['аптека', false],
  ['Примерск аптека', true],
])('with no place to search, %s is complete: %s', async (query, complete) => {
  const { data } = await inSandbox();
  const result = await data('search_places', { query, limit: 50 });
  expect([result.complete, codesOf(result)]).toEqual([complete, complete ? [] : ['total_is_minimum']]);
});

test.each(['inside', 'near'])('%s a district, its stations are found, each once', async (argument) => {
  const { data } = await inSandbox(DEMO);
  const result = await data('search_places', { query: 'метро', [argument]: CENTRE });
  expect([namesOf(result), result.total, result.complete]).toEqual([['Ратуша', 'Университет'], 2, true]);
});

test.each([
  ['no outline', undefined],
  ['an outline that cannot be sent', `MULTIPOLYGON((${square(0, 0, 900)}), (${square(500, 0, 900)}))`],
])('a district with %s gives its stations, and all its businesses', async (_, hover) => {
  const adm_div = [{ id: '7', type: 'district', name: 'Ц' }];
  const district = {
    ...adm_div[0],
    type: 'adm_div',
    subtype: 'district',
    point: at(0, 0),
    geometry: { hover },
  };
  const stations = catalogOf([{ ...station(1, 'А', 0), adm_div }, station(2, 'Б', 9000)]);
  const shops = times(300, (n) => shop(n + 10, n, 0, { adm_div }));
  const places = (response, request) => {
    const { q, type, district_id } = request.query;
    const metro = district_id ? catalogOf([]) : stations;
    (q === 'метро' ? metro : catalogOf(type.includes('branch') ? shops : []))(response, request);
  };
  const { data } = await scripted({ places, byId: catalogItems([district]) });
  expect(idsOf(await data('search_places', { query: 'метро', inside: '2gis:7' }))).toEqual([1]);
  expect((await data('search_places', { query: 'аптека', inside: '2gis:7' })).total).toBe(300);
});

test.each([
  ['банк', 1],
  ['метро', 5],
  ['парковка', 2],
  ['Галерея', 1],
])('both tools count %s as %i', async (query, count) => {
  const { data } = await inSandbox(DEMO);
  const listed = await data('search_places', { query, near: HOME, radius: 3000 });
  const { areas } = await data('compare_areas', { places: [HOME], categories: [query], radius: 3000 });
  expect([listed.items.length, listed.total, listed.complete]).toEqual([count, count, true]);
  expect(areas[0].categories).toMatchObject([{ count, complete: true }]);
});

test('an interchange keeps all its names, and neither the next station nor a bus stop joins it', async () => {
  const records = [
    station(1, 'А', 0),
    station(2, 'Б', 150),
    station(3, 'В', 800),
    station(4, 'А', 20, 'stop'),
  ];
  const { data } = await scripted({ places: catalogOf(records) });
  const pages = await Promise.all(
    [1, 2].map((page) => data('search_places', { query: 'станция', ...HERE, limit: 2, page })),
  );
  expect(pages.map(namesOf)).toEqual([['А / Б', 'В'], ['А']]);
});

test('a count of stations that were not all seen is not complete', async () => {
  const { data } = await scripted({ places: catalogOf(times(14, (n) => station(n + 1, `${n}`, 600 * n))) });
  const result = await data('compare_areas', {
    places: [HERE.near],
    trust_coordinates: true,
    categories: ['метро'],
    radius: 9000,
  });
  expect([result.areas[0].categories[0].complete, codesOf(result)]).toEqual([false, ['total_inexact']]);
});

test.each([
  ['paid', 1, 0],
  ['demo', 3, 1],
])('28 results cost a %s key %i units, and %i refusal in all', async (plan, units, refusals) => {
  const session = await inSandbox({ key: { plan } });
  const place = { lat: 57.3, lon: 40.2 };
  const kinds = { places: [place], categories: ['кофейня', 'аптека', 'школа'], radius: 3000 };
  expect(await placesUnits(session, 'compare_areas', kinds)).toBe(3);
  expect(await placesUnits(session, 'search_places', { query: 'кофейня', near: place, limit: 50 })).toBe(
    units,
  );
  expect(await placesUnits(session, 'search_places', { query: 'кофейня', near: place })).toBe(1);
  expect(session.sent('/3.0/items')).toHaveLength(3 + units + 1 + refusals);
});
