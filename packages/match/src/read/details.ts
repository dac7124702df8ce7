// What helps a courier but confuses a geocoder.
import { TABLES } from '../countries/index.ts';
import type { WordList } from '../countries/table.ts';

const pattern = (lines: string, flags = 'gi'): RegExp => new RegExp(lines.replace(/\s*\n\s*/g, ''), flags);
const anyOf = (...lists: WordList[]): string =>
  `(?:${TABLES.flatMap((table) => lists.flatMap((list) => table[list]?.split(/\s+/) ?? [])).join('|')})`;
const [START, END, AFTER_NUMBER] = ['(?<![a-zа-яёà-ə\\d-])', '(?![a-zа-яёà-ə\\d])', '(?<=\\d\\D{1,48})'];
const LABEL = `[.: ]*(?:№|#|no[.:]?|number)? ?(?:[a-zа-я]?-?\\d+[a-zа-я]?|(?<![a-zа-я])[ivxх]+)${END}
  (?:(?:[-/]| / (?=\\d))[\\da-zа-я]{1,4}${END})*(?:, ?\\d{1,3}(?=\\.? *(?:,|$))(?<=[а-я][^a-z]{0,20}))*\\.?`;

// Flats, offices, floors and entrances. In "Тверская 7 этаж 3" the first number is not the floor's.
// Looking ahead for the floor's word makes the compiled pattern a third of the size.
const INSIDE_HOUSE = pattern(`${START}(?:
  (?:${anyOf('flats', 'floors')}|${anyOf('afterHouse')}${AFTER_NUMBER})${LABEL}|
  (?:\\d+(?:-?[а-яa-zıü]{1,2})?[ -]?(?=(${anyOf('floors')})${END})\\1[ .]*)+(?![ .№]*\\d))`);
const CODES = new Set(TABLES.flatMap(({ postcode }) => postcode?.source ?? []));
const POSTCODE = pattern(
  `(?<![\\d/]|\\d-)(?:${[...CODES].join('|')})(?![\\d/-])(?<!(?:№|дом|д\\.|box) ?\\d+)`,
);
/** A clause that starts in lower case or in brackets, and has a preposition, as in "вход со двора". */
const CLAUSE = `(?:[,;] *(?=[a-zа-я]{3})|\\()(?![^,;()]*(?:кор|стр|дом|лит|[дк]\\.))(?:[^,;()]* )?`;
const REMARK = pattern(`${CLAUSE}${anyOf('prepositions')} [^,;()]*\\)?`, 'g');
/** "Level 8" and "Квартира 44" are names where they come first, and no address or building follows. */
const ADDRESS = `(?:[\\d.]|street|road|avenue|улица|тц|трц|бц|${anyOf('venues')})`;
const NAME = pattern(`^ *(?:level|квартира|этаж) ?\\d+(?!.*${ADDRESS})`, 'i');
const REWRITES = TABLES.flatMap(({ rewrites = [] }) => rewrites);

/** The text without its details. `inside` is its flats and floors. */
export function withoutDetails(typed: string): { text: string; postcode?: string; inside: string } {
  const plain = typed
    .replace(/[\u{1d400}-\u{1d7ff}\ufb50-\uffef]+/gu, (styled) => styled.normalize('NFKC'))
    .replace(/\s\s+|[^\S ]/g, (space) => (space.includes('\n') ? ', ' : ' '))
    .normalize('NFC');
  const whole = REWRITES.reduce((text, [short, long]) => text.replace(short, long), plain);
  const postcode = whole.match(POSTCODE)?.[0];
  const place = postcode ? whole.replace(POSTCODE, ' ') : whole;
  const inside = NAME.test(place) ? '' : (place.match(INSIDE_HOUSE)?.join() ?? '');
  const house = inside ? place.replace(INSIDE_HOUSE, ' ') : place;
  // Only after the house, and in a text that has capitals, is lower case a sign of a remark.
  const at = /^[^A-ZА-Я]*[A-ZА-Я]\D*/.exec(house)?.[0].length ?? house.length;
  const text = house.slice(0, at) + house.slice(at).replace(REMARK, ' ');
  if (text === typed) return { text: text.trim() || typed, inside };
  const parts = text.replace(/ ?\( *\)| +(?= )/g, '').split(/[,;،؛]/);
  const tidy = parts.flatMap((part) => part.replace(/^[ –—-]+| $/g, '') || []);
  return { text: tidy.join(', ') || typed, postcode, inside };
}
