import { world } from '@mcp-2gis/sandbox';
import { describe, expect, test } from 'vitest';
import { inTown, ofKind, straightMeters } from '../jobs/town.ts';
import { catalogItems, json, scripted } from '../support/index.ts';

const HOME = 'Тестоград, улица Ленина 9';
const refsOf = (places) => places.map(({ ref, id }) => ref ?? `2gis:${id}`).sort();
const billOf = ({ features }) => Number(features.find((name) => name.startsWith('Чек'))?.replace(/\D/g, ''));
const place = (id, more) => ({
  id,
  type: 'branch',
  name: 'Кофейня',
  point: { lat: 57.3, lon: 40.2 },
  ...more,
});
const AT_A_POINT = { near: 'lat=57.3,lon=40.2', trust_coordinates: true, radius: 3000 };

describe('a café with Wi-Fi and a bill under 1,500', () => {
  test("is one call, by 2GIS's own filters, for one more unit", async () => {
    const town = await inTown();
    const cafes = { query: 'кафе', near: HOME, limit: 50 };
    const all = (await town.data('search_places', { ...cafes, include: ['features'] })).items;
    const right = all.filter((cafe) => cafe.features.includes('Wi-Fi') && billOf(cafe) <= 1500);
    expect(right.length).toBeGreaterThan(2);
    expect(right.length).toBeLessThan(all.filter(({ features }) => features.includes('Wi-Fi')).length);

    const { structuredContent, _meta } = await town.call('search_places', {
      ...cafes,
      features: ['wifi'],
      max_price: 1500,
    });
    expect(refsOf(structuredContent.items)).toEqual(refsOf(right));
    expect(structuredContent).toMatchObject({
      complete: true,
      filters: ['Wi-Fi', 'Средний чек: up to 1500'],
    });
    expect(_meta['dgis/units'].places).toBe(2);
  });

  test.each([
    ['in a region with other tags', { query: 'cafe', city: 'Sampleton' }],
    ['inside a district', { query: 'кафе', inside: 'Центральный район, Тестоград' }],
    ['along a route', { query: 'кафе', along: [HOME, 'Тестоград, проспект Мира 21'] }],
  ])('is found %s', async (_, where) => {
    const { items } = await (await inTown()).data('search_places', {
      ...where,
      features: ['Wi-Fi'],
      include: ['features'],
    });
    expect(items.length).toBeGreaterThan(0);
    for (const { features } of items) expect(features).toContain('Wi-Fi');
  });

  test('a feature or a price that 2GIS lacks is refused, with the features that it has', async () => {
    const town = await inTown();
    const { message, argument } = await town.refusal('search_places', {
      query: 'кафе',
      near: HOME,
      features: ['Wi-Fi', 'бассейн'],
    });
    expect([argument, message]).toEqual(['features[1]', expect.stringContaining('"Кофе с собой"')]);
    expect(message).not.toMatch(/has_site|worktime/);
    expect(
      (await town.refusal('search_places', { query: 'аптека', near: HOME, max_price: 500 })).argument,
    ).toBe('max_price');
    expect(
      (await town.data('search_places', { query: 'планетарий', near: HOME, features: ['Wi-Fi'] })).total,
    ).toBe(0);
  });
});

describe('the filters are read from the reply', () => {
  const flag = (tag, label) => ({ tag, label, type: 'flag' });
  const range = (tag, label) => ({ tag, label, type: 'range', range: { min: 150, max: 2000 } });
  const LUNCH = range('food_service_lunch_cost', 'Стоимость бизнес-ланча');

  async function sentFor(attributes, args) {
    const result = { items: [place('1')], total: 1, filters: { attributes } };
    const session = await scripted({ places: json({ meta: { code: 200 }, result }) });
    const { isError } = await session.call('search_places', { query: 'кафе', ...AT_A_POINT, ...args });
    const sent = Object.entries(session.standIn.requests.at(-1).query).filter(([name]) =>
      name.startsWith('attr'),
    );
    return isError ? 'refused' : Object.fromEntries(sent);
  }

  test.each([
    [[flag('x_net', 'Бесплатный Wi‑Fi')], { features: ['WiFi'] }, { 'attr[x_net]': 'true' }],
    [[flag('food_delivery', 'Доставка')], { features: ['delivery'] }, { 'attr[food_delivery]': 'true' }],
    [[flag('a&key=1', 'Терраса')], { features: ['терраса'] }, { 'attr[a&key=1]': 'true' }],
    [[flag('x', 'Без кальяна')], { features: ['кальяна'] }, 'refused'],
    [[flag('a', 'Корейская кухня'), flag('b', 'Русская кухня')], { features: ['кухня'] }, 'refused'],
    [[LUNCH, range('kz_bill', 'Средний чек')], { max_price: 999.9 }, { 'attr[kz_bill]': '0,999' }],
    [[range('seats', 'Мест'), range('room_price', 'Номер')], { max_price: 5 }, { 'attr[room_price]': '0,5' }],
    [[LUNCH], { max_price: 500 }, 'refused'],
    [[LUNCH], { max_price: 500, features: [LUNCH.label] }, { 'attr[food_service_lunch_cost]': '0,500' }],
    [[LUNCH], { features: [LUNCH.label] }, 'refused'],
    [undefined, { features: ['Wi-Fi'] }, 'refused'],
  ])('%j with %j', async (attributes, args, sent) => {
    expect(await sentFor(attributes, args)).toEqual(sent);
  });
});

describe('the nearest branch of one chain', () => {
  const named = (title, town = 'Тестоград') =>
    ofKind('pharmacy').filter((each) => each.title === title && each.town.name === town);

  test('is one call, with no namesakes', async () => {
    const town = await inTown();
    const [namesake] = named('Здоровье плюс');
    const found = await town.data('search_places', {
      chain: 'Здоровье',
      near: `2gis:${namesake.id}`,
      sort: 'distance',
    });
    const nearestFirst = named('Здоровье').sort(
      (a, b) => straightMeters(namesake, a) - straightMeters(namesake, b),
    );
    expect(found.items.map(({ ref }) => ref)).toEqual(nearestFirst.map(({ id }) => `2gis:${id}`));
    expect(found).toMatchObject({ chain: 'Здоровье', complete: true });
    expect(found.warnings).toBeUndefined();
  });

  test('a branch stands for its chain, and a brand holds its franchises', async () => {
    const town = await inTown();
    const [branch] = named('Здоровье', 'Примерск');
    const { items } = await town.data('search_places', { chain: `2gis:${branch.id}`, city: 'Тестоград' });
    expect(refsOf(items)).toEqual(refsOf(named('Здоровье')));
    const shops = await town.data('search_places', { chain: 'Лукошко', city: 'Тестоград' });
    const right = world.businesses.filter(
      ({ title, town }) => title === 'Лукошко' && town.name === 'Тестоград',
    );
    expect(refsOf(shops.items)).toEqual(refsOf(right));
  });

  test('two chains of one name are refused, with a branch of each', async () => {
    const branch = (id, org) =>
      place(id, {
        name: 'Ромашка, магазин',
        org: { id: org, branch_count: 2 },
        point: { lat: 57.3 + id / 100, lon: 40.2 },
      });
    const session = await scripted({
      places: catalogItems([branch('1', '10'), branch('2', '10'), branch('3', '20')]),
    });
    const { code, candidates, argument } = await session.refusal('search_places', {
      chain: 'Ромашка',
      ...AT_A_POINT,
    });
    expect([code, argument, refsOf(candidates)]).toEqual(['place_ambiguous', 'chain', ['2gis:1', '2gis:3']]);
  });

  test("another's branch is dropped, should 2GIS send one", async () => {
    const ours = place('1', { name: 'Ромашка, магазин', org: { id: '10', branch_count: 5 } });
    const session = await scripted({
      places: catalogItems([ours, { ...ours, id: '2', org: { id: '20', branch_count: 1 } }]),
    });
    expect(await session.data('search_places', { chain: 'Ромашка', ...AT_A_POINT })).toMatchObject({
      total: 1,
      items: [{ ref: '2gis:1' }],
    });
  });

  test.each([{ chain: 'Зерно', query: 'кафе' }, { chain: HOME }])('%j is refused', async (args) => {
    expect((await (await inTown()).refusal('search_places', { near: HOME, ...args })).argument).toBe('chain');
  });
});

describe('what is shown of', () => {
  test('a station is its line, wherever it stands', async () => {
    const town = await inTown();
    const { items } = await town.data('search_places', { query: 'метро Ратуша', near: HOME });
    expect(items[0].line).toBe('Красная линия');
    expect((await town.data('build_route', { points: [HOME, items[0].ref] })).points[1].line).toBe(
      'Красная линия',
    );
    expect((await town.data('get_place', { place: HOME })).nearest_stations[0].line).toBe('Красная линия');
  });

  test("a station that has no routes is the line that a neighbour's links give", async () => {
    const station = {
      id: '7',
      type: 'station',
      subtype: 'metro',
      name: 'Лесная',
      point: { lat: 57.3, lon: 40.2 },
    };
    const links = {
      nearest_stations: [
        { id: '8', comment: 'Синяя линия' },
        { id: '7', comment: 'Зелёная линия' },
      ],
    };
    const session = await scripted({
      byId: catalogItems([station]),
      places: catalogItems([place('1', { links })]),
    });
    expect((await session.data('get_place', { place: '2gis:7' })).place.line).toBe('Зелёная линия');
  });

  test('a car park is whether it is paid and its size, also where it is a business too', async () => {
    const { items } = await (await inTown()).data('search_places', { query: 'парковка', city: 'Тестоград' });
    expect(items.map(({ name, paid, capacity }) => [name, paid, capacity]).sort()).toEqual([
      ['Парковка у рынка', false, undefined],
      ['Причальная, автостоянка', true, 120],
    ]);
  });
});
