import { metresBetween, type Point } from '../geometry.ts';
import type { Town } from './types.ts';
import { world } from './world.ts';

const DAY_SECONDS = 86_400;

export function townNear(point: Point): Town {
  return world.towns.reduce((a, b) =>
    metresBetween(point, a.point) < metresBetween(point, b.point) ? a : b,
  );
}

/** Seconds since the town's last midnight. None of the towns moves its clocks. */
export function secondOfDay(town: Town, unixSeconds: number): number {
  return (((unixSeconds + town.timezoneOffset * 60) % DAY_SECONDS) + DAY_SECONDS) % DAY_SECONDS;
}

export function unixOf(date: Date): number {
  return Math.floor(date.getTime() / 1000);
}
