import { metersBetween, type Point } from '@mcp-2gis/geo';
import { arg, Refusal, words } from '@mcp-2gis/upstream/failures';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { ReadablePlace } from '../inputs/place.ts';
import type { PlacesContext } from '../places/catalog.ts';
import type { Chain, Item } from '../places/item.ts';
import { type Located, locateText } from '../places/located.ts';
import { describe } from '../places/place.ts';
import { bareId, type Detail } from '../places/replies.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireFirst } from '../places/rows.ts';
import type { Judgement } from '../places/text-lookup.ts';

/** An organisation has another id in each region, and a branch this far away may be in another. */
const SAME_REGION_METERS = 60_000;

/** A brand also holds the branches that other companies run under its name. */
export const CHAIN: Detail = {
  fields: ['items.org', 'items.brand'],
  read({ org, brand, name: own }) {
    const owner = brand?.id ? brand : org;
    const id = bareId(owner?.id);
    // A name is "Name, kind".
    const name = (owner?.name ?? own)?.split(',')[0];
    return {
      chain: id && name ? { id, name, isBrand: owner === brand, branches: owner?.branch_count } : undefined,
    };
  },
};

const isClose = ({ point }: Item, where: Point | undefined): boolean =>
  (metersBetween(where, point) ?? 0) <= SAME_REGION_METERS;

/** Those that pass, or all of them if none does. */
const prefer = (hits: Judgement[], test: (item: Item) => boolean): Judgement[] =>
  hits.some(({ item }) => test(item)) ? hits.filter(({ item }) => test(item)) : hits;

/** Many branches are no doubt, and a lone namesake is no chain. Two chains of one name are refused with a branch of each. */
async function branchNamed(
  context: PlacesContext,
  resolver: PlaceResolver,
  text: string,
  near?: Point,
): Promise<Located> {
  const lookup = await resolver.matches(text, { source: 'places', near });
  const businesses = prefer(lookup.contenders, ({ chain }) => chain !== undefined);
  const local = prefer(businesses, (item) => isClose(item, near));
  const chains = prefer(local, ({ chain }) => chain?.branches !== 1);
  const contenders = chains.filter(
    (hit) => chains.find(({ item }) => item.chain?.id === hit.item.chain?.id) === hit,
  );
  return requireFirst([locateText(context, text, { ...lookup, contenders })]);
}

/** The chain that a name or one of its branches stands for, in the region of `where`. */
export async function findChain(
  context: PlacesContext,
  input: SearchPlacesInput,
  given: ReadablePlace,
  where: Point | undefined,
): Promise<Chain> {
  const resolver = new PlaceResolver(context, input, [CHAIN]);
  const { item, place } =
    given.kind === 'text'
      ? await branchNamed(context, resolver, given.text, where)
      : await resolver.one(given);
  if (!item?.chain) {
    throw new Refusal(
      'invalid_argument',
      words`${arg('chain')}: 2GIS knows no organisation of ${describe(place)}.`,
      "Pass a business's name or ref, or search with query.",
    );
  }
  const { chain } = item;
  if (chain.isBrand || isClose(item, where) || given.kind === 'text') return chain;
  return (await branchNamed(context, resolver, item.name ?? chain.name, where)).item?.chain ?? chain;
}
