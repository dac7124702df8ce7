import { at, sitesOf } from '../problem.ts';
import type { Halt, Timetable } from '../timetable.ts';
import { findOrder } from './best-order.ts';
import type { FetchedLegs } from './fetched-legs.ts';
import { Fetcher } from './fetcher.ts';
import { keepOrder } from './given-order.ts';
import { type Found, type LeftOut, neverFitting, whyLeftOut } from './left-out.ts';
import type { Rules } from './rules.ts';
import type { Source, Way } from './source.ts';
import { isUntimed, type StatedTour } from './sure-plan.ts';

/** A leg as the source gave it. */
interface FetchedWay extends Way {
  /** It was given for a moment an hour or more from its own. */
  isUntimed: boolean;
}

export interface PlannedTour extends Pick<Timetable, 'departure' | 'finish'> {
  vehicle: number;
  /** Each with the leg that leads to it. */
  halts: (Halt & { way: FetchedWay })[];
  /** From the last halt to the end. With no end it has no length. */
  lastWay: FetchedWay;
}

export interface PlannedTrip extends Pick<Found, 'isWhole'> {
  tours: PlannedTour[];
  /** In the order of the stops. */
  leftOut: LeftOut[];
}

const NO_WAY: FetchedWay = { seconds: 0, meters: 0, isUntimed: false };

async function findBestOrder(rules: Rules, fetcher: Fetcher, never: ReadonlySet<number>): Promise<Found> {
  const { stops, vehicles } = rules;
  const places = stops
    .flatMap((stop, index) => (never.has(index) ? [] : sitesOf(stop)))
    .map(({ place }) => place);
  const returns = vehicles.flatMap(({ start, end, reload }) =>
    [end ?? [], reload === undefined ? [] : start].flat(),
  );
  const { tours, isWhole } = await findOrder(rules, fetcher, {
    sources: [...new Set([...vehicles.map(({ start }) => start), ...places])],
    targets: [...new Set([...places, ...returns])],
  });
  const leftOut = await whyLeftOut(rules, fetcher, tours);
  return { tours, leftOut: leftOut.filter(({ stop }) => !never.has(stop)), isWhole };
}

function plannedTour(fetched: FetchedLegs, { vehicle, timetable, legs }: StatedTour): PlannedTour {
  if (!timetable) throw new Error('A plan has a tour that does not hold');
  const ways = legs.map((leg) => ({ ...leg.way, isUntimed: isUntimed(fetched, leg) }));
  let next = 0;
  const halts = timetable.halts.map((halt) => ({
    ...halt,
    way: halt.kind === 'break' ? NO_WAY : at(ways, next++),
  }));
  return {
    vehicle,
    departure: timetable.departure,
    finish: timetable.finish,
    halts,
    lastWay: ways[next] ?? NO_WAY,
  };
}

/** Plans the stops on travel times from the source, fetching only those that matter. Every leg is a fetched one. */
export async function planTours(rules: Rules, source: Source, keepsOrder = false): Promise<PlannedTrip> {
  const never = await neverFitting(rules, source.distances.length);
  if (never.length === rules.stops.length) return { tours: [], leftOut: never, isWhole: true };

  const fetcher = await Fetcher.of(source);
  const find = keepsOrder ? keepOrder : findBestOrder;
  const { tours, leftOut, isWhole } = await find(rules, fetcher, new Set(never.map(({ stop }) => stop)));
  return {
    tours: tours.map((tour) => plannedTour(fetcher.fetched, tour)),
    leftOut: [...never, ...leftOut].sort((a, b) => a.stop - b.stop),
    isWhole,
  };
}
