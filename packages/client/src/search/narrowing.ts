// What 2GIS itself filters by. Its tags vary by region and query, so they are read from its reply to this very search.
import { didYouMean } from '@mcp-2gis/spelling';
import { arg, Refusal, type Words, words } from '@mcp-2gis/upstream/failures';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { type ListingQuery, matching } from './pages.ts';

interface Attribute {
  tag: string;
  label: string;
  isRange: boolean;
}

const MAX_LISTED = 150;
const AVERAGE_BILL =
  /(avg|average)_(price|bill|check|cost)|средний чек|орташа чек|average (bill|check|price)/i;
const PRICE = /price|cost|цена|стоимость/i;
const OF_ONE_MEAL = /lunch|breakfast|ланч|завтрак/i;
const NEGATIONS = ['без', 'нет', 'не', 'no', 'not', 'non', 'without'];

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/\p{Pd}/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function refusal(problem: Words, offered: Attribute[], nextStep: string): Refusal {
  const labels = offered.slice(0, MAX_LISTED).map(({ label }) => JSON.stringify(label));
  const more = offered.length > labels.length ? ` and ${offered.length - labels.length} more` : '';
  const choices = labels.length > 0 ? ` It has: ${labels.join(', ')}${more}.` : '';
  return new Refusal('invalid_argument', words`${problem}${choices}`, nextStep);
}

/** By its label or its tag, or else the only one that has all the words. */
function attributeNamed(name: string, index: number, offered: Attribute[]): Attribute {
  const asked = wordsIn(name);
  const isSame = (text: string): boolean => wordsIn(text).join('') === asked.join('');
  const hasAll = (text: string): boolean => asked.every((word) => wordsIn(text).includes(word));
  const isOpposite = ({ label, tag }: Attribute): boolean =>
    wordsIn(`${label} ${tag}`).some((word) => NEGATIONS.includes(word) && !asked.includes(word));
  const same = offered.find(({ label, tag }) => isSame(label) || isSame(tag));
  const [only, ...others] = same
    ? [same]
    : offered.filter(
        (each) => asked.length > 0 && (hasAll(each.label) || hasAll(each.tag)) && !isOpposite(each),
      );
  if (only && others.length === 0) return only;
  const flags = offered.filter(({ isRange }) => !isRange);
  const hint = didYouMean(
    name,
    flags.map(({ label }) => label),
  );
  throw refusal(
    words`${arg('features', index)}: 2GIS has ${only ? 'several filters like' : 'no filter'} "${name}" for this search.${hint}`,
    only ? [only, ...others] : flags,
    'Pass the one that means the same, as it is written there. If none does, leave it out and tell the user.',
  );
}

/** The average bill, or else the only price. The cost of a set lunch says nothing of the bill. */
function priceAmong(offered: Attribute[]): Attribute {
  const textOf = ({ tag, label }: Attribute): string => `${tag} ${label}`;
  const ranges = offered.filter(({ isRange }) => isRange);
  const prices = ranges.filter((each) => PRICE.test(textOf(each)));
  const [only, other] = prices.filter((each) => !OF_ONE_MEAL.test(textOf(each)));
  const price = ranges.find((each) => AVERAGE_BILL.test(textOf(each))) ?? (other ? undefined : only);
  if (price) return price;
  throw refusal(
    words`${arg('max_price')}: 2GIS has no average bill for this search.`,
    prices,
    'Leave out max_price, or add to features the price that it should bound.',
  );
}

/** The `features` and `max_price` of one call. */
export class Narrowing {
  /** The filters that were used, in 2GIS's words. */
  labels: string[] | undefined;
  #attr: ListingQuery['attr'];

  constructor(private readonly input: Pick<SearchPlacesInput, 'features' | 'max_price'>) {}

  /** Spends a unit the first time that anything matches. Undefined where nothing does, even without the filters. */
  async attrFor({ api }: PlacesContext, query: ListingQuery): Promise<ListingQuery['attr']> {
    if (this.#attr) return this.#attr;
    const reply = await api.searchPlaces({
      query: { ...matching(query), ...query, fields: ['filters'], page_size: 10 },
    });
    if (!reply) return undefined;
    const offered = (reply.result.filters?.attributes ?? []).flatMap(({ tag, label = tag, type }) =>
      tag && label && (type === 'flag' || type === 'range')
        ? [{ tag, label, isRange: type === 'range' }]
        : [],
    );
    const { features = [], max_price } = this.input;
    const chosen = features.map((name, index) => attributeNamed(name, index, offered));
    const [range, another] = chosen.filter(({ isRange }) => isRange);
    if (range && (max_price === undefined || another)) {
      const problem = words`${arg('features')}: "${(another ?? range).label}" is a number, and only one can be bounded, by max_price.`;
      throw refusal(problem, [], 'Leave it out, or give max_price.');
    }
    if (max_price !== undefined && !range) chosen.push(priceAmong(offered));
    // 2GIS takes whole numbers.
    const most = Math.floor(max_price ?? 0);
    this.labels = chosen.map(({ label, isRange }) => (isRange ? `${label}: up to ${most}` : label));
    this.#attr = Object.fromEntries(chosen.map(({ tag, isRange }) => [tag, isRange ? `0,${most}` : 'true']));
    return this.#attr;
  }
}
