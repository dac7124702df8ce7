// A route's part of a scene: its path, its figures, and the rows of its stops and rides.

import type { BuildRouteResult } from '../generated/types.ts';
import { pointsInALine } from '../live-map/requests.ts';
import { MAIN, NEUTRAL, nthColor } from './colors.ts';
import type {
  Color,
  Entry,
  Fetched,
  Group,
  LineOptions,
  Path,
  Place,
  RouteFigures,
  Travel,
} from './scene.ts';
import { clock, distance, duration, type Text, texts, transportOf } from './text.ts';

type Route = Omit<BuildRouteResult['routes'][number], 'geometry' | 'steps'>;
type Leg = NonNullable<Route['legs']>[number] & { color?: Color };
type TimedTravel = Travel & { traffic_mode?: string };

export interface Waypoint {
  place: Place;
  departure_time?: string;
}

const ON_FOOT = ['walking', 'transfer'];

export const isRideLeg = ({ mode }: Pick<Leg, 'mode'>): boolean => ![...ON_FOOT, 'wait'].includes(mode);

const optionsOf = (
  { transport, traffic_mode, route_mode, avoid, avoid_areas, truck }: TimedTravel,
  time?: string,
): LineOptions => ({
  transport,
  route_mode,
  avoid,
  avoid_areas: avoid_areas?.map(({ name, place }) => place?.ref ?? name),
  truck,
  departure_time: traffic_mode === 'live' ? undefined : time,
});

/** As few paths as 2GIS allows for the line through these places, each for the time at which it is driven. */
export function tourPaths(waypoints: Waypoint[], travel: TimedTravel): Path[] {
  const located = waypoints.flatMap(({ place: { coordinates }, departure_time }) =>
    coordinates ? { point: coordinates, departure_time } : [],
  );
  const distinct = located.filter(({ point }, index) => {
    const next = located[index + 1]?.point;
    return point.lat !== next?.lat || point.lon !== next.lon;
  });
  const step = pointsInALine(travel.transport) - 1;
  const paths: Path[] = [];
  for (let first = 0; first < distinct.length - 1; first += step) {
    const piece = distinct.slice(first, first + step + 1);
    paths.push({
      points: piece.map(({ point }) => point),
      request: optionsOf(travel, piece[0]?.departure_time),
    });
  }
  return paths;
}

/** `twin` counts the routes before it that have the very same figures. */
export function routePath(
  places: Place[],
  route: RouteFigures & Pick<Route, 'legs' | 'departure_time'>,
  travel: TimedTravel,
  fetched: Fetched | undefined,
  twin = 0,
): Path {
  const rides = route.legs?.filter(isRideLeg).map(({ lines, mode }) => lines[0] ?? mode);
  return {
    points: places.flatMap(({ coordinates }) => coordinates ?? []),
    course: fetched?.courses(route)[twin],
    request: { ...optionsOf(travel, route.departure_time), rides },
  };
}

export const avoiding = ({ avoid_areas }: Travel): Text[] =>
  texts(avoid_areas && { say: 'avoiding', names: avoid_areas.map(({ name }) => name) });

/** One for each currency. */
export const tollsOf = ({ toll }: Pick<Route, 'toll'>): Text[] =>
  (toll ? [toll, ...(toll.other_currencies ?? [])] : []).map(({ cost, currency }) => ({
    say: 'toll',
    cost,
    currency,
  }));

/** A journey by public transport that has no ride is a walk. */
export function routeSummary(route: Route, transport: string | undefined): Text[] {
  const { changes, via } = route;
  const isWalk = transport === 'public_transport' && changes === undefined;
  return texts(
    duration(route.duration_seconds),
    distance(route.distance_meters),
    transportOf(isWalk ? 'walking' : transport),
    changes !== undefined && { say: 'count', count: changes, of: 'change' },
    ...tollsOf(route),
    ...(route.zones_without_permit ?? []).map(({ name }): Text => ({ say: 'needsPermit', name })),
    via && { say: 'via', streets: via },
  );
}

/** So many seconds later, on the same local clock. */
export const later = (time: string, seconds: number): string =>
  new Date(Date.parse(`${time.slice(0, 19)}Z`) + seconds * 1000).toISOString().slice(0, 19) + time.slice(19);

/** `waited` is the wait before it, which has no row of its own. */
function legEntry(leg: Leg, ride: number, path: Path, time: string | undefined, waited: number): Entry {
  const { mode, lines, from, to, stops, hint, duration_seconds } = leg;
  const lasts = duration(duration_seconds);
  const timed = time ? { figure: clock(time), remark: lasts } : { figure: lasts };
  const wait: Text | undefined = waited > 0 ? { say: 'waiting', seconds: waited } : undefined;
  if (!isRideLeg(leg)) {
    const title: Text = { label: mode === 'walking' ? 'walk' : 'transfer' };
    const subtitle = texts(distance(leg.distance_meters || undefined), wait);
    return { ...timed, badge: { icon: 'walk' }, color: NEUTRAL, title, subtitle };
  }
  return {
    ...timed,
    badge: { icon: 'ride' },
    color: path.course?.rides?.[ride]?.color ?? leg.color ?? nthColor(ride),
    title: { say: 'ride', mode, lines },
    subtitle: texts((from || to) && `${from ?? '…'} → ${to ?? '…'}`),
    notes: texts(wait, stops !== undefined && { say: 'count', count: stops, of: 'stop' }, hint),
    ride,
  };
}

/** The stops in order, with a journey's walks, waits and rides between them. */
export function routeGroup(stops: Entry[], route: Route, path: Path, link: string | undefined): Group {
  const { departure_time, arrival_time, legs = [] } = route;
  const ahead = stops.map((stop, index) => {
    const time = index === 0 ? departure_time : index === stops.length - 1 ? arrival_time : undefined;
    return { ...stop, figure: clock(time) };
  });
  const entries: Entry[] = ahead.splice(0, 1);
  let [seconds, rides] = [0, 0];
  for (const [index, leg] of legs.entries()) {
    const waited = legs[index - 1]?.mode === 'wait' ? (legs[index - 1]?.duration_seconds ?? 0) : 0;
    const time = departure_time && later(departure_time, seconds);
    if (leg.mode !== 'wait') entries.push(legEntry(leg, rides, path, time, waited));
    seconds += leg.duration_seconds;
    if (isRideLeg(leg)) rides++;
    // Places that one leg reaches are named together.
    entries.push(...ahead.splice(0, Math.min(leg.reaches?.split('; ').length ?? 0, ahead.length - 1)));
  }
  return {
    role: 'route',
    color: MAIN,
    entries: [...entries, ...ahead],
    paths: [path],
    links: link ? [link] : [],
  };
}
