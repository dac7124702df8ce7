import { metersBetween, type Point } from '@mcp-2gis/geo';
import {
  contenders,
  type Facts,
  type Judgement as JudgementOf,
  judge,
  type MapObject,
  plainQuery,
  type Question,
  readText,
  SAME_PLACE_METERS,
  type TypedText,
} from '@mcp-2gis/match';
import { attempt, type Failure, type Refusal } from '@mcp-2gis/upstream/failures';
import type { Catalog } from './catalog.ts';
import { type Item, type Source, townOf } from './item.ts';

export type Judgement = JudgementOf<Item>;

export interface TextLookup {
  /** Every hit, best first. */
  hits: Judgement[];
  /** The hits that may be acted on and are equally good. More than one is an ambiguity. */
  contenders: Judgement[];
  settledBy?: 'city' | 'other_places';
}

const MAX_QUERY_LENGTH = 500;
/** The most requests that checking the towns and streets of one reply may take. */
const MAX_CHECKS = 4;

export const isKeyRefusal = (failure: Failure): failure is Refusal =>
  failure.code === 'invalid_api_key' || failure.code === 'access_denied';

/** No answer can help where a hit is beyond question, or where several are equally good even so. */
function isSettled({ contenders }: TextLookup): boolean {
  const isSure = ({ match }: Judgement): boolean => match !== 'unverified';
  return contenders.some((hit) => isSure(hit) && (!hit.question || contenders.length > 1));
}

const nextQuestion = ({ hits }: TextLookup): Question | undefined =>
  hits.find(({ question, isAcceptable }, i) => question && (isAcceptable || i === 0))?.question;

const lookupOf = (judgements: Judgement[]): TextLookup => ({
  hits: judgements.toSorted((a, b) => a.rank - b.rank),
  contenders: contenders(judgements),
});

/**
 * Judges the items, and asks the geocoder what the matcher cannot tell from the words alone. A check that fails
 * fails the lookup, since the answer might have refused the place. A key without the geocoder leaves it `unverified`.
 */
export async function judgeItems(catalog: Catalog, typed: TypedText, items: Item[]): Promise<TextLookup> {
  const answers = new Map<string, Item[]>();
  const keyOf = ({ about, query }: Question): string => `${about} ${query}`;
  const facts: Facts = {
    towns: items.flatMap((item) => townOf(item) ?? []),
    answerTo: (question) => answers.get(keyOf(question)),
  };
  let judgements = items.map((item) => judge(typed, item, facts));
  let lookup = lookupOf(judgements);
  if (isSettled(lookup)) return lookup;
  for (let question = nextQuestion(lookup); question; question = nextQuestion(lookup)) {
    const query = question.query.slice(0, MAX_QUERY_LENGTH);
    const answer = answers.size < MAX_CHECKS ? await attempt(catalog[question.about](query)) : undefined;
    if (answer?.ok) answers.set(keyOf(question), answer.value);
    else if (answer && !isKeyRefusal(answer.failure)) throw answer.failure;
    else facts.isFinal = true;
    judgements = judgements.map((each) => (each.question ? judge(typed, each.item, facts) : each));
    lookup = lookupOf(judgements);
  }
  return lookup;
}

/** Whether the other catalogue could do better. It cannot where the street was found and the house is not there. */
function isWorthSecondSource({ hits: [best] }: TextLookup, typed: TypedText, source: Source): boolean {
  if (!best || (best.match === 'area' && !best.isAcceptable)) return true;
  // Words left over beside an address may be a business, which only Places has.
  if (source === 'geocoder' && best.match !== 'similar_name' && best.leftover.length > 0) return true;
  return best.match === 'similar_name' && !(typed.house && typed.hasStreetKind);
}

/** Remarks mislead a geocoder, and it can take the number in a street's name for the house. */
function askMorePlainly(catalog: Catalog, typed: TypedText, near?: Point): Promise<Item[]> | undefined {
  const { house, hasStreetKind, query } = typed;
  if (!house)
    return hasStreetKind && /\d/.test(query) ? catalog.streets(query.slice(0, MAX_QUERY_LENGTH)) : undefined;
  const plain = plainQuery(typed);
  return plain === undefined ? undefined : catalog.search('geocoder', plain.slice(0, MAX_QUERY_LENGTH), near);
}

async function lookUpInOne(
  catalog: Catalog,
  typed: TypedText,
  source: Source,
  near?: Point,
): Promise<TextLookup> {
  const items = await catalog.search(source, typed.query.slice(0, MAX_QUERY_LENGTH), near);
  const asTyped = await judgeItems(catalog, typed, items);
  if (source !== 'geocoder' || asTyped.contenders.length > 0) return asTyped;
  const again = await judgeItems(catalog, typed, (await askMorePlainly(catalog, typed, near)) ?? []);
  return again.contenders.length > 0 || items.length === 0 ? again : asTyped;
}

/** A plain building may hold the mall or the shop that the text names, unless Places has that somewhere else. */
function withVenueChecked(lookup: TextLookup, [venue]: Judgement[]): TextLookup {
  if (venue?.match !== 'other_house' || !venue.item.name) return lookup;
  const isElsewhere = ({ item, match, leftover }: Judgement): boolean =>
    match === 'exact' &&
    leftover.some((word) => !venue.leftover.includes(word)) &&
    (metersBetween(item.point, venue.item.point) ?? 0) > SAME_PLACE_METERS;
  const reason = `"${venue.item.name}" is at ${venue.item.address}.`;
  const checked = (hit: Judgement): Judgement =>
    isElsewhere(hit) ? { ...hit, match: 'unverified', reason } : hit;
  return { hits: lookup.hits.map(checked), contenders: lookup.contenders.map(checked) };
}

async function lookUpInBoth(
  catalog: Catalog,
  typed: TypedText,
  source: Source,
  near?: Point,
): Promise<TextLookup> {
  const lookUpIn = (from: Source): Promise<TextLookup> => lookUpInOne(catalog, typed, from, near);

  const first = await attempt(lookUpIn(source));
  if (!first.ok) {
    // A key without Places still finds what the geocoder has: towns, streets, named buildings.
    if (source !== 'places' || !isKeyRefusal(first.failure)) throw first.failure;
    const other = await attempt(lookUpIn('geocoder'));
    if (other.ok && other.value.contenders.length > 0) return other.value;
    throw first.failure;
  }
  if (!isWorthSecondSource(first.value, typed, source)) return first.value;

  const second = await attempt(lookUpIn(source === 'places' ? 'geocoder' : 'places'));
  if (!second.ok) {
    // The other catalogue might have had a better place, so only a key that lacks it may do without.
    if (isKeyRefusal(second.failure)) return first.value;
    throw second.failure;
  }
  const rankOf = ({ hits }: TextLookup): number => hits[0]?.rank ?? Number.POSITIVE_INFINITY;
  if (rankOf(second.value) < rankOf(first.value)) return second.value;
  return withVenueChecked(first.value, second.value.hits);
}

/** Addresses go to the geocoder and names to Places, since the geocoder has no businesses or stations. */
export async function lookUpText(
  catalog: Catalog,
  text: string,
  { city, source, near }: { city?: string; source?: Source; near?: Point } = {},
): Promise<TextLookup> {
  const typed = readText(text);
  const from = source ?? (typed.house || typed.hasStreetKind ? 'geocoder' : 'places');
  const namesTownOf = (item: MapObject): boolean => judge(typed, item).isTownNamed;
  if (!city || namesTownOf({ type: 'building', areas: [{ name: city, type: 'city' }] })) {
    return lookUpInBoth(catalog, typed, from, near);
  }

  const inCity = readText(text, city);
  const lookup = await lookUpInBoth(catalog, inCity, from);
  const [best] = lookup.hits;
  const isWhole = best?.leftover.length === 0 && !['other_city', 'similar_name'].includes(best.match);
  if (isWhole && !lookup.hits.some(({ item }) => namesTownOf(item))) return { ...lookup, settledBy: 'city' };

  // `city` is only for places that name none, and this one may name its own.
  const alone = await lookUpInBoth(catalog, typed, from);
  if (alone.hits[0]?.isTownNamed || alone.hits[0]?.match === 'other_city') return alone;
  const items = alone.hits.map(({ item }) => item);
  return { ...(best ? lookup : await judgeItems(catalog, inCity, items)), settledBy: 'city' };
}
