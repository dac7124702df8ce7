import { shorten } from '../places/place.ts';
import type { RoadRoute } from './route.ts';

const MAX_STREETS = 3;
/** A street that carries less of the route than this would not be used to name it. */
const LEAST_SHARE = 0.05;

/** In the order in which the route first enters them. */
function metersByStreet({ maneuvers = [] }: RoadRoute): Map<string, number> {
  const meters = new Map<string, number>();
  for (const { outcoming_path: path } of maneuvers) {
    const street = shorten(path?.names?.join(', '));
    if (street) meters.set(street, (meters.get(street) ?? 0) + (path?.distance ?? 0));
  }
  return meters;
}

/** The route's main streets, in order, out of those that the fewest other routes take too. */
export function streetsSettingApart(route: RoadRoute, all: readonly RoadRoute[]): string[] | undefined {
  const others = all.filter((other) => other !== route).map(metersByStreet);
  const streets = [...metersByStreet(route)].map(([name, meters]) => ({
    name,
    meters,
    sharers: others.filter((other) => other.has(name)).length,
  }));
  const fewest = streets.reduce((least, { sharers }) => Math.min(least, sharers), others.length);
  const main = streets
    .filter(({ sharers }) => sharers === fewest)
    .sort((a, b) => b.meters - a.meters)
    .filter(({ meters }, rank) => rank === 0 || meters >= route.total_distance * LEAST_SHARE)
    .slice(0, MAX_STREETS);
  return main.length > 0
    ? streets.filter((street) => main.includes(street)).map(({ name }) => name)
    : undefined;
}
