// A flat country for the stand-in, in which every answer can be worked out by hand.
import { catalogError, catalogItems, nothingFound } from '../support/index.ts';
import { cells, PHARMACY, routes } from '../support/samples.ts';
import { wktHolds } from '../support/wkt.ts';

const METERS_PER_LAT = 111_195;
const METERS_PER_LON = METERS_PER_LAT * Math.cos((57.3 * Math.PI) / 180);

/** Metres east and north of the middle. */
export const at = (east, north) => ({
  lat: 57.3 + north / METERS_PER_LAT,
  lon: 40.2 + east / METERS_PER_LON,
});
const offsets = (a, b) => [(b.lon - a.lon) * METERS_PER_LON, (b.lat - a.lat) * METERS_PER_LAT];
const wktOf = (spots) =>
  spots
    .map(([east, north]) => at(east, north))
    .map(({ lat, lon }) => `${lon} ${lat}`)
    .join(', ');

export const shop = (id, east, north, more = {}) => ({
  ...PHARMACY,
  id: `${id}`,
  point: at(east, north),
  ...more,
});
export const rated = (general_rating) => ({ reviews: { general_rating } });
export const onFriday = (from, to) => ({ schedule: { Fri: { working_hours: [{ from, to }] } } });
export const idsOf = ({ items }) => items.map(({ ref }) => Number(ref.slice(5)));
export const times = (count, each) => Array.from({ length: count }, (_, n) => each(n));

/** A square ring, as WKT's list of positions. */
export const square = (east, north, half) =>
  `(${wktOf(
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => [east + x * half, north + y * half]),
  )})`;

/** Along a grid of streets, at 10 m/s. */
export function gridTrip(from, to) {
  const [east, north] = offsets(from, to);
  const distance = Math.round(Math.abs(east) + Math.abs(north));
  return { distance, duration: Math.round(distance / 10) };
}

export const gridMatrix = cells(gridTrip);

export function routeThrough(...spots) {
  const distance = spots.reduce(
    (sum, spot, n) => sum + gridTrip(at(...(spots[n - 1] ?? spot)), at(...spot)).distance,
    0,
  );
  const geometry = [{ selection: `LINESTRING(${wktOf(spots)})` }];
  return routes({
    total_distance: distance,
    total_duration: distance / 10,
    maneuvers: [{ comment: 'start', outcoming_path: { geometry } }],
  });
}

const PAGE_TOO_LARGE = catalogError(
  400,
  'paramIsOutsideSet',
  "Length of parameter 'page_size' should be from 1 to 10",
);

/** Places on a demo key. It knows `polygon`, `radius`, `sort` and pages, and takes every shop to match the query. */
export function catalogOf(shops) {
  return (response, request) => {
    const { polygon, point, radius, location, sort, page, page_size } = request.query;
    if (page_size > 10) return PAGE_TOO_LARGE(response, request);
    const pointOf = (text) => ({ lon: Number(text.split(',')[0]), lat: Number(text.split(',')[1]) });
    const metersFrom = (text, each) => Math.hypot(...offsets(pointOf(text), each.point));
    const found = shops.filter(
      (each) =>
        (!polygon || wktHolds(polygon, each.point)) && (!point || metersFrom(point, each) <= Number(radius)),
    );
    if (sort === 'distance') found.sort((a, b) => metersFrom(location, a) - metersFrom(location, b));
    if (sort === 'rating')
      found.sort((a, b) => (b.reviews?.general_rating ?? 0) - (a.reviews?.general_rating ?? 0));
    const shown = found.slice((page - 1) * 10, page * 10);
    (shown.length > 0 ? catalogItems(shown, found.length) : nothingFound)(response, request);
  };
}

/** What the stand-in was asked for, in 2GIS's units. The refusal of a large page is free. */
export function unitsOf({ standIn }) {
  const units = {};
  for (const { endpoint, body, query } of standIn.requests) {
    if (query.page_size > 10) continue;
    units[endpoint] =
      (units[endpoint] ?? 0) + (endpoint === 'matrix' ? body.sources.length * body.targets.length : 1);
  }
  return units;
}
