import type { ServerDefinition } from '@mcp-2gis/runtime';
import * as tools from '@mcp-2gis/tools';

export const server: ServerDefinition = {
  name: 'mcp-2gis',
  guidance: tools.guidance,
  tools: [
    tools.searchPlaces,
    tools.getPlace,
    tools.geocodeAddress,
    tools.reverseGeocode,
    tools.verifyPlaces,
    tools.buildRoute,
    tools.calculateIsochrone,
    tools.calculateDistanceMatrix,
    tools.renderStaticMap,
    tools.authProbe,
  ],
  probe: tools.authProbe,
  startSandbox: async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true }),
};
