import { readPlusCode } from '../plus-code.ts';
import { checkPoint, type Reading } from '../reading.ts';
import { decodeAscii, readLatLon, readStops, SEARCH_LINK, viewCenter } from './parts.ts';

/** In the `data` of a path. Places that were open earlier come before the one that is shown. */
const PIN = /!3d(-?\d+(?:\.\d+)?)!4d(-?\d+(?:\.\d+)?)/g;
/** In the `pb` of an embedded map, with longitude first. */
const EMBEDDED_VIEW = /!2d(-?\d+(?:\.\d+)?)!3d(-?\d+(?:\.\d+)?)/;

function readRoute(path: string[], query: URLSearchParams): Reading {
  const inPath = path.slice(path.indexOf('dir') + 1).filter((part) => !/^@|^\w+=/.test(part));
  const inQuery = ['origin', 'saddr', 'waypoints', 'destination', 'daddr'].flatMap(
    (name) => query.get(name)?.split('|') ?? [],
  );
  return readStops(inQuery.length > 0 ? inQuery : inPath);
}

/** Google puts latitude first. */
export function readGoogleLink({ pathname, searchParams: query }: URL): Reading {
  const path = decodeAscii(pathname).split('/');
  if (path.includes('dir') || query.has('daddr')) return readRoute(path, query);

  const pin = [...pathname.matchAll(PIN)].at(-1);
  if (pin) return checkPoint({ lat: Number(pin[1]), lon: Number(pin[2]) });

  const inPath = path.find((_, index) => ['place', 'search'].includes(path[index - 1] ?? ''));
  const asked = query.get('query') ?? query.get('q') ?? inPath ?? '';
  // A label may follow the pair, in brackets.
  const point = readLatLon(asked.replace(/^loc: ?|[ +]?\(.*/g, ''));
  if (point) return checkPoint(point);
  // A query reads the code's plus sign as a space.
  const code = readPlusCode(asked.replace(' ', '+'));
  if (code) return code;
  if (asked && !path.includes('place')) return SEARCH_LINK;

  const inView = /\/@([^,/]+,[^,/]+)/.exec(pathname)?.[1];
  const [, lon, lat] = EMBEDDED_VIEW.exec(query.get('pb') ?? '') ?? [];
  return viewCenter(readLatLon(inView ?? query.get('ll') ?? query.get('center') ?? `${lat},${lon}`));
}
