import { withoutCandidates } from '@mcp-2gis/client/tables';
import type { PlanTripResult as Trip } from '@mcp-2gis/client/types';
import { count, duration, oneLine } from '../terminal.ts';
import type { DayOfOrders } from './day-of-orders.ts';
import {
  localParts,
  type Planned,
  type RowResult,
  stayStart,
  type Tour,
  type Visit,
  vehicleName,
} from './results.ts';

const MAX_LISTED = 20;

function describePlace({ name, address, coordinates }: Trip['start']): string {
  const parts = name && !address?.includes(name) ? [name, address] : [address];
  return oneLine(parts.filter(Boolean).join(', ') || `${coordinates?.lat}, ${coordinates?.lon}`);
}

function describeVisit(visit: Visit, isDoubtful: boolean): string {
  const { action, id = '', place, departure_time } = visit;
  const until = `until ${localParts(departure_time).clock}`;
  if (action === 'break' || action === 'reload') return `  ${stayStart(visit).clock}  ${action} ${until}`;
  const doubt = isDoubtful ? '  (check: see dgis_note)' : '';
  return `  ${stayStart(visit).clock}  ${oneLine(id)}  ${action ? 'pick up at ' : ''}${describePlace(place)}${doubt}`;
}

function describeTour(tour: Tour, doubtful: readonly boolean[]): string[] {
  const { stops, load, volume, links, start } = tour;
  const [from, to] = [localParts(tour.departure_time), localParts(tour.arrival_time)];
  const facts = [
    count(stops.filter(({ index }) => index !== undefined).length, 'stop'),
    `${from.clock} to ${to.clock}${to.date === from.date ? '' : ` on ${to.date}`}`,
    `${(tour.distance_meters / 1000).toFixed(1)} km`,
    `${duration(tour.travel_seconds)} of travel`,
    ...(load === undefined ? [] : [`load ${load}`]),
    ...(volume === undefined ? [] : [`volume ${volume}`]),
    ...(start ? [`from ${describePlace(start)}`] : []),
  ];
  return [
    `Vehicle ${oneLine(vehicleName(tour))}: ${facts.join(', ')}`,
    ...stops.map((visit) => describeVisit(visit, doubtful[visit.index ?? -1] ?? false)),
    ...links.map((link) => `  ${link}`),
    '',
  ];
}

/** The sheet keeps the user's order of rows, so this is where a tour is seen in the order of its visits. */
export function describeTrip({ trip, sent }: Planned, results: readonly RowResult[]): string[] {
  if (!trip) return [];
  const { start, end, tours } = trip;
  const doubtful = sent.map(({ rows: [row] }) => results[row]?.isDoubtful ?? false);
  const [first] = tours;
  const day = first ? ` on ${localParts(first.departure_time).date}` : '';
  return [
    `From ${describePlace(start)}${end ? ` to ${describePlace(end)}` : ''}${day}.`,
    '',
    ...tours.flatMap((tour) => describeTour(tour, doubtful)),
  ];
}

/** How many orders are planned, and the rows that need the user's eye. */
export function describeOutcome(
  { sheet: { table }, orders, leftOut, placed }: DayOfOrders,
  results: readonly RowResult[],
): string[] {
  const faults = [...leftOut].flatMap(([row, { isFault }]) => (isFault ? [row] : []));
  const rows = [...orders.map(({ rows: [row] }) => row), ...faults].sort((a, b) => a - b);
  const all = orders.length + new Set(faults.map((row) => placed[row]?.first)).size;
  const planned = rows.filter((row) => results[row]?.cells).length;
  const troubled = rows.flatMap((row) => {
    const result = results[row];
    return result && (!result.cells || result.isDoubtful) ? [[row, result] as const] : [];
  });
  const lines = troubled.slice(0, MAX_LISTED).map(([row, { finding }]) => {
    // The candidates are too long for a terminal, and are in the sheet.
    const note = withoutCandidates(finding.note ?? '');
    // The tours name orders by their numbers, which a row's is easily taken for.
    const id = placed[row]?.id;
    return `  Row ${table.numberOf(row)}${id ? ` (order ${oneLine(id)})` : ''}: ${oneLine(note)}`;
  });
  const more = troubled.length - lines.length;
  return [
    `Planned ${planned} of ${count(all, 'order')}.`,
    ...lines,
    ...(more > 0 ? [`  And ${more} more: see dgis_note.`] : []),
  ];
}
