// A town whose travel times are a formula, for trips that need no addresses.
import { catalogItems, scripted } from '../support/index.ts';
import { cells, PHARMACY } from '../support/samples.ts';
import { checkTrip } from './checker.ts';

/** Friday noon. */
const NOW = new Date('2026-02-27T12:00:00+03:00');
export const MONDAY = '2026-03-02';

/** A step north or west takes a minute, and a step east a minute and a half. */
export const corner = (north, east = 0) => ({
  lat: (57_000 + 2 * north) / 1000,
  lon: (40_000 + 4 * east) / 1000,
});

export function travel(from, to) {
  const [north, east] = [(to.lat - from.lat) / 0.002, (to.lon - from.lon) / 0.004].map(Math.round);
  const steps = Math.abs(north) + Math.abs(east);
  return { duration: 60 * steps + 30 * Math.max(0, east), distance: 230 * steps };
}

export const scattered = (count) =>
  Array.from({ length: count }, (_, n) => corner(1 + ((n * n * 7 + n) % 23), (n * 11) % 29));

export const unitsOf = (requests) =>
  requests.reduce((sum, { body }) => sum + body.sources.length * body.targets.length, 0);

export const ordersOf = ({ tours }) => tours.map(({ stops }) => stops.map(({ index }) => index));
export const reasonsOf = ({ unplanned }) =>
  Object.fromEntries(unplanned.map(({ index, reason }) => [index, reason]));

/** Answers so many requests as `before` does, and the rest as `after`. */
export function answering(count, after, before = cells(travel)) {
  let left = count;
  return (response, request) => (left-- > 0 ? before : after)(response, request);
}

/** `options.travel` is what a `matrix` of the script answers, by two points and a Unix time. */
export async function inGridTown(script = {}, { travel: travelAt = undefined, ...options } = {}) {
  const businesses = new Map();
  const weeks = new Map();
  const byId = (response, request) =>
    catalogItems(request.query.id.split(',').map((id) => businesses.get(id)))(response, request);
  const session = await scripted({ matrix: cells(travel), byId, ...script }, { now: () => NOW, ...options });
  const usual = { start: corner(0), departure_time: `${MONDAY}T09:00`, trust_coordinates: true };
  const plan = (args) => session.data('plan_trip', { ...usual, ...args });
  const sent = () => session.standIn.requests.filter(({ endpoint }) => endpoint === 'matrix');
  const worldSince = (first) => ({
    weekOf: ({ ref }) => weeks.get(ref),
    travel: travelAt ? undefined : travel,
    cells: sent()
      .slice(first)
      .flatMap(({ body: { points, sources, targets, start_time } }) =>
        sources.flatMap((source) =>
          targets.map((target) => {
            const [from, to, moment] = [points[source], points[target], Date.parse(start_time) / 1000];
            return { from, to, moment, ...(travelAt ?? travel)(from, to, moment) };
          }),
        ),
      ),
  });
  return {
    ...session,
    usual,
    plan,
    /** A plan that the checker has passed. `alsoCheck` gets the call as the checker's problem. */
    async checkedPlan(args, alsoCheck = undefined) {
      const first = sent().length;
      const trip = await plan(args);
      const judged = checkTrip({ ...usual, ...args }, trip, worldSince(first));
      alsoCheck?.(judged);
      return trip;
    },
    refuse: (args) => session.refusal('plan_trip', { ...usual, ...args }),
    sent,
    /** Opens a business, and gives its ref. `week` is like `{ Mon: [{ from, to }] }`. */
    open(point, week) {
      const id = String(7_000_000_100_000_000 + businesses.size);
      const days = Object.entries(week ?? {}).map(([day, working_hours]) => [day, { working_hours }]);
      businesses.set(id, { ...PHARMACY, id, point, schedule: week && Object.fromEntries(days) });
      weeks.set(`2gis:${id}`, week);
      return `2gis:${id}`;
    },
  };
}
