import { KeyLimit } from '@mcp-2gis/api';
import { distanceMeters, formatPoint, type Point } from '@mcp-2gis/geo';
import { wallTimeAt, type Zone } from '@mcp-2gis/time';
import {
  type Block,
  type Budget,
  budgetsFor,
  type Cell,
  isSmallTrip,
  placesWithin,
  type Source,
  type TripKind,
} from '@mcp-2gis/tours';
import { type Failure, personalStep, type Words, words } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../context.ts';
import { DEMO_KEY_KM } from '../matrix/blocks.ts';
import type { Cell as MatrixCell, MatrixContext, MatrixOptions } from '../matrix/cells.ts';
import { type Table, TravelTimes } from '../matrix/travel-times.ts';
import { trafficModeOf } from '../routes/options.ts';
import { allowanceOf, need } from '../spending/needs.ts';
import { secondsAfter } from '../time/clock.ts';
import { DAY_SECONDS, type TripClock } from './clock.ts';

/** In a straight line through a town. It only chooses the first cells to fetch. */
const METERS_A_SECOND: Record<MatrixOptions['transport'], number> = {
  driving: 6,
  taxi: 6,
  motorcycle: 6,
  truck: 5,
  bicycle: 3,
  scooter: 3,
  public_transport: 2.5,
  walking: 1.1,
};

/** What a trip usually takes, or as much of that as the call can have, but never too little to plan it. */
export function matrixBudget(context: CallContext, places: number, kind: TripKind): Budget {
  const { usual, least } = budgetsFor(places, kind);
  const most = allowanceOf(context, 'matrix');
  const within = (key: keyof Budget): number => Math.max(least[key], Math.min(usual[key], most[key]));
  return { units: within('units'), requests: within('requests') };
}

function advice(maxUnits: number): Words {
  const places = placesWithin(maxUnits);
  return places > 0
    ? `Plan at most ${places} stops in one call, such as one district or one vehicle at a time.`
    : words`${personalStep('raise that limit')}.`;
}

/** For `context.reserve`, where the stops are at this many different places. */
export function tripNeed(context: CallContext, places: number, kind: TripKind): Need {
  const { units, requests } = matrixBudget(context, places, kind);
  // One request gives a small trip a whole plan, so it waits for no more.
  return need('matrix', units, advice, isSmallTrip(places) ? 1 : requests);
}

/** Numbers the trip's points, so that stops at one point share their travel times and need none between them. */
export class PointList {
  readonly points: Point[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(point: Point): number {
    const key = formatPoint(point);
    const number = this.#numbers.get(key) ?? this.points.push(point) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

function cellOf(
  { status, duration_seconds, distance_meters }: MatrixCell,
  failures: Failure[],
  reachMeters: number,
): Cell | undefined {
  if (duration_seconds !== undefined && distance_meters !== undefined)
    return { seconds: duration_seconds, meters: distance_meters };
  if (failures.some(({ code }) => code.toUpperCase() === status)) return undefined;
  return status === 'TOO_FAR' ? { reachMeters } : 'no_route';
}

const namesReach = (failure: Failure): boolean => failure instanceof KeyLimit && failure.bounds === 'km';

const ROWS_BETWEEN_PAUSES = 20;

async function straightLines(context: CallContext, points: readonly Point[]): Promise<Float32Array[]> {
  const rows: Float32Array[] = [];
  for (const from of points) {
    if (rows.length % ROWS_BETWEEN_PAUSES === ROWS_BETWEEN_PAUSES - 1) await context.giveWay();
    rows.push(new Float32Array(points.map((to) => distanceMeters(from, to))));
  }
  return rows;
}

interface Fetching {
  options: MatrixOptions;
  clock: TripClock;
  /** That of the start. */
  zone: Zone;
  budget: Budget;
  stop: AbortSignal | undefined;
  onAnswer(): void;
}

/** 2GIS's matrix as the planner's source of travel times. `failures` gathers those of its requests. */
export async function matrixSource(
  context: MatrixContext,
  points: readonly Point[],
  { options, clock, zone, budget, stop, onAnswer }: Fetching,
): Promise<Source & { failures: Failure[] }> {
  const travelTimes = new TravelTimes(context, options);
  const failures: Failure[] = [];
  async function fetch({ sources, targets, moment }: Block): Promise<(Cell | undefined)[][]> {
    const departure = clock.leavesNow && moment === 0 ? undefined : secondsAfter(clock.departure, moment);
    const [origins = [], destinations = []] = [sources, targets].map((places) =>
      places.map((place) => points[place]),
    );
    const ask = (): Promise<Table> => travelTimes.between(origins, destinations, undefined, departure);
    let table = await ask();
    // The refusal has taught the key's reach, so these cells now come back as too far, with no request.
    if (!table.isAnswered && table.failures.some(namesReach)) table = await ask();
    failures.push(...table.failures);
    onAnswer();
    return table.cells.map((row) => row.map((cell) => cellOf(cell, table.failures, travelTimes.reachMeters)));
  }
  // A request may be waiting a minute for its units, which whoever stops the planning should not have to.
  const stopped = new Promise<[]>((resolve) => stop?.addEventListener('abort', () => resolve([])));
  return {
    ...budget,
    failures,
    distances: await straightLines(context, points),
    traffic: trafficModeOf(options, clock.leavesNow ? undefined : clock.departure),
    timeOfDay: (wallTimeAt(clock.departure.getTime(), zone) / 1000) % DAY_SECONDS,
    assumedPace: 1 / METERS_A_SECOND[options.transport],
    sureReachMeters: DEMO_KEY_KM * 1000,
    pause: context.giveWay,
    signal: context.signal(),
    stop,
    fetch: stop ? (block) => Promise.race([fetch(block), stopped]) : fetch,
  };
}
