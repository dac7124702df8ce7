// The targets that do not depend on the machine, so that the tests and the benchmark share them.

import { catalogItems, json, type Responder, type Script } from '@mcp-2gis/sandbox/stand-in';
import { readShared } from './recordings.ts';
import { routeOf, routes } from './samples.ts';
import { addressAt, building } from './town-data.ts';

export const TOKEN_BUDGETS = { averageTool: 450, tenPlaces: 1000, almatyRoute: 500 };
export const MAX_ROUND_TRIPS = 3;

export const almatyScript = (): Script => ({
  routing: json(readShared('2gis/replies/routing/v7-driving-detailed-two-routes-almaty.json')),
});
export const ALMATY_ROUTE: [string, object] = [
  'build_route',
  { points: ['43.238, 76.905', '43.2365, 76.9455'], include_steps: true, trust_coordinates: true },
];

export const houseAsked: Responder = (response, request) =>
  catalogItems([building(Number(/\d+$/.exec(request.query.q ?? '')))])(response, request);

export const fiveStopScript = (deliver: (responder: Responder) => Responder): Script => ({
  geocoder: deliver(houseAsked),
  routing: deliver(routes(routeOf(10))),
});
export const FIVE_STOPS: [string, object] = ['build_route', { points: [1, 2, 3, 4, 5].map(addressAt) }];
