import type { Trip } from '@mcp-2gis/client/tables';
import { type Finding, findingOfPlace, findingOfUnplanned } from '@mcp-2gis/client/tables';
import { type Cell, numberCell } from '@mcp-2gis/sheets';
import type { Orders } from './orders.ts';

export type Tour = Trip['tours'][number];
type Visit = Tour['stops'][number];

/** What the sheet shows of one row. */
export interface RowResult {
  finding: Finding;
  /** For `PLAN_COLUMNS`. Only a planned order has them. */
  cells?: Cell[];
}

/** The local date and time of day of a time in the result, or of so many seconds after it. */
export function localParts(time: string, secondsLater = 0): { date: string; clock: string } {
  const wall = time.replace(/(Z|[+-]\d\d:\d\d)$/, '');
  const later = new Date(Date.parse(`${wall}Z`) + secondsLater * 1000).toISOString();
  return { date: later.slice(0, 10), clock: later.slice(11, 16) };
}

export const stayStart = ({ arrival_time, wait_seconds }: Visit): ReturnType<typeof localParts> =>
  localParts(arrival_time, wait_seconds);

/** By row. */
export function rowResults(
  { orders, setAside }: Orders,
  trip: Trip,
  hasCapacity: boolean,
): Map<number, RowResult> {
  const byStop = new Map<number, RowResult>();
  for (const tour of trip.tours) {
    for (const [position, visit] of tour.stops.entries()) {
      if (visit.action || visit.index === undefined) continue;
      const finding = findingOfPlace(visit.place);
      const { date, clock } = stayStart(visit);
      const note = sentences(
        finding.status === 'check' && 'Planned, but check the address.',
        finding.note,
        date !== localParts(tour.departure_time).date && `The arrival is on ${date}.`,
        hasCapacity && orders[visit.index]?.stop.load === undefined && 'It has no load, which counts as 0.',
      );
      const cells = [numberCell(tour.vehicle), numberCell(position + 1), clock];
      byStop.set(visit.index, { finding: { ...finding, note }, cells });
    }
  }
  for (const stop of trip.unplanned) {
    const finding = findingOfUnplanned(stop);
    const note = sentences(`Not planned (${stop.reason}).`, stop.place && stop.message, finding.note);
    byStop.set(stop.index, { finding: { ...finding, note } });
  }

  const results = new Map<number, RowResult>([...setAside].map(([row, finding]) => [row, { finding }]));
  for (const [index, { row }] of orders.entries())
    results.set(row, byStop.get(index) ?? { finding: { status: 'pending' } });
  return results;
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
