import { KeyLimit } from '@mcp-2gis/api';
import { distanceMeters, formatPoint, type Point } from '@mcp-2gis/geo';
import {
  type Allowance,
  allowancesFor,
  type Cell,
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
import { allowanceOf, need } from '../spending/needs.ts';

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
function matrixAllowance(context: CallContext, places: number, kind: TripKind): Allowance {
  const { usual, least } = allowancesFor(places, kind);
  const most = allowanceOf(context, 'matrix');
  const within = (key: keyof Allowance): number => Math.max(least[key], Math.min(usual[key], most[key]));
  return { units: within('units'), requests: within('requests') };
}

function advice(maxUnits: number): Words {
  const places = placesWithin(maxUnits);
  return places > 0
    ? `Plan at most ${places} stops in one call, such as one district or one vehicle at a time.`
    : words`${personalStep('raise that limit')}.`;
}

/** For `context.reserve`, where the stops are at this many different places. */
export function tripNeed(context: CallContext, places: number, kind: TripKind): Need & Allowance {
  const { units, requests } = matrixAllowance(context, places, kind);
  return { ...need('matrix', units, advice), requests };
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

/** 2GIS's matrix as the planner's source of travel times. `failures` gathers those of its requests. */
export function matrixSource(
  context: MatrixContext,
  points: readonly Point[],
  options: MatrixOptions,
  { units, requests }: Allowance,
  onAnswer: () => void,
): Source & { failures: Failure[] } {
  const travelTimes = new TravelTimes(context, options);
  const failures: Failure[] = [];
  return {
    units,
    requests,
    failures,
    distances: points.map((from) => points.map((to) => distanceMeters(from, to))),
    assumedPace: 1 / METERS_A_SECOND[options.transport],
    sureReachMeters: DEMO_KEY_KM * 1000,
    pause: context.giveWay,
    async fetch({ sources, targets }) {
      const ask = (): Promise<Table> =>
        travelTimes.between(
          sources.map((place) => points[place]),
          targets.map((place) => points[place]),
        );
      let table = await ask();
      // The refusal has taught the key's reach, so these cells now come back as too far, with no request.
      if (!table.isAnswered && table.failures.some(namesReach)) table = await ask();
      failures.push(...table.failures);
      onAnswer();
      return table.cells.map((row) =>
        row.map((cell) => cellOf(cell, table.failures, travelTimes.reachMeters)),
      );
    },
  };
}
