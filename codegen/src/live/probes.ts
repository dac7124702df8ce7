import { valueAt } from '../json.ts';

/** A real address, as the geocoder found it. Every probe stays within a demo key's reach of it. */
export interface Site {
  address: string;
  id: string;
  townId: string;
  districtId: string;
  point: { lat: number; lon: number };
}

export interface Answer {
  status: number;
  json: unknown;
}

export interface Probe {
  operation: string;
  /** What the tools rely on, where the documentation does not say. */
  fact?: string;
  request(
    site: Site,
    previous?: unknown,
  ): { path?: Record<string, unknown>; query?: Record<string, unknown>; body?: object };
  /** Fields that the spec leaves optional, and that this request must bring for the tools to work. */
  expects?: string[];
  /** `previous` is the reply to the probe before this one. */
  holds?(answer: Answer, site: Site, previous: unknown): boolean;
}

export const ADDRESS_FIELDS = [
  'items.point',
  'items.adm_div',
  'items.address',
  'items.timezone_offset',
  'items.search_attributes.dgis_address_details',
];

const UNKNOWN_ID = '70000009999999999';
export const listAt = (json: unknown, ...path: (string | number)[]): unknown[] =>
  [valueAt(json, path) ?? []].flat();
export const itemsOf = ({ json }: Answer): unknown[] => listAt(json, 'result', 'items');
const isNotFound = ({ json }: Answer): boolean => valueAt(json, ['meta', 'error', 'type']) === 'itemNotFound';
export const away = ({ point }: Site, steps: number): Site['point'] => ({
  lat: point.lat - 0.004 * steps,
  lon: point.lon + 0.004 * steps,
});
export const lonLat = ({ point }: Site): string => `${point.lon},${point.lat}`;
const latLon = ({ lat, lon }: Site['point']): string => `${lat.toFixed(5)},${lon.toFixed(5)}`;
const townOf = ({ address }: Site): string => address.split(',')[0] ?? address;
const withoutTown = ({ address }: Site): string => address.slice(address.indexOf(',') + 1).trim();
const itemAt = (answer: Answer, { id }: Site): unknown =>
  itemsOf(answer).find((item) => String(valueAt(item, ['id'])).split('_')[0] === id);
export const stops = (site: Site, types: string[]): object[] =>
  types.map((type, index) => ({ ...away(site, index), type }));
export const pair = (site: Site): object => ({
  points: [site.point, away(site, 2)],
  sources: [0],
  targets: [1],
});
const hourAgo = (): number => Math.floor(Date.now() / 1000 - 3600) * 1000;
const cellIsOk = ({ json }: Answer): boolean => valueAt(json, ['routes', 0, 'status']) === 'OK';

/** A map of 320 by 240 pixels at zoom 16, with a marker so many pixels east of its centre. */
function markerEastBy({ point }: Site, pixels: number): ReturnType<Probe['request']> {
  const lon = point.lon + (pixels * 360) / (256 * 2 ** 16);
  return { query: { s: '320x240', c: latLon(point), z: 16, pt: latLon({ ...point, lon }) } };
}

function tileAt({ point }: Site, z: number): ReturnType<Probe['request']> {
  const x = point.lon / 360 + 0.5;
  const y = 0.5 - Math.asinh(Math.tan((point.lat * Math.PI) / 180)) / (2 * Math.PI);
  return { path: { tileset: 'online_sd', z, x: Math.floor(x * 2 ** z), y: Math.floor(y * 2 ** z) } };
}

function isNearestFirst(answer: Answer, { point }: Site): boolean {
  const distances = itemsOf(answer)
    .filter((item) => valueAt(item, ['type']) === 'building')
    .map((item) => {
      const [lat, lon] = ['lat', 'lon'].map((key) => Number(valueAt(item, ['point', key])));
      return Math.hypot(
        (lat ?? 0) - point.lat,
        ((lon ?? 0) - point.lon) * Math.cos((point.lat * Math.PI) / 180),
      );
    });
  return distances.length > 0 && distances[0] === Math.min(...distances);
}

/** Each costs one unit. The geocoder's own operation is checked by the lookup of the site. */
export const PROBES: Probe[] = [
  {
    operation: 'geocode',
    fact: 'An exact address comes with precision, its town, its postcode and its offset',
    request: ({ address }) => ({ query: { q: address, fields: ADDRESS_FIELDS } }),
    expects: [
      'search_attributes.dgis_address_details.precision',
      'address_name',
      'adm_div.0.id',
      'address.postcode',
      'timezone_offset',
    ].map((field) => `result.items.0.${field}`),
  },
  {
    operation: 'geocode',
    fact: 'With sort=distance, the nearest building comes first',
    request: (site) => ({
      query: {
        ...site.point,
        radius: 2000,
        sort: 'distance',
        location: lonLat(site),
        fields: ['items.point'],
        page_size: 10,
      },
    }),
    holds: isNearestFirst,
  },
  {
    operation: 'geocode',
    fact: 'The building that holds a point is on the first page, with its outline',
    request: (site) => ({
      query: {
        ...site.point,
        radius: 2000,
        sort: 'distance',
        location: lonLat(site),
        fields: ['items.geometry.hover'],
        page_size: 10,
      },
    }),
    holds: (answer, site) =>
      /^(?:MULTI)?POLYGON/.test(String(valueAt(itemAt(answer, site), ['geometry', 'hover']))),
  },
  {
    operation: 'geocode',
    fact: 'With location, an address that names no town is found',
    request: (site) => ({ query: { q: withoutTown(site), location: lonLat(site), page_size: 10 } }),
    holds: (answer, site) => itemAt(answer, site) !== undefined,
  },
  {
    operation: 'geocode',
    fact: 'A town in the text outweighs a location elsewhere',
    request: (site) => ({
      query: { q: site.address, location: `${site.point.lon + 5},${site.point.lat}`, page_size: 10 },
    }),
    holds: (answer, site) => itemAt(answer, site) !== undefined,
  },
  {
    operation: 'geocode',
    fact: 'A search by type finds a town by its name',
    request: (site) => ({ query: { q: townOf(site), type: ['adm_div.city', 'adm_div.settlement'] } }),
    holds: (answer) => valueAt(itemsOf(answer)[0], ['type']) === 'adm_div',
  },
  {
    operation: 'searchPlaces',
    fact: 'A radius of 40,000 m is taken, and ratings, hours, postcodes and stations come to this key',
    request: (site) => ({
      query: {
        q: 'аптека',
        point: lonLat(site),
        radius: 40_000,
        fields: ['items.reviews', 'items.schedule', 'items.rubrics', 'items.address', 'items.links'],
        page_size: 10,
      },
    }),
    holds: (answer) =>
      [
        ['reviews', 'general_rating'],
        ['reviews', 'general_review_count_with_stars'],
        ['schedule'],
        ['address', 'postcode'],
        ['links', 'nearest_stations'],
      ].every((path) => itemsOf(answer).some((item) => valueAt(item, path))),
  },
  {
    operation: 'getPlacesById',
    fact: 'A paid field is left out, not refused',
    request: ({ id }) => ({
      query: { id: [id], fields: ['items.point', 'items.contact_groups', 'items.links'] },
    }),
    holds: (answer) => itemsOf(answer).length === 1,
  },
  {
    operation: 'getPlacesById',
    fact: 'An unknown id is itemNotFound',
    request: () => ({ query: { id: [UNKNOWN_ID] } }),
    holds: isNotFound,
  },
  {
    operation: 'getPlacesById',
    fact: 'An unknown id in a list is left out, or makes it itemNotFound',
    request: ({ id }) => ({ query: { id: [id, UNKNOWN_ID] } }),
    holds: (answer) => isNotFound(answer) || itemsOf(answer).length === 1,
  },
  {
    operation: 'buildRoute',
    fact: 'alternative: 0 gives one route, and a via point shows among its waypoints',
    request: (site) => ({
      body: {
        points: stops(site, ['stop', 'pref', 'stop']),
        alternative: 0,
        output: 'detailed',
        need_payment_info: true,
      },
    }),
    expects: ['result.0.maneuvers.0.comment', 'result.0.maneuvers.0.outcoming_path.geometry.0.selection'],
    holds: ({ json }) =>
      listAt(json, 'result').length === 1 && listAt(json, 'result', 0, 'waypoints').length === 3,
  },
  {
    operation: 'buildRoute',
    fact: 'A departure three days ahead is taken',
    request: (site) => ({
      body: {
        points: stops(site, ['stop', 'stop']),
        traffic_mode: 'statistics',
        utc: Math.floor(Date.now() / 1000) + 3 * 86_400,
      },
    }),
    holds: ({ json }) => valueAt(json, ['status']) === 'OK',
  },
  {
    operation: 'buildRoute',
    fact: 'A departure an hour ago is taken, and a route on open roads has no are_locked_roads_ignored',
    request: (site) => ({
      body: { points: stops(site, ['stop', 'stop']), traffic_mode: 'statistics', utc: hourAgo() / 1000 },
    }),
    expects: ['result.0.total_duration'],
    holds: ({ json }) => valueAt(json, ['result', 0, 'are_locked_roads_ignored']) !== true,
  },
  {
    operation: 'buildTransitRoute',
    fact: 'A departure an hour ago is taken',
    request: (site) => ({
      body: {
        source: { point: site.point },
        target: { point: away(site, 3) },
        transport: ['bus', 'metro', 'tram'],
        start_time: hourAgo() / 1000,
        enable_schedule: true,
        max_result_count: 3,
      },
    }),
    expects: ['0.movements.0.type', '0.movements.0.moving_duration'],
  },
  {
    operation: 'buildIsochrone',
    fact: 'A zone of one minute can be built, for a departure an hour ago',
    request: ({ point }) => ({
      body: {
        start: point,
        durations: [60, 600],
        transport: 'walking',
        start_time: new Date(hourAgo()).toISOString(),
        detailed_response: true,
      },
    }),
    expects: ['isochrones.0.geometry'],
    holds: ({ json }) => valueAt(json, ['status']) === 'OK',
  },
  {
    operation: 'getDistanceMatrix',
    fact: 'A departure an hour ago is taken',
    request: (site) => ({
      query: { version: '2.0' },
      body: { ...pair(site), type: 'statistics', start_time: new Date(hourAgo()).toISOString() },
    }),
    expects: ['routes.0.distance', 'routes.0.duration'],
    holds: cellIsOk,
  },
  {
    operation: 'getDistanceMatrix',
    fact: "truck_params takes the Routing API's field names, and only some of them",
    request: (site) => ({
      query: { version: '2.0' },
      body: { ...pair(site), transport: 'truck', truck_params: { mass: 3, height: 2.5 } },
    }),
    holds: cellIsOk,
  },
  {
    operation: 'renderMap',
    fact: 'Tiles are 256 pixels wide, and a marker 8 pixels inside the frame is taken',
    request: (site) => markerEastBy(site, 152),
  },
  {
    operation: 'renderMap',
    fact: 'A marker outside the frame is refused, not cropped',
    request: (site) => markerEastBy(site, 240),
    holds: ({ status }) => status === 400,
  },
  {
    operation: 'renderMap',
    fact: 'A query of 7,000 characters with bare separators is taken',
    request: (site) => ({
      query: {
        s: '320x240',
        pt: `${latLon(site.point)}~n:1`,
        ls: `${Array.from({ length: 385 }, (_, n) => latLon(away(site, n / 100)))}~w:5`,
      },
    }),
  },
  {
    operation: 'getTile',
    fact: 'Tiles reach zoom 18',
    request: (site) => tileAt(site, 18),
  },
  {
    operation: 'getTile',
    fact: 'Tiles start at zoom 2',
    request: (site) => tileAt(site, 2),
  },
];
