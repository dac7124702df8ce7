import type { Point } from '@mcp-2gis/geo';
import { metersToLine } from '@mcp-2gis/geo/outlines';
import { type MatrixContext, type MatrixOptions, matrixNeed } from '../../matrix/cells.ts';
import { TravelTimes } from '../../matrix/travel-times.ts';
import type { Find } from '../finds.ts';
import { ascending } from '../order.ts';
import type { Leg } from './legs.ts';

/** A stop at a place during one leg. Timing it takes two units: the way there and the way on. */
export interface Visit {
  find: Find;
  point: Point;
  leg: Leg;
}

/** The visits worth timing, likeliest first: every place from its nearest leg, and only then from its other legs. */
export function visitsTo(finds: Find[], legs: Leg[], widthMeters: number): Visit[] {
  const visits = finds.flatMap((find) => {
    const { point } = find.item;
    if (!point) return [];
    return legs
      .map((leg) => ({ find, point, leg, meters: metersToLine(point, leg.line) }))
      .filter(({ meters }) => meters <= widthMeters)
      .sort((a, b) => a.meters - b.meters)
      .map((visit, rank) => ({ ...visit, rank }));
  });
  return visits.sort((a, b) => a.rank - b.rank || a.meters - b.meters);
}

export interface Detours {
  /** Each place once, with its least detour where one is known. */
  finds: Find[];
  hasFailures: boolean;
}

/** The direct trip is timed by the matrix too, since the router's own time for it may differ. */
export async function measureDetours(
  context: MatrixContext,
  legs: Leg[],
  visits: Visit[],
  options: MatrixOptions,
): Promise<Detours> {
  if (visits.length === 0) return { finds: [], hasFailures: false };
  const plans = legs.map((leg) => ({ leg, own: visits.filter((visit) => visit.leg === leg) }));
  await context.reserve(
    plans.flatMap(({ own }) => [matrixNeed(1, own.length + 1), matrixNeed(own.length, 1)]),
  );
  const times = new TravelTimes(context, options);
  const tables = await Promise.all(
    plans.map(async ({ leg: { from, to }, own }) => {
      const points = own.map(({ point }) => point);
      const [there, onward] = await Promise.all([
        times.between([from], [to, ...points]),
        times.between(points, [to]),
      ]);
      return { own, there, onward };
    }),
  );

  // A time that is missing makes every sum with it NaN.
  let secondsBefore = 0;
  const timed = tables.flatMap(({ own, there, onward }) => {
    const [direct = Number.NaN, ...toEach] = there.cells.flat().map((cell) => cell.duration_seconds);
    const legStart = secondsBefore;
    secondsBefore += direct;
    return own.flatMap(({ find: { item, shown } }, index): Find[] => {
      const out = toEach[index] ?? Number.NaN;
      const detour = out + (onward.cells[index]?.[0]?.duration_seconds ?? Number.NaN) - direct;
      if (Number.isNaN(legStart + detour)) return [];
      return [
        { item, shown: { ...shown, duration_seconds: legStart + out, detour_seconds: Math.max(0, detour) } },
      ];
    });
  });

  const failures = tables.flatMap(({ there, onward }) => [...there.failures, ...onward.failures]);
  // A wait is all that the places of a rate-limited request lack, so they are not left out.
  const failure = failures.find(({ code }) => code === 'rate_limited') ?? failures[0];
  if (failure && (failure.code === 'rate_limited' || timed.length === 0)) throw failure;
  if (failure) context.warn('requests_failed', `Some detours are missing: ${failure.message}`);

  const leastFirst = ascending(ascending(timed, 'duration_seconds'), 'detour_seconds');
  const finds = [...new Set(visits.map(({ find }) => find))];
  return {
    finds: finds.map((find) => leastFirst.find(({ item }) => item === find.item) ?? find),
    hasFailures: failure !== undefined,
  };
}
