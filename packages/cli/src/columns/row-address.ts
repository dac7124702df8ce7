import type { Finding } from '@mcp-2gis/client/tables';
import { type Cell, isDate, looksLikeAddress, type Table, textOf } from '@mcp-2gis/sheets';
import { isTotal } from '../cells/words.ts';
import type { AddressColumn } from './address-columns.ts';
import { plainText } from './find.ts';
import { anyOf, type Part, wordsOf } from './roles.ts';

const MAX_ADDRESS_LENGTH = 500;
const PLACEHOLDER =
  /^(?:[^\p{L}\d]*|#?n\/a|#?н\/д|na|nan|null|none|0|нет|жоқ|لا يوجد|не указан[оа]?|самовывоз(?: со склада)?|pick-?up|\D*_{3}.*|#\p{L}+[!?])$/iu;

/** Tilda puts a country's code before an address, and Bitrix a point and an id after it. */
const ADDED_BY_SHOPS = /^(RU|KZ|BY): |\|[\d.-]*;[\d.-]*(\|\d*)?$/g;

const MONTH =
  'янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
/** How Excel shows `7/2` or `12-45` once it has taken it for a date: 07.фев, 2-Jul, Dec-45. */
const SHORT_DATE = `\\d\\d?[.-](?:${MONTH})\\.?(?:-\\d{2,4})?|(?:${MONTH})[.-]\\d\\d`;
const FULL_DATE =
  '(?:\\d\\d?[./-]\\d\\d?[./-](?:\\d{4})|\\d\\d[./]\\d\\d[./]\\d\\d|\\d{4}[./-]\\d\\d[./-]\\d\\d)(?:[ t].*)?';
/** With its format lost, a date of these years is a number of days, and `7/2` as a fraction is 3.5. */
const BARE_NUMBER = '[34]\\d{4}|\\d+[.,]\\d*[1-9]';
const HOUSE_AS_DATE = new RegExp(
  `^(?:${SHORT_DATE}|${FULL_DATE}|${BARE_NUMBER}|\\d\\d? (?:${MONTH})\\p{L}*\\.?(?: \\d{4})?)$`,
  'iu',
);
const ENDS_IN_DATE = new RegExp(`(?:^|[ ,])(?:${SHORT_DATE})$|^${FULL_DATE}$`, 'i');

/** Written after the house number, unless the cell has its own word for it. */
const HOUSE_SUFFIXES: Partial<Record<Part, string>> = { block: 'к', building: 'ст', letter: 'лит ' };

/** What stands beside the name of a town or region, a postcode included. */
const AREA_WORDS = anyOf(
  'г|гор|город|пос|поселок|пгт|с|село|д|деревня|обл|область|край|респ|республика|\\d{5,6}',
  'g',
);
const MARKED_TOWN = /(?:^|,)[\s\d]*(?:г\.\s*|г |город )\p{Lu}\p{L}{2}/u;
const STARTS_WITH_COUNTRY = /^(\d{6}, )?(Россия|Казахстан|Беларусь),/;
const MIN_NUMBERED_COLUMNS = 3;

interface Piece {
  part: Part;
  cell: Cell;
  text: string;
}

/** The text to look up or, for a row that needs no lookup, its finding. */
export function rowAddress(table: Table, row: number, columns: readonly AddressColumn[]): string | Finding {
  if (belongsToHeader(table, row, columns)) return { status: 'empty' };
  const pieces = columns.flatMap(({ column, part }): Piece[] => {
    const cell = table.cell(row, column);
    const text = plainText(cell)
      .replace(ADDED_BY_SHOPS, '')
      .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'));
    return PLACEHOLDER.test(text) || isTotal(text) ? [] : [{ part, cell, text }];
  });
  const isOnlyArea = pieces.every(({ part }) => part === 'town' || part === 'region');
  if ((isOnlyArea || table.isBanner(row)) && !pieces.some(({ text }) => looksLikeAddress(text)))
    return { status: 'empty' };
  if (pieces.some(({ text }) => text.length > MAX_ADDRESS_LENGTH))
    return { status: 'check', note: `The address is longer than ${MAX_ADDRESS_LENGTH} characters.` };

  const used = withoutRepeats(pieces);
  if (used.some(({ text }) => text.startsWith('=')))
    return {
      status: 'check',
      note: 'The address is a formula with no saved value. Open the file in Excel and save it.',
    };
  const date = used.find(isMangled);
  if (!date) return joined(used);
  const note = `Excel seems to have turned the house number into a date or a fraction (${date.text}). Type it again as text.`;
  return { status: 'check', note };
}

/** A printed form numbers its columns below their names, and repeats the names on each page. */
function belongsToHeader(table: Table, row: number, columns: readonly AddressColumn[]): boolean {
  const textAt = (column: number): string => textOf(table.cell(row, column)).trim();
  if (columns.every(({ column }) => textAt(column) === table.header[column])) return true;
  if (!columns.every(({ column }) => /^\d+$/.test(textAt(column)))) return false;
  const numbers = table.header.flatMap((name, column) =>
    name.startsWith('dgis_') ? [] : textAt(column) || [],
  );
  return numbers.length >= MIN_NUMBERED_COLUMNS && numbers.every((text, index) => text === String(index + 1));
}

/** A whole address makes the columns of its parts needless, and names its own town more often than not. */
function withoutRepeats(pieces: Piece[]): Piece[] {
  const whole = pieces.find(({ part }) => part === 'address');
  if (!whole || pieces.length === 1) return pieces;
  // A ref, a link or a point says it all.
  if (/^(2gis:|https?:|geo:|-?\d+\.\d+\W+\d+\.\d+$)/i.test(whole.text)) return [whole];
  const segments = whole.text.split(',').map((segment) => ` ${wordsOf(segment)} `);
  const needsNoParts = /\d/.test(whole.text) && pieces.some(({ part }) => part === 'street');
  return pieces.filter(({ part, text }) => {
    const words = ` ${wordsOf(text)} `;
    if (part === 'address' || part === 'secondLine') return true;
    // An order for a suburb is often filed under the city that serves it.
    if (part === 'town' && MARKED_TOWN.test(whole.text)) return false;
    if (part === 'region' && STARTS_WITH_COUNTRY.test(whole.text)) return false;
    if (part === 'town' || part === 'region') return !segments.some((segment) => namesArea(segment, words));
    // The number in `8 Марта` is no house, though that in `8 Main Street` is.
    const mayLead = part === 'street' || !/\p{Script=Cyrillic}/u.test(whole.text);
    const repeats = (segment: string): boolean =>
      segment.endsWith(words) || (mayLead && segment.startsWith(words));
    return !needsNoParts && !segments.some(repeats);
  });
}

/** A street or a mall may be named after a town, as `Мирный проезд` is, and then says nothing of where it is. */
function namesArea(segment: string, area: string): boolean {
  const [own, wanted] = [segment, area].map((words) => words.replace(AREA_WORDS, '').trim());
  return own === wanted || [' г ', ' город '].some((word) => segment.includes(`${word}${wanted} `));
}

function isMangled({ part, cell, text }: Piece): boolean {
  if (isDate(cell)) return true;
  return part === 'house' || part in HOUSE_SUFFIXES ? HOUSE_AS_DATE.test(text) : ENDS_IN_DATE.test(text);
}

function joined(pieces: Piece[]): string {
  return pieces
    .map(({ part, text }, index) => {
      const suffix = HOUSE_SUFFIXES[part];
      const value = part === 'house' || suffix ? text.replace(/[.,]0+$/, '') : text;
      if (suffix) return ` ${/^(\d.*|\p{L})$/u.test(value) ? suffix : ''}${value}`;
      if (index === 0) return value;
      return pieces[index - 1]?.part === 'streetType' ? ` ${value}` : `, ${value}`;
    })
    .join('');
}
