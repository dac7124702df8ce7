// Generated from specs/ by `pnpm codegen`. Do not edit.

export type Host = 'catalog' | 'routing' | 'static' | 'tiles';

export const HOSTS: Record<Host, { url: string; urlVariable: string; keyVariables: string[]; unitsPerMinute: number }> = {
  catalog: {
    url: 'https://catalog.api.2gis.com',
    urlVariable: 'DGIS_CATALOG_URL',
    keyVariables: [],
    unitsPerMinute: 600,
  },
  routing: {
    url: 'https://routing.api.2gis.com',
    urlVariable: 'DGIS_ROUTING_URL',
    keyVariables: ['DGIS_ROUTING_API_KEY', 'ROUTING_API_KEY'],
    unitsPerMinute: 600,
  },
  static: {
    url: 'https://static.maps.2gis.com',
    urlVariable: 'DGIS_STATIC_URL',
    keyVariables: [],
    unitsPerMinute: 3000,
  },
  tiles: {
    url: 'https://tile0.maps.2gis.com',
    urlVariable: 'DGIS_TILES_URL',
    keyVariables: [],
    unitsPerMinute: 3000,
  },
};
