import type { Town } from '@mcp-2gis/sandbox';
import type { PlaceCall } from './case.ts';
import type { Random } from './random.ts';
import { housesIn } from './truth.ts';

type Extra = Record<string, unknown>;

export const geocode = (address: unknown, extra?: Extra): PlaceCall => ({
  tool: 'geocode_address',
  args: { address, ...extra },
  placeIn: (data) => data.items[0],
});

export const reverse = (point: unknown, extra?: Extra): PlaceCall => ({
  tool: 'reverse_geocode',
  args: { point, ...extra },
  placeIn: (data) => data.point,
});

export const search = (near: unknown, extra?: Extra): PlaceCall => ({
  tool: 'search_places',
  args: { query: 'аптека', near, ...extra },
  placeIn: (data) => data.center,
});

export const isochrone = (origin: unknown, extra?: Extra): PlaceCall => ({
  tool: 'calculate_isochrone',
  args: { origin, minutes: [3], transport: 'walking', ...extra },
  placeIn: (data) => data.origin,
});

export const route = (points: unknown, index: number, extra?: Extra): PlaceCall => ({
  tool: 'build_route',
  args: { points, ...extra },
  placeIn: (data) => data.points[index],
});

export const map = (markers: unknown[], index: number, extra?: Extra): PlaceCall => ({
  tool: 'render_static_map',
  args: { markers, width: 120, height: 90, ...extra },
  placeIn: (data) => data.markers[index],
});

/** Gives the place to a tool as the only one of its call. */
export function alone(random: Random, place: unknown, extra?: Extra): PlaceCall {
  if (random.int(1, 25) === 1) return map([place], 0, extra);
  return random.pick([geocode, reverse, search, isochrone])(place, extra);
}

export const someRef = (random: Random, town: Town): string =>
  `2gis:${random.pick(housesIn(town)).building.id}`;

/** Gives the place to any tool. A route's other end lies in `town`. */
export function anyTool(random: Random, place: unknown, town: Town, extra?: Extra): PlaceCall {
  if (random.int(1, 4) > 1) return alone(random, place, extra);
  const index = random.int(0, 1);
  return route([someRef(random, town)].toSpliced(index, 0, place as string), index, extra);
}
