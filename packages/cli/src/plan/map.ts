// What the map must show of a sheet beside its plan, so that no order vanishes from the page.
import type { LeftOutOrder, SheetOfPlan } from '@mcp-2gis/client/scene';
import type { DayOfOrders } from './day-of-orders.ts';
import type { LeftOut } from './left-out.ts';
import type { Order } from './orders.ts';
import type { PlanPlaces } from './places.ts';

/** What an earlier run found keeps no error code. */
const RECALLED: Record<string, string> = { not_found: 'place_not_found', check: 'unverified' };

function reasonOf({ kind, source }: LeftOut): string {
  if (kind === 'unreadable') return source ? kind : 'faulty';
  return kind === 'otherDay' ? 'other_day' : kind;
}

/** `addresses` are as typed, one for each row. */
export function sheetOfPlan(
  day: DayOfOrders,
  sent: readonly Order[],
  places: PlanPlaces,
  addresses: readonly unknown[],
): SheetOfPlan {
  const { table } = day.sheet;
  const named = (row: number): Omit<LeftOutOrder, 'reason'> => {
    const address = addresses[row];
    return {
      row: table.numberOf(row),
      id: day.placed[row]?.id,
      input: typeof address === 'string' ? address : undefined,
    };
  };
  const wasSent = new Set(sent);
  const notFound = day.orders.flatMap((order): LeftOutOrder[] => {
    if (wasSent.has(order)) return [];
    const isFound = order.point ?? places.at(order.place)?.located;
    const pickup = isFound ? order.pickup?.place : undefined;
    const { refusal, candidates, finding } = places.at(pickup ?? order.place) ?? {};
    const reason = refusal ?? RECALLED[finding?.status ?? 'pending'] ?? 'no_lookup';
    return [
      { ...named(order.rows[0]), ...(pickup && { input: pickup, isAtPickup: true }), reason, candidates },
    ];
  });
  const ordered = new Set(day.orders.flatMap(({ rows }) => rows));
  const setAside = day.placed.flatMap(({ row, id }): LeftOutOrder[] => {
    const why = day.leftOut.get(row);
    if (why) return [{ ...named(row), ...why.source, reason: reasonOf(why), isSkipped: !why.isFault }];
    return id && !ordered.has(row) ? [{ ...named(row), reason: 'no_address' }] : [];
  });
  return {
    leftOut: [...notFound, ...setAside].sort((a, b) => a.row - b.row),
    unnamedRows: sent.map(({ rows: [row] }) => (day.placed[row]?.id ? undefined : table.numberOf(row))),
  };
}
