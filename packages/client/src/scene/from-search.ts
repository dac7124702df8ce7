import { circleAround } from '@mcp-2gis/geo';
import type { SearchPlacesResult } from '../generated/types.ts';
import { MAIN, NEUTRAL } from './colors.ts';
import { type Entries, nameOf } from './entries.ts';
import { routePath } from './routes.ts';
import type { Entry, Group, Scene } from './scene.ts';
import { distance, duration, fact, moment, present, rating, type Text, texts, transportOf } from './text.ts';

type Found = SearchPlacesResult['items'][number] & { opens_at?: string };
type Bound = Pick<SearchPlacesResult, 'center' | 'inside' | 'zone' | 'radius_meters'>;

/** The result's own word on the hours, for the time `at`, comes before what the call fetched for now. */
export function foundEntry(found: Found, number: number, at: string | undefined, entries: Entries): Entry {
  const {
    detour_seconds,
    duration_seconds,
    distance_meters,
    contacts = [],
    categories = [],
    features = [],
  } = found;
  const entry = entries.place(found, String(number), MAIN);
  const isStated = found.open !== undefined || found.hours_unknown;
  const { open, open_until, opens_at } = (isStated ? found : entry.hours) ?? {};
  const when = isStated ? (found.arrival_time ?? at) : entry.hours?.local_time;
  const [figure, remark] = texts(
    detour_seconds !== undefined && { say: 'detour', seconds: detour_seconds },
    detour_seconds !== undefined && duration_seconds !== undefined
      ? { say: 'after', seconds: duration_seconds }
      : duration(duration_seconds),
    distance(distance_meters),
  );
  return {
    ...entry,
    subtitle: texts(...(entry.subtitle ?? []), found.address_comment),
    notes: texts(
      rating(found.rating),
      open !== undefined &&
        !found.temporarily_closed && { say: 'opening', open, until: open_until ?? opens_at, at: when },
      found.hours_unknown && { label: 'hoursUnknown' },
    ),
    figure,
    remark,
    facts: [
      ...fact('categories', ...categories),
      ...fact('contacts', ...contacts.map(({ value }) => value)),
      ...fact('features', ...features),
    ],
  };
}

/** The circle, the zone or the outline within which a search looked. */
export function boundEntries({ center, inside, zone, radius_meters }: Bound, entries: Entries): Entry[] {
  const point = center?.coordinates;
  const isWholeArea = !inside && !zone && !radius_meters && center?.match === 'area';
  const holder = isWholeArea ? center : inside;
  const subtitle: Text[] = [{ label: 'searchArea' }];
  const circle: Text | undefined = radius_meters ? { say: 'radius', meters: radius_meters } : undefined;
  return present<Entry>(
    point && radius_meters && circle
      ? {
          badge: '',
          color: MAIN,
          title: circle,
          subtitle,
          area: { polygons: [[circleAround(point, radius_meters)]] },
        }
      : undefined,
    zone && { ...entries.area({ zone }, zone, MAIN), subtitle },
    holder?.ref && { ...entries.area({ ref: holder.ref }, nameOf(holder), MAIN), subtitle },
  );
}

export const foundCount = (
  shown: number,
  { total, complete }: Pick<SearchPlacesResult, 'total' | 'complete'>,
): Text =>
  total === 0
    ? { label: 'nothingFound' }
    : {
        say: 'found',
        shown: shown < total ? shown : undefined,
        total,
        isMinimum: !complete && shown >= total,
      };

function whereGroup(result: SearchPlacesResult, radius: number | undefined, entries: Entries): Group {
  const { center, along, route, radius_meters = radius } = result;
  if (along && route) {
    const path = routePath(
      along,
      { ...route, departure_time: result.departure_time },
      result,
      entries.fetched,
    );
    const summary = texts(duration(route.duration_seconds), distance(route.distance_meters));
    return {
      role: 'route',
      title: { label: 'route' },
      summary,
      color: NEUTRAL,
      entries: entries.waypoints(along),
      paths: [path],
    };
  }
  const isPoint = center && (center.match !== 'area' || radius_meters !== undefined);
  const around = isPoint ? [entries.terminal(center, 'searchCenter', 'origin')] : [];
  return { color: NEUTRAL, entries: [...around, ...boundEntries({ ...result, radius_meters }, entries)] };
}

/** The result repeats neither what was sought nor a bound that the caller set. */
export function searchScene(
  result: SearchPlacesResult,
  entries: Entries,
  given: Record<string, unknown>,
): Scene {
  const { items, open_at } = result;
  const [radius, minutes, limit = 10, page = 1] = [
    given.radius,
    given.within_minutes,
    given.limit ?? given.page_size,
    given.page,
  ].map((value) => Number(value) || undefined);
  const at = open_at === 'arrival' ? undefined : open_at;
  const found = items.map((item, index) => foundEntry(item, (page - 1) * limit + index + 1, at, entries));
  const hoursAt = open_at ? at : found.find(({ hours }) => hours)?.hours?.local_time;
  return {
    title: result.chain ?? (typeof given.query === 'string' ? given.query : { label: 'search' }),
    summary: texts(
      foundCount(items.length, result),
      minutes !== undefined && { say: 'within', seconds: minutes * 60 },
      transportOf(result.transport),
      moment(result.departure_time),
      !!hoursAt && { say: 'hoursAt', time: hoursAt },
    ),
    groups: [whereGroup(result, radius, entries), { color: MAIN, entries: found }],
  };
}
