import { type ServerOptions, tools } from '@mcp-2gis/server';

export const server: ServerOptions = {
  name: 'mcp-2gis',
  tools: [
    tools.searchPlaces,
    tools.compareAreas,
    tools.getPlace,
    tools.geocodeAddress,
    tools.reverseGeocode,
    tools.verifyPlaces,
    tools.buildRoute,
    tools.compareRoutes,
    tools.calculateIsochrone,
    tools.calculateDistanceMatrix,
    tools.planTrip,
    tools.renderStaticMap,
    tools.authProbe,
  ],
};
