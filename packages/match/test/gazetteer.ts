import { describe, expect, test } from 'vitest';
import { type Area, type Facts, judge, type MapObject, readText } from '../src/index.ts';

/** Each town's country, region and, for a village, district; then what else it is called. */
const TOWNS: Record<string, [string, ...string[]]> = {
  Москва: ['Россия|Москва', 'Moskau'],
  Зеленоград: ['Россия|Москва'],
  'Санкт-Петербург': ['Россия|Санкт-Петербург', 'Ленинград'],
  Подольск: ['Россия|Московская область'],
  Пушкино: ['Россия|Московская область'],
  'Орехово-Зуево': ['Россия|Московская область'],
  Пушкин: ['Россия|Санкт-Петербург'],
  'Сергиев Посад': ['Россия|Московская область'],
  'Павловский Посад': ['Россия|Московская область'],
  'д. Лапино': ['Россия|Московская область|Одинцовский городской округ'],
  Казань: ['Россия|Республика Татарстан'],
  'Набережные Челны': ['Россия|Республика Татарстан'],
  Чебоксары: ['Россия|Чувашская Республика'],
  Уфа: ['Россия|Республика Башкортостан'],
  Сургут: ['Россия|Ханты-Мансийский автономный округ'],
  Красноярск: ['Россия|Красноярский край'],
  Краснодар: ['Россия|Краснодарский край'],
  Киров: ['Россия|Кировская область'],
  Кировск: ['Россия|Ленинградская область'],
  Омск: ['Россия|Омская область'],
  Томск: ['Россия|Томская область'],
  Пенза: ['Россия|Пензенская область'],
  'с. Засечное': ['Россия|Пензенская область|Пенза городской округ'],
  Ростов: ['Россия|Ярославская область'],
  'Ростов-на-Дону': ['Россия|Ростовская область'],
  'Нижний Новгород': ['Россия|Нижегородская область'],
  'Великий Новгород': ['Россия|Новгородская область'],
  Высоковск: ['Россия|Московская область|Клин городской округ'],
  Навои: ['Узбекистан|Навоийская область'],
  Бор: ['Россия|Нижегородская область'],
  'Сосновый Бор': ['Россия|Ленинградская область'],
  Белый: ['Россия|Тверская область'],
  'п. Белый Яр': ['Россия|Томская область'],
  Ухта: ['Россия|Республика Коми'],
  Находка: ['Россия|Приморский край'],
  'д. Горки': ['Россия|Московская область|Раменский городской округ'],
  'п. Горки-10': ['Россия|Московская область|Раменский городской округ'],
  'х. 1-й Россошанский': ['Россия|Ростовская область|Азовский район'],
  'х. 2-й Россошанский': ['Россия|Ростовская область|Азовский район'],
  Раменское: ['Россия|Московская область|Раменский городской округ'],
  Ангарск: ['Россия|Иркутская область'],
  'с. Октябрьское': ['Россия|Республика Крым|Первомайский район'],
  Минск: ['Беларусь|Минск', 'Мінск'],
  Гомель: ['Беларусь|Гомельская область'],
  'д. Юзуфово': ['Беларусь|Минская область|Логойский район'],
  'аг. Колодищи': ['Беларусь|Минская область|Минский район'],
  Алматы: ['Казахстан|Алматы', 'Алма-Ата'],
  Астана: ['Казахстан|Астана', 'Нур-Султан'],
  Актау: ['Казахстан|Мангистауская область'],
  Шымкент: ['Казахстан|Шымкент'],
  Бишкек: ['Кыргызстан|Бишкек'],
  Ош: ['Кыргызстан|Ош'],
  'с. Лебединовка': ['Кыргызстан|Чуйская область|Аламудунский район'],
  Ташкент: ['Узбекистан|Ташкент', 'Toshkent'],
  Самарканд: ['Узбекистан|Самаркандская область', 'Samarqand'],
  Джизак: ['Узбекистан|Джизакская область', 'Жиззах', 'Jizzax'],
  Фергана: ['Узбекистан|Ферганская область'],
  Bakı: ['Azərbaycan|Bakı', 'Baku', 'Баку'],
  Gəncə: ['Azərbaycan|Gəncə'],
  Баку: ['Азербайджан|Баку', 'Bakı'],
  Riyadh: ['Saudi Arabia|Riyadh Province', 'الرياض'],
  Makkah: ['Saudi Arabia|Makkah Province', 'Mecca'],
  Jeddah: ['Saudi Arabia|Makkah Province'],
  جدة: ['المملكة العربية السعودية|منطقة مكة المكرمة'],
  Dubai: ['United Arab Emirates|Dubai Emirate', 'Дубай', 'دبي'],
  Sharjah: ['United Arab Emirates|Sharjah Emirate', 'Шарджа'],
  'Abu Dhabi': ['United Arab Emirates|Abu Dhabi Emirate'],
};

function areasOf(town: string): Area[] {
  const wider = TOWNS[town]?.[0].split('|') ?? [];
  const types = ['country', 'region', 'district_area'];
  const type = town.includes('. ') ? 'settlement' : 'city';
  return [...wider.map((name, i) => ({ name, type: types[i] })), { id: town, name: town, type }];
}

const townItem = (town: string): MapObject => ({
  type: 'adm_div',
  subtype: areasOf(town).at(-1)?.type,
  name: town,
  areas: areasOf(town),
});

/** A geocoder that finds every town whose name is in the query, and every one of `streets` whatever the query. */
function geocoder(item: MapObject, streets: string[]): Facts['answerTo'] {
  const isIn = (query: string) => (name: string) =>
    query.toLowerCase().includes(name.replace(/^.\. /, '').toLowerCase());
  return ({ about, query }) =>
    about === 'streets'
      ? streets.map((name) => ({ type: 'street', name, areas: item.areas }))
      : Object.entries(TOWNS)
          .filter(([town, [, ...names]]) => [town, ...names].some(isIn(query)))
          .map(([town]) => townItem(town));
}

type More = Partial<MapObject> & { district?: string };

export const building = (town: string, address: string, { district, ...more }: More = {}): MapObject => ({
  type: 'building',
  address,
  areas: [...areasOf(town), ...(district ? [{ name: district, type: 'district' }] : [])],
  ...more,
});

export const business = (town: string, name: string, more: More = {}): MapObject => ({
  ...building(town, 'Лесная улица, 3', more),
  type: 'branch',
  name,
});
/** A building that has a name, as 2GIS writes one in the Gulf. */
export const named = (town: string, name: string, address: string, more: More = {}): MapObject =>
  building(town, `${name}, ${address}`, { name, buildingName: name, ...more });

export const street = (town: string, name: string): MapObject => ({
  type: 'street',
  name,
  areas: areasOf(town),
});

/** Tests how each text stands to the item. `texts` has one text on each line, under the match that it must get. */
export function table(item: MapObject, { otherStreets = '', ...texts }: Record<string, string>): void {
  const town = item.areas.findLast(({ id }) => id)?.name;
  describe(`${town}, ${item.name ?? item.address}`, () => {
    for (const [match, lines] of Object.entries(texts)) {
      for (const text of lines.trim().split(/\n\s*/))
        test(`${match}: ${text}`, () => {
          const judgement = judge(readText(text), item, {
            answerTo: geocoder(item, otherStreets.split(', ')),
          });
          const found =
            judgement.isAcceptable || !/street|area/.test(judgement.match)
              ? judgement.match
              : `only_${judgement.match}`;
          expect(found, judgement.reason).toBe(match);
          expect(judgement.reason === undefined).toBe(/^(?:exact|street|area)$/.test(match));
        });
    }
  });
}
