// Which part of a tool's result is its rows.
import type { MapMethods } from '@mcp-2gis/client/types';

export type MethodName = keyof MapMethods;
type ResultOf<Name extends MethodName> = Awaited<ReturnType<MapMethods[Name]>>;
type RecordsOf<Result> = (result: Result, given: Record<string, unknown>) => object[];

/** For results whose rows are not simply their one list. The types hold each to its method. */
const RECORDS: { [Name in MethodName]?: RecordsOf<ResultOf<Name>> } = {
  searchPlaces: ({ items }) => items,
  compareRoutes: ({ options }) => options,
  getPlace: ({ source: _, warnings: __, ...details }) => [details],
  renderStaticMap: ({ markers = [] }) => markers,
  // A claim that was not found has nothing else to be known by.
  verifyPlaces: ({ results }, { claims }) =>
    results.map(({ index, id, verdict, ...rest }) => ({
      id,
      claim: Array.isArray(claims) && claims.length === results.length ? claims[index] : index + 1,
      verdict,
      ...rest,
    })),
  // Directions are too long for one cell.
  buildRoute: ({ routes }) =>
    routes.flatMap(({ steps, ...route }, index) =>
      (steps?.length ? steps : [route]).map((part) => ({ route: index + 1, ...part })),
    ),
  calculateIsochrone: ({ places, zones }) => places ?? zones,
  calculateDistanceMatrix: ({ origins, destinations, matrix }) =>
    matrix.flatMap((row, from) =>
      row.map((cell, to) => ({ from: origins[from], to: destinations[to], ...cell })),
    ),
  compareAreas: ({ areas }) =>
    areas.flatMap(({ categories, ...area }) =>
      categories.length > 0 ? categories.map((category) => ({ ...area, ...category })) : area,
    ),
  planTrip: ({ tours, unplanned }) => [
    ...tours.flatMap(({ vehicle, vehicle_id, stops }) => {
      let order = 0;
      return stops.map((stop) => ({
        vehicle: vehicle_id ?? vehicle,
        order: stop.index === undefined ? undefined : ++order,
        ...stop,
      }));
    }),
    ...unplanned.map(({ reason, ...stop }) => ({ unplanned: reason, ...stop })),
  ],
};

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Any other result has its first list of objects as its rows, or else is one row. */
function usualRecords({ source: _, warnings: __, ...result }: Record<string, unknown>): object[] {
  const lists = Object.values(result).filter((value) => Array.isArray(value) && value.every(isRecord));
  return lists.find((list) => list.length > 0) ?? lists[0] ?? [result];
}

/** `method` is absent for a server's own tool. */
export function recordsOf(method: MethodName | undefined, result: object, given: unknown): object[] {
  const records = (method && RECORDS[method]) ?? usualRecords;
  return (records as RecordsOf<object>)(result, isRecord(given) ? given : {});
}
