import type { ServerDefinition } from '@mcp-2gis/runtime';
import {
  authProbe,
  buildRoute,
  calculateDistanceMatrix,
  calculateIsochrone,
  geocodeAddress,
  guidance,
  renderStaticMap,
} from '@mcp-2gis/tools';

export const server: ServerDefinition = {
  name: 'mcp-2gis-routing',
  guidance,
  tools: [
    geocodeAddress,
    buildRoute,
    calculateIsochrone,
    calculateDistanceMatrix,
    renderStaticMap,
    authProbe,
  ],
  probe: authProbe,
  startSandbox: async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true }),
};
