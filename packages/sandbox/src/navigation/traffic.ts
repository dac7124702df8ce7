import type { Point } from '../geometry.ts';
import { secondOfDay, townNear, unixOf } from '../world/clock.ts';

export type TrafficMode = 'jam' | 'statistics' | 'shortest';

/** In local hours. Each builds up evenly to its peak, and then clears. */
const RUSH_HOURS = [
  { start: 7, peak: 8.5, end: 10, height: 1 },
  { start: 16.5, peak: 18, end: 20, height: 0.9 },
];
const LIVE_REFRESH_SECONDS = 300;

/** From 0 on empty roads to 1 at the morning peak. */
export function congestionAt(point: Point, unixSeconds: number): number {
  const hour = secondOfDay(townNear(point), unixSeconds) / 3600;
  const levels = RUSH_HOURS.map(
    ({ start, peak, end, height }) =>
      height * Math.min((hour - start) / (peak - start), (end - hour) / (end - peak)),
  );
  return Math.max(0, ...levels);
}

/** What a whole trip meets. Only `statistics` heeds the departure asked for. */
export function congestionFor(mode: TrafficMode, start: Point, now: Date, departure = unixOf(now)): number {
  if (mode === 'shortest') return 0;
  const lastRefresh = unixOf(now) - (unixOf(now) % LIVE_REFRESH_SECONDS);
  return congestionAt(start, mode === 'jam' ? lastRefresh : departure);
}
