import { metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import type { Reply } from '../http/reply.ts';
import type { MapObject } from '../world/types.ts';
import { mapObjects } from '../world/world.ts';
import { boundsOf, type Circle, circleOf, lonLatIn, metresTo, pointParameter, type Where } from './bounds.ts';
import { itemsReply, outOfRange } from './envelope.ts';
import { type Filters, offeredFilters, passesFilters } from './filters.ts';
import { itemOf } from './items.ts';
import type { Precision } from './match.ts';
import { searchText } from './text-search.ts';

export interface SearchQuery extends Where, Filters {
  fields?: string[];
  location?: string;
  sort?: string;
  search_is_query_text_complete?: boolean;
  page?: number;
  page_size?: number;
}

/** How the two endpoints differ. */
interface Catalogue {
  serves(object: MapObject): boolean;
  /** Whether it finds no address that has neither its town nor a position or a bound to go by. */
  needsPlace: boolean;
  /** Whether `location`, with no bound and no town in the text, also hides the farther matches. */
  cutsShort?: boolean;
}

interface Found {
  object: MapObject;
  precision?: Precision;
}

const DEMO_PAGE_SIZE = 10;
const DEMO_PAGES = 5;
const RADIUS_WITHOUT_TEXT = 2000;

/** What lies at a point: buildings nearest first, then other objects, streets and the enclosing areas. */
function around({ centre }: Circle, admits: (object: MapObject) => boolean): Found[] {
  const order: MapObject['type'][] = [
    'building',
    'branch',
    'station',
    'gate',
    'attraction',
    'parking',
    'road',
    'street',
    'adm_div',
  ];
  return mapObjects
    .filter(admits)
    .reverse()
    .map((object) => ({ object, group: order.indexOf(object.type), metres: metresTo(object, centre) }))
    .filter(({ object, metres }) => object.type !== 'adm_div' || metres === 0)
    .sort((a, b) => a.group - b.group || a.metres - b.metres);
}

function sorted(found: Found[], sort: string | undefined, from: Point | undefined): Found[] {
  const by = (key: (object: MapObject) => number) => found.toSorted((a, b) => key(a.object) - key(b.object));
  if (sort === 'distance' && from) return by(({ point }) => metresBetween(from, point));
  if (sort === 'rating')
    return by((object) => (object.type === 'branch' ? -(object.reviews?.rating ?? 0) : 0));
  if (sort === 'name') return found.toSorted((a, b) => a.object.name.localeCompare(b.object.name, 'ru'));
  return found;
}

function find(query: SearchQuery, { serves, needsPlace, cutsShort }: Catalogue): Found[] {
  const typedPoint = query.q === undefined ? undefined : lonLatIn(query.q);
  const text = typedPoint ? undefined : query.q;
  const circle = typedPoint ? { centre: typedPoint, radius: query.radius ?? 0 } : circleOf(query);
  if (query.q === undefined && (query.radius ?? 0) > RADIUS_WITHOUT_TEXT) {
    throw outOfRange('radius', 0, RADIUS_WITHOUT_TEXT);
  }
  const inBounds = boundsOf(query, circle);
  const admits = (object: MapObject) => serves(object) && inBounds(object) && passesFilters(object, query);
  const near = pointParameter('location', query.location) ?? circle?.centre;

  const bound = query.city_id ?? query.district_id ?? query.place_id ?? query.building_id ?? query.polygon;

  let found: Found[] = [];
  if (text !== undefined) {
    const needsTown = needsPlace && !near && !bound;
    const byPrefix = !query.search_is_query_text_complete;
    found = searchText({ text, near, admits, needsTown, byPrefix, isCut: cutsShort && !circle && !bound });
  } else if (circle) {
    found = around(circle, admits);
  } else if (bound && (query.type || query.building_id)) {
    // An area alone says where to look, and not what for.
    found = mapObjects.filter(admits).map((object) => ({ object }));
  }
  return sorted(found, query.sort, near);
}

function search(query: SearchQuery, plan: Plan, catalogue: Catalogue): Reply {
  const { page = 1, page_size: size = plan === 'demo' ? DEMO_PAGE_SIZE : 20 } = query;
  if (plan === 'demo' && size > DEMO_PAGE_SIZE) throw outOfRange('page_size', 1, DEMO_PAGE_SIZE);
  if (plan === 'demo' && page > DEMO_PAGES) throw outOfRange('page', 1, DEMO_PAGES);
  const found = find(query, catalogue);
  const shown = found.slice((page - 1) * size, page * size);
  return itemsReply(
    shown.map(({ object, precision }) => itemOf(object, plan, query.fields, precision)),
    found.length,
    query.fields?.includes('filters') ? offeredFilters(found.map(({ object }) => object)) : undefined,
  );
}

export function searchPlaces(query: SearchQuery, plan: Plan): Reply {
  return search(query, plan, { serves: () => true, needsPlace: false, cutsShort: true });
}

export function geocode(query: SearchQuery, plan: Plan): Reply {
  return search(query, plan, {
    serves: ({ type }) => type !== 'branch' && type !== 'station',
    needsPlace: true,
  });
}

/** Unknown ids are passed over, and the order is not the one asked. */
export function placesById(query: { id: string[]; fields?: string[] }, plan: Plan): Reply {
  const ids = new Set(query.id.map((id) => id.split('_')[0]));
  const items = mapObjects
    .filter(({ id }) => ids.has(id))
    .map((object) => itemOf(object, plan, query.fields));
  return itemsReply(items, items.length);
}
