import { formatPoint, type Point } from '../../geometry/point.ts';
import { checkPoint, type Reading, readId, refAt } from '../reading.ts';
import {
  decodeAscii,
  NAMES_NO_PLACE,
  ROUTE_WITHOUT_POINTS,
  readLonLat,
  routeThrough,
  SEARCH_LINK,
  viewCenter,
} from './parts.ts';

const CARDS = new Set(['firm', 'geo', 'station', 'stop', 'platform', 'inside']);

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
  if (stops.length < 2) return readTarget(stops[0]?.id, stops[0]?.point) ?? ROUTE_WITHOUT_POINTS;
  return routeThrough(stops.map(({ id, point }) => (point ? formatPoint(point) : `2gis:${id}`)));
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

/** A link of 2GIS or of Urbi, its brand in the Gulf. Longitude comes first. */
export function readDgisLink(url: URL): Reading {
  const path = decodeAscii(url.pathname)
    .replace(/%E2%95%8E/gi, '╎')
    .toLowerCase()
    .split('/');
  if (path.includes('directions') || path.includes('routesearch')) return readRoute(path);
  const card = readCard(path);
  if (card) return card;
  if (path.includes('search')) return SEARCH_LINK;
  // The map view says where the screen was, so it never stands in for a card that could not be read.
  if (path.some((part) => CARDS.has(part))) return NAMES_NO_PLACE;
  const view = path.includes('center') ? path[path.indexOf('center') + 1] : url.searchParams.get('m');
  return viewCenter(readLonLat(decodeAscii(view ?? '').split('/')[0]));
}
