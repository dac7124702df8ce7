import { bareId, type Detail } from '../replies.ts';

export const NEAREST_STATIONS: Detail = {
  fields: ['items.links'],
  read: ({ links }) => ({
    nearestStations: links?.nearest_stations?.map(({ id, name, comment, distance, route_types }) => ({
      id: bareId(id),
      name,
      line: comment,
      meters: distance,
      routeTypes: route_types,
    })),
  }),
};
