import { type ServerOptions, tools } from '@mcp-2gis/server';

export const server: ServerOptions = {
  name: 'mcp-2gis-routing',
  tools: [
    tools.geocodeAddress,
    tools.buildRoute,
    tools.compareRoutes,
    tools.calculateIsochrone,
    tools.calculateDistanceMatrix,
    tools.planTrip,
    tools.renderStaticMap,
    tools.authProbe,
  ],
};
