// One loopback server that gives each of the four APIs' answers about the same places.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { building, STREET, TEN_CAFES, TOWN } from '../support/town-data.ts';

type Place = (typeof TEN_CAFES)[number] | ReturnType<typeof building>;

export const HOUSES = 200;

const catalog = (items: Place[]): object => ({ meta: { code: 200 }, result: { items, total: items.length } });

const google = (places: Place[]): object => ({
  status: 'OK',
  results: places.map((place) => ({
    name: place.name,
    formatted_address: place.full_address_name,
    geometry: { location: { lat: place.point.lat, lng: place.point.lon }, location_type: 'ROOFTOP' },
    place_id: place.id,
    rating: 'reviews' in place ? place.reviews.general_rating : undefined,
    types: ['reviews' in place ? 'cafe' : 'street_address'],
  })),
});

function amap(places: Place[]): object {
  const pois = places.map(({ id, name, address_name, point }) => ({
    id,
    name,
    address: address_name,
    typecode: '050500',
    location: `${point.lon},${point.lat}`,
  }));
  if (pois.length > 1) return { status: '1', suggestion: { keywords: [] }, pois };
  const geocodes = pois.map(({ name, location }) => ({
    ...{ country: 'Россия', province: 'Тестовская область', city: TOWN, district: 'Центральный район' },
    ...{ street: STREET, number: name.split(' ').at(-1), location, level: 'house' },
  }));
  return { status: '1', geocodes };
}

const mapbox = (places: Place[]): object => ({
  type: 'FeatureCollection',
  attribution: 'Mock',
  features: places.map(({ id, type, name, full_address_name, point }) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [point.lon, point.lat] },
    properties: {
      name,
      mapbox_id: id,
      feature_type: type === 'branch' ? 'poi' : 'address',
      full_address: full_address_name,
      coordinates: { longitude: point.lon, latitude: point.lat },
      context: {},
    },
  })),
});

/** By the first step of the path. Index 0 holds the cafés, and each other a house. */
const BODIES = new Map(
  Object.entries({ '3.0': catalog, maps: google, v3: amap, search: mapbox }).map(([api, reply]) => [
    api,
    Array.from({ length: HOUSES + 1 }, (_, house) =>
      Buffer.from(JSON.stringify(reply(house === 0 ? TEN_CAFES : [building(house)]))),
    ),
  ]),
);

export interface Mock {
  host: string;
  /** Takes over a request by returning true. */
  intercept?: (response: ServerResponse) => boolean;
  close(): void;
}

export async function startMock(): Promise<Mock> {
  const server = createServer(({ url = '' }, response) => {
    if (mock.intercept?.(response)) return;
    const house = Number(/(?:%20|\+)(\d+)(?:&|$)/.exec(url)?.[1] ?? 0);
    const body = BODIES.get(url.slice(1, url.indexOf('/', 1)))?.[house];
    const headers = { 'content-type': 'application/json', 'content-length': body?.length ?? 0 };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  // A connection must outlast the other contenders' turns.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mock: Mock = {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
  return mock;
}
