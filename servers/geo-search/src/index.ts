import type { ServerDefinition } from '@mcp-2gis/runtime';
import {
  authProbe,
  geocodeAddress,
  getPlace,
  guidance,
  renderStaticMap,
  reverseGeocode,
  searchPlaces,
  verifyPlaces,
} from '@mcp-2gis/tools';

export const server: ServerDefinition = {
  name: 'mcp-2gis-geo-search',
  guidance,
  tools: [searchPlaces, getPlace, geocodeAddress, reverseGeocode, verifyPlaces, renderStaticMap, authProbe],
  probe: authProbe,
  startSandbox: async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true }),
};
