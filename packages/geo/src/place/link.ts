import { formatPoint, type Point } from '../geometry/point.ts';
import { checkPoint, type Reading, readId, refAt, unreadable } from './reading.ts';

const SCHEME = /\b(?:https?|dgis)(?::\/\/|%3A%2F%2F)/i;
const BARE_LINK = /^(?:www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,6}[/?]|2GIS\.[A-Za-z.]{2,6}\/)/;
const OWN_HOST = /^(?:[a-z\d-]+\.)?2gis\.(?:com?\.)?(?:[a-z]{2}|com)$/;
const LON_LAT = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)$/;
const CARDS = new Set(['firm', 'geo', 'station', 'stop', 'platform', 'inside']);
const WHAT_TO_PASS = 'Pass the address, the name with its city, or lat=<degrees>,lon=<degrees>.';

/** A link may come with words round it, as the app's Share button sends it. */
export function hasLink(text: string): boolean {
  return SCHEME.test(text) || BARE_LINK.test(text);
}

/** Only ASCII carries ids and coordinates. A link that was pasted into another is encoded twice. */
function decodeAscii(text: string): string {
  return text.replace(/%(?:25)?([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function readLonLat(text = ''): Point | undefined {
  const match = LON_LAT.exec(text);
  return match ? { lat: Number(match[2]), lon: Number(match[1]) } : undefined;
}

function readTarget(id: string | undefined, point: Point | undefined): Reading | undefined {
  const position = point && checkPoint(point);
  return id ? refAt(id, position) : position;
}

function readRoute(path: string[]): Reading {
  const stops = path
    .filter((_, i) => ['points', 'from', 'via', 'to'].includes(path[i - 1] ?? ''))
    .flatMap((list) => list.split('|'))
    .flatMap((stop) => {
      const fields = stop.split(/[;╎]/);
      const id = fields.map(readId).find(Boolean);
      const point = readLonLat(fields[0]);
      return id || point ? { id, point } : [];
    });
  if (stops.length < 2) {
    return (
      readTarget(stops[0]?.id, stops[0]?.point) ??
      unreadable(`This route link has no points. ${WHAT_TO_PASS}`)
    );
  }
  const listed = stops.map(({ id, point }) => (point ? formatPoint(point) : `2gis:${id}`)).join('; ');
  return unreadable(`This link is a route through ${stops.length} points: ${listed}. Pass one of them.`);
}

/** The last card in the path is the open one: `inside/<building>/firm/<id>` shows the firm. */
function readCard(path: string[]): Reading | undefined {
  const at = path.findLastIndex(
    (part, i) => CARDS.has(path[i - 1] ?? '') && (readId(part) || readLonLat(part)),
  );
  const target = path[at];
  if (!target) return undefined;
  return readTarget(readId(target), readLonLat(target) ?? readLonLat(path[at + 1]));
}

function cutLink(text: string): string {
  const link = decodeAscii(text).replace(/(?<=\d,) (?=-?\d)/g, '');
  // The words of a search may hold spaces; anywhere else a space ends the link.
  return (
    link.split(/^[^ ]{0,100}\/search\//.test(link) ? /[)>]$/ : /[ )>\]"]/)[0]?.replace(/[.,]$/, '') ?? ''
  );
}

/** Reads a link from its text alone. 2GIS puts longitude first. */
export function readLink(text: string): Reading {
  const links = new Set((SCHEME.test(text) ? text.split(SCHEME).slice(1) : [text]).map(cutLink));
  if (links.size > 1) return unreadable(`This holds ${links.size} links. Pass the one of the place.`);
  const address = `https://${[...links][0]}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !OWN_HOST.test(url.hostname)) return unreadable(`Only 2GIS links are read. ${WHAT_TO_PASS}`);
  if (url.hostname.startsWith('go.')) {
    return unreadable(
      `A short 2GIS link does not contain the place, and links are never opened. ${WHAT_TO_PASS}`,
    );
  }
  const path = decodeAscii(url.pathname)
    .replace(/%E2%95%8E/gi, '╎')
    .toLowerCase()
    .split('/');
  if (path.includes('directions') || path.includes('routesearch')) return readRoute(path);
  const card = readCard(path);
  if (card) return card;
  if (path.includes('search')) {
    return unreadable(
      'This link is a search, not one place. Pass the words searched for, or the link of one result.',
    );
  }
  // The map view says where the screen was, so it never stands in for a card that could not be read.
  const view = path.includes('center') ? path[path.indexOf('center') + 1] : url.searchParams.get('m');
  const center = readLonLat(decodeAscii(view ?? '').split('/')[0]);
  if (!center || path.some((part) => CARDS.has(part))) {
    return unreadable(`This 2GIS link names no place. ${WHAT_TO_PASS}`);
  }
  return checkPoint(
    center,
    `The link marks no place, so the centre of its map view is used: ${formatPoint(center)}.`,
  );
}
