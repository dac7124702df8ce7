import { metresBetween, type Point } from '../geometry.ts';
import { type Arrival, Network, stepsTo } from '../navigation/network.ts';
import { measure, ON_FOOT, type Totals } from '../navigation/travel.ts';
import type { Landmark, Line } from '../world/types.ts';
import { world } from '../world/world.ts';
import { type Ride, ridesFrom } from './rides.ts';

export interface Walk {
  /** A crossing leads from one platform to another. */
  kind: 'walk' | 'crossing';
  path: Point[];
  metres: number;
  seconds: number;
}

export type Leg = Walk | Ride;
export type Journey = Leg[];

const MAX_RIDES = 3;
const MAX_WALK_TO_STOP_METRES = 1500;
const MAX_WALK_ONLY_METRES = 3500;
const CROSSING = { kind: 'crossing', metres: 90, seconds: 120 } as const;

export function totalsOf(journey: Journey): Totals {
  return {
    distance: journey.reduce((sum, leg) => sum + leg.metres, 0),
    duration: journey.reduce(
      (sum, leg) => sum + leg.seconds + (leg.kind === 'ride' ? leg.waitSeconds : 0),
      0,
    ),
  };
}

const secondsOf = (journey: Journey) => totalsOf(journey).duration;
const quickestFirst = (journeys: Journey[]) => journeys.toSorted((a, b) => secondsOf(a) - secondsOf(b));

/** Finds journeys between the points of one request, on the given kinds of transport or on all. */
export class Planner {
  readonly #network = new Network('walking');
  readonly #nodes: Map<Point, Point | undefined>;
  readonly #explored = new Map<Point, Map<Point, Arrival>>();
  readonly #lines: Line[];

  constructor(points: Point[], kinds?: string[]) {
    this.#nodes = new Map(points.map((point) => [point, this.#network.attach(point)]));
    this.#lines = world.lines.filter(({ kind }) => kinds?.includes(kind) ?? true);
  }

  covers(point: Point): boolean {
    return this.#nodes.get(point) !== undefined;
  }

  /** The walk from one of the request's points to another or to a stop, unless it is too long. */
  #walk(from: Point, to: Point, maxMetres: number): Walk | undefined {
    const start = this.#nodes.get(from);
    const goal = this.#nodes.has(to) ? this.#nodes.get(to) : to;
    if (!start || !goal || metresBetween(from, to) > maxMetres) return undefined;
    const arrivals = this.#explored.get(start) ?? this.#network.explore([[start, 0]], (edge) => edge.metres);
    this.#explored.set(start, arrivals);
    const steps = stepsTo(arrivals, goal);
    if (!steps) return undefined;
    const { distance, duration } = measure(
      ON_FOOT,
      steps,
      metresBetween(from, start) + metresBetween(goal, to),
    );
    const path = [from, start, ...steps.map((step) => step.to), to];
    return distance > maxMetres ? undefined : { kind: 'walk', path, metres: distance, seconds: duration };
  }

  /** The quickest way to alight at each stop, with one more ride than the given ways to stops. */
  #rideOn(ways: [Landmark, Journey][], departure: number): [Landmark, Journey][] {
    const best = new Map<Landmark, Journey>();
    for (const [stop, way] of ways) {
      const fresh = this.#lines.filter(
        (line) => !way.some((leg) => leg.kind === 'ride' && leg.line === line),
      );
      for (const ride of fresh.flatMap((line) => ridesFrom(line, stop, departure + secondsOf(way)))) {
        const [end, journey] = [ride.stops.at(-1) as Landmark, [...way, ride]];
        const known = best.get(end);
        if (!known || secondsOf(journey) < secondsOf(known)) best.set(end, journey);
      }
    }
    return [...best];
  }

  /** For one ride, two and so on: the quickest way to alight at each stop. */
  alightings(source: Point, departure: number): [Landmark, Journey][][] {
    let ways = world.stops.flatMap((stop): [Landmark, Journey][] => {
      const walk = this.#walk(source, stop.point, MAX_WALK_TO_STOP_METRES);
      return walk ? [[stop, [walk]]] : [];
    });
    return Array.from({ length: MAX_RIDES }, () => {
      const round = this.#rideOn(ways, departure);
      ways = round.flatMap(([stop, way]) =>
        world.stops
          .filter(({ point }) => point === stop.point)
          .map((next): [Landmark, Journey] => [
            next,
            next === stop ? way : [...way, { ...CROSSING, path: [stop.point, next.point] }],
          ]),
      );
      return round;
    });
  }

  /** The journeys to any target, quickest first. More rides are offered only where they save time. */
  from(source: Point, departure: number): (target: Point) => Journey[] {
    const rounds = this.alightings(source, departure);
    return (target) => {
      const onFoot = this.#walk(source, target, MAX_WALK_ONLY_METRES);
      const journeys: Journey[] = [];
      for (const round of rounds) {
        const [best] = quickestFirst(
          round.flatMap(([stop, way]) => {
            const walk = this.#walk(target, stop.point, MAX_WALK_TO_STOP_METRES);
            return walk ? [[...way, { ...walk, path: walk.path.toReversed() }]] : [];
          }),
        );
        const toBeat = journeys[0] ? secondsOf(journeys[0]) : (onFoot?.seconds ?? Infinity);
        if (best && secondsOf(best) < toBeat) journeys.unshift(best);
      }
      return journeys.length === 0 && onFoot ? [[onFoot]] : journeys;
    };
  }
}
