import { metresBetween, type Point } from '../geometry.ts';
import type { MapObject, Town } from '../world/types.ts';
import { world } from '../world/world.ts';
import { searchEntries } from './entries.ts';
import { type Match, matchEntry } from './match.ts';
import { parseQuery } from './query.ts';

export interface TextSearch {
  text: string;
  byPrefix: boolean;
  /** The user's position, which ranks. */
  near?: Point;
  /** Whether only the matches about as close to `near` as the closest are given, unless the text names a town. */
  isCut?: boolean;
  admits(object: MapObject): boolean;
  /** Whether an address is found only where the text names its town. */
  needsTown: boolean;
}

const REGION_METRES = 100_000;
/** 2GIS's rule is unpublished. Its samples show only that it is no fixed circle. */
const CUT_METRES = 1000;

/** The matches that pass, or all of them if none does. */
function prefer(matches: Match[], test: (match: Match) => boolean): Match[] {
  const passing = matches.filter(test);
  return passing.length > 0 ? passing : matches;
}

/** On each street: the house and its blocks, or else the one nearest in number and then the street. */
function bestHouses(matches: Match[]): Match[] {
  const closest = new Map<unknown, Match>();
  for (const match of matches) {
    const { house } = match;
    if (house && house.gap < (closest.get(house.street)?.house?.gap ?? Infinity))
      closest.set(house.street, match);
  }
  const found = matches.some(({ house }) => house?.gap === 0);
  return matches.filter((match) => {
    if (match.house) return match.house.gap === 0 || closest.get(match.house.street) === match;
    return !found || (match.object.type !== 'street' && match.object.type !== 'adm_div');
  });
}

function bestInTown(matches: Match[]): Match[] {
  const literal = prefer(matches, ({ effort }) => effort === 'literal');
  // An address gives the businesses there only when the building itself is ruled out.
  return bestHouses(prefer(literal, ({ house, object }) => !(house && object.type === 'branch'))).filter(
    ({ house, object }) => !(object.type === 'branch' && house && house.gap > 0),
  );
}

function townItself(town: Town | undefined, admits: TextSearch['admits']): Match[] {
  return world.areas
    .filter((area) => area.id === town?.id && admits(area))
    .map((object) => ({ object, score: 0, precision: 'other', effort: 'literal' }));
}

/** Matches by relevance. A town named in the text comes first, but keeps no other town out. */
export function searchText({ text, byPrefix, near, admits, needsTown, isCut }: TextSearch): Match[] {
  const query = parseQuery(text);
  if (query.words.length === 0) return townItself(query.town, admits);

  const all = searchEntries().flatMap((entry) =>
    admits(entry.object) ? (matchEntry(query, entry, byPrefix) ?? []) : [],
  );
  if (needsTown && !query.town && all.some(({ house }) => house)) return [];
  const whole = prefer(all, ({ effort }) => effort !== 'partial');
  const focus = query.town?.point ?? near;
  const local = prefer(whole, ({ object }) => !focus || metresBetween(focus, object.point) < REGION_METRES);

  const rank = ({ object, score }: Match) =>
    score +
    (object.town === query.town ? 100 : 0) -
    (near ? 1.5 * Math.log1p(metresBetween(near, object.point) / 500) : 0) +
    (object.type === 'branch' ? (object.reviews?.rating ?? 3) / 5 : 0);
  const ranked = world.towns
    .flatMap((town) => bestInTown(local.filter(({ object }) => object.town === town)))
    .sort((a, b) => rank(b) - rank(a));
  const metresTo = ({ object }: Match) =>
    isCut && near && !query.town ? metresBetween(near, object.point) : 0;
  const reach = Math.min(...ranked.map(metresTo)) + CUT_METRES;
  return ranked.filter(
    (match, index) =>
      metresTo(match) <= reach && ranked.findIndex(({ object }) => object === match.object) === index,
  );
}
