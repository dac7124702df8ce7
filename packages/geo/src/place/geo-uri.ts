import { plainSigns } from './coordinate-tokens.ts';
import { checkPoint, HOW_TO_WRITE, type Reading, unreadable } from './reading.ts';

const NUMBER = String.raw`([+-]?\d+(?:\.\d+)?)`;
const GEO_URI = new RegExp(String.raw`^geo: ?${NUMBER}, ?${NUMBER}(?:,[+-]?[\d.]+)?(?:[;?]|$)`);

export const isGeoUri = (text: string): boolean => /^geo: ?[+\d?-]/i.test(text);

/**
 * Android puts the place in `q`, as a point or as words, and leaves 0,0 or the map's centre in front.
 * `readQuery` reads what `q` holds.
 */
export function readGeoUri(text: string, readQuery: (text: string) => Reading): Reading {
  // A pin's label may follow the point, in brackets.
  const uri = text.replace(/^([^?(]*?) ?\(.*\)(?=[;?]|$)/, '$1');
  const plain = plainSigns(uri);
  const [, lat, lon] = GEO_URI.exec(plain) ?? [];
  const isWgs84 = !/;crs=(?!wgs84)/.test(plain);
  const inFront =
    lat && isWgs84
      ? checkPoint({ lat: Number(lat), lon: Number(lon) })
      : unreadable(`This geo: URI holds no WGS 84 point. ${HOW_TO_WRITE}`);

  const query = new URLSearchParams(uri.slice(uri.indexOf('?') + 1)).get('q') ?? '';
  // A pin's label follows in brackets, after a point or after nothing.
  const place = query.replace(/^([\d., +-]*)\(.*/, '$1').trim();
  if (!place || !isWgs84) return inFront;
  const reading = readQuery(place);
  return reading.kind === 'text' && inFront.kind === 'coordinates'
    ? { ...reading, near: inFront.point }
    : reading;
}
