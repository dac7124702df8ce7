import { formatPoint, type Point } from '../geometry/point.ts';
import { startsWithOrdinaryWord } from './coordinate-tokens.ts';
import { readCoordinates, readWktPoint } from './coordinates.ts';
import { isGeoUri, readGeoUri } from './geo-uri.ts';
import { hasLink, readLink } from './links/link.ts';
import { NOT_A_PLACE, readObject } from './object.ts';
import { readPlusCode } from './plus-code.ts';
import { HALF_A_PAIR, type Reading, readId, unreadable } from './reading.ts';

export const MAX_PLACE_LENGTH = 500;
const MAX_LINK_LENGTH = 2000;
const ECHO_LENGTH = 80;
const MIN_BARE_ID_DIGITS = 15;

/** `text` is the input, cleaned for echoing. Of a `geo:` URI with a query, it is the query. */
export type PlaceReading =
  | { kind: 'ref'; text: string; id: string; point?: Point }
  | { kind: 'coordinates'; text: string; point: Point; note?: string }
  /** `near` is where to look first. */
  | { kind: 'text'; text: string; near?: Point }
  | { kind: 'unreadable'; text: string; reason: string; suggestion?: string };

function clean(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function shorten(text: string): string {
  return `${clean(text.slice(0, ECHO_LENGTH))}…`;
}

function parseJsonObject(text: string): object | undefined {
  if (!text.startsWith('{')) return undefined;
  try {
    return JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch {
    // Unquoted keys are read as labelled coordinates instead.
    return undefined;
  }
}

function readRef(text: string): Reading | undefined {
  const prefix = /^2gis ?: ?/i.exec(text)?.[0] ?? '';
  const id = readId(text.slice(prefix.length));
  if (id && (prefix || id.length >= MIN_BARE_ID_DIGITS)) return { kind: 'ref', id };
  return prefix
    ? unreadable('A reference is 2gis: and then digits. Copy it whole from a result.')
    : undefined;
}

/** `55.7558, 37.6173 (Moscow)`, or with the zoom of a map's address. A caption about the axes is not dropped. */
function readCaptionedPoint(text: string): Reading | undefined {
  const [, pair, caption = ''] =
    /^(@?-?\d+\.\d{3,}[,; ]+-?\d+\.\d{3,})(?: ?(\(.*\))|,[\d.]+z)$/.exec(text) ?? [];
  return pair && !/\b(?:lat|lon|lng|long|latitude|longitude)\b|широт|долгот/i.test(caption)
    ? readCoordinates(pair)
    : undefined;
}

const withoutQuotes = (text: string): string => (/^["'`<«].+["'`>»]$/.test(text) ? text.slice(1, -1) : text);

function readCleanText(quoted: string): Reading {
  const text = withoutQuotes(quoted);
  if (!/[\p{L}\p{N}]/u.test(text))
    return unreadable('The place is empty. Pass an address, a name or coordinates.');
  const object = parseJsonObject(text);
  if (object) return readObject(object, readString);
  if (isGeoUri(text)) return readGeoUri(text, readString);
  if (hasLink(text)) return readLink(text);
  if (startsWithOrdinaryWord(text)) return { kind: 'text' };
  const reading =
    readRef(text) ??
    readWktPoint(text) ??
    readPlusCode(text) ??
    readCoordinates(text) ??
    readCaptionedPoint(text);
  return reading ?? (text.startsWith('{') ? NOT_A_PLACE : { kind: 'text' });
}

function readString(input: string): PlaceReading {
  const start = clean(input.slice(0, MAX_PLACE_LENGTH));
  const limit = hasLink(start) || isGeoUri(start) ? MAX_LINK_LENGTH : MAX_PLACE_LENGTH;
  if (input.length > limit) {
    const reason = `The place has ${input.length} characters; the limit is ${limit}. Pass only the address or name.`;
    return { kind: 'unreadable', text: shorten(input), reason };
  }
  const text = clean(input);
  return { text, ...readCleanText(text) };
}

/** An object is echoed as the string that means the same, or as JSON when it means nothing. */
function echoObject(input: object, reading: Reading): string {
  if (reading.kind === 'ref') return `2gis:${reading.id}`;
  if (reading.kind === 'coordinates') return formatPoint(reading.point);
  let values = 0;
  const json = JSON.stringify(input, (_, value) => (values++ < ECHO_LENGTH ? value : undefined));
  return json.length > MAX_PLACE_LENGTH ? shorten(json) : clean(json);
}

/** Tells what a caller's place is: a reference, a point, words to look up, or nothing usable. Never throws on JSON. */
export function readPlace(input: unknown): PlaceReading {
  if (typeof input === 'string') return readString(input);
  if (typeof input === 'object' && input !== null) {
    const reading = readObject(input, readString);
    return { ...reading, text: echoObject(input, reading) };
  }
  const text = String(input);
  if (typeof input !== 'number') return { ...NOT_A_PLACE, text };
  if (!Number.isInteger(input)) return { ...HALF_A_PAIR, text };
  const reason =
    'An id sent as a JSON number may have lost digits. Copy it from the result as a string: "2gis:<digits>".';
  return { kind: 'unreadable', text, reason };
}
