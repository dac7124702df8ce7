import { Figures } from '../words/figures.ts';
import { lookUp, type Words } from '../words/words.ts';
import { DOUBT_COLOR, MAIN_COLOR, NEUTRAL_COLOR, namedColor } from './colors.ts';
import type { Area, Content, Entry, Group } from './content.ts';
import { Entries } from './entries.ts';
import { lineRequests } from './lines.ts';
import type { Legend } from './results.ts';

type Marker = Legend['markers'][number];

function markerEntry(marker: Marker, usualColor: string, entries: Entries): Entry {
  const color = marker.color ? namedColor(marker.color) : usualColor;
  return { ...entries.ofPlace(marker), badge: String(marker.number ?? ''), color };
}

function routeGroup(
  route: NonNullable<Legend['route']>,
  stops: Marker[],
  words: Words,
  entries: Entries,
): Group {
  const figures = new Figures(words, route.departure_time);
  const timeAt = (index: number): string | undefined =>
    index === 0 ? route.departure_time : index === stops.length - 1 ? route.arrival_time : undefined;
  return {
    color: MAIN_COLOR,
    isRoute: true,
    entries: stops.map((stop, index) => {
      const time = timeAt(index);
      return { ...markerEntry(stop, MAIN_COLOR, entries), time: time && figures.clock(time) };
    }),
    lines: lineRequests(
      stops.map((place) => ({ place, departure_time: route.departure_time })),
      route,
    ),
  };
}

function areasOf({ zones, named_zones, markers }: Legend, words: Words): Area[] {
  const figures = new Figures(words);
  const isochrones = zones.map(({ minutes, transport, departure_time, around_marker, color, area_km2 }) => {
    const origin = markers.find(({ number }) => number === around_marker)?.coordinates;
    const request = { origin, minutes: zones.map((zone) => zone.minutes), transport, departure_time };
    return {
      title: words.within(figures.duration(minutes * 60)),
      subtitle: lookUp(words.transports, transport),
      size: figures.area(area_km2),
      color: namedColor(color),
      source: { minutes, request },
    };
  });
  const named = named_zones.map(({ name, color, area_km2 }) => ({
    title: name,
    size: figures.area(area_km2),
    color: namedColor(color),
    source: name,
  }));
  return [...isochrones, ...named];
}

function groupsOf(legend: Legend, words: Words, entries: Entries): Group[] {
  const { markers, route, center, not_drawn, link } = legend;
  const stops =
    route?.through_markers.flatMap((stop) => markers.find(({ number }) => number === stop) ?? []) ?? [];
  const others = markers.filter((marker) => !stops.includes(marker));
  const places = others.map((marker) => markerEntry(marker, route ? NEUTRAL_COLOR : MAIN_COLOR, entries));
  if (center && markers.length === 0) places.push(markerEntry(center, MAIN_COLOR, entries));
  const links = link ? [link] : [];
  const areas = areasOf(legend, words);
  const problems = not_drawn.map(({ input, error }) => entries.ofProblem({ ...error, input }));
  return [
    route && { ...routeGroup(route, stops, words, entries), links },
    places.length > 0 && { title: route && words.otherPlaces, color: NEUTRAL_COLOR, entries: places },
    areas.length > 0 && { title: words.zones, color: NEUTRAL_COLOR, entries: [], areas },
    problems.length > 0 && {
      title: words.notDrawn,
      shortTitle: `${words.notDrawn}: ${problems.length}`,
      color: DOUBT_COLOR,
      entries: problems,
    },
  ].flatMap((group) => group || []);
}

export function contentOfLegend(legend: Legend, words: Words): Omit<Content, 'notes'> {
  const { route, markers, center, warnings } = legend;
  const entries = new Entries(words, warnings);
  const figures = new Figures(words);
  const summary = route
    ? [
        figures.duration(route.duration_seconds),
        figures.distance(route.distance_meters),
        lookUp(words.transports, route.transport),
      ]
    : [markers.length > 1 && words.places(markers.length)];
  return {
    title: route ? words.route : words.map,
    summary: summary.flatMap((part) => part || []),
    groups: groupsOf(legend, words, entries),
    center: center?.coordinates,
  };
}
