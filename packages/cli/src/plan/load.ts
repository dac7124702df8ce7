import { type Cell, type DecimalMark, isDate, textOf } from '@mcp-2gis/sheets';

const WITH_UNIT = /^(\d[\d\s.,]*?)\s*(\p{L}[\p{L}\d]*)?\.?$/u;
const USUAL_UNITS = ['кг', 'kg', 'шт', 'pcs'];
/** In a column of tonnes, `500 кг` is not 500. */
const OTHER_UNITS = /^(т|тонн.*|г|гр|л|м3|t|tons?|tonnes?|g|lbs?|l|m3)$/;

/** A number such as `12`, `1 234,5` or `12 кг`. Undefined where it is none, or its unit is not the column's. */
export function readLoad(
  cell: Cell,
  heading: string,
  decimalMark: DecimalMark | undefined,
): number | undefined {
  if (typeof cell === 'object')
    return isDate(cell) || Number(cell.digits) < 0 ? undefined : Number(cell.digits);
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase().trim();
  const text = fold(textOf(cell));
  if (/^\d+([.,]\d+)?e[+-]?\d+$/.test(text)) return Number(text.replace(',', '.'));
  const [, written, unit] = WITH_UNIT.exec(text) ?? [];
  const named = fold(heading).split(/[^\p{L}\d]+/u);
  const units = named.some((word) => OTHER_UNITS.test(word)) ? named : [...named, ...USUAL_UNITS];
  if (!written || (unit && !units.includes(unit))) return undefined;
  return readNumber(written.replace(/\s(?=\d{3}(?!\d))/g, ''), decimalMark);
}

/**
 * `1,200` is a thousand or a fraction. The column's other cells tell which, or else a file whose own mark it is.
 */
export function decimalMarkOf(
  cells: readonly Cell[],
  ofFile: DecimalMark | undefined,
): DecimalMark | undefined {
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
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(',', '.'));
  if (/^\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  return /^\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)
    ? Number(text.replaceAll('.', '').replace(',', '.'))
    : undefined;
}
