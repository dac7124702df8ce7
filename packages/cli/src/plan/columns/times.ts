// The columns that say on which day and at which hours an order is due.
import type { Table } from '@mcp-2gis/sheets';
import { isPlainDate } from '../../cells/day.ts';
import { readStatus } from '../../cells/words.ts';
import { mostCells, textAt } from '../../columns/find.ts';

import { type Choosing, isOfDelivery } from './choosing.ts';
import { dateIn, isRange } from './evidence.ts';

/** A marketplace fills in `Дата доставки` once the order has been delivered. */
function isOfClosedOrders(table: Table, column: number, statuses: number[]): boolean {
  const isClosed = (row: number): boolean => statuses.some((each) => readStatus(textAt(table, row, each)));
  return [...table.rows.keys()].every((row) => !textAt(table, row, column) || isClosed(row));
}

/** The statuses must have been taken. */
export function takeTimes(choosing: Choosing): void {
  const { table, taken, flagged, found, week } = choosing;
  const hasEnds = choosing.takenFor('earliest', 'latest').length > 0;
  const dates = choosing
    .columnsOf('date')
    .filter((column) => !isOfClosedOrders(table, column, choosing.takenFor('status')));
  const due = dates.filter((column) => isOfDelivery(table, column));
  const holdsRanges = (column: number): boolean => mostCells(table, column, isRange);
  const isDated = (column: number): boolean =>
    mostCells(table, column, (text) => isPlainDate(text) && dateIn(text)?.rest);
  // Beside the day of the delivery, a bare `Время` with a date of its own is when the order was made.
  const isMoment = (column: number): boolean =>
    due.length > 0 && isDated(column) && !isOfDelivery(table, column) && !holdsRanges(column);
  const hasHeading = (column: number): boolean =>
    found.some((each) => each.column === column && each.evidence > 0);
  choosing.take(
    'window',
    choosing.columnsOf('window').filter((column) => !isMoment(column) && (!hasEnds || hasHeading(column))),
  );

  // A window's own dates say more than `Дата начала`.
  const times = choosing.takenFor('window', 'earliest', 'latest');
  if (!choosing.take('date', times.some(isDated) ? due : dates) && !flagged.has('date') && week.length > 0)
    taken.set('date', week);
  // `Дата доставки` may hold the hours too.
  if (times.length === 0)
    choosing.take(
      'window',
      choosing.takenFor('date').filter((column) => !week.includes(column) && holdsRanges(column)),
    );
  const hasHours = choosing.take('hours', flagged.has('window') ? [] : undefined);
  if (!hasHours && !flagged.has('hours') && week.some(holdsRanges)) taken.set('hours', week);
}
