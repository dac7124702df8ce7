// The scenes of the tools that measure travel.
import { circleAround } from '@mcp-2gis/geo';
import type {
  BuildRouteResult,
  CalculateDistanceMatrixResult,
  CalculateIsochroneResult,
  CompareAreasResult,
  CompareRoutesResult,
} from '../generated/types.ts';
import { areaColor, MAIN, NEUTRAL, nthColor } from './colors.ts';
import { type Entries, type ListedPlace, leftOutGroup, letterOf, nameOf } from './entries.ts';
import { routeGroup, routePath, routeSummary, tollsOf } from './routes.ts';
import type { Entry, Group, Scene } from './scene.ts';
import {
  clock,
  distance,
  duration,
  type Label,
  moment,
  present,
  rating,
  type Text,
  texts,
  transportOf,
} from './text.ts';

export function routeScene(result: BuildRouteResult, entries: Entries): Scene {
  const { points, routes, transport, link } = result;
  const isChoice = routes.length > 1;
  const groups = routes.map((route, index): Group => {
    const twins = routes
      .slice(0, index)
      .filter(
        (each) =>
          each.duration_seconds === route.duration_seconds && each.distance_meters === route.distance_meters,
      );
    const stops = points.map((place, order) => entries.place(place, String(order + 1), MAIN));
    const group = routeGroup(
      stops,
      route,
      routePath(points, route, result, entries.fetched, twins.length),
      link,
    );
    if (!isChoice) return group;
    const shortTitle = duration(route.duration_seconds);
    return {
      ...group,
      title: { say: 'option', number: index + 1 },
      shortTitle,
      summary: routeSummary(route, transport),
    };
  });
  const [best] = routes;
  const summary = best && !isChoice ? routeSummary(best, transport) : [];
  return {
    title: { label: 'route' },
    summary: texts(...summary, moment(best?.departure_time)),
    groups: [...groups, entries.avoided(result)],
    isChoice,
    since: best?.departure_time,
  };
}

/** The options are ranked, and those of one transport share a colour. */
export function optionsScene(result: CompareRoutesResult, entries: Entries): Scene {
  const { points, options, link } = result;
  const transports = [...new Set(options.map(({ transport }) => transport))];
  const [since] = options.flatMap(({ departure_time }) => departure_time ?? []).sort();
  const ranked = options.map((option, index): Entry => {
    const {
      transport,
      departure_time: from,
      arrival_time: to,
      duration_seconds,
      distance_meters,
      error,
    } = option;
    const isWalk = transport === 'public_transport' && !error && !option.rides?.length;
    const title: Text = { say: 'transport', transport: isWalk ? 'walking' : transport };
    if (duration_seconds === undefined || distance_meters === undefined)
      return { ...entries.problem({ code: error?.code ?? '' }), title, subtitle: texts(clock(from)) };
    const route = { duration_seconds, distance_meters, departure_time: from };
    const path = routePath(points, route, { ...result, ...option }, entries.fetched);
    return {
      badge: String(index + 1),
      color: nthColor(transports.indexOf(transport)),
      title,
      subtitle: texts(from && to && { say: 'span', from, to }, distance(distance_meters)),
      notes: texts(
        ...(path.course?.rides ?? []).map(({ mode, lines }): Text => ({ say: 'ride', mode, lines })),
        option.via && { say: 'via', streets: option.via },
        ...tollsOf(option),
      ),
      figure: duration(duration_seconds),
      path,
    };
  });
  return {
    title: { label: 'routeOptions' },
    summary: texts(since && { say: 'day', time: since }),
    groups: [
      { role: 'route', color: NEUTRAL, entries: entries.waypoints(points) },
      { color: MAIN, entries: ranked, links: [link] },
      entries.avoided(result),
    ],
    since,
  };
}

export function isochroneScene(result: CalculateIsochroneResult, entries: Entries): Scene {
  const { origin, transport, departure_time, zones, places = [], reverse } = result;
  const all = zones.map(({ minutes }) => minutes);
  const areas = zones.flatMap(({ minutes, area_km2 }, index): Entry[] => {
    if (!origin.coordinates) return [];
    const source = { minutes, of: { origin: origin.coordinates, minutes: all, transport, departure_time } };
    const entry = entries.area(source, { say: 'within', seconds: minutes * 60 }, areaColor(index));
    return [{ ...entry, figure: { say: 'area', km2: area_km2 } }];
  });
  const groupOf = (label: 'inside' | 'outside'): Group => {
    const members = places.flatMap((place, index): Entry[] => {
      const { status, within_minutes: minutes, duration_seconds } = place;
      if (status !== label) return [];
      const color = minutes === undefined ? 'grey' : areaColor(Math.max(0, all.indexOf(minutes)));
      const within: Text | undefined =
        minutes === undefined ? undefined : { say: 'within', seconds: minutes * 60 };
      return [
        { ...entries.place(place, String(index + 1), color), figure: duration(duration_seconds) ?? within },
      ];
    });
    const title: Text = { say: 'counted', label, count: members.length };
    return { title, shortTitle: title, color: label === 'inside' ? 'green' : 'grey', entries: members };
  };
  const unresolved = places.flatMap((place) =>
    place.status === 'unresolved'
      ? entries.problem({ code: '', ...place.error, input: place.input, place: place.coordinates && place })
      : [],
  );
  return {
    title: { label: 'reach' },
    summary: texts(transportOf(transport), moment(departure_time)),
    groups: [
      {
        role: 'backdrop',
        color: NEUTRAL,
        entries: [entries.terminal(origin, reverse ? 'finish' : 'origin', 'origin'), ...areas],
      },
      groupOf('inside'),
      groupOf('outside'),
      ...leftOutGroup('unchecked', unresolved),
    ],
  };
}

function siteGroup(result: CompareAreasResult, index: number, entries: Entries): Group[] {
  const { within_minutes: minutes, radius_meters, transport, departure_time } = result;
  const { place, categories = [] } = result.areas[index] ?? {};
  const origin = place?.coordinates;
  if (!place || !origin || place.error) return [];
  const [color, letter] = [nthColor(index), letterOf(index)];
  const source =
    minutes === undefined
      ? undefined
      : { minutes, of: { origin, minutes: [minutes], transport, departure_time } };
  const polygons = source ? entries.fetched?.outline(source) : [[circleAround(origin, radius_meters ?? 0)]];
  const counts = categories.map(({ query, count, complete, nearest, error }): Entry => {
    const counted: Text | undefined =
      count === undefined ? undefined : complete ? { say: 'number', value: count } : { say: 'about', count };
    return {
      ...(nearest && entries.place(nearest, '', color)),
      badge: '',
      look: 'minor',
      color,
      title: query,
      subtitle: texts(nearest && { say: 'nearest', name: nameOf(nearest) }),
      notes: texts(
        duration(nearest?.duration_seconds),
        distance(nearest?.distance_meters),
        rating(nearest?.rating),
      ),
      figure: counted,
      doubt: error ? { label: 'notCounted' } : undefined,
    };
  });
  const site = { ...entries.place(place, letter, color), area: { source, polygons } };
  return [{ shortTitle: letter, color, entries: [site, ...counts] }];
}

export function areasScene(result: CompareAreasResult, entries: Entries): Scene {
  const { areas, within_minutes, radius_meters } = result;
  return {
    title: { label: 'comparison' },
    summary: texts(
      within_minutes !== undefined && { say: 'within', seconds: within_minutes * 60 },
      radius_meters !== undefined && { say: 'radius', meters: radius_meters },
      transportOf(result.transport),
      moment(result.departure_time),
    ),
    groups: [
      ...areas.flatMap((_, index) => siteGroup(result, index, entries)),
      ...entries.unresolved(areas.map(({ place }) => place)),
    ],
  };
}

type Cell = CalculateDistanceMatrixResult['matrix'][number][number];

/** One side of a matrix. */
interface Side {
  label: Label;
  color: string;
  places: ListedPlace[];
  badge(index: number): string;
  /** A place's cells, one for each place of the other side. */
  cells(index: number): (Cell | undefined)[];
  /** The result's own ranking, where it has one. */
  ranked: { index: number; figure: Text }[];
}

function sideGroup(side: Side, other: Side, entries: Entries): Group {
  const rows = side.places.flatMap((place, index) => {
    if (place.error) return [];
    const cells = side.cells(index).flatMap((cell, at) => {
      const partner = other.places[at];
      return partner && !partner.error ? { ...cell, name: `${other.badge(at)}. ${nameOf(partner)}` } : [];
    });
    const [best] = cells
      .filter(({ status }) => status === 'OK')
      .sort((a, b) => (a.duration_seconds ?? 0) - (b.duration_seconds ?? 0));
    const rank = side.ranked.findIndex((each) => each.index === index);
    const isLone = cells.length === 1;
    const entry = entries.place(place, side.badge(index), side.color);
    const shown: Entry = {
      ...entry,
      figure: isLone ? duration(best?.duration_seconds) : side.ranked[rank]?.figure,
      remark: isLone ? distance(best?.distance_meters) : undefined,
      notes:
        best && !isLone ? texts({ say: 'nearest', name: best.name }, duration(best.duration_seconds)) : [],
      doubt: best ? entry.doubt : { label: 'noTime' },
      facts: cells.map(({ name, status, duration_seconds, distance_meters }) => ({
        name,
        value:
          status === 'OK'
            ? texts(duration(duration_seconds), distance(distance_meters))
            : [{ label: 'noTime' }],
      })),
    };
    const order = isLone ? best?.duration_seconds : rank < 0 ? undefined : rank;
    return { shown, order: order ?? Number.MAX_SAFE_INTEGER };
  });
  const sorted = rows.sort((a, b) => a.order - b.order).map(({ shown }) => shown);
  return { title: { label: side.label }, color: side.color, entries: sorted };
}

export function matrixScene(result: CalculateDistanceMatrixResult, entries: Entries): Scene {
  const {
    origins,
    destinations,
    matrix,
    nearest,
    origins_by_total_time = [],
    destinations_by_worst_time = [],
  } = result;
  const from: Side = {
    label: 'origins',
    color: MAIN,
    places: origins,
    badge: letterOf,
    cells: (index) => matrix[index] ?? [],
    ranked: origins_by_total_time.map((each) => ({
      index: each.origin,
      figure: { say: 'inAll', seconds: each.total_duration_seconds },
    })),
  };
  const to: Side = {
    label: 'destinations',
    color: 'red',
    places: destinations,
    badge: (index) => String(index + 1),
    cells: (index) => matrix.map((row) => row[index]),
    ranked: destinations_by_worst_time.map((each) => ({
      index: each.destination,
      figure: { say: 'atMost', seconds: each.worst_seconds },
    })),
  };
  const paths = nearest.map(({ origin, destination }) => ({
    points: present(origins[origin]?.coordinates, destinations[destination]?.coordinates),
  }));
  return {
    title: { label: 'travelTimes' },
    summary: texts(transportOf(result.transport), moment(result.departure_time)),
    groups: [
      { ...sideGroup(from, to, entries), paths },
      sideGroup(to, from, entries),
      ...entries.unresolved([...origins, ...destinations]),
    ],
  };
}
