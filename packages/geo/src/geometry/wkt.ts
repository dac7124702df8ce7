import { isOnEarth, type Point } from './point.ts';
import { closeRing, type Polygon } from './polygon.ts';

// 2GIS adds a height to some positions without a Z tag, which standard WKT readers refuse.

const HEAD = /^([a-z]+)(?:\s+(?:zm|z|m))?\s*(?=\(|empty$)/i;

function mapAll<T>(pieces: string[] | undefined, read: (piece: string) => T | undefined): T[] | undefined {
  const items = pieces?.map(read);
  return items?.every((item) => item !== undefined) ? items : undefined;
}

/** The comma-separated members of one bracketed group. */
function membersOf(text: string): string[] | undefined {
  const group = text.trim();
  if (!group.startsWith('(') || !group.endsWith(')')) return undefined;
  const members: string[] = [];
  let depth = 0;
  let start = 1;
  for (let i = 1; i < group.length - 1; i++) {
    if (group[i] === '(') depth++;
    else if (group[i] === ')') depth--;
    else if (group[i] === ',' && depth === 0) {
      members.push(group.slice(start, i));
      start = i + 1;
    }
  }
  members.push(group.slice(start, -1));
  return members;
}

function readPosition(text: string): Point | undefined {
  const numbers = text.trim().split(/\s+/).map(Number);
  const [lon = Number.NaN, lat = Number.NaN] = numbers;
  return numbers.length <= 4 && numbers.every(Number.isFinite) && isOnEarth({ lat, lon })
    ? { lat, lon }
    : undefined;
}

function readRing(text: string): Point[] | undefined {
  const ring = closeRing(mapAll(membersOf(text), readPosition) ?? []);
  return ring.length >= 4 ? ring : undefined;
}

function readPolygon(text: string): Polygon | undefined {
  return mapAll(membersOf(text), readRing);
}

function readTagged(wkt: string): { tag?: string; body: string; isEmpty: boolean } {
  const text = wkt.trim();
  const head = HEAD.exec(text);
  const body = text.slice(head?.[0].length);
  return { tag: head?.[1]?.toUpperCase(), body, isEmpty: !body.startsWith('(') };
}

export function readWktPoint(wkt: string): Point | undefined {
  const { tag, body } = readTagged(wkt);
  return tag === 'POINT' ? mapAll(membersOf(body), readPosition)?.[0] : undefined;
}

export function readWktLine(wkt: string): Point[] | undefined {
  const { tag, body, isEmpty } = readTagged(wkt);
  if (tag !== 'LINESTRING') return undefined;
  return isEmpty ? [] : mapAll(membersOf(body), readPosition);
}

/** Reads LINESTRING or MULTILINESTRING. */
export function readWktLines(wkt: string): Point[][] | undefined {
  const { tag, body } = readTagged(wkt);
  if (tag !== 'LINESTRING' && tag !== 'MULTILINESTRING') return undefined;
  return mapAll(tag === 'LINESTRING' ? [body] : membersOf(body), (line) =>
    mapAll(membersOf(line), readPosition),
  );
}

/** Reads POLYGON or MULTIPOLYGON. Rings come back closed. */
export function readWktPolygons(wkt: string): Polygon[] | undefined {
  const { tag, body, isEmpty } = readTagged(wkt);
  if (tag !== 'POLYGON' && tag !== 'MULTIPOLYGON') return undefined;
  return isEmpty ? [] : mapAll(tag === 'POLYGON' ? [body] : membersOf(body), readPolygon);
}
