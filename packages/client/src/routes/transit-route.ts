import { buildTransitRouteEnums } from '@mcp-2gis/api';
import type { Located } from '../places/located.ts';
import { isRide, legsOf, lineOf, ridesOf, type TransitOption } from './legs.ts';
import { noTransit } from './no-route.ts';
import type { RouteOptions } from './options.ts';
import type { Route, Routes, RoutesContext } from './route.ts';

/** Walking legs come without asking for `pedestrian`. */
export const VEHICLES = buildTransitRouteEnums.transport.filter((kind) => kind !== 'pedestrian');

/** Another line is often as good, so a rider gets a choice unasked. */
const DEFAULT_ALTERNATIVES = 2;
const LONG_WAIT_SECONDS = 3600;

export async function findTransitRoutes(
  context: RoutesContext,
  points: readonly Located[],
  { alternatives = DEFAULT_ALTERNATIVES, locale }: RouteOptions,
  departure: Date | undefined,
): Promise<Routes> {
  const [source, ...via] = points.map(({ point: { lat, lon } }) => ({ point: { lat, lon } }));
  const target = via.pop();
  if (!source || !target) throw new Error('A route needs two points');
  const reply = await context.api.buildTransitRoute({
    body: {
      source,
      target,
      intermediate_points: via.length > 0 ? via : undefined,
      transport: VEHICLES,
      start_time: departure && Math.floor(departure.getTime() / 1000),
      enable_schedule: true,
      max_result_count: alternatives + 1,
      locale: buildTransitRouteEnums.locale.find((language) => language === locale?.navigation),
    },
  });
  const [best, ...others] = reply?.toSorted((a, b) => a.total_duration - b.total_duration) ?? [];
  if (!best) throw noTransit(points);
  if (alternatives > 0 && others.length > alternatives) {
    context.warn(
      'truncated',
      `Only the ${alternatives + 1} quickest routes are shown. Raise alternatives for more.`,
    );
  }

  const routeOf = (option: TransitOption): Route => {
    const rides = option.movements.filter(isRide).length;
    return {
      summary: {
        distance_meters: option.total_distance,
        duration_seconds: option.total_duration,
        // The reply's two counts of changes overlap.
        changes: rides > 0 ? rides - 1 : undefined,
        legs: legsOf(option, points),
      },
      line: () => option.movements.flatMap(lineOf),
      rides: () => ridesOf(option, points),
      steps: () => undefined,
      warn() {
        if (option !== best) return;
        if (rides === 0)
          context.warn('walk_only', '2GIS offers no ride that beats walking here, or has no transit data.');
        if (option.movements.some(({ waiting_duration = 0 }) => waiting_duration > LONG_WAIT_SECONDS)) {
          context.warn(
            'long_wait',
            'The best route includes a wait of over an hour: the line may not be running then.',
          );
        }
      },
    };
  };
  return [routeOf(best), ...others.slice(0, alternatives).map(routeOf)];
}
