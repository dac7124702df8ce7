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
  if (/^\d+(\.\d+)?e[+-]?\d+$/.test(text)) return Number(text);
  const [, written, unit] = WITH_UNIT.exec(text) ?? [];
  const named = fold(heading).split(/[^\p{L}\d]+/u);
  const units = named.some((word) => OTHER_UNITS.test(word)) ? named : [...named, ...USUAL_UNITS];
  if (!written || (unit && !units.includes(unit))) return undefined;
  return readNumber(written.replace(/\s(?=\d{3}(?!\d))/g, ''), decimalMark);
}

function readNumber(text: string, decimalMark: DecimalMark | undefined): number | undefined {
  // `1,200` is a thousand or a fraction, and only the file's own decimal mark can tell.
  const [, mark] = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text) ?? [];
  if (mark && mark !== decimalMark) return decimalMark === '.' ? Number(text.replace(',', '')) : undefined;
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(',', '.'));
  if (/^\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  return /^\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)
    ? Number(text.replaceAll('.', '').replace(',', '.'))
    : undefined;
}
