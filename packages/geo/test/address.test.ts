import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  compareHouses,
  compareWords,
  hasNationalLetters,
  isDistinguishing,
  readAddress,
  scriptOf,
} from '../src/index.ts';

const seeded = { seed: 1, numRuns: 500 };

/** Segments joined by bars, with the house after the words of its street. */
function outline(text: string) {
  const { segments, house } = readAddress(text);
  return segments
    .map(({ words, hasHouse }) => words.join(' ') + (hasHouse ? ` #${house?.number}${house?.suffix}` : ''))
    .join(' | ');
}

test.each<[string, string, string?]>([
  ['Москва, Тверская 7', 'москва | тверская #7'],
  ['125009, г. Москва, ул. Тверская, д. 7, кв. 12', 'москва | тверская #7', 'street'],
  ['г.Москва,ул.Тверская,д.7,корп.2', 'москва | тверская #7к2', 'street'],
  ['Тверская 7 Москва', 'тверская москва #7'],
  ['Тверская 7 г. Москва', 'тверская москва #7'],
  ['Тверская 7 в Москве', 'тверская москве #7'],
  ['7 Tverskaya St, Moscow', 'tverskaya #7 | moscow', 'street'],
  ['Moscow, 7, Tverskaya St', 'moscow | tverskaya #7', 'street'],
  ['7 ул. Тверская', 'тверская #7', 'street'],
  ['Москва, 7, Тверская улица', 'москва | тверская #7', 'street'],
  ['Москва ул. Тверская 7 этаж 3', 'москва тверская #7', 'street'],
  ['Тверская 7, 2 подъезд 3 этаж', 'тверская #7'],
  ['Office 1204, 3rd floor, 7 Marina Rd', 'marina #7', 'road'],
  ['8 Марта, 15', '8 марта #15'],
  ['улица 8 Марта', '8 марта', 'street'],
  ['Самал-2', 'самал 2'],
  ['улица 1905 года 7', '1905 года #7', 'street'],
  ['2-я Тверская-Ямская 10', '2 тверская ямская #10'],
  ['Вторая Тверская-Ямская ул., 10', '2 тверская ямская #10', 'street'],
  ['5th Avenue 12', '5 #12', 'avenue'],
  ['12 мкр, дом 5', '12 #5', 'microdistrict'],
  ['Алматы мкр 12', 'алматы 12', 'microdistrict'],
  ['Алматы 12 мкр 5', 'алматы 12 #5', 'microdistrict'],
  ['Street 12, Villa 5', '12 #5', 'street'],
  ['Villa 5, Street 12', '12 #5', 'street'],
  ['Street 12, Building 5', '12 #5', 'street'],
  ['12A Street, 5', '12 a #5', 'street'],
  ['5 Marina Walk, Dubai 2', 'marina walk #5 | dubai 2'],
  ['мкр. Самал-2, д. 33Б', 'самал 2 #33б', 'microdistrict'],
  ['Самал 2, 33Б', 'самал 2 #33б'],
  ['Школа №57', 'школа 57'],
  ['улица Абая №10', 'абая #10', 'street'],
  ['ул. 26 Бакинских Комиссаров', '26 бакинских комиссаров', 'street'],
  ['Б. Никитская, 5', 'большая никитская #5'],
  ['М. Козихинский пер. 3', 'малый козихинский #3', 'lane'],
  ['ул. М. Горького 3', 'горького #3', 'street'],
  ['Тверская 7, м. Охотный ряд', 'тверская #7 | метро охотный ряд'],
  ['б. никитская, 5', 'большая никитская #5'],
  ['м. Арбатская', 'метро арбатская'],
  ['Большой П.С. проспект, 35а', 'большой петроградской стороны #35а', 'avenue'],
  ['14 улица 8 Марта', '8 марта #14', 'street'],
  ['14 улица 2-я Заводская', '2 заводская #14', 'street'],
  ['пр. Мира 5', 'мира #5', 'avenue_or_drive'],
  ['пр-т им. Ленина 5', 'ленина #5', 'avenue'],
  ['Набережная улица, 5', 'набережная #5', 'street'],
  ['наб. реки Мойки 12', 'реки мойки #12', 'embankment'],
  ['СЕМЁНОВСКАЯ 7Е', 'семеновская #7е'],
  ['Tверская 7', 'тверская #7'],
  ['St Petersburg', 'petersburg'],
  ['Şişli Café', 'sisli cafe'],
  ['Парадная 3', 'парадная #3'],
  ['Алматы қ., Абай даңғылы, 10 үй, 5 пәтер', 'алматы | абай #10', 'avenue'],
  ['A15E3B7, Әл-Фараби көшесі 7', 'ал фараби #7', 'street'],
  ['دبي، شارع الشيخ زايد ١٢', 'دبي | شيخ زايد #12', 'street'],
  ['Саратов, улица Большая Казачья, 69/73', 'саратов | большая казачья #69/73', 'street'],
  ['Кронверкский проспект, 49 лит А', 'кронверкский #49а', 'avenue'],
  ['Тверская 7 / Камергерский 1', 'тверская 7 | камергерский #1'],
  ['Тверская, 7, 12', 'тверская #7 | 12'],
  ['Северный мкр 5', 'северный #5', 'microdistrict'],
  ['Terminal 3, Airport Road', 'terminal 3 | airport', 'road'],
])('%s', (text, expected, streetKind) => {
  expect(outline(text)).toBe(expected);
  expect(readAddress(text).streetKind).toBe(streetKind);
});

test.each([
  ['125009, Москва, Тверская 7, кв. 12а', 'Москва, Тверская 7'],
  ['Тверская 7 (офис 4-Н) Москва', 'Тверская 7 Москва'],
  ['Тверская, д.7, корп. 2', 'Тверская, д.7, корп. 2'],
  ['125009', '125009'],
])('the query of %s', (text, query) => expect(readAddress(text).query).toBe(query));

function houseOf(text: string) {
  const { house } = readAddress(`Тверская, ${text}`);
  if (!house) throw new Error(`No house in ${text}`);
  return house;
}

test.each([
  ['7к2', '7 корп. 2', 'д.7, корпус 2', '7 k2', '7 bldg 2', '7 К 2', '7-к2', '7 корпус №2'],
  ['49а', '49 лит А', '49-А', '49 А', '49, литера А', '49 "А"', '49литА'],
  ['3 ст1', '3 строение 1', '3с1', '3c1', '3st1'],
  ['69/73', '69 / 73'],
  ['7Ак2', '7 корп. 2 лит. А'],
  ['7к2с1', '7 стр. 1, корп. 2'],
])('spellings of house %s', (first, ...others) => {
  for (const other of others)
    expect(houseOf(other), other).toMatchObject({
      ...houseOf(first),
      hasMainLetter: expect.toBeOneOf([true, undefined]),
    });
});

test.each([
  ['33b', '33Б', 'same'],
  ['33B', '33В', 'same'],
  ['33v', '33В', 'same'],
  ['33zh', '33ж', 'same'],
  ['33Б', '33В', 'variant'],
  ['17к2', '17', 'variant'],
  ['7к2', '7с2', 'variant'],
  ['69', '69/73', 'variant'],
  ['7', '71', 'different'],
])('houses %s and %s are %s', (a, b, match) => expect(compareHouses(houseOf(a), houseOf(b))).toBe(match));

test.each(
  Object.entries({
    same: 'мира/мира 7/7',
    inflected:
      'тверская/тверской абая/абай москва/москве пушкин/пушкина горький/горького abay/abaya tverskaya/tverskoy',
    transliterated: `tverskaya/тверская tverskaia/тверская tverskaja/тверская almaty/алматы abay/абая nevsky/невский nevskiy/невский
    yekaterinburg/екатеринбург semyonovskaya/семеновская shchepkina/щепкина jambyl/жамбыл tsvetnoy/цветной alexandra/александра
    qazaq/казак bratskaya/братская dubai/дубай zayed/زايد sheikh/شيخ dubai/دبي jumeirah/جميرا`,
    typo: 'тверская/тверсая тверская/теврская lenina/lenena',
    different:
      'пушкина/пушкинская ленина/ленинский садовая/садовническая мира/тира 10001/10002 7/семь red/красная lenina/ленинский marina/زايد',
  }),
)('%s words', (match, pairs) => {
  for (const pair of pairs.split(/\s+/)) {
    const [a = '', b = ''] = pair.split('/');
    expect(compareWords(a, b), pair).toBe(match);
  }
});

test('scripts, national letters and distinguishing words', () => {
  expect(['мира', 'mira', 'دبي', '北京', '12', '١٢'].map(scriptOf)).toEqual([
    'cyrillic',
    'latin',
    'arabic',
    'other',
    undefined,
    undefined,
  ]);
  expect(['Әл-Фараби', 'Київ', 'Ёлочный', 'Café'].map(hasNationalLetters)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(
    ['2', 'большой', 'нижняя', 'north', 'malaya', 'тверская', 'новикова', 'mall'].filter(isDistinguishing),
  ).toEqual(['2', 'большой', 'нижняя', 'north', 'malaya']);
});

test('the house and street survive any untidy spelling', () => {
  const pick = (...choices: string[]) => fc.constantFrom(...choices);
  fc.assert(
    fc.property(
      pick('Тверская', '8 Марта', '2-я Брестская', '1905 года', 'Алёны Апиной'),
      fc.integer({ min: 1, max: 300 }),
      pick('', 'а', 'к2', '/3', ' стр. 1'),
      pick('', '125009, ', 'г. Москва, '),
      pick('', 'ул. ', 'улица '),
      pick(' ', ', ', ', д.', ' дом '),
      pick('', ', кв. 5', ' офис 12', ', 3 этаж', ' 125009'),
      fc.boolean(),
      (street, number, suffix, head, kind, gap, tail, shouts) => {
        const typed = `${head}${kind}${street}${gap}${number}${suffix}${tail}`;
        const untidy = outline(shouts ? typed.toUpperCase().normalize('NFD') : typed);
        expect(untidy.replace('москва | ', '')).toBe(outline(`${street}, ${number}${suffix}`));
        expect(readAddress(typed).house?.number).toBe(String(number));
      },
    ),
    seeded,
  );
});

test('any text has at most one street, and no empty word', () => {
  const pieces = fc.constantFrom(
    ...'7 12 - / , . к д кв этаж ул Б № я лит мкр Мира st ١ ـ үй'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces })), (text) => {
      const { segments } = readAddress(text);
      expect(segments.filter((segment) => segment.hasHouse).length).toBeLessThanOrEqual(1);
      expect(segments.flatMap((segment) => segment.words)).not.toContain('');
    }),
    { ...seeded, numRuns: 3000 },
  );
});

test('the order of two words does not matter', () => {
  const word = fc.oneof(
    ...['амяй', 'amyj'].map((letters) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 6 }),
    ),
  );
  fc.assert(
    fc.property(word, word, (a, b) => compareWords(a, b) === compareWords(b, a)),
    { ...seeded, numRuns: 3000 },
  );
});
