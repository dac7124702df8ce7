import type { Trip } from '@mcp-2gis/client/tables';
import type { Table } from '@mcp-2gis/sheets';
import { count, duration, oneLine } from '../terminal.ts';
import { localParts, type RowResult, stayStart, type Tour } from './results.ts';

const MAX_LISTED = 20;

function describePlace({ name, address, coordinates }: Trip['start']): string {
  const parts = name && !address?.includes(name) ? [name, address] : [address];
  return oneLine(parts.filter(Boolean).join(', ') || `${coordinates?.lat}, ${coordinates?.lon}`);
}

function describeTour({ vehicle, stops, load, links, ...tour }: Tour): string[] {
  const [from, to] = [localParts(tour.departure_time), localParts(tour.arrival_time)];
  const facts = [
    count(stops.length, 'stop'),
    `${from.clock} to ${to.clock}${to.date === from.date ? '' : ` on ${to.date}`}`,
    `${(tour.distance_meters / 1000).toFixed(1)} km`,
    `${duration(tour.travel_seconds)} of travel`,
    ...(load === undefined ? [] : [`load ${load}`]),
  ];
  return [
    `Vehicle ${vehicle}: ${facts.join(', ')}`,
    ...stops.map(
      (stop) => `  ${stayStart(stop).clock}  ${oneLine(stop.id ?? '')}  ${describePlace(stop.place)}`,
    ),
    ...links.map((link) => `  ${link}`),
    '',
  ];
}

/** The sheet keeps the user's order of rows, so this is where a tour is seen in the order of its visits. */
export function describeTrip({ start, end, tours }: Trip): string[] {
  const [first] = tours;
  const day = first ? ` on ${localParts(first.departure_time).date}` : '';
  return [
    `From ${describePlace(start)}${end ? ` to ${describePlace(end)}` : ''}${day}.`,
    '',
    ...tours.flatMap(describeTour),
  ];
}

/** How many orders are planned, and the rows that need the user's eye. */
export function describeOrders(table: Table, results: readonly RowResult[]): string[] {
  const orders = [...results.entries()].filter(([, { finding }]) => finding.status !== 'empty');
  const planned = orders.filter(([, { cells }]) => cells).length;
  const troubled = orders.filter(([, { finding, cells }]) => !cells || finding.status !== 'ok');
  const lines = troubled.slice(0, MAX_LISTED).map(([row, { finding }]) => {
    // The candidates are too long for a terminal, and are in the sheet.
    const [note = ''] = (finding.note ?? '').split(/ Candidates?: /);
    return `  Row ${table.numberOf(row)}: ${oneLine(note)}`;
  });
  const more = troubled.length - lines.length;
  return [
    `Planned ${planned} of ${count(orders.length, 'order')}.`,
    ...lines,
    ...(more > 0 ? [`  And ${more} more: see dgis_note.`] : []),
  ];
}
