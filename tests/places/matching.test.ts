import { describe, expect, test } from 'vitest';
import { catalogItems, nothingFound, scripted, textOf } from '../support/index.ts';
import { building, business, codesOf, inSandbox, labelled, refOf } from './towns.ts';

const HOME = 'Тестоград, Пушкина 18';
const routeFrom = (place, more = {}) => ({ points: [place, HOME], ...more });

describe('a refusal has a next step that works', () => {
  test.each([
    ['an invented house', 'Тестоград, улица Ленина 45', 'place_inexact'],
    ['a house far past the last', 'Тестоград, Лесная улица 700', 'place_inexact'],
    ['an address of another town', 'Тестоград, Озёрная улица 10', 'place_inexact'],
    ['a near-miss name', 'Медлайм, Тестоград', 'place_inexact'],
    ['a chain', 'Лукошко, Тестоград', 'place_ambiguous'],
  ])('%s: a candidate goes ahead by ref and by coordinates', async (_, place, code) => {
    const session = await inSandbox();
    const error = await session.refusal('build_route', routeFrom(place));
    expect(error).toMatchObject({
      code,
      input: place,
      next_step: expect.stringContaining("candidate's ref"),
    });
    expect(session.sent('/routing/7.0.0/global')).toEqual([]);

    const [{ ref, coordinates }] = error.candidates;
    for (const candidate of [ref, labelled(coordinates)]) {
      const { points } = await session.data('build_route', routeFrom(candidate));
      expect(points[0].coordinates).toEqual(coordinates);
    }
  });

  test('an unknown place or ref: an address goes ahead', async () => {
    const session = await inSandbox();
    for (const origin of ['Фывапролдж', '2gis:70000009999999999']) {
      const error = await session.refusal('calculate_isochrone', { origin, minutes: [5] });
      expect(error).toMatchObject({ code: 'place_not_found', next_step: expect.stringContaining('address') });
    }
    expect((await session.data('calculate_isochrone', { origin: HOME, minutes: [5] })).zones).toHaveLength(1);
  });

  test('a ref on a key without Places: its coordinates go ahead', async () => {
    const session = await inSandbox({ key: { plan: 'demo', services: ['geocoder', 'isochrone'] } });
    const { candidates } = await session.refusal('calculate_isochrone', {
      origin: 'Тестоград, улица Ленина 13',
      minutes: [5],
    });
    const denied = await session.refusal('calculate_isochrone', { origin: candidates[0].ref, minutes: [5] });
    expect(denied.next_step).toContain('coordinates');
    const { origin } = await session.data('calculate_isochrone', {
      origin: candidates[0].coordinates,
      minutes: [5],
    });
    expect(origin.address).toBe(candidates[0].address);
  });

  test('too many stops on foot: the split goes ahead', async () => {
    const session = await inSandbox();
    const points = [9, 10, 11, 14, 15, 16].map((house) => `Тестоград, улица Ленина ${house}`);
    const error = await session.refusal('build_route', { points, transport: 'walking' });
    expect(error.next_step).toContain('at most 5 points');
    expect(
      (await session.data('build_route', { points: points.slice(0, 5), transport: 'walking' })).routes,
    ).toHaveLength(1);
  });

  test('every doubtful place of a call is named at once, and once only', async () => {
    const session = await inSandbox();
    const error = await session.refusal('build_route', {
      points: ['Тестоград, Лесная 700', 'Лукошко, Тестоград', 'Тестоград, Лесная 700'],
    });
    expect(error).toMatchObject({ code: 'place_inexact', also_failed: [{ code: 'place_ambiguous' }] });
  });
});

describe('namesakes in two towns', () => {
  const namesake = 'улица Гагарина 6';

  test('are ambiguous, with code, candidates and next step in the text', async () => {
    const session = await inSandbox();
    const result = await session.call('calculate_isochrone', { origin: namesake, minutes: [5] });
    const { error } = JSON.parse(textOf(result));
    expect(error.code).toBe('place_ambiguous');
    expect(error.candidates.map(({ address }) => address).sort()).toEqual([
      'Примерск, улица Гагарина, 6',
      'Тестоград, улица Гагарина, 6',
    ]);
  });

  test("are settled by the call's other places, which the result says", async () => {
    const session = await inSandbox();
    const result = await session.data('build_route', { points: [namesake, 'Примерск, Чехова 9'] });
    expect(result.points[0]).toMatchObject({
      address: 'Примерск, улица Гагарина, 6',
      settled_by: 'other_places',
    });
    expect(codesOf(result)).toEqual(['city_assumed']);
  });

  test.each(['Примерск', 'primersk', 'г. Примерск'])(
    'are settled by city %s, but a named town stands',
    async (city) => {
      const session = await inSandbox();
      const { points } = await session.data('build_route', {
        points: [namesake, `Тестоград, ${namesake}`],
        city,
      });
      expect(points).toMatchObject([
        { address: 'Примерск, улица Гагарина, 6', match: 'exact', settled_by: 'city' },
        { address: 'Тестоград, улица Гагарина, 6', match: 'exact' },
      ]);
    },
  );

  test('stay ambiguous whatever the limit', async () => {
    const session = await inSandbox();
    const result = await session.data('geocode_address', { address: namesake, limit: 1 });
    expect(result).toMatchObject({ match: 'ambiguous', items: [{ match: 'exact' }] });
  });

  test('an address that only the other town has is not taken silently', async () => {
    const session = await inSandbox();
    expect(codesOf(await session.data('build_route', routeFrom('Озёрная улица 10')))).toEqual(['other_town']);
    const error = await session.refusal('build_route', routeFrom('Озёрная улица 10', { city: 'Тестоград' }));
    expect(error).toMatchObject({ code: 'place_inexact', match: 'other_city' });
  });
});

test('the first hit is in another city', async () => {
  const point = { lat: 51.16, lon: 71.43 };
  const astana = {
    id: '1',
    type: 'building',
    address_name: 'проспект Абая, 10',
    point,
    adm_div: [{ id: '68', name: 'Астана', type: 'city' }],
  };
  const almaty = { id: '67', type: 'adm_div', subtype: 'city', name: 'Алматы' };
  const session = await scripted({
    geocoder: (response, request) => catalogItems([request.query.type ? almaty : astana])(response, request),
    places: nothingFound,
  });
  const error = await session.refusal('calculate_isochrone', { origin: 'Алматы, Абая 10', minutes: [5] });
  expect(error).toMatchObject({
    code: 'place_inexact',
    candidates: [{ match: 'other_city', address: 'Астана, проспект Абая, 10' }],
  });
  expect(session.standIn.requests.map(({ endpoint }) => endpoint)).toEqual(['geocoder', 'geocoder']);
});

test('microdistricts match, and another block goes ahead with a warning', async () => {
  const session = await inSandbox();
  expect(await session.data('geocode_address', { address: 'мкр. Самал-2, д. 33Б', limit: 1 })).toMatchObject({
    match: 'exact',
    items: [{ ref: refOf(building('микрорайон Самал-2, 33Б')) }],
  });

  const result = await session.call('geocode_address', { address: 'Тестоград, Лесная 17к2' });
  for (const form of [result.structuredContent, JSON.parse(textOf(result))]) {
    expect(form.match).toBe('house_variant');
    expect(form.items[0].ref).toBe(refOf(building('Лесная улица, 17')));
    expect(codesOf(form)).toContain('house_variant');
  }
});

test('an address and its coordinates lead to the same building', async () => {
  const session = await inSandbox();
  const [found] = (await session.data('geocode_address', { address: HOME })).items;
  const { items, areas } = await session.data('reverse_geocode', { point: labelled(found.coordinates) });
  expect(items[0]).toMatchObject({ ref: found.ref, distance_meters: 0 });
  expect(areas.map(({ name }) => name)).toEqual(expect.arrayContaining(['Тестоград', 'Центральный район']));
});

test('a search near an address is one call that shows its centre', async () => {
  const session = await inSandbox();
  const { center, items } = await session.data('search_places', {
    query: 'аптека',
    near: HOME,
    sort: 'distance',
  });
  expect(center).toMatchObject({ address: 'Тестоград, улица Пушкина, 18', match: 'exact' });
  expect(items[0].ref).toBe(refOf(business('Ромашка')));
});

test('a mall and its entrance are one place', async () => {
  const session = await inSandbox();
  const { points } = await session.data('build_route', routeFrom('Галерея'));
  expect(points[0]).toMatchObject({ match: 'exact', name: expect.stringContaining('Галерея') });
});

test("2GIS's text reaches the model without markup or control characters", async () => {
  const session = await scripted({
    places: catalogItems([
      { id: '1', type: 'branch', name: '<b>Кафе</b>\u0007\n\u202eУют', address_name: 'Мира,<br>1' },
    ]),
  });
  const { items } = await session.data('search_places', { query: 'кафе' });
  expect(items).toEqual([{ ref: '2gis:1', name: 'Кафе Уют', address: 'Мира, 1' }]);
});
