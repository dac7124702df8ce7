import { catalogItems, json, type Responder } from '@mcp-2gis/sandbox/stand-in';
import { SAMPLES } from '@mcp-2gis/tools/samples';
import type { Json } from './connect.ts';

export const HOME = 'Sampleton, Main Street 10';

/** For each tool, the call in its YAML's `sample`, which the sandbox answers. */
export const SAMPLE_CALLS = Object.fromEntries(
  Object.entries(SAMPLES).map(([name, { call }]) => [name, call]),
) as { [Name in keyof typeof SAMPLES]: (typeof SAMPLES)[Name]['call'] };

export const FROM = 'lat=57.3,lon=40.2';
export const TO = 'lat=57.31,lon=40.22';

/** For each 2GIS endpoint, a call that sends one request there and none elsewhere. */
export const CALL_TO = {
  places: ['search_places', { query: 'аптека' }],
  byId: ['geocode_address', { address: '2gis:7000000100000001' }],
  geocoder: ['reverse_geocode', { point: FROM, trust_coordinates: true }],
  routing: ['build_route', { points: [FROM, TO], trust_coordinates: true }],
  isochrone: ['calculate_isochrone', { origin: FROM, minutes: [10], trust_coordinates: true }],
  transit: ['build_route', { points: [FROM, TO], transport: 'public_transport', trust_coordinates: true }],
  matrix: [
    'calculate_distance_matrix',
    { origins: [FROM], destinations: [TO], transport: 'driving', trust_coordinates: true },
  ],
  static: ['render_static_map', { center: FROM, trust_coordinates: true }],
} satisfies Record<string, [string, object]>;

export const PHARMACY = {
  id: '7000000100000001',
  type: 'branch',
  name: 'Здоровье, аптека',
  address_name: 'улица Ленина, 15',
  adm_div: [{ id: '7000000200000001', name: 'Тестоград', type: 'city' }],
  point: { lat: 57.3001, lon: 40.2001 },
  reviews: { general_rating: 4.5 },
};

export const onePharmacy: Responder = catalogItems([PHARMACY]);

/** A route from FROM to TO, zigzagging so that no vertex is redundant. */
export function routeOf(stepCount: number, verticesPerStep = 2): Record<string, unknown> {
  const last = stepCount * (verticesPerStep - 1);
  const vertex = (n: number): string =>
    `${(40.2 + (0.02 * n) / last).toFixed(7)} ${(57.3 + (0.01 * n) / last + (n % 2) * 0.000713).toFixed(7)}`;
  const maneuvers = Array.from({ length: stepCount }, (_, step) => {
    const line = Array.from({ length: verticesPerStep }, (_, n) => vertex(step * (verticesPerStep - 1) + n));
    return {
      comment: `Плавный поворот направо на ${step + 1}-й Краснознамённый проезд`,
      outcoming_path: {
        distance: 100,
        duration: 10,
        names: ['Большая Октябрьская'],
        geometry: [{ selection: `LINESTRING(${line.join(', ')})` }],
      },
    };
  });
  return { total_distance: stepCount * 100, total_duration: stepCount * 10, maneuvers };
}

export const routes = (...result: object[]): Responder => json({ type: 'result', status: 'OK', result });

/** A ragged ring around FROM. */
export function zoneOf(minutes: number, vertices = 8): Record<string, unknown> {
  const ring = Array.from({ length: vertices + 1 }, (_, index) => {
    const n = index % vertices;
    const [angle, radius] = [(2 * Math.PI * n) / vertices, minutes * 0.001 * (1 + (n % 2) / 10)];
    return `${(40.2 + radius * Math.cos(angle)).toFixed(6)} ${(57.3 + radius * Math.sin(angle)).toFixed(6)}`;
  });
  return { duration: minutes * 60, geometry: `MULTIPOLYGON(((${ring.join(', ')})))` };
}

export const zones = (...isochrones: object[]): Responder => json({ status: 'OK', isochrones });

/** Answers every pair of a matrix request, last first. `cellOf` gets the two points. */
export function cells(cellOf: (from: Json, to: Json) => object): Responder {
  return (response, request) => {
    const { points, sources, targets } = request.body;
    const routes = sources.flatMap((source_id: number) =>
      targets.map((target_id: number) => ({
        source_id,
        target_id,
        status: 'OK',
        ...cellOf(points[source_id], points[target_id]),
      })),
    );
    json({ routes: routes.reverse() })(response, request);
  };
}

export const ONE_PIXEL_PNG: Buffer = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);
