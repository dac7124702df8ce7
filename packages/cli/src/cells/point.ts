// A sheet's own coordinates, in two cells or in one.
import { type Point, readPlace } from '@mcp-2gis/geo';
import type { Table } from '@mcp-2gis/sheets';
import { asciiDigits } from '@mcp-2gis/spelling';
import { textAt } from '../columns/find.ts';

const DEGREES = /^'?([+-]?\d{1,3}(?:[.,]\d+(?:e[+-]?\d+)?)?)°?$/i;
const PAIR = /^[[(]?([+-]?\d{1,3}[.,]\d+)(?: ?[,;] ?| )([+-]?\d{1,3}[.,]\d+)[\])]?$/;
/** Minutes and seconds, hemispheres, WKT and links say for themselves which number is which. */
const LABELLED = /°|\d ?[NSEW](?!\p{L})|^(point|geo:|https?:)/iu;

const plain = (text: string): string =>
  asciiDigits(text.normalize('NFKC')).replaceAll('٫', '.').replaceAll('−', '-');

function readDegrees(text: string): number | undefined {
  const degrees = Number(DEGREES.exec(plain(text))?.[1]?.replace(',', '.'));
  return Math.abs(degrees) <= 180 ? degrees : undefined;
}

export const isDegrees = (text: string): boolean => readDegrees(text) !== undefined || LABELLED.test(text);

/** From the latitude's cell and the longitude's, or from one cell that has both, in the order that its heading gives. */
export function readPoint(texts: readonly string[], heading = ''): Point | undefined {
  const pair = texts.length > 1 ? texts : (PAIR.exec(plain(texts[0] ?? ''))?.slice(1) ?? []);
  const isReversed = texts.length === 1 && /(долг|lon|lng).*(шир|lat)/i.test(heading);
  const [lat, lon] = (isReversed ? pair.toReversed() : pair).map(readDegrees);
  if (lat !== undefined && lon !== undefined) return Math.abs(lat) <= 90 ? { lat, lon } : undefined;
  const place = texts.every((text) => LABELLED.test(text)) ? readPlace(texts.join(', ')) : undefined;
  return place?.kind === 'coordinates' ? place.point : undefined;
}

export const pointIn = (table: Table, row: number, columns: readonly number[]): Point | undefined =>
  readPoint(
    columns.map((column) => textAt(table, row, column)),
    table.header[columns[0] ?? 0],
  );

/** Two decimals are a kilometre, so a spreadsheet has rounded a point that has no more in either number. */
export function isExactPoint({ lat, lon }: Partial<Point>): boolean {
  return (
    lat !== undefined && lon !== undefined && [lat, lon].some((each) => Number(each.toFixed(2)) !== each)
  );
}
