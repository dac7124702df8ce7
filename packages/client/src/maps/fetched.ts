// What a call has fetched, in the form that a scene takes.
import {
  distanceMeters,
  type Polygon,
  placeLink,
  readWktPolygons,
  simplifyLine,
  sketchPolygons,
} from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
import type { CallContext } from '../context.ts';
import type { Item } from '../places/item.ts';
import { refOf } from '../places/place.ts';
import type { AreaSource, Course, Fetched, PlaceHours } from '../scene/scene.ts';
import { localTime } from '../time/clock.ts';
import { openingAt, specialHoursOf } from '../time/opening.ts';
import type { Piece } from './pieces.ts';

/** Plenty for a screen, and five such shapes still fit in a message of 1 MB. */
export const SCREEN_VERTICES = 5000;

/** A result's coordinates are rounded. */
const SAME_POINT_METERS = 1;

/** A context for a part of the call, and the list that fills with what that part fetches. */
export function keepingPieces<Context extends CallContext>(context: Context): [Context, Piece[]] {
  const pieces: Piece[] = [];
  const onFetched = (piece: Piece): void => {
    pieces.push(piece);
    context.onFetched?.(piece);
  };
  return [{ ...context, onFetched }, pieces];
}

export function courseOf(route: Extract<Piece, { kind: 'route' }>['route'], maxVertices: number): Course {
  const rides = route.rides?.();
  return {
    line: simplifyLine(route.line(), maxVertices),
    rides: rides?.map((ride) => ({ ...ride, line: simplifyLine(ride.line, maxVertices / rides.length) })),
  };
}

/** The item must have been asked for `HOURS`. */
export function hoursOf(context: CallContext, item: Item): PlaceHours | undefined {
  const { id, type, point, hours, utcOffsetMinutes } = item;
  return (
    point && {
      hours: hours && describeWeek(hours),
      special_hours: specialHoursOf(item),
      local_time: localTime(context, context.now(), { point, utcOffsetMinutes }),
      ...openingAt(context, item, context.now()),
      link: placeLink({ id, isBusiness: type === 'branch', point }),
    }
  );
}

/** Each line and outline is thinned to about `maxVertices`. */
export function fetchedOf(context: CallContext, pieces: Piece[], maxVertices: number): Fetched {
  const places = pieces.filter((piece) => piece.kind === 'places');
  const withHours = new Map(
    places
      .flatMap((piece) => (piece.withHours ? piece.items : []))
      .flatMap((item) => (item.source === 'places' ? [[refOf(item.id), item] as const] : [])),
  );

  function wholeOutline(source: AreaSource): Polygon[] | undefined {
    if ('zone' in source) {
      const thinned = pieces
        .filter((piece) => piece.kind === 'zone')
        .find(({ name }) => name === source.zone);
      return thinned?.polygons ?? context.zones?.named(source.zone)?.polygons();
    }
    if ('ref' in source) {
      const seen = places.flatMap(({ items }) => items).filter(({ id }) => refOf(id) === source.ref);
      // A place that was looked up and has no outline would have none the next time.
      return seen.length > 0
        ? (readWktPolygons(seen.find(({ outline }) => outline)?.outline ?? '') ?? [])
        : undefined;
    }
    return pieces
      .filter((piece) => piece.kind === 'isochrones')
      .filter(({ origin }) => distanceMeters(origin, source.of.origin) < SAME_POINT_METERS)
      .flatMap(({ isochrones }) => isochrones)
      .find(({ minutes }) => minutes === source.minutes)?.polygons;
  }

  return {
    courses: ({ duration_seconds, distance_meters }) =>
      pieces
        .filter((piece) => piece.kind === 'route')
        .filter(
          ({ route: { summary } }) =>
            summary.duration_seconds === duration_seconds && summary.distance_meters === distance_meters,
        )
        .map(({ route }) => courseOf(route, maxVertices)),
    outline(source) {
      const polygons = wholeOutline(source);
      return polygons && sketchPolygons(polygons, maxVertices);
    },
    hours(ref) {
      const item = withHours.get(ref);
      return item && hoursOf(context, item);
    },
  };
}
