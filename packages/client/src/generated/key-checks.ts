// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { Api } from '@mcp-2gis/api';

export const KEY_CHECKS: {
  service: string;
  send?(api: Pick<Api, 'searchPlaces' | 'geocode' | 'buildRoute' | 'buildIsochrone' | 'getDistanceMatrix' | 'renderMap'>): Promise<unknown>;
}[] = [
    {
      service: 'places',
      send: (api) => api.searchPlaces({ query: { q: 'Москва, кафе', page_size: 1 } }),
    },
    {
      service: 'geocoder',
      send: (api) => api.geocode({ query: { lat: 55.7558, lon: 37.6173, page_size: 1 } }),
    },
    {
      service: 'routing',
      send: (api) => api.buildRoute({
        body: {
          points: [{ lat: 55.7558, lon: 37.6173, type: 'stop' }, { lat: 55.7601, lon: 37.6186, type: 'stop' }],
          transport: 'driving',
        },
      }),
    },
    {
      service: 'isochrone',
      send: (api) => api.buildIsochrone({ body: { start: { lat: 55.7558, lon: 37.6173 }, durations: [600], transport: 'walking' } }),
    },
    {
      service: 'matrix',
      send: (api) => api.getDistanceMatrix({
        query: { version: '2.0' },
        body: {
          points: [{ lat: 55.7558, lon: 37.6173 }, { lat: 55.7601, lon: 37.6186 }],
          sources: [0],
          targets: [1],
        },
      }),
    },
    {
      service: 'static',
      send: (api) => api.renderMap({ query: { s: '120x90', c: '55.7558,37.6173', z: 12 } }),
    },
  ];
