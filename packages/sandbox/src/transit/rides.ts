import { consecutive, metresBetween, type Point } from '../geometry.ts';
import { congestionAt } from '../navigation/traffic.ts';
import { secondOfDay } from '../world/clock.ts';
import type { Landmark, Line } from '../world/types.ts';

export interface Ride {
  kind: 'ride';
  line: Line;
  /** From boarding to alighting. */
  stops: Landmark[];
  /** The last stop in this direction. */
  terminus: Landmark;
  path: Point[];
  metres: number;
  seconds: number;
  waitSeconds: number;
}

const METRES_PER_SECOND = { bus: 22 / 3.6, metro: 42 / 3.6 };
const DWELL_SECONDS = 20;
const BUS_DELAY_AT_PEAK = 0.3;
const LONGEST_WAIT_SECONDS = 1800;

/** Minutes between vehicles: fewer in a rush hour. */
export function headwayOf(line: Line, unixSeconds: number): number {
  return congestionAt(line.town.point, unixSeconds) > 0 ? line.headways.rush : line.headways.usual;
}

/** Half the headway, or the time until the first vehicle. Infinite while the line is shut. */
function waitFor(line: Line, unixSeconds: number): number {
  const second = secondOfDay(line.town, unixSeconds);
  const [first, last] = [line.service.from * 3600, line.service.to * 3600];
  if (second > last || second < first - LONGEST_WAIT_SECONDS) return Infinity;
  return second < first ? first - second : headwayOf(line, unixSeconds) * 30;
}

/** Every ride on a line for someone who reaches `stop` at that time. */
export function ridesFrom(line: Line, stop: Landmark, unixSeconds: number): Ride[] {
  const waitSeconds = waitFor(line, unixSeconds);
  if (!line.stops.includes(stop) || waitSeconds === Infinity) return [];
  const delay = line.kind === 'bus' ? BUS_DELAY_AT_PEAK * congestionAt(stop.point, unixSeconds) : 0;
  const back = {
    stops: line.stops.toReversed(),
    stretches: line.stretches.map((stretch) => stretch.toReversed()).reverse(),
  };
  return [line, back].flatMap(({ stops, stretches }) => {
    const boarding = stops.indexOf(stop);
    return stops.slice(boarding + 1).map((_, passed): Ride => {
      const alighting = boarding + passed + 1;
      const path = [stop.point, ...stretches.slice(boarding, alighting).flatMap((part) => part.slice(1))];
      const metres = consecutive(path).reduce((sum, [a, b]) => sum + metresBetween(a, b), 0);
      return {
        kind: 'ride',
        line,
        stops: stops.slice(boarding, alighting + 1),
        terminus: stops.at(-1) as Landmark,
        path,
        metres: Math.round(metres),
        seconds: Math.round((metres / METRES_PER_SECOND[line.kind]) * (1 + delay)) + passed * DWELL_SECONDS,
        waitSeconds,
      };
    });
  });
}
