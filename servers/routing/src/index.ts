import type { ServerDefinition } from '@mcp-2gis/runtime';
import * as tools from '@mcp-2gis/tools';

export const server: ServerDefinition = {
  name: 'mcp-2gis-routing',
  guidance: tools.guidance,
  tools: [
    tools.geocodeAddress,
    tools.buildRoute,
    tools.calculateIsochrone,
    tools.calculateDistanceMatrix,
    tools.renderStaticMap,
    tools.authProbe,
  ],
  probe: tools.authProbe,
  startSandbox: async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true }),
};
