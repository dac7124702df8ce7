// A plan and its sheet, as what each driver needs to know.
import type { PlanTripResult } from '@mcp-2gis/client/types';
import { placeLink, readPlace } from '@mcp-2gis/geo';
import { ownColumns, sampleOf } from '../columns/find.ts';
import type { Input } from '../input.ts';
import type { DayOfOrders } from '../plan/day-of-orders.ts';
import type { Fleet } from '../plan/fleet/read.ts';
import type { Order } from '../plan/orders.ts';
import type { PlanPlaces } from '../plan/places.ts';
import { type Tour, type Visit, vehicleName } from '../plan/results.ts';
import { type OrderCells, SheetCells } from './order-cells.ts';
import { type Language, languageOf } from './words.ts';

type Place = PlanTripResult['start'];

export interface Spot {
  address: string;
  /** What 2GIS found, where the address is a name or is in doubt. */
  found?: string;
  isDoubtful?: boolean;
  link?: string;
}

export interface Stop extends Spot, Partial<OrderCells> {
  visit: Visit;
  /** From 1, as in `dgis_order`. A reload and a break have none. */
  number?: number;
  /** The number of a pick-up's delivery, or of a delivery's pick-up. */
  partner?: number;
}

export interface Handout {
  name: string;
  /** Its plate and its driver. */
  aliases: string[];
  tour: Tour;
  start: Spot;
  end?: Spot;
  stops: Stop[];
}

export interface Handouts {
  language: Language;
  tours: Handout[];
  /** The headings of the columns that the tours' sums are of, since those name the units. */
  headings: { load?: string; volume?: string };
  /** The names of the areas that the tours go round. */
  avoided: string[];
  unplanned: number;
  isSandbox: boolean;
  made: Date;
}

export interface Sources {
  input: Input;
  fleet: Fleet | undefined;
  day: DayOfOrders;
  trip: PlanTripResult;
  /** The orders that the stops' indexes stand for. */
  sent: readonly Order[];
  places: PlanPlaces;
}

function spotOf({ name, address, coordinates: point, ref, match }: Place): Spot {
  // The address of a bare point is only the nearest one, and would send a driver to the wrong door.
  if (match === 'coordinates' && point)
    return { address: `${point.lat}, ${point.lon}`, link: placeLink({ point }) };
  const parts = name && !address?.includes(name) ? [name, address] : [address];
  return {
    address: parts.filter(Boolean).join(', ') || `${point?.lat}, ${point?.lon}`,
    // A place with a name may be a business, whose id the site knows under another path.
    link: point && placeLink({ id: name ? undefined : ref?.replace('2gis:', ''), point }),
  };
}

function languageOfSheet({ table, columns }: Input): Language {
  const isAddress = (column: number): boolean => columns.some((each) => each.column === column);
  const own = ownColumns(table);
  const cellsIn = (some: number[]): string[] => some.flatMap((column) => sampleOf(table, column));
  const others = cellsIn(own.filter((column) => !isAddress(column)));
  return languageOf(
    own.map((column) => table.header[column] ?? ''),
    // Codes and e-mail addresses are Latin in any language.
    others.filter((text) => !/[@_]|^\S*\d\S*$/.test(text)),
    cellsIn(own.filter(isAddress)),
  );
}

export function handoutsOf({ input, fleet, day, trip, sent, places }: Sources): Handouts {
  const { table, columns } = day.sheet;
  const language = languageOfSheet(input);
  const cells = new SheetCells(table, columns.taken, language === 'ru' || language === 'kk' ? ',' : '.');

  function stopAt(visit: Visit, order: Order): Omit<Stop, 'visit'> {
    const [row] = order.rows;
    const pickup = visit.action === 'pickup' ? order.pickup : undefined;
    const own = (pickup ? columns.pickup : input.columns).map(({ column }) => column);
    const joined = pickup ? pickup.place : input.addresses[row];
    const typed =
      typeof joined !== 'string' ? '' : own.length === 1 ? cells.textAt(row, own[0] ?? 0) || joined : joined;
    const { address: found, link } = spotOf(visit.place);
    const isReadable = typed !== '' && readPlace(typed).kind === 'text';
    const isDoubtful = places.at(pickup?.place ?? order.place)?.finding.status === 'check';
    const address = isReadable ? typed : found;
    const isName = visit.place.name !== undefined && visit.place.match !== 'coordinates';
    return {
      address,
      found: isDoubtful || (isReadable && isName) ? found : undefined,
      isDoubtful,
      link,
      ...cells.of(
        order.rows,
        pickup !== undefined,
        (column, text) => own.includes(column) && address.includes(text),
      ),
    };
  }

  function handoutOf(tour: Tour): Handout {
    const name = vehicleName(tour);
    const numbered = tour.stops.filter(({ index }) => index !== undefined);
    const stops = tour.stops.map((visit): Stop => {
      const order = sent[visit.index ?? -1];
      if (!order) return { visit, ...spotOf(visit.place) };
      const partner =
        order.pickup && numbered.findIndex((other) => other !== visit && other.index === visit.index) + 1;
      return { visit, number: numbered.indexOf(visit) + 1, partner, ...stopAt(visit, order) };
    });
    const aliases = fleet?.vehicles.find((vehicle) => vehicle.name === name)?.aliases ?? [];
    const end = tour.end ?? trip.end;
    return {
      name,
      aliases: aliases.filter((alias) => !name.includes(alias)),
      tour,
      start: spotOf(tour.start ?? trip.start),
      end: end && spotOf(end),
      stops,
    };
  }

  const headingOf = (role: 'load' | 'volume'): string | undefined =>
    table.header[columns.taken.get(role)?.[0] ?? -1];
  const planned = new Set(trip.tours.flatMap(({ stops }) => stops.flatMap(({ index }) => index ?? [])));
  const unread = new Set(
    [...day.leftOut].flatMap(([row, { isFault }]) => (isFault ? [day.placed[row]?.first] : [])),
  );
  return {
    language,
    tours: trip.tours.map(handoutOf),
    headings: { load: headingOf('load'), volume: headingOf('volume') },
    avoided: trip.avoid_areas?.map(({ name }) => name) ?? [],
    unplanned: day.orders.length + unread.size - planned.size,
    isSandbox: trip.source === 'sandbox',
    made: new Date(),
  };
}
