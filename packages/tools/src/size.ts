import type { CallContext } from '@mcp-2gis/client/context';
import type { Point } from '@mcp-2gis/geo';

/** A token covers two bytes or more of our JSON in any script, so this keeps a result under 20,000 tokens. */
export const RESULT_BYTES = 34_000;

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** The longest start of the list that fits. The caller says what was cut. */
export function takeWithin<T>(items: readonly T[], maxBytes: number): T[] {
  let bytes = 0;
  const end = items.findIndex((item) => {
    bytes += bytesOf(item);
    return bytes > maxBytes;
  });
  return items.slice(0, end < 0 ? undefined : end);
}

/** Cuts each list among the fields, and reports it. */
export function fitLists<Fields extends object>(
  fields: Fields,
  maxBytes: number,
  onCut: (field: string, shown: number, all: number) => void,
): Fields {
  const lists = Object.entries(fields).flatMap(([name, list]) => {
    if (!Array.isArray(list)) return [];
    const shown = takeWithin(list, maxBytes);
    if (shown.length < list.length) onCut(name.replaceAll('_', ' '), shown.length, list.length);
    return [[name, shown.length > 0 || list.length === 0 ? shown : undefined]];
  });
  return { ...fields, ...Object.fromEntries(lists) };
}

/** Room for the longest name, or for dozens of usual ones. */
const ZONES_BYTES = 600;

/** Cuts, in place, the `zones` of each place anywhere in a result. */
export function fitZones<T>(context: CallContext, value: T): T {
  if (!context.zones || typeof value !== 'object' || value === null) return value;
  for (const field of Object.values(value)) fitZones(context, field);
  if ('coordinates' in value && 'zones' in value && Array.isArray(value.zones)) {
    if (value.zones.splice(takeWithin(value.zones, ZONES_BYTES).length).length > 0)
      context.warn('truncated', 'A place is in more zones than fit. Its `zones` has only the first ones.');
  }
  return value;
}

/** GeoJSON's positions, which have longitude first. */
export const pointsOf = (positions: number[][]): Point[] =>
  positions.map(([lon = 0, lat = 0]) => ({ lat, lon }));

const PROSE_FIELDS = new Set(['name', 'address', 'message', 'input', 'true_value']);

function trimmed<T>(rows: T, { textLength, candidates, zones }: (typeof TRIMS)[number]): T {
  return JSON.parse(
    JSON.stringify(rows, (key, value: unknown) => {
      if (key === 'candidates' && Array.isArray(value))
        return candidates > 0 ? value.slice(0, candidates) : undefined;
      if (key === 'zones' && Array.isArray(value)) return value.slice(0, zones);
      const isLong = PROSE_FIELDS.has(key) && typeof value === 'string' && value.length > textLength;
      return isLong ? `${value.slice(0, textLength)}…` : value;
    }),
  );
}

const TRIMS = [
  { textLength: 200, candidates: 1, zones: Number.POSITIVE_INFINITY },
  { textLength: 80, candidates: 0, zones: Number.POSITIVE_INFINITY },
  { textLength: 40, candidates: 0, zones: 5 },
  { textLength: 16, candidates: 0, zones: 1 },
];

/** For a table that must keep every row: gives up candidates, then the ends of long texts and lists, and says so. */
export function fitRows<T>(context: CallContext, rows: T, maxBytes: number = RESULT_BYTES): T {
  let fitted = rows;
  for (const trim of TRIMS) {
    if (bytesOf(fitted) <= maxBytes) break;
    fitted = trimmed(rows, trim);
  }
  if (fitted !== rows) {
    context.warn(
      'truncated',
      'Every row is here, but candidates, long texts or long lists of zones were cut. Pass fewer places to see them.',
    );
  }
  return fitted;
}

const AREAS_BYTES = 3000;

/** Each tool that travels repeats the areas that it avoided, beside whatever else it has room for. */
export function fitAreas<T extends object>(context: CallContext, result: T): T {
  if ('route' in result && result.route instanceof Object)
    return { ...result, route: fitAreas(context, result.route) };
  if (!('avoid_areas' in result && result.avoid_areas)) return result;
  return { ...result, avoid_areas: fitRows(context, result.avoid_areas, AREAS_BYTES) };
}
