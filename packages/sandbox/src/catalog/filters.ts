// The filters of a search: what a business offers, what it costs, and whose branch it is.
import { billOf, brandOf, featuresOf, orgOf } from '../world/features.ts';
import type { Business, MapObject } from '../world/types.ts';

export interface Filters {
  attr?: Record<string, string>;
  org_id?: string;
  brand_id?: string;
}

/** The list also holds entries that are no filters of this kind. */
const OTHER_ENTRIES = [
  { tag: 'rating', type: 'sort' },
  { tag: 'has_site', type: 'filter' },
  { tag: 'worktime' },
];

function hasAttribute(business: Business, tag: string, value: string): boolean {
  const bill = billOf(business);
  if (bill?.tag !== tag) return value === 'true' && featuresOf(business).some((each) => each.tag === tag);
  const [, least, most] = /^(\d+),(\d+)$/.exec(value) ?? [];
  return Number(least) <= bill.amount && bill.amount <= Number(most);
}

export function passesFilters(object: MapObject, { attr, org_id, brand_id }: Filters): boolean {
  if (object.type !== 'branch') return !(attr ?? org_id ?? brand_id);
  return (
    (!org_id || orgOf(object).id === org_id) &&
    (!brand_id || brandOf(object)?.id === brand_id) &&
    Object.entries(attr ?? {}).every(([tag, value]) => hasAttribute(object, tag, value))
  );
}

/** Only what some match has is offered. */
export function offeredFilters(found: MapObject[]): object {
  const businesses = found.filter((object) => object.type === 'branch');
  const flags = businesses.flatMap(featuresOf).map(({ tag, name }) => ({ tag, label: name, type: 'flag' }));
  const bills = businesses.flatMap((business) => billOf(business) ?? []);
  const amounts = bills.map(({ amount }) => amount);
  const range = { min: Math.min(...amounts), max: Math.max(...amounts) };
  const ranges = bills.map(({ tag, label }) => ({ tag, label, type: 'range', range }));
  return {
    attributes: [
      ...OTHER_ENTRIES,
      ...new Map([...flags, ...ranges].map((each) => [each.tag, each])).values(),
    ],
  };
}
