import type { Point } from '@mcp-2gis/sandbox';
import { catalogItems, raw, type StandIn, startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { ONE_PIXEL_PNG, routes } from '../support/samples.ts';
import type { Random } from './random.ts';

/** Where Ufa and Nalchik are: a swap moves a point by only 156 km and 17 km. */
const CENTRES: Point[] = [
  { lat: 54.735, lon: 55.958 },
  { lat: 43.485, lon: 43.607 },
];
const SPREAD_DEGREES = 0.03;

/** Points in one town of the mirrorland. */
export function townPoints(random: Random, count: number): Point[] {
  const { lat, lon } = random.pick(CENTRES);
  const shift = (): number => (random.next() - 0.5) * SPREAD_DEGREES;
  return Array.from({ length: count }, () => ({ lat: lat + shift(), lon: lon + shift() }));
}

/** A stand-in with a house at every point and a road between any two, so that no swap lands in a void. */
export function startMirrorland(): Promise<StandIn> {
  return startStandIn({
    geocoder(response, request) {
      const point = { lat: Number(request.query.lat), lon: Number(request.query.lon) };
      const address = 'Зеркальная улица, 1';
      const house = { id: '7000000100000001', type: 'building', name: address, address_name: address, point };
      catalogItems([house])(response, request);
    },
    routing(response, request) {
      const line = request.body.points.map(({ lat, lon }: Point) => `${lon} ${lat}`).join(', ');
      const path = { distance: 1000, duration: 100, geometry: [{ selection: `LINESTRING(${line})` }] };
      const found = { total_distance: 1000, total_duration: 100, maneuvers: [{ outcoming_path: path }] };
      routes(found)(response, request);
    },
    static: raw(200, ONE_PIXEL_PNG, { 'content-type': 'image/png' }),
  });
}
