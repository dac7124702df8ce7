import { metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { NavigationRejection } from '../http/reply.ts';
import { unixOf } from '../world/clock.ts';

const DEMO_KILOMETRES = 50;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;

export function spansOver(points: Point[], kilometres: number): boolean {
  return points.some((a) => points.some((b) => metresBetween(a, b) > kilometres * 1000));
}

export function checkDemoDistance(points: Point[], plan: Plan): void {
  if (plan === 'demo' && spansOver(points, DEMO_KILOMETRES)) {
    throw new NavigationRejection(
      403,
      `excessive distance between points for demo-keys, max (km): ${DEMO_KILOMETRES}`,
    );
  }
}

/** A `start_time` in Unix seconds; by default, now. */
export function startTimeOf(text: string | undefined, now: Date): number {
  if (text === undefined) return unixOf(now);
  const seconds = RFC_3339.test(text) ? unixOf(new Date(text)) : Number.NaN;
  if (Number.isNaN(seconds)) throw new NavigationRejection(400, 'start_time is in a non-RFC3339 form');
  return seconds;
}
