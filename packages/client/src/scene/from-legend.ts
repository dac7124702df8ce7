import type { Envelope, RenderStaticMapResult } from '../generated/types.ts';
import { MAIN, NEUTRAL } from './colors.ts';
import type { Entries } from './entries.ts';
import { boundEntries, foundCount, foundEntry } from './from-search.ts';
import { avoiding, routeGroup, routePath, routeSummary } from './routes.ts';
import type { Entry, Group, Scene } from './scene.ts';
import { moment, present, type Text, texts, transportOf } from './text.ts';

type Legend = Omit<RenderStaticMapResult, keyof Envelope | 'link' | 'png'> & { link?: string };
type Marker = Legend['markers'][number];

const numbered = ({ markers }: Legend, numbers: number[] = []): Marker[] =>
  numbers.flatMap((wanted) => markers.find(({ number }) => number === wanted) ?? []);

function areaEntries(legend: Legend, entries: Entries): Entry[] {
  const { zones = [], named_zones = [] } = legend;
  const isochrones = zones.flatMap(
    ({ minutes, transport, departure_time, around_marker, color, area_km2 }): Entry[] => {
      const [marker] = numbered(legend, [around_marker]);
      if (!marker?.coordinates) return [];
      const of = {
        origin: marker.coordinates,
        minutes: zones.map((zone) => zone.minutes),
        transport,
        departure_time,
      };
      const entry = entries.area({ minutes, of }, { say: 'within', seconds: minutes * 60 }, color);
      return [
        {
          ...entry,
          subtitle: texts(transportOf(transport)),
          figure: { say: 'area', km2: area_km2 },
        },
      ];
    },
  );
  const named = named_zones.map(
    ({ name, color, area_km2 }): Entry => ({
      ...entries.area({ zone: name }, name, color),
      figure: { say: 'area', km2: area_km2 },
    }),
  );
  return [...isochrones, ...named];
}

function groupsOf(legend: Legend, entries: Entries): Group[] {
  const { markers, route, search, center, zones, not_drawn = [], link } = legend;
  const isSearchCenter = ({ coordinates }: Marker): boolean =>
    !!search?.center && JSON.stringify(coordinates) === JSON.stringify(search.center.coordinates);
  const markerEntry = (marker: Marker, usualColor: string): Entry =>
    entries.place(
      marker,
      String(marker.number ?? ''),
      marker.color ?? usualColor,
      marker.number !== undefined && marker.number === zones?.[0]?.around_marker && { label: 'origin' },
      isSearchCenter(marker) && { label: 'searchCenter' },
    );
  const stops = numbered(legend, route?.through_markers);
  const finds = numbered(legend, search?.found_markers);
  const others = markers.filter((marker) => !stops.includes(marker) && !finds.includes(marker));
  const places = others.map((marker) => markerEntry(marker, route || search ? NEUTRAL : MAIN));
  if (center && markers.length === 0) places.push(markerEntry(center, MAIN));
  if (search) places.push(...boundEntries(search, entries));
  const found = finds.map((marker) => foundEntry(marker, marker.number ?? 0, search?.local_time, entries));
  const areas = areaEntries(legend, entries);
  const stopEntries = stops.map((stop) => markerEntry(stop, MAIN));
  return present<Group>(
    route && routeGroup(stopEntries, route, routePath(stops, route, route, entries.fetched), link),
    { title: route && { label: 'otherPlaces' }, color: NEUTRAL, entries: places },
    {
      title: route && { label: 'found' },
      summary: route && searchSummary(legend),
      color: MAIN,
      entries: found,
    },
    { title: { label: 'zones' }, color: NEUTRAL, entries: areas },
    ...entries.unresolved(not_drawn),
  );
}

const searchSummary = ({ search }: Legend): Text[] | undefined =>
  search &&
  texts(
    foundCount(search.found_markers.length, search),
    !!search.local_time && { say: 'hoursAt', time: search.local_time },
  );

export function legendScene(legend: Legend, entries: Entries, given: Record<string, unknown> = {}): Scene {
  const { route, search, markers, center, zones, named_zones } = legend;
  const isOnlyAreas = markers.length <= (zones ? 1 : 0) && !named_zones;
  const count = texts(markers.length > 1 && { say: 'count', count: markers.length, of: 'place' });
  return {
    title: route ? { label: 'route' } : (search?.query ?? { label: isOnlyAreas && zones ? 'reach' : 'map' }),
    summary: route
      ? texts(...routeSummary(route, route.transport), moment(route.departure_time), ...avoiding(route))
      : (searchSummary(legend) ?? count),
    groups: groupsOf(legend, entries),
    since: route?.departure_time,
    center: center?.coordinates,
    zoom: Number(given.zoom) || undefined,
  };
}
