import { metresBetween, wktPositions } from '../geometry.ts';
import { billOf, type brandOf, featuresOf } from '../world/features.ts';
import { hashOf, idOf } from '../world/ids.ts';
import type { Building, Landmark, MapObject } from '../world/types.ts';
import { world } from '../world/world.ts';

export const ROUTE_TYPES = { metro: 'metro', stop: 'bus', railway: 'suburban_train' } as const;

/** The first kind with a station in range is the only one listed. */
const STATION_RANGES = [
  { subtype: 'metro', metres: 1500, most: 3 },
  { subtype: 'stop', metres: 1000, most: 1 },
  { subtype: 'railway', metres: 3000, most: 1 },
] as const;

const hoursOf = (object: MapObject) => (object.type === 'branch' ? object.hours : undefined);

export function schedule(object: MapObject): object | undefined {
  const hours = hoursOf(object);
  if (!hours) return undefined;
  const days = Object.entries(hours.week)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([day, working_hours]) => [day, { working_hours }]);
  return { ...Object.fromEntries(days), is_24x7: hours.roundTheClock };
}

export function specialSchedule(object: MapObject): object[] | undefined {
  const special = hoursOf(object)?.special;
  return special && Object.entries(special).map(([date, working_hours]) => ({ date, working_hours }));
}

export function flags(object: MapObject): object | undefined {
  if (!hoursOf(object)?.temporarilyClosed) return undefined;
  return { temporary_closed: object.town.language === 'ru' ? 'Временно не работает' : 'Temporarily closed' };
}

/** Invented: no area code starts with 000, and `.example` is reserved. */
export function contactGroups(object: MapObject): object[] | undefined {
  if (object.type !== 'branch') return undefined;
  const country = object.town.language === 'ru' ? '+7' : '+971';
  const number = String(hashOf(object.id)).padStart(7, '0').slice(-7);
  const site = `${object.rubric.alias}-${hashOf(object.title) % 1000}.example`;
  const text = `${country} (000) ${number.slice(0, 3)}-${number.slice(3, 5)}-${number.slice(5)}`;
  const contacts = [
    { type: 'phone', value: `${country}000${number}`, text },
    { type: 'website', value: `https://${site}`, url: `https://${site}`, text: site },
  ];
  return [{ contacts }];
}

export function attributeGroups(object: MapObject): object[] | undefined {
  if (object.type !== 'branch') return undefined;
  const { id, name } = object.rubric;
  const bill = billOf(object);
  const attributes = [...featuresOf(object), ...(bill ? [bill] : [])].map(({ tag, name }) => ({
    id: idOf(tag),
    tag,
    name,
  }));
  return attributes.length > 0 ? [{ name, is_primary: true, rubric_ids: [id], attributes }] : undefined;
}

export function owner(object: MapObject, ownerOf: typeof brandOf): object | undefined {
  const own = object.type === 'branch' ? ownerOf(object) : undefined;
  return (
    own && { ...own, branch_count: world.businesses.filter((each) => ownerOf(each)?.id === own.id).length }
  );
}

const linesAt = (object: MapObject) =>
  world.lines.filter(({ stops }) => stops.some(({ id }) => id === object.id));

export function routes(object: MapObject): object[] | undefined {
  const listed = linesAt(object).map(({ name, kind, town }) => ({
    id: idOf(town.name, name),
    name,
    subtype: kind,
  }));
  return listed.length > 0 ? listed : undefined;
}

/** The main door is in the middle of the south wall. A building with a name of its own has a second one. */
function entrances({ id, outline, title }: Building): object[] {
  const walls = [outline.slice(-1).concat(outline.slice(0, 1)), outline.slice(1, 3)];
  return walls.slice(0, title ? 2 : 1).map((corners, index) => {
    const middle = (axis: 'lat' | 'lon') => corners.reduce((sum, corner) => sum + corner[axis], 0) / 2;
    const points = [`POINT(${wktPositions([{ lat: middle('lat'), lon: middle('lon') }])})`];
    return { id: idOf(id, 'entrance', String(index)), is_primary: index === 0, geometry: { points } };
  });
}

export function links(object: MapObject): object | undefined {
  if (object.type !== 'branch' && object.type !== 'building') return undefined;
  const distanceTo = (station: Landmark) => Math.round(metresBetween(object.point, station.point));
  const nearest_stations = STATION_RANGES.map(({ subtype, metres, most }) =>
    [...world.stops, ...world.landmarks]
      .filter((station) => station.subtype === subtype && distanceTo(station) <= metres)
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .slice(0, most)
      .map((station) => ({
        id: station.id,
        name: station.name,
        distance: distanceTo(station),
        route_types: [ROUTE_TYPES[subtype]],
        comment: subtype === 'metro' ? linesAt(station)[0]?.name : undefined,
      })),
  ).find((stations) => stations.length > 0);
  return { entrances: entrances(object.type === 'branch' ? object.building : object), nearest_stations };
}
