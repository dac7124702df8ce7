// A sheet's own coordinates, in two cells or in one.
import type { Point } from '@mcp-2gis/geo';
import { asciiDigits } from '@mcp-2gis/spelling';

const DEGREES = /^'?([+-]?\d{1,3}(?:[.,]\d+)?)°?$/;
const PAIR = /^[[(]?([+-]?\d{1,3}[.,]\d+)(?: ?[,;] ?| )([+-]?\d{1,3}[.,]\d+)[\])]?$/;

export function readDegrees(text: string): number | undefined {
  const degrees = Number(DEGREES.exec(asciiDigits(text))?.[1]?.replace(',', '.'));
  return Math.abs(degrees) <= 180 ? degrees : undefined;
}

/** From the latitude's cell and the longitude's, or from one cell that has both in that order. */
export function readPoint(...texts: string[]): Point | undefined {
  const [lat, lon] = (texts.length > 1 ? texts : (PAIR.exec(texts[0] ?? '')?.slice(1) ?? [])).map(
    readDegrees,
  );
  return lat !== undefined && lon !== undefined && Math.abs(lat) <= 90 ? { lat, lon } : undefined;
}

/** Two decimals are a kilometre, so a spreadsheet has rounded a point that has no more in either number. */
export function isExactPoint({ lat, lon }: Partial<Point>): boolean {
  return (
    lat !== undefined && lon !== undefined && [lat, lon].some((each) => Number(each.toFixed(2)) !== each)
  );
}
