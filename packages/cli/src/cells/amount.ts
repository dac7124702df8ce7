// Weights, volumes and counts, such as `12`, `1 234,5` or `500 г`.
import { type Cell, type DecimalMark, isDate, type Table, textOf } from '@mcp-2gis/sheets';
import { asciiDigits } from '@mcp-2gis/spelling';
import { cellsOf, plainText, sampleOf, textAt } from '../columns/find.ts';

export interface Unit {
  name: string;
  measure: 'weight' | 'volume' | 'pallets' | 'pieces';
  /** In the measure's first unit. */
  size: number;
}

const UNITS = (
  [
    ['kg', 'weight', 1, 'кг|килограмм\\p{L}*|kgs?|kilo\\p{L}*|كغم?|كجم|كيلو'],
    ['g', 'weight', 0.001, 'гр?(?!/п)|грамм\\p{L}*|gr?|grams?|[غج]رام'],
    ['t', 'weight', 1000, 'тн?|тонн\\p{L}*|t|tons?|tonnes?|طن'],
    ['lb', 'weight', 0.45359237, 'lbs?|pounds?'],
    ['oz', 'weight', 0.028349523, 'oz|ounces?'],
    ['m³', 'volume', 1, 'м\\^?3|куб\\.? ?м|м\\.? ?куб|куб(?:а|ов|ы)?|m\\^?3|cbm|م3'],
    ['l', 'volume', 0.001, 'л|литр\\p{L}*|дм3|l|lit(?:re|er)s?|لتر'],
    ['ml', 'volume', 0.000001, 'мл|см3|ml|cm3'],
    ['ft³', 'volume', 0.028316847, 'ft3|cu\\.? ?ft'],
    ['pallets', 'pallets', 1, 'пал+(?:ет\\p{L}*)?|поддон\\p{L}*|pallets?|plts?'],
    ['pieces', 'pieces', 1, 'шт|мест[ао]?|кор(?:об\\p{L}*)?|pcs|box(?:es)?|parcels?|packages?|дана'],
  ] satisfies [string, Unit['measure'], number, string][]
).map(([name, measure, size, words]) => ({
  name,
  measure,
  size,
  pattern: new RegExp(`(?<!\\p{L})(?:${words})(?![\\p{L}\\d])`, 'u'),
}));

const WITH_UNIT = /^(?:[~≈<] ?|до |около |\d+ ?- ?)?([\d.,][\d\s.,']*?)\s*(\p{L}[\p{L}3^. ]*)?(?: \(.*\))?$/u;
/** As in `5 кг 300 г`. */
const BETWEEN_AMOUNTS = /(?<=\d ?\p{L}+\.?) (?=\d+ ?\p{L})/u;

const fold = (text: string): string =>
  asciiDigits(text.normalize('NFKC')).replace('٫', '.').toLowerCase().trim();

const unitNamed = (text: string): Unit | undefined => UNITS.find(({ pattern }) => pattern.test(fold(text)));

/** The unit that follows the number in a cell. */
export const unitOfCell = (text: string): Unit | undefined =>
  unitNamed(WITH_UNIT.exec(fold(text).split(BETWEEN_AMOUNTS)[0] ?? '')?.[2] ?? '');

export const usualUnitOf = (measure: Unit['measure']): Unit | undefined =>
  UNITS.find((unit) => unit.measure === measure);

/** Without the noise that binary fractions leave. */
export const rounded = (amount: number): number => Number(amount.toPrecision(12));

export interface Amounts {
  /** Absent where neither the heading nor any cell names one. */
  unit?: Unit;
  /** In that unit. Undefined for a cell that is no amount, or one of another measure. */
  read(cell: Cell, row?: number): number | undefined;
}

export function amountsIn(table: Table, column: number): Amounts {
  const cells = cellsOf(table, column);
  const heading = fold(table.nameOf(column));
  const named = (table.hasHeader ? unitNamed(heading) : undefined) ?? unitBelow(table, column);
  const beside = named ? [] : unitsBeside(table, column);
  const unit =
    named ??
    commonUnit(beside, beside.length) ??
    commonUnit(
      cells.flatMap((cell) => unitOfCell(textOf(cell)) ?? []),
      cells.length,
    );
  const ofFile = table.workbook.dialect?.decimalMark;
  // English groups thousands with commas, though hardly of tonnes or cubic metres.
  const isEnglish = ofFile === '.' && /^[ -~]+$/.test(heading) && !['t', 'm³'].includes(unit?.name ?? '');
  const decimalMark = decimalMarkOf(cells, ofFile) ?? (isEnglish ? '.' : undefined);

  function readText(text: string): number | undefined {
    if (/^\d+([.,]\d+)?e[+-]?\d+$/.test(text)) return Number(text.replace(',', '.'));
    const [, written, word] = WITH_UNIT.exec(text) ?? [];
    const number = written && readNumber(written.replace(/[\s'](?=\d{3}(?!\d))/g, ''), decimalMark);
    if (typeof number !== 'number' || !word) return number === '' ? undefined : number;
    const own = unitNamed(word);
    if (!own) return heading.includes(word.replace(/\.$/, '')) ? number : undefined;
    return own.measure === unit?.measure ? (number * own.size) / unit.size : undefined;
  }

  return {
    unit,
    read(cell, row) {
      if (typeof cell === 'object' && (isDate(cell) || Number(cell.digits) < 0)) return undefined;
      const parts =
        typeof cell === 'object'
          ? [Number(cell.digits)]
          : fold(plainText(cell)).split(BETWEEN_AMOUNTS).map(readText);
      const isBare = row !== undefined && beside.length > 0 && !unitOfCell(textOf(cell));
      const own = isBare ? unitNamed(textAt(table, row, column + 1)) : undefined;
      const sum = parts.reduce<number>((total, part) => total + (part ?? Number.NaN), 0);
      return Number.isNaN(sum) ? undefined : rounded(own && unit ? (sum * own.size) / unit.size : sum);
    },
  };
}

const bareUnit = (text: string): Unit | undefined =>
  /^[[(]?\p{L}[\p{L}\d³. ]{0,9}[\])]?$/u.test(text) ? unitNamed(text) : undefined;

/** An ERP gives each row's unit of weight or volume in the next column. */
function unitsBeside(table: Table, column: number): Unit[] {
  const units = sampleOf(table, column + 1).map((text) => (/\d\D/.test(text) ? undefined : bareUnit(text)));
  const areOf = (measure: Unit['measure']): boolean => units.every((unit) => unit?.measure === measure);
  return areOf('weight') || areOf('volume') ? units.flatMap((unit) => unit ?? []) : [];
}

/** A report may give the units in a row of their own below the header. */
export const unitBelow = (table: Table, column: number): Unit | undefined =>
  bareUnit(textAt(table, 0, column));

/** The one that most cells name. Among bare numbers, an odd `500 г` is the exception to the usual unit. */
function commonUnit(units: readonly Unit[], cells: number): Unit | undefined {
  const [first] = units;
  if (!first) return undefined;
  const isTheRule = units.every((unit) => unit === first) && units.length * 2 > cells;
  return isTheRule ? first : usualUnitOf(first.measure);
}

/** `1,200` is a thousand or a fraction. The column's other cells tell which, or else a file whose own mark it is. */
function decimalMarkOf(cells: readonly Cell[], ofFile: DecimalMark | undefined): DecimalMark | undefined {
  const marks = cells.flatMap((cell) => {
    const [written = ''] = typeof cell === 'string' ? (/\d[\d.,]*\d/.exec(cell) ?? []) : [];
    const [, mark, decimals = ''] = /([.,])(\d+)$/.exec(written) ?? [];
    return mark && (decimals.length !== 3 || /^0|\..*,|,.*\./.test(written)) ? [mark] : [];
  });
  if (marks.length === 0)
    return ofFile && cells.some((cell) => textOf(cell).includes(ofFile)) ? ofFile : undefined;
  if (new Set(marks).size > 1) return undefined;
  return marks[0] === ',' ? ',' : '.';
}

function readNumber(text: string, decimalMark: DecimalMark | undefined): number | undefined {
  const [, mark] = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text) ?? [];
  if (mark && mark !== decimalMark) return decimalMark && Number(text.replace(mark, ''));
  if (/^(\d+|\d*[.,]\d+)$/.test(text)) return Number(text.replace(',', '.'));
  if (/^\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  return /^\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)
    ? Number(text.replaceAll('.', '').replace(',', '.'))
    : undefined;
}
