import { type Address, type Point, readAddress } from '@mcp-2gis/geo';
import { attempt, type Failure, type Refusal } from '@mcp-2gis/runtime/failures';
import type { Catalog } from './catalog.ts';
import { Hit } from './evidence/hit.ts';
import { type Judgement, judge } from './evidence/judge.ts';
import { contenders } from './evidence/rivals.ts';
import { townAmongHits, townFromGeocoder } from './evidence/town.ts';
import { namedTown } from './evidence/unexplained.ts';
import { hasWord } from './evidence/words.ts';
import type { Item, Source } from './item.ts';

export interface TextLookup {
  /** Every hit, best first. */
  hits: Judgement[];
  /** The hits that may be acted on and are equally good. More than one is an ambiguity. */
  contenders: Judgement[];
  settledBy?: 'city' | 'other_places';
}

const MAX_QUERY_LENGTH = 500;

export const isKeyRefusal = (failure: Failure): failure is Refusal =>
  failure.code === 'invalid_api_key' || failure.code === 'access_denied';

function lookupOf(judgements: Judgement[]): TextLookup {
  return { hits: judgements.toSorted((a, b) => a.rank - b.rank), contenders: contenders(judgements) };
}

export async function judgeItems(catalog: Catalog, asked: Address, items: Item[]): Promise<TextLookup> {
  const hits = items.map((item) => new Hit(item));
  const spelt = townAmongHits(asked, hits);
  const lookup = lookupOf(hits.map((hit) => judge(asked, hit, spelt)));
  const [best] = lookup.hits;
  if (spelt || !best || best.stray.length === 0) return lookup;
  const town = await townFromGeocoder(catalog, asked, best);
  return town ? lookupOf(hits.map((hit) => judge(asked, hit, town))) : lookup;
}

/** Whether the other catalogue could do better. It cannot where the street was found and the house is not there. */
function isWorthSecondSource({ hits: [best] }: TextLookup, source: Source): boolean {
  if (!best || best.match === 'similar_name') return true;
  if (best.match === 'area' && !best.isAcceptable) return true;
  // Words left over beside an address may be a business, which only Places has.
  return source === 'geocoder' && best.stray.some(({ segment }) => !segment.hasHouse);
}

/** A geocoder can take the number in a street's name for the house, so such a street is asked for more plainly. */
function askAgainForNumberedStreet(catalog: Catalog, asked: Address): Promise<Item[]> | undefined {
  const { house, segments, query } = asked;
  const street = segments.find(({ hasHouse, streetKind }) => (house ? hasHouse : streetKind));
  if (!street?.words.some((word) => /^\d/.test(word))) return undefined;
  if (!house) return catalog.streets(query.slice(0, MAX_QUERY_LENGTH));
  const parts = [...segments.filter((segment) => segment !== street), street].map(({ words }) =>
    words.join(' '),
  );
  const houseLast = [...parts, house.number + house.suffix].join(', ');
  return catalog.search('geocoder', houseLast.slice(0, MAX_QUERY_LENGTH));
}

async function lookUpInOne(
  catalog: Catalog,
  asked: Address,
  source: Source,
  near?: Point,
): Promise<TextLookup> {
  const items = await catalog.search(source, asked.query.slice(0, MAX_QUERY_LENGTH), near);
  const asTyped = await judgeItems(catalog, asked, items);
  if (source !== 'geocoder' || asTyped.contenders.length > 0) return asTyped;
  const again = await judgeItems(catalog, asked, (await askAgainForNumberedStreet(catalog, asked)) ?? []);
  return again.contenders.length > 0 ? again : asTyped;
}

async function lookUpInBoth(
  catalog: Catalog,
  asked: Address,
  source: Source,
  near?: Point,
): Promise<TextLookup> {
  const lookUpIn = (from: Source): Promise<TextLookup> => lookUpInOne(catalog, asked, from, near);

  const first = await attempt(lookUpIn(source));
  if (!first.ok) {
    // A key without Places still finds what the geocoder has: towns, streets, named buildings.
    if (source !== 'places' || !isKeyRefusal(first.failure)) throw first.failure;
    const other = await attempt(lookUpIn('geocoder'));
    if (other.ok && other.value.contenders.length > 0) return other.value;
    throw first.failure;
  }
  if (!isWorthSecondSource(first.value, source)) return first.value;

  const second = await attempt(lookUpIn(source === 'places' ? 'geocoder' : 'places'));
  if (!second.ok) {
    if (isKeyRefusal(second.failure) || first.value.contenders.length > 0) return first.value;
    throw second.failure;
  }
  const rankOf = ({ hits }: TextLookup): number => hits[0]?.rank ?? Number.POSITIVE_INFINITY;
  return rankOf(second.value) < rankOf(first.value) ? second.value : first.value;
}

function inCity(asked: Address, city: string): Address {
  const town = readAddress(city);
  const segments = town.segments.map((segment) => ({ ...segment, hasHouse: false }));
  return {
    ...asked,
    segments: [...segments, ...asked.segments],
    words: [...town.words, ...asked.words],
    query: `${city}, ${asked.query}`,
  };
}

/** Addresses go to the geocoder and names to Places, since the geocoder has no businesses or stations. */
export async function lookUpText(
  catalog: Catalog,
  text: string,
  { city, source, near }: { city?: string; source?: Source; near?: Point } = {},
): Promise<TextLookup> {
  const read = readAddress(text);
  const asked = read.query ? read : { ...read, query: text };
  const from = source ?? (asked.house || asked.streetKind ? 'geocoder' : 'places');
  if (!city) return lookUpInBoth(catalog, asked, from, near);
  const cityWords = readAddress(city).words;
  const placeWords = asked.segments.flatMap(({ words, hasHouse }) =>
    hasHouse && words.length === cityWords.length ? [] : words,
  );
  if (cityWords.every((word) => hasWord(placeWords, word))) return lookUpInBoth(catalog, asked, from);

  const askedInCity = inCity(asked, city);
  const lookup = await lookUpInBoth(catalog, askedInCity, from);
  const [best] = lookup.hits;
  const isWhole = best?.stray.length === 0 && !['other_city', 'similar_name'].includes(best.match);
  const namesTown = lookup.hits.some(({ item }) => namedTown(asked, new Hit(item)));
  if (isWhole && !namesTown) return { ...lookup, settledBy: 'city' };

  // `city` is only for places that name none, and this one may name its own.
  const alone = await lookUpInBoth(catalog, asked, from);
  if (alone.hits[0]?.isTownNamed) return alone;
  const items = alone.hits.map(({ item }) => item);
  return { ...(best ? lookup : await judgeItems(catalog, askedInCity, items)), settledBy: 'city' };
}
