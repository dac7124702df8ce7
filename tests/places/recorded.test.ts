import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogItems, describeShared, nothingFound, readShared, scripted } from '../support/index.ts';
import { SHARED } from '../support/recordings.ts';
import { answersOf, offering } from './answers.ts';

/** Some were recorded without `items.point`, which the server always asks for. These get a point for each address. */
function itemsOf(file) {
  const reply = readShared(`2gis/replies/${file}.json`);
  const items = reply.meta ? (reply.result?.items ?? []) : [reply].flat();
  const addresses = items.map(({ id, address_name = id }) => address_name);
  return items.map((item, i) => ({
    point: { lat: 55 + addresses.indexOf(addresses[i]) / 100, lon: 37 },
    ...item,
  }));
}

const SURE = { match: 'exact', verdict: 'confirmed', route: 'exact' };
const AREA = { match: 'area', verdict: 'confirmed', route: 'area' };
const VARIANT = { match: 'house_variant', verdict: 'contradicted', route: 'house_variant' };
const DOUBTED = { match: 'unverified', verdict: 'unchecked', route: 'unverified' };
const AMBIGUOUS = { match: 'ambiguous', verdict: 'ambiguous', route: 'place_ambiguous' };
const NOTHING = { match: 'none', verdict: 'not_found', route: 'place_not_found' };
const refused = (match) => ({ match, verdict: 'not_found', route: 'place_inexact' });

/** For each recording: a text, what the three tools must say of it, and the place of the right item in the reply. */
const CASES = {
  'geocoder/forward-absent-house-moscow': [
    ['Москва, Садовническая, 85', refused('other_house')],
    ['Москва, Садовническая улица', { match: 'street', verdict: 'confirmed', route: 'street' }, 0],
  ],
  'geocoder/forward-block-not-asked-moscow': [
    ['улица Каретный ряд, 3, Москва', VARIANT, 0],
    ['улица Каретный ряд, 3с1, Москва', SURE, 0],
    ['улица Каретный ряд, 3с2, Москва', refused('other_house')],
  ],
  'geocoder/forward-corner-with-entrance-moscow-trimmed': [
    ['Москва, Садовая-Каретная улица, 10, 2 подъезд', SURE, 0],
    ['Москва, Каретный Ряд, 5/10, стр. 2', SURE, 0],
    ['Москва, Каретный Ряд, 10', refused('other_house')],
  ],
  'geocoder/forward-named-building-moscow': [
    ['Проспект Мира, 119 ст23', SURE, 0],
    ['Москвариум, Москва', SURE, 0],
    ['Проспект Мира, 119 ст22', refused('other_house')],
  ],
  'geocoder/forward-named-corner-building-spb': [
    ['Санкт-Петербург, Кронверкский проспект, 49', SURE, 0],
    ['Кронверкский пр-т, 49А', SURE, 0],
    ['Саблинская улица, 14', SURE, 0],
    ['Кронверкский проспект, 49Б', VARIANT, 0],
    ['Саблинская улица, 49', refused('other_house')],
  ],
  'geocoder/forward-no-town-404': [['улица Каретный ряд, 8', NOTHING]],
  'geocoder/forward-plain-building-moscow': [
    ['Садовническая, 25', SURE, 0],
    ['Москва, Садовническая, 25', SURE, 0],
    ['Москва, Садовническая, 27', refused('other_house')],
    ['г. Казань, Садовническая, 25', refused('other_city')],
  ],
  'geocoder/forward-street-namesakes-in-one-city': [
    ['Москва, Садовая улица', AMBIGUOUS],
    ['Москва, Большая Садовая улица', { match: 'street', verdict: 'confirmed', route: 'street' }, 0],
  ],
  'geocoder/forward-village-four-namesakes': [['Вологодская область, деревня Кузнецово, 10', AMBIGUOUS]],
  'geocoder/forward-village-with-municipality': [
    ['Вологодская область, Пригородное сп, деревня Кузнецово, 10', SURE, 0],
    ['Вологодская область, Мяксинское сп, деревня Кузнецово, 10', DOUBTED, 0],
  ],
  'geocoder/forward-with-town-moscow': [['Москва, улица Каретный ряд, 8', SURE, 0]],
  'geocoder/reverse-radius-50-mixed-types-moscow': [
    ['Москва, Каретный Ряд, 3 стр. 1', SURE, 0],
    ['Сад Эрмитаж, Москва', AREA, 1],
  ],
  'geocoder/reverse-spb-page-size-1': [['СПб, Кронверкский пр., д. 49, литера А', SURE, 0]],
  'geocoder/reverse-village-radius-100-buildings': [
    ['д. Тимошкино, д. 10', SURE, 2],
    ['деревня Тимошкино, 100', refused('other_house')],
  ],
  'geocoder/village-building-kyrgyzstan.item': [['Чуйская обл., с. Луч, ул. Луч, 321', SURE, 0]],
  'places/branch-card-rich-fields-saratov-trimmed': [
    ['барбершоп Марков, Саратов', SURE, 0],
    ['Марков, Б. Казачья 69/73', SURE, 0],
    ['Марков, Б. Казачья 71', refused('other_house')],
  ],
  'places/branch-cards-almaty-2021-trimmed.items': [
    ['БЦ Fortis, Алматы', SURE, 0],
    ['Автодом, Сатпаева 90/21', SURE, 2],
  ],
  'places/branches-sochi-2026-rebuilt.items': [
    ['Зимний театр', SURE, 6],
    ['парк Ривьера', SURE, 4],
    ['Летний театр', refused('similar_name')],
  ],
  'places/items-abbreviation-vdnh': [
    ['ВДНХ', AREA, 0],
    ['вднх москва', AREA, 0],
  ],
  'places/items-bus-stop-bishkek': [['Кыргызская национальная филармония', DOUBTED, 0]],
  'places/items-default-fields-spb': [
    ['Rose Mary', SURE, 0],
    ['бар Ясли', SURE, 1],
  ],
  'places/items-dubai-address-forms': [
    ['Cook Book, 37, 28 street', SURE, 0],
    ['Top Form 2', SURE, 6],
    ['Lahori Darbar, 51A Al Zumorrod St', SURE, 2],
    ['Green Pepper, 66 Al Zumorrod St', refused('other_house')],
  ],
  'places/items-landmark-with-namesakes-moscow': [
    ['новая третьяковка', AMBIGUOUS],
    ['Новая Третьяковка, Крымский Вал 10', SURE, 0],
  ],
  'places/items-name-with-number-spb': [
    ['1913 год', SURE, 0],
    ['ресторан 1913 год', SURE, 1],
  ],
  'places/items-reviews-rubrics-point-spb': [['Gorilla, Большой пр. П.С., 35А', SURE, 0]],
  'places/items-sort-distance-nizhny-tagil-2022': [
    ['Пятерочка', AMBIGUOUS],
    ['Пятерочка, Газетная 95', SURE, 4],
  ],
};

describeShared('recorded replies', () => {
  test('each of the geocoder and of Places has a case', () => {
    const files = ['geocoder', 'places'].flatMap((folder) =>
      readdirSync(join(SHARED, '2gis/replies', folder)).map(
        (name) => `${folder}/${name.replace(/\.json$/, '')}`,
      ),
    );
    expect(Object.keys(CASES).sort()).toEqual(files.sort());
  });

  test.each(Object.entries(CASES))('%s', async (file, cases) => {
    const items = itemsOf(file);
    const reply = items.length > 0 ? catalogItems(items) : nothingFound;
    const session = await scripted(
      offering(file.startsWith('places') ? { places: reply } : { geocoder: reply }),
    );
    for (const [text, expected, index] of cases) {
      const ref = items[index]?.id && `2gis:${items[index].id.split('_')[0]}`;
      expect.soft(await answersOf(session, text), text).toMatchObject({ ...expected, ref });
    }
  });

  test('all four villages of one name are listed, and can be told apart', async () => {
    const geocoder = catalogItems(itemsOf('geocoder/forward-village-four-namesakes'));
    const session = await scripted(offering({ geocoder }));
    const { results } = await session.data('verify_places', { claims: ['деревня Кузнецово, 10'] });
    expect(new Set(results[0].candidates.map(({ address }) => address)).size).toBe(4);
  });

  test('an address that is found as typed takes one request', async () => {
    const geocoder = catalogItems(itemsOf('geocoder/forward-named-corner-building-spb'));
    const session = await scripted({ geocoder });
    await session.data('geocode_address', { address: 'Санкт-Петербург, Кронверкский проспект, 49' });
    expect(session.standIn.requests).toHaveLength(1);
  });
});
