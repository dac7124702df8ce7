import { decodeHTMLStrict } from 'entities/decode';
import { membersOf } from './json.ts';

const MAX_NAME_LENGTH = 100;

const NAME = '(name|title|label|caption|название|наименование|имя|атауы|аты|nomi?|nombre|(ال)?اسم)';
const ZONE = '(zone|zona|зон[аы]|аймақ|(ال)?منطقة)';
const AREA =
  '(area|district|region|sector|territory|район|сектор|территори|участ|округ|аудан|(ال)?حي)\\p{L}*';
const OTHER_THING =
  '(manager|courier|driver|owner|user|author|file|layer|style|class|менеджер|курьер|водител|слоя|файл)';
const has = (word: string): string => `(?=(.* )?${word}( |$))`;
const patterns = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(`^${source}`, 'u'));

/** Keys that hold a name, the likeliest first. Each is matched against a key's words. */
const NAME_KEYS = patterns(
  ...['name', 'title', 'description', 'название', 'наименование', 'имя'].map((key) => `${key}$`),
  has(ZONE) + has(NAME),
  `${NAME} ru$`,
  `${NAME} en$`,
  `${NAME}( [a-z]{2})?$`,
  `(delivery )?${ZONE}( доставки)?$`,
  '(описание|icon caption|hint content|balloon content( header)?)$',
);

/** Keys that may as well name what holds a zone, such as its town, so one counts only where it tells shapes apart. */
const MAYBE_NAME_KEYS = patterns(
  has(AREA) + has(NAME),
  `${AREA}$`,
  `(?!.*${OTHER_THING})${has(`\\p{L}*${NAME}`)}`,
  `${ZONE} (id|code|no|number)$|^(номер|код) ${ZONE}$`,
);

/** Map editors keep a description as HTML. Only real tags are taken out, so that `<5 km` stays. */
const HTML_TAG =
  /<\/?(?:a|b|body|br|center|div|em|font|h[1-6r]|html|i|img|li|ol|p|span|strong|table|tbody|t[dhr]|u|ul)(?:[\s/][^<>]*)?>/gi;
/** A terminal's colour codes, and characters with no width. */
const UNSEEN = /\p{Cc}\[[\d;]*m|[\u00ad\u200b\u200e\u200f\ufeff]/gu;

function plainText(value: unknown): string {
  if (typeof value !== 'string' && !Number.isFinite(value)) return '';
  return decodeHTMLStrict(String(value).replace(HTML_TAG, ' '))
    .replace(UNSEEN, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}

/** `zoneName`, `ZONE_NAME` and `Zone name` have the same words. */
export const wordsOf = (key: string): string[] =>
  key
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

/** Each feature's name as one line of text, where it has one. */
export function namesOf(features: unknown[]): (string | undefined)[] {
  const records = features.map((feature) => membersOf(membersOf(feature).properties));
  const keys = [...new Set(records.flatMap(Object.keys))].map((key) => ({
    key,
    words: wordsOf(key).join(' '),
  }));
  const matching = (pattern: RegExp): string[] =>
    keys.flatMap(({ key, words }) => (pattern.test(words) ? key : []));
  const sure = [...new Set(NAME_KEYS.flatMap(matching))];
  const names = records.map((record, index) =>
    [...sure.map((key) => record[key]), membersOf(features[index]).name].map(plainText).find(Boolean),
  );

  const nameless = records.filter((_, index) => !names[index]);
  const valuesOf = (key: string): string[] =>
    nameless.map((record) => plainText(record[key])).filter(Boolean);
  const maybe = (records.length > 1 ? MAYBE_NAME_KEYS : MAYBE_NAME_KEYS.slice(0, 1)).flatMap((pattern) =>
    matching(pattern)
      .map((key) => ({ key, values: valuesOf(key) }))
      .map((each) => ({ ...each, variety: new Set(each.values).size }))
      .filter(({ values, variety }) => (variety > 1 || values.length === 1) && !values.some(isMeasure))
      .sort((a, b) => b.variety - a.variety),
  );
  return records.map(
    (record, index) => names[index] ?? maybe.map(({ key }) => plainText(record[key])).find(Boolean),
  );
}

/** As under `area`, where that holds square metres or kilometres. */
const isMeasure = (text: string): boolean => /^(\d+[.,]\d+|\d{5,})$/.test(text);

/** A zone's name comes with every place in it, so a whole paragraph is cut. */
export function shortName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name
    .slice(0, MAX_NAME_LENGTH - 1)
    .replace(/\p{Cs}$/u, '')
    .trimEnd()}…`;
}
