import { metersBetween } from '@mcp-2gis/geo';
import type { Item } from '../places/item.ts';

/** Between two records of one name. A park or an interchange is this wide. */
const NAMESAKE_METERS = 500;
/** The next station of a line is never this close. */
const INTERCHANGE_METERS = 250;
const CAR_PARK_METERS = 60;
const CAR_PARK = /парков|паркинг|стоянк|тұрақ|parking|car park|موقف|مواقف/iu;

/** A business is named "Name, kind". */
export const titleOf = ({ name }: { name?: string }): string | undefined =>
  name?.split(',')[0]?.toLowerCase();

const isCarPark = ({ type, name = '' }: Item): boolean => type === 'parking' || CAR_PARK.test(name);

/** Whether 2GIS often has several records for one place of this kind. */
export const mayRepeat = (item: Item): boolean => item.type === 'station' || isCarPark(item);

/** A station has a record for each line. A car park, a park or a sight can also be a business, under another id. */
function isSamePlace(a: Item, b: Item): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  const areStations = a.type === 'station' && b.type === 'station' && a.subtype === b.subtype;
  const isOneBusiness = a.type !== b.type && [a.type, b.type].includes('branch');
  if (!areStations && !(isOneBusiness && ![a.type, b.type].includes('station'))) return false;
  const meters = metersBetween(a.point, b.point) ?? Number.POSITIVE_INFINITY;
  if (!areStations && isCarPark(a) && isCarPark(b)) return meters <= CAR_PARK_METERS;
  if (a.name && titleOf(a) === titleOf(b)) return meters <= NAMESAKE_METERS;
  return areStations && a.subtype === 'metro' && meters <= INTERCHANGE_METERS;
}

/** The business has the hours and the rating, and an interchange may have a name on each line. */
function merged(records: [Item, ...Item[]]): Item {
  const [first] = records;
  const all = (field: 'name' | 'line'): string | undefined =>
    [...new Set(records.flatMap((record) => record[field] ?? []))].join(' / ') || undefined;
  if (first.type === 'station') return { ...first, name: all('name'), line: all('line') };
  const business = records.find(({ type }) => type === 'branch') ?? first;
  const carPark = records.find(({ type }) => type === 'parking');
  return carPark ? { ...business, isPaid: carPark.isPaid, capacity: carPark.capacity } : business;
}

/** Each place once, where its first record stood. The records that repeat it leave gaps. */
export function withoutRepeats(items: Item[]): (Item | undefined)[] {
  const places: [Item, ...Item[]][] = [];
  const slots = items.map((item) => {
    // Two businesses, or two car parks, never become one by way of a third record.
    const isRival = ({ type, id }: Item): boolean =>
      type === item.type && type !== 'station' && id !== item.id;
    const known = places.find(
      (records) => records.some((each) => isSamePlace(each, item)) && !records.some(isRival),
    );
    if (known) known.push(item);
    else places.push([item]);
    return known ? undefined : places.at(-1);
  });
  return slots.map((records) => records && merged(records));
}

export const eachOnce = (items: Item[]): Item[] => withoutRepeats(items).filter((item) => item !== undefined);
