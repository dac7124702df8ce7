import { readPlusCode } from '../plus-code.ts';
import { type Reading, unreadable } from '../reading.ts';
import { readDgisLink } from './dgis.ts';
import { readGoogleLink } from './google.ts';
import { decodeAscii, NAMES_NO_PLACE, WHAT_TO_PASS } from './parts.ts';
import { readYandexLink } from './yandex.ts';

const SCHEME = /\b(?:https?|dgis)(?::\/\/|%3A%2F%2F)/i;
const BARE_LINK = /^(?:www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,6}[/?]|2GIS\.[A-Za-z.]{2,6}\/|plus\.codes\/)/;

const TOP_LEVEL = String.raw`\.(?:com?\.)?(?:[a-z]{2}|com)`;
/** A map's host and the start of its path. `$` stands for any country's ending, such as `.ru` or `.com.cy`. */
const site = (pattern: string): RegExp => new RegExp(`^(?:www\\.)?(?:${pattern.replaceAll('$', TOP_LEVEL)})`);

const SHORT_LINK = site(
  String.raw`go\.(?:2gis|urbi)$/|(?:maps\.app\.)?goo\.gl/|(?:maps\.)?yandex$/(?:maps/|navi/)?-/`,
);
const READERS: [RegExp, (url: URL) => Reading][] = [
  [site(String.raw`(?:[a-z\d-]+\.)?(?:2gis|urbi(?:-[a-z]{2})?)$/`), readDgisLink],
  [site(String.raw`maps\.yandex$/|yandex$/(?:maps|navi|map-widget)\b`), readYandexLink],
  [site(String.raw`maps\.google$/|google$/maps\b`), readGoogleLink],
  [site(String.raw`plus\.codes/`), ({ pathname }) => readPlusCode(pathname.slice(1)) ?? NAMES_NO_PLACE],
];

/** A link may come with words round it, as the app's Share button sends it. */
export function hasLink(text: string): boolean {
  return SCHEME.test(text) || BARE_LINK.test(text);
}

/** A closing quote or bracket ends a link, unless the link plainly goes on, as in `poi[point]=`. */
function cutLink(text: string): string {
  const joined = text.replace(/(?<=\d,) (?=-?\d)/g, '');
  // The words of a search may hold spaces; anywhere else a space ends the link.
  const end = /^[^ ]{0,100}\/search\//.test(joined) ? /[)>]$/ : /[ >]|[)\]"](?![\w=/&+%])/;
  return decodeAscii(joined.split(end)[0] ?? '').replace(/[.,]$/, '');
}

/** Reads a link from its text alone. */
export function readLink(text: string): Reading {
  const links = new Set((SCHEME.test(text) ? text.split(SCHEME).slice(1) : [text]).map(cutLink));
  if (links.size > 1) return unreadable(`This holds ${links.size} links. Pass the one of the place.`);
  const address = `https://${[...links][0]}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const start = url ? url.hostname + url.pathname : '';
  if (SHORT_LINK.test(start)) {
    return unreadable(`A short link does not contain the place, and links are never opened. ${WHAT_TO_PASS}`);
  }
  const read = READERS.find(([pattern]) => pattern.test(start))?.[1];
  return url && read
    ? read(url)
    : unreadable(`Only 2GIS, Urbi, Yandex and Google map links are read. ${WHAT_TO_PASS}`);
}
