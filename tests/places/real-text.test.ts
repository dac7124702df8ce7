import { describe, expect, test } from 'vitest';
import { catalogItems, nothingFound, raw, scripted } from '../support/index.ts';
import { answersOf, offering } from './answers.ts';
import { building, inSandbox, labelled, refOf } from './towns.ts';

describe('in the sandbox', () => {
  test.each([
    ['Тестоград, улица Ленина, 12а, 5', 'улица Ленина, 12а'],
    ['Тестоград, улица Ленина, 12 (вход со двора)', 'улица Ленина, 12'],
    ['Тестоград, улица Ленина, 7 (вход со двора)', 'улица Ленина, 7'],
    ['Тестоград, Садовая 7, позвонить за 30 минут', 'Садовая улица, 7'],
    ['Sampleton, 2nd Street, 12 (ring twice)', '12, 2nd Street', 'Sampleton'],
    ['9 Main Street #12, Sampleton', '9, Main Street', 'Sampleton'],
  ])('what follows the house changes nothing: %s', async (text, address, town) => {
    const routeEnd = labelled(building(town ? '14, Falcon Road' : 'Лесная улица, 7', town).point);
    expect(await answersOf(await inSandbox(), text, routeEnd)).toMatchObject({
      match: 'exact',
      verdict: 'confirmed',
      ref: refOf(building(address, town)),
    });
  });

  test.each(['Unit 12/999 Main Street, Sampleton', 'Тестоград, ул. Лесная, д. , кв. 12'])(
    'a street does not stand in for a house: %s',
    async (text) => {
      expect(await answersOf(await inSandbox(), text)).toMatchObject({
        verdict: 'not_found',
        route: 'place_inexact',
      });
    },
  );

  test('a budget that ends before the town is checked confirms nothing', async () => {
    const session = await inSandbox({ env: { DGIS_UNITS_PER_MINUTE: '1', DGIS_TIMEOUT_MS: '3000' } });
    const { results } = await session.data('verify_places', { claims: ['Тестоград, улица Чехова, 5'] });
    expect(results).toMatchObject([{ verdict: 'unchecked', cause: 'rate_limited' }]);
  });
});

const area = (name, type) => ({ id: `${type} ${name}`, name, type });
const inRegion = (region, ...areas) => [area('Россия', 'country'), area(region, 'region'), ...areas];
const city = (name, region) => inRegion(region, { ...area(name, 'city'), id: `${name}, ${region}` });
const townItem = (areas) => ({
  ...areas.at(-1),
  type: 'adm_div',
  subtype: areas.at(-1).type,
  adm_div: areas.slice(0, -1),
});
const house = (id, adm_div, address_name, postcode) => ({
  id: String(id),
  type: 'building',
  name: address_name,
  address_name,
  adm_div,
  address: { postcode },
  point: { lat: 55 + id, lon: 37 },
});
const business = (name, ...rubrics) => ({
  ...house(1, KAZAN, 'Лесная улица, 3'),
  type: 'branch',
  name,
  rubrics: rubrics.map((name) => ({ id: '1', name, kind: 'primary' })),
});

const KAZAN = city('Казань', 'Республика Татарстан');
const SARATOV = city('Саратов', 'Саратовская область');
const VILLAGE = inRegion(
  'Саратовская область',
  area('Саратов городской округ', 'district_area'),
  area('с. Поливановка', 'settlement'),
);
const southKirovsk = house(1, city('Кировск', 'Ленинградская область'), 'улица Кирова, 8', '187342');
const northKirovsk = house(2, city('Кировск', 'Мурманская область'), 'улица Кирова, 8', '184250');

async function answers(text, items, more = {}) {
  const source = items[0].type === 'branch' ? 'places' : 'geocoder';
  return answersOf(await scripted(offering({ [source]: catalogItems(items), ...more })), text);
}

describe('the town', () => {
  test('an unknown one does not go ahead with another block', async () => {
    const found = await answers('Пупкино, улица Баумана, 19 к2', [house(1, KAZAN, 'улица Баумана, 19')]);
    expect(found).toMatchObject({ route: 'place_inexact', reason: expect.stringContaining('Пупкино') });
  });

  test.each([
    ['184250, Кировск, улица Кирова, 8', [southKirovsk, northKirovsk], { route: 'exact', ref: '2gis:2' }],
    ['184250, Кировск, улица Кирова, 8', [southKirovsk], { route: 'unverified' }],
    [
      'Мурманская область, Кировск, улица Кирова, 8',
      [southKirovsk, northKirovsk],
      { route: 'exact', ref: '2gis:2' },
    ],
    [
      'Мурманская область, Кировск, улица Кирова, 8',
      [southKirovsk],
      { match: 'other_city', route: 'place_inexact' },
    ],
    ['Кировск, улица Кирова, 8', [southKirovsk, northKirovsk], { route: 'place_ambiguous' }],
  ])('is told from its namesake by postcode or region: %s, case %#', async (text, items, expected) => {
    expect(await answers(text, items)).toMatchObject(expected);
  });

  test('a village of its district goes ahead, with a warning that names the village', async () => {
    const towns = catalogItems([townItem(SARATOV)]);
    const found = await answers(
      'Пролетарская ул., 8, Саратов',
      [house(1, VILLAGE, 'Пролетарская улица, 8')],
      { towns },
    );
    expect(found).toMatchObject({ route: 'unverified', reason: expect.stringContaining('Поливановка') });
  });

  test('a village of its district is refused where the city has that street too', async () => {
    const streets = catalogItems([{ type: 'street', name: 'Пролетарская улица', adm_div: SARATOV }]);
    const items = [house(1, VILLAGE, 'Пролетарская улица, 8')];
    expect(await answers('Пролетарская ул., 8, Саратов', items, { streets })).toMatchObject({
      match: 'other_city',
      route: 'place_inexact',
    });
  });

  test('a house in the city is not one in the village that a postal address names', async () => {
    const text = '410000, Саратов, Поливановка, Пролетарская ул., 8';
    const items = [house(1, SARATOV, 'Пролетарская улица, 8')];
    expect(await answers(text, items, { towns: catalogItems([townItem(VILLAGE)]) })).toMatchObject({
      match: 'other_city',
    });
    expect(await answers(text, items)).toMatchObject({ match: 'exact' });
  });
});

describe("the town's streets", () => {
  const drive = [house(1, KAZAN, 'проезд Гагарина, 5')];
  const streets = (...names) => ({
    streets: catalogItems(names.map((name) => ({ type: 'street', name, adm_div: KAZAN }))),
  });

  test.each([
    ['Казань, ул. Гагарина, 5', ['проезд Гагарина'], 'exact'],
    ['Казань, ул. Гагарина, 5', ['проезд Гагарина', 'улица Гагарина'], 'place_inexact'],
    ['Казань, проезд Гагарнна, 5', ['проезд Гагарина'], 'unverified'],
    ['Казань, проезд Гагарнна, 5', ['проезд Гагарнна'], 'place_inexact'],
  ])('decide %s, where there are %j', async (text, names, route) => {
    expect(await answers(text, drive, streets(...names))).toMatchObject({ route });
  });
});

test.each([
  ['towns', 'Тестоград, улица Чехова, 5'],
  ['streets', 'Казань, Чехова, 5'],
])('a failed search for %s never makes a match better', async (search, claim) => {
  const geocoder = catalogItems([
    house(1, KAZAN, search === 'towns' ? 'улица Чехова, 5' : 'переулок Чехова, 5'),
  ]);
  const session = await scripted(offering({ geocoder, places: geocoder, [search]: raw(503, '') }));
  const { results } = await session.data('verify_places', { claims: [claim] });
  expect(results).toMatchObject([{ verdict: 'unchecked', cause: 'upstream_unavailable' }]);
});

test.each([
  ['Сбер', business('СберБанк', 'Банки'), 'unverified'],
  ['Альфабанк', business('Альфа-Банк', 'Банки'), 'exact'],
  ['ТЦ Галерея', business('Галерея, торгово-развлекательный центр'), 'exact'],
  ['Level 8', business('Level 8, ресторан'), 'exact'],
  ['Магнит', business('Магнит Косметик, магазин'), 'place_inexact'],
  ['Сбербанк', business('СберБанк', 'Банкоматы'), 'unverified'],
])('the name %s is exact only if it is the whole business', async (text, item, route) => {
  expect(await answers(text, [item])).toMatchObject({ route });
});

test('another branch than the street says is refused, and offered as a candidate', async () => {
  const session = await scripted(offering({ places: catalogItems([business('Bao, ресторан')]) }));
  const error = await session.refusal('calculate_isochrone', { origin: 'BAO по Назарбаева', minutes: [5] });
  expect(error).toMatchObject({
    code: 'place_inexact',
    match: 'other_house',
    candidates: [{ ref: '2gis:1' }],
  });
});

test.each([
  ['is not known', [], 'exact'],
  ['is at another address', [business('Галерея, торговый центр')], 'unverified'],
])('a mall that is named with a plain building and %s', async (_, malls, route) => {
  const places = malls.length > 0 ? catalogItems(malls) : nothingFound;
  const items = [house(2, KAZAN, 'улица Баумана, 19')];
  expect(await answers('Казань, ТЦ Галерея, ул. Баумана, 19', items, { places })).toMatchObject({ route });
});
