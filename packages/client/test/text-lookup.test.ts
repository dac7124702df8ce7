import { readText } from '@mcp-2gis/match';
import { describe, expect, test } from 'vitest';
import { fromGeocoder } from '../src/places/replies.ts';
import { judgeItems, lookUpText } from '../src/places/text-lookup.ts';

const TOWNS = {
  Москва: { id: '101', english: 'Moscow' },
  Алматы: { id: '102' },
  Астана: { id: '103' },
  Киров: { id: '105' },
  'Нижний Новгород': { id: '106' },
  'Великий Новгород': { id: '107' },
  Ростов: { id: '108' },
  'Ростов-на-Дону': { id: '109' },
  Dubai: { id: '104', english: 'Дубай' },
};
const inTown = (town, ...areas) => [{ id: TOWNS[town].id, name: town, type: 'city' }, ...areas];
const townItem = (name) => ({ id: TOWNS[name].id, type: 'adm_div', subtype: 'city', name, adm_div: [] });
const house = (town, address, precision, ...areas) => ({
  type: 'building',
  name: address,
  address_name: address,
  adm_div: inTown(town, ...areas),
  search_attributes: { dgis_address_details: { precision } },
});
const named = (town, name, type = 'branch', address_name = undefined) => ({
  type,
  name,
  address_name,
  adm_div: inTown(town),
});

const geocoder = {
  streets: async () => [],
  towns: async (q) =>
    Object.entries(TOWNS)
      .filter(([name, { english }]) => [name, english].some((n) => n?.toLowerCase() === q.toLowerCase()))
      .map(([name]) => fromGeocoder(townItem(name))),
};
const lookUp = (text, ...items) => judgeItems(geocoder, readText(text), items.map(fromGeocoder));

const tverskaya7 = house('Москва', 'Тверская улица, 7', 'exact');
const block2 = house('Москва', 'Тверская улица, 7 к2', 'exact');
const boulevard7 = house('Москва', 'Тверской бульвар, 7', 'exact');
const inCountry = (name) => house('Москва', 'Тверская улица, 7', 'exact', { name, type: 'country' });
const inOldTown = house('Dubai', '8, Palm Avenue', 'exact', { name: 'Old Town', type: 'district' });
const bolshoy = house('Москва', 'Большой П.С. проспект, 35', 'exact');
const central = { name: 'Центральный район', type: 'district' };
const almatyDistrict = { id: '9', name: 'Алматы район', type: 'district' };

describe('goes ahead', () => {
  test.each([
    ['Москва, Тверская 7', tverskaya7, 'exact'],
    ['125009, г. МОСКВА, ул. Тверская, д. 7, кв. 12', tverskaya7, 'exact'],
    ['Тверская 7 Москва', tverskaya7, 'exact'],
    ['7 Tverskaya St, Moscow', tverskaya7, 'exact'],
    ['Tverskaya 7 Moscow', tverskaya7, 'exact'],
    ['Москва, Тверская 7, домофон 15', tverskaya7, 'exact'],
    ['Тверская 7, кв. 15, код 1234', tverskaya7, 'exact'],
    ['Тверская 7, павильон 12, помещ. 3/45', tverskaya7, 'exact'],
    ['Тверская 7, +7 999 123-45-67', tverskaya7, 'exact'],
    ['Тверская 7 тел. 8 (999) 123-45-67', tverskaya7, 'exact'],
    ['г. Москва, вн.тер.г. муниципальный округ Арбат, ул. Тверская, д. 7', tverskaya7, 'exact'],
    ['Большой проспект П.С., 35', bolshoy, 'exact'],
    ['Большой пр. ПС 35', bolshoy, 'exact'],
    ['Большой проспект Петроградской стороны, 35', bolshoy, 'exact'],
    ['Большой проспект, 35', bolshoy, 'unverified'],
    ['7-я линия, 34', house('Москва', '7-я линия В.О., 34', 'exact'), 'exact'],
    ['ул. П.С. Нахимова 3', house('Москва', 'улица Нахимова, 3', 'exact'), 'exact'],
    ['Лесная 49', house('Москва', 'Лесная улица, 49 лит А', 'exact'), 'exact'],
    ['Лесная 49, литера А', house('Москва', 'Лесная улица, 49', 'exact'), 'exact'],
    ['Лесная 49', house('Москва', 'Лесная улица, 49 лит Б', 'exact'), 'house_variant'],
    ['Лесная 49', house('Москва', 'Лесная улица, 49а', 'exact'), 'house_variant'],
    ['наб. кан. Грибоедова, 21', house('Москва', 'набережная канала Грибоедова, 21', 'exact'), 'exact'],
    ['Астана, Е-10, 17', house('Астана', 'улица Е 10, 17', 'exact'), 'exact'],
    ['на Тверской 7', tverskaya7, 'exact'],
    ['Тверская 7 корп. 2', block2, 'exact'],
    ['Тверская 7', block2, 'house_variant'],
    ['Тверская 7к2', tverskaya7, 'house_variant'],
    ['Толстого 16', house('Москва', 'улица Льва Толстого, 16', 'exact'), 'exact'],
    ['Алматы, Абай даңғылы, 10', house('Алматы', 'проспект Абая, 10', 'exact'), 'exact'],
    ['мкр. Самал-2, д. 33Б', house('Алматы', 'микрорайон Самал-2, 33Б', 'exact'), 'exact'],
    ['улица Абая 10', house('Алматы', 'проспект Абая, 10', 'exact'), 'exact'],
    ['Тверская 7', house('Москва', '1-я Тверская-Ямская улица, 7', 'exact'), 'unverified'],
    ['Садовая 5', house('Москва', 'Садовая-Кудринская улица, 5', 'exact'), 'unverified'],
    ['Кудринская 5', house('Москва', 'Садовая-Кудринская улица, 5', 'exact'), 'unverified'],
    ['Земляной 5', house('Москва', 'улица Земляной Вал, 5', 'exact'), 'unverified'],
    ['Ковалевская 5', house('Москва', 'улица Софьи Ковалевской, 5', 'exact'), 'unverified'],
    ['Островского 5', house('Москва', 'улица Николая Островского, 5', 'exact'), 'exact'],
    ['Киров, Кирова 5', house('Киров', 'улица Кирова, 5', 'exact'), 'exact'],
    ['1-ja Brestskaja 5', house('Москва', '1-я Брестская улица, 5', 'exact'), 'exact'],
    ['МКАД 41 км, 4', house('Москва', 'МКАД 41 километр, 4', 'exact'), 'exact'],
    ['Tverskaya 7, Moscow, Russia', inCountry('Россия'), 'exact'],
    ['Тверская 7, Kazakhstan', inCountry('Россия'), 'unverified'],
    ['Old Town Palm Avenue 8', inOldTown, 'exact'],
    ['Шереметьево терминал В', named('Москва', 'Шереметьево, терминал D'), 'unverified'],
    ['пр. Абая 10', house('Алматы', 'проспект Абая, 10', 'exact'), 'exact'],
    ['Научный пр. 8', house('Москва', 'Научный проезд, 8', 'exact'), 'exact'],
    [
      'Tsentralnaya',
      { ...named('Москва', 'Центральная, гостиница'), adm_div: inTown('Москва', central) },
      'exact',
    ],
    ['Неведомск, Тверская 7', tverskaya7, 'unverified'],
    ['شارع الوصل 12، دبي', house('Dubai', '12, Al Wasl Road', 'exact'), 'exact'],
    ['Red Square, Moscow', named('Москва', 'Красная площадь', 'attraction'), 'unverified'],
    ['Красная площадь, Москва', named('Москва', 'Красная площадь', 'attraction'), 'exact'],
    ['Dubai Mall', named('Dubai', 'The Dubai Mall, shopping centre'), 'exact'],
    ['Dubai Mall', named('Dubai', 'Dubai Marina Mall'), 'unverified'],
    ['аптека Ромашка', named('Москва', 'Ромашка, аптека'), 'exact'],
    ['Ромашка, Тверская 7', named('Москва', 'Ромашка, аптека', 'branch', 'Тверская улица, 7'), 'exact'],
    ['Школа 57', named('Москва', 'Школа №57', 'branch', 'Лесная улица, 3'), 'exact'],
    ['Москва, Тверская улица', named('Москва', 'Тверская улица', 'street'), 'street'],
    ['метро Тверская', { ...named('Москва', 'Тверская', 'station'), subtype: 'metro' }, 'exact'],
    ['вокзал, Астана', { ...named('Астана', 'Нурлы Жол', 'station'), subtype: 'railway' }, 'unverified'],
    ['Москва', townItem('Москва'), 'area'],
    ['Moscow', townItem('Москва'), 'area'],
    ['Moskau', townItem('Москва'), 'unverified'],
  ])('%s', async (text, item, match) => {
    expect((await lookUp(text, item)).contenders).toMatchObject([{ match }]);
  });
});

describe('is refused', () => {
  test.each([
    ['Тверская 85', house('Москва', 'Тверская улица, 84 ст7', 'near'), 'other_house'],
    ['Тверская 9', house('Москва', 'Тверская улица, 7', undefined), 'other_house'],
    ['Тверская 200', named('Москва', 'Тверская улица', 'street'), 'street'],
    ['Москва, Выдуманная 5', townItem('Москва'), 'area'],
    ['Москва, кафе Выдумка', townItem('Москва'), 'area'],
    ['Red Square, Moscow', townItem('Москва'), 'area'],
    ['Алматы, Абая 10', house('Астана', 'проспект Абая, 10', 'exact'), 'other_city'],
    ['Абая 10 Алматы', house('Астана', 'проспект Абая, 10', 'exact'), 'other_city'],
    ['Алматы, Абая 10', house('Астана', 'проспект Абая, 10', 'exact', almatyDistrict), 'other_city'],
    ['Abaya 10, Moscow', house('Астана', 'проспект Абая, 10', 'exact'), 'other_city'],
    ['Садовая 25', house('Москва', 'Садовническая улица, 25', 'exact'), 'similar_name'],
    ['Малая Садовая 3', house('Москва', 'Большая Садовая улица, 3', 'exact'), 'similar_name'],
    ['Тверской бульвар 7', tverskaya7, 'similar_name'],
    ['Тверская 7', boulevard7, 'similar_name'],
    ['Tverskaya 7', boulevard7, 'similar_name'],
    ['Тверская', named('Москва', 'Тверской бульвар', 'street'), 'similar_name'],
    ['Old Palm Avenue 8', inOldTown, 'similar_name'],
    ['Киров, Кирова 5', house('Москва', 'улица Кирова, 5', 'exact'), 'other_city'],
    ['Киров Кирова 5', house('Москва', 'улица Кирова, 5', 'exact'), 'other_city'],
    ['Нижний Новгород, Мира 5', house('Великий Новгород', 'улица Мира, 5', 'exact'), 'other_city'],
    ['пр. Гагарина 5', house('Москва', 'улица Гагарина, 5', 'exact'), 'similar_name'],
    ['Большой проспект В.О., 35', bolshoy, 'similar_name'],
    ['Розмари', named('Москва', 'Rose Garden, ресторан'), 'similar_name'],
    ['Шереметьево терминал D', named('Москва', 'Шереметьево, терминал B'), 'similar_name'],
    ['Ромашко', named('Москва', 'Ромашка, аптека'), 'similar_name'],
    ['Школа 58', named('Москва', 'Школа №57', 'branch', 'Лесная улица, 3'), 'similar_name'],
    ['Москва', named('Москва', 'Москва, гостиница'), 'similar_name'],
  ])('%s', async (text, item, match) => {
    expect(await lookUp(text, item)).toMatchObject({ contenders: [], hits: [{ match }] });
  });
});

describe('among several hits', () => {
  const at = (item, lat) => ({ ...item, point: { lat, lon: 37 } });

  test('the one in the named town wins over an earlier one', async () => {
    const [astana, almaty] = ['Астана', 'Алматы'].map((town) => house(town, 'проспект Абая, 10', 'exact'));
    expect((await lookUp('Алматы, Абая 10', astana, almaty)).contenders).toMatchObject([
      { item: fromGeocoder(almaty) },
    ]);
  });

  test('gender picks the street, unless the ending fits both', async () => {
    expect((await lookUp('Тверская 7', boulevard7, tverskaya7)).contenders).toMatchObject([
      { item: fromGeocoder(tverskaya7) },
    ]);
    expect((await lookUp('на Тверской 7', boulevard7, tverskaya7)).contenders).toHaveLength(2);
  });

  test('the town with the whole name wins over one with part of it', async () => {
    const [part, whole] = ['Ростов', 'Ростов-на-Дону'].map((town) => house(town, 'улица Мира, 5', 'exact'));
    expect((await lookUp('Ростов-на-Дону, Мира 5', part, whole)).contenders).toMatchObject([
      { item: fromGeocoder(whole) },
    ]);
  });

  test('a mall and its entrance are one place, and two branches are two', async () => {
    const mall = at(named('Москва', 'Галерея, торговый центр'), 55.75);
    const entrance = (lat) => at(named('Москва', 'Галерея, вход'), lat);
    expect((await lookUp('Галерея', mall, entrance(55.751))).contenders).toHaveLength(1);
    expect((await lookUp('Галерея', mall, entrance(55.76))).contenders).toHaveLength(2);
  });

  test('a business does not silently beat the landmark or city that it is named after', async () => {
    const museum = at(named('Москва', 'Государственный Эрмитаж, музей'), 55.75);
    const hotel = at(named('Москва', 'Эрмитаж, отель'), 55.77);
    expect((await lookUp('Эрмитаж', museum, hotel)).contenders).toHaveLength(2);
    expect((await lookUp('отель Эрмитаж', museum, hotel)).contenders).toMatchObject([
      { item: fromGeocoder(hotel) },
    ]);
    const barber = at(named('Москва', 'Moskau, барбершоп'), 55.77);
    expect((await lookUp('Moskau', barber, at(townItem('Москва'), 55.75))).contenders).toHaveLength(2);
  });

  test('the kind of place tells a park, a district and a station apart', async () => {
    const of = (type, subtype, lat) => ({ ...at(named('Москва', 'Сокольники', type), lat), subtype });
    const [park, metro] = [of('adm_div', 'place', 55.7), of('station', 'metro', 55.8)];
    const hits = [of('adm_div', 'district', 55.6), metro, park, of('station', 'metro', 55.803)];
    expect((await lookUp('парк Сокольники', ...hits)).contenders).toMatchObject([
      { item: fromGeocoder(park) },
    ]);
    expect((await lookUp('м. Сокольники', ...hits)).contenders).toMatchObject([
      { item: fromGeocoder(metro) },
    ]);
  });

  test("across languages 2GIS's first stands, unless a business spells the request", async () => {
    const square = at(named('Москва', 'Красная площадь', 'attraction'), 55.75);
    const museum = at(named('Москва', 'Исторический музей'), 55.76);
    const hostel = at(named('Москва', 'Red Square, хостел'), 55.77);
    expect((await lookUp('Red Square, Moscow', square, museum)).contenders).toMatchObject([
      { item: fromGeocoder(square) },
    ]);
    expect((await lookUp('Red Square, Moscow', square, hostel)).contenders).toHaveLength(2);
  });
});

test('a house on a numbered street is asked for again, house last, only where it was not found', async () => {
  const item = house('Москва', 'улица 8 Марта, 11', 'exact');
  const queries = [];
  const search = async (_, query) => {
    queries.push(query);
    return query.endsWith('11') ? [fromGeocoder(item)] : [];
  };
  for (const text of ['11, улица 8 Марта, Москва', 'Москва, 8 Марта 11']) {
    expect((await lookUpText({ ...geocoder, search }, text)).contenders).toMatchObject([{ match: 'exact' }]);
  }
  expect(queries).toEqual(['11, улица 8 Марта, Москва', 'Москва, улица 8 Марта, 11', 'Москва, 8 Марта 11']);
});

test('a numbered street that houses crowd out is asked for as a street', async () => {
  const catalog = {
    ...geocoder,
    search: async () => [fromGeocoder(house('Москва', '2-я Брестская улица, 1', 'exact'))],
    streets: async () => [fromGeocoder(named('Москва', '1-я Брестская улица', 'street'))],
  };
  expect((await lookUpText(catalog, '1-я Брестская улица')).contenders).toMatchObject([{ match: 'street' }]);
});
