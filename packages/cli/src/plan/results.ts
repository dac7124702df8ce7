// What a plan means for each row of the sheet.
import { codeOfNotFound, type Finding, findingOfUnplanned } from '@mcp-2gis/client/tables';
import type { PlanTripResult } from '@mcp-2gis/client/types';
import type { Point } from '@mcp-2gis/geo';
import { type Cell, numberCell } from '@mcp-2gis/sheets';
import { pickupCells, type RowFinding } from '../output/columns.ts';
import type { DayOfOrders } from './day-of-orders.ts';
import type { Order } from './orders.ts';
import type { Place, PlanPlaces } from './places.ts';

export type Tour = PlanTripResult['tours'][number];
export type Visit = Tour['stops'][number];

/** A plan, with the orders that its stops' indexes stand for. There is no trip where no address was found. */
export interface Planned {
  trip?: PlanTripResult;
  sent: readonly Order[];
}

/** What the sheet shows of one row. */
export interface RowResult {
  finding: RowFinding;
  fingerprint?: string;
  /** For `PLAN_COLUMNS`. Only a planned order has them. */
  cells?: Cell[];
  /** For `PICKUP_COLUMNS`. */
  pickup?: Cell[];
  /** Whether the user has to look at its note. */
  isDoubtful?: boolean;
}

/** The local date and time of day of a time in the result, or of so many seconds after it. */
export function localParts(time: string, secondsLater = 0): { date: string; clock: string } {
  const wall = time.replace(/(Z|[+-]\d\d:\d\d)$/, '');
  const later = new Date(Date.parse(`${wall}Z`) + secondsLater * 1000).toISOString();
  return { date: later.slice(0, 10), clock: later.slice(11, 16) };
}

export const stayStart = ({ arrival_time, wait_seconds }: Visit): ReturnType<typeof localParts> =>
  localParts(arrival_time, wait_seconds);

export const vehicleName = ({ vehicle, vehicle_id }: Tour): string => vehicle_id ?? String(vehicle);

interface Turn {
  tour: Tour;
  visit: Visit;
  /** From 1, among the tour's orders and pick-ups. */
  position: number;
  /** The last reload before it. */
  reload?: Visit;
}

function turnsOf({ trip, sent }: Planned, action: 'pickup' | undefined): Map<Order | undefined, Turn> {
  const turns = new Map<Order | undefined, Turn>();
  for (const tour of trip?.tours ?? []) {
    let position = 0;
    let reload: Visit | undefined;
    for (const visit of tour.stops) {
      if (visit.action === 'reload') reload = visit;
      if (visit.index === undefined) continue;
      position++;
      if (visit.action === action) turns.set(sent[visit.index], { tour, visit, position, reload });
    }
  }
  return turns;
}

const PENDING: Finding = { status: 'pending', note: 'It was not looked up.' };

const ownPoint = (point: Point): Place => ({ finding: { status: 'ok', ...point }, fingerprint: '' });

/** One for each row. */
export function rowResults(day: DayOfOrders, planned: Planned, places: PlanPlaces): RowResult[] {
  const [turns, pickups] = [turnsOf(planned, undefined), turnsOf(planned, 'pickup')];
  const unplanned = new Map(planned.trip?.unplanned.map((stop) => [planned.sent[stop.index], stop]));
  const hasLoads = day.sheet.columns.taken.has('load');

  function resultOf(order: Order): RowResult {
    const [turn, fetched, stop] = [turns.get(order), pickups.get(order), unplanned.get(order)];
    const place = order.point ? undefined : places.at(order.place);
    const from = order.pickup?.point
      ? ownPoint(order.pickup.point)
      : order.pickup && places.at(order.pickup.place);
    const ofPoint: Finding =
      stop && !stop.place && stop.detail !== 'at_pickup'
        ? findingOfUnplanned(stop)
        : { status: 'ok', ...order.point };
    const finding = order.point ? ofPoint : (place?.finding ?? PENDING);
    const lacksPickup = order.pickup && !order.pickup.point && !from?.located;
    const otherCause = lacksPickup && place?.located ? 'pickup' : 'no_lookup';
    const whyUnsent =
      place?.refusal ?? (finding.status === 'not_found' ? codeOfNotFound(finding) : otherCause);
    const arrival = turn && stayStart(turn.visit);
    const note = sentences(
      stop && `Not planned (${stop.reason}).`,
      (stop?.place || stop?.detail === 'at_pickup') && stop.message,
      stop?.reason === 'window' && order.closing,
      !turn && !stop && `Not planned (${whyUnsent}).`,
      turn && finding.status === 'check' && 'Planned, but check the address.',
      finding.note,
      order.pickup &&
        from?.finding.status !== 'ok' &&
        `Check its pick-up. ${(from?.finding ?? PENDING).note ?? 'Nothing was found.'}`,
      order.note,
      turn &&
        arrival?.date !== localParts(turn.tour.departure_time).date &&
        `The arrival is on ${arrival?.date}.`,
      turn?.visit.window_unconfirmed &&
        'Its window may be missed: a way up to it was timed for another hour.',
      turn?.reload && !order.pickup && `It is loaded at the reload at ${stayStart(turn.reload).clock}.`,
      turn && hasLoads && order.load === undefined && 'It has no load, which counts as 0.',
    );
    const name = turn && vehicleName(turn.tour);
    const isPending = order.pickup && (from?.finding ?? PENDING).status === 'pending';
    return {
      finding: isPending ? { status: 'pending', note } : { ...finding, note },
      isDoubtful: finding.status !== 'ok' || (from && from.finding.status !== 'ok'),
      fingerprint: place?.fingerprint,
      cells:
        turn && name && arrival
          ? [
              /^[1-9]\d{0,8}$/.test(name) ? numberCell(Number(name)) : name,
              numberCell(turn.position),
              arrival.clock,
            ]
          : undefined,
      pickup: from && [
        ...(fetched ? [numberCell(fetched.position), stayStart(fetched.visit).clock] : ['', '']),
        ...pickupCells(from.finding),
        from.finding.status === 'ok' ? from.fingerprint : '',
      ],
    };
  }

  const results = day.placed.map(({ row, place, point }): RowResult => {
    const why = day.leftOut.get(row);
    if (!why) return { finding: { status: 'empty' } };
    // What an earlier run found for a row of another day is kept for that day's plan.
    const known = typeof place === 'string' && !point && !why.isFault ? places.at(place) : undefined;
    return known
      ? { finding: { ...known.finding, note: why.message }, fingerprint: known.fingerprint }
      : { finding: why.finding };
  });
  for (const order of day.orders) {
    const result = resultOf(order);
    for (const row of order.rows) results[row] = result;
  }
  return results;
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
