// Every tool whose answer has places, run so that it gives its scene.
import type { Call } from '../call.ts';
import { contextOf } from '../context.ts';
import { METHODS } from '../generated/methods.ts';
import type { Envelope, PlanTripResult } from '../generated/types.ts';
import { fetchedOf, SCREEN_VERTICES } from '../maps/fetched.ts';
import type { Piece } from '../maps/pieces.ts';
import type { Entries } from '../scene/entries.ts';
import { finishedScene } from '../scene/from-call.ts';
import { legendScene } from '../scene/from-legend.ts';
import { addressScene, claimsScene, placeScene, surroundingsScene } from '../scene/from-places.ts';
import { planScene, type SheetOfPlan } from '../scene/from-plan.ts';
import { searchScene } from '../scene/from-search.ts';
import { areasScene, isochroneScene, matrixScene, optionsScene, routeScene } from '../scene/from-travel.ts';
import type { Scene } from '../scene/scene.ts';

type Given = Record<string, unknown>;
type View = (call: Call, given: unknown) => Promise<{ scene: Scene }>;

function view<Result extends object>(
  load: () => Promise<{ answer(call: Call, given: unknown): Promise<Result> }>,
  sceneOf: (result: Result & Envelope, entries: Entries, given: Given) => Scene,
  widen: (given: Given) => unknown = (given) => given,
): View {
  return async (call, given) => {
    const pieces: Piece[] = [];
    call.onFetched = (piece) => pieces.push(piece);
    const result = { ...(await (await load()).answer(call, widen(Object(given)))), ...call.envelope() };
    const fetched = fetchedOf(await contextOf(call), pieces, SCREEN_VERTICES);
    return { scene: finishedScene(result, fetched, (entries) => sceneOf(result, entries, Object(given))) };
  };
}

/** Hours come with a search at no cost, and would cost a unit for each place later. */
const withHours = (given: Given): Given => ({ ...given, include: [given.include ?? [], 'hours'].flat() });

export const VIEWS: ReadonlyMap<string, View> = new Map([
  ['build_route', view(METHODS.buildRoute, routeScene)],
  ['calculate_distance_matrix', view(METHODS.calculateDistanceMatrix, matrixScene)],
  ['calculate_isochrone', view(METHODS.calculateIsochrone, isochroneScene)],
  ['compare_areas', view(METHODS.compareAreas, areasScene)],
  ['compare_routes', view(METHODS.compareRoutes, optionsScene)],
  ['geocode_address', view(METHODS.geocodeAddress, addressScene)],
  ['get_place', view(METHODS.getPlace, placeScene)],
  ['plan_trip', view(METHODS.planTrip, (plan, entries) => planScene(plan, entries))],
  [
    'render_static_map',
    view(async () => (await import('../methods/render-static-map.ts')).withoutPicture, legendScene),
  ],
  ['reverse_geocode', view(METHODS.reverseGeocode, surroundingsScene)],
  ['search_places', view(METHODS.searchPlaces, searchScene, withHours)],
  ['verify_places', view(METHODS.verifyPlaces, claimsScene)],
]);

/** For a sheet's plan, some of whose rows never came to the planner. */
export const sceneOfPlan = (plan: PlanTripResult, sheet: SheetOfPlan): Scene =>
  finishedScene(plan, undefined, (entries) => planScene(plan, entries, sheet));
