import type { Address } from '@mcp-2gis/geo';
import { type Area, type Item, isArea, isSameArea, isStreet, isTownType } from '../item.ts';
import type { Match } from '../place.ts';
import { type Finding, matchAddresses } from './address.ts';
import type { Hit } from './hit.ts';
import { matchName } from './name.ts';
import { namedTown, type StrayWord, strayWords } from './unexplained.ts';
import { hasFormOf } from './words.ts';

/** Words of the request that name a town, and the towns that they can mean. */
export interface AskedTown {
  words: readonly string[];
  towns: Area[];
  /** False where the geocoder only offered these towns: enough to confirm a hit, not to reject one. */
  isCertain: boolean;
}

export interface Judgement {
  item: Item;
  match: Match;
  /** Whether a tool may act on it. A street is right for a street and wrong for a house. */
  isAcceptable: boolean;
  /** Whether the request itself names the hit's town. */
  isTownNamed: boolean;
  stray: StrayWord[];
  /** Lower is better. Hits of equal rank are equally good. */
  rank: number;
}

const ACCEPTED: Match[] = ['area', 'exact', 'street', 'house_variant', 'unverified'];
const REJECTED: Match[] = ['other_house', 'street', 'other_city', 'similar_name', 'area'];
const order = (match: Match): number => [...ACCEPTED, ...REJECTED].indexOf(match);

/** "School 57" ends in a number that is no house. */
function isNumberInName(asked: Address, hit: Hit): boolean {
  if (!asked.house || !hit.name?.words.includes(asked.house.number)) return false;
  const isStreetAsked = hit.addresses.some(({ words }) => words.some((word) => hasFormOf(asked.words, word)));
  return !isStreetAsked || isStreet(hit.item);
}

function compare(asked: Address, hit: Hit, stray: StrayWord[]): Finding & { isCoarser: boolean } {
  const { item, name } = hit;
  if (asked.house && !isNumberInName(asked, hit)) {
    const [best] = matchAddresses(asked, asked.house, hit, stray).sort(
      (a, b) => order(a.match) - order(b.match),
    );
    return {
      match: best?.match ?? (isArea(item) ? 'area' : 'similar_name'),
      unasked: best?.unasked ?? 0,
      isCoarser: true,
    };
  }
  if (!name) return { match: stray.length > 0 ? 'similar_name' : 'other_house', unasked: 0, isCoarser: true };

  const finding = matchName(asked, hit, name, stray);
  // The geocoder falls back to the town or street of what it cannot find: named in the request, but not all of it.
  const isPartAsked = stray.length < asked.words.length;
  if (stray.length > 0 && isPartAsked && finding.unasked === 0 && (isArea(item) || isStreet(item))) {
    return { match: isArea(item) ? 'area' : 'street', unasked: 0, isCoarser: true };
  }
  return { ...finding, isCoarser: false };
}

/** Decides from the evidence alone how a hit stands to the request. */
export function judge(asked: Address, hit: Hit, askedTown?: AskedTown): Judgement {
  const allStray = strayWords(asked, hit);
  const isTownWord = ({ word }: StrayWord): boolean => askedTown?.words.includes(word) ?? false;
  const isInAskedTown =
    askedTown?.towns.some((town) => hit.areas.some((area) => isSameArea(area, town))) ?? false;
  const hasTown = hit.areas.some(({ type }) => isTownType(type));
  const isElsewhere = !isInAskedTown && hasTown && askedTown?.isCertain === true && allStray.some(isTownWord);
  const stray = isInAskedTown || isElsewhere ? allStray.filter((word) => !isTownWord(word)) : allStray;

  const isAskedTownItself = isInAskedTown && isTownType(hit.item.subtype) && allStray.some(isTownWord);
  const finding: ReturnType<typeof compare> = isAskedTownItself
    ? { match: 'area', unasked: 0, isCoarser: stray.length > 0 || asked.house !== undefined }
    : compare(asked, hit, stray);
  const match = isElsewhere && finding.match !== 'similar_name' ? 'other_city' : finding.match;
  const isAcceptable =
    ACCEPTED.includes(match) && !(finding.isCoarser && (match === 'street' || match === 'area'));
  const isTownNamed = isInAskedTown || namedTown(asked, hit) !== undefined;

  return {
    item: hit.item,
    match,
    isAcceptable,
    isTownNamed,
    stray,
    rank: isAcceptable ? rankOfAccepted(match, hit.item, finding.unasked) : 100 + REJECTED.indexOf(match),
  };
}

function rankOfAccepted(match: Match, item: Item, unasked: number): number {
  if (match === 'unverified') return 30;
  // A city comes before the region and the businesses that are named after it.
  if (match === 'area' && item.subtype === 'city') return 0;
  return (match === 'house_variant' ? 20 : 10) + Math.min(unasked, 1);
}
