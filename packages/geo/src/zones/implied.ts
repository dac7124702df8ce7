// Areas that are not drawn as polygons: a line that returns to its start, and a point with a radius.
import {
  distanceMeters,
  EARTH_RADIUS_METERS,
  isOnEarth,
  type Point,
  RADIANS_PER_DEGREE,
} from '../geometry/point.ts';
import { closed, type Figure, positionOf } from './geometry.ts';
import { excerpt } from './json.ts';
import { wordsOf } from './name.ts';
import { Part, type Position, type Rings } from './part.ts';
import type { LeftOut } from './zones.ts';

/** A hand misses the start of a line by a few pixels: this much of its length, up to these metres. */
const MAX_GAP = { share: 0.01, meters: 200 };
/** A smaller radius with no unit is likelier in kilometres, or a marker's in pixels. */
const MIN_BARE_RADIUS = 50;
const MAX_RADIUS_METERS = 1_000_000;
const CIRCLE_ERROR_METERS = 0.25;

const RADIUS_WORD = /^(radius|радиус)$/;
const MARKER_WORD = /^(marker|icon|point|px|pixels?)$/;
const UNITS: [RegExp, number][] = [
  [/^(m|met(er|re)s?|м|метр(ы|а|ов|ах)?)$/, 1],
  [/^(km|kilomet(er|re)s?|км|километр(ы|а|ов|ах)?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];
/** A comma before three digits may part thousands or decimals, so it is not taken. */
const MEASURE = /^(\d+(?:\.\d+|,(?:\d\d?|\d{4,}))?)(\p{L}*)\.?$/u;

type Properties = Record<string, unknown>;

const pointAt = ([lon, lat]: Position): Point => ({ lat, lon });
const isUsable = (position: Position | undefined): position is Position =>
  position !== undefined && isOnEarth(pointAt(position));
const doubt = (text: string): LeftOut => ({ text, mayBeArea: true });
const metersIn = (unit: string): number | undefined => UNITS.find(([word]) => word.test(unit))?.[1];

function ringOfLine(value: unknown): Position[] | LeftOut {
  const line = Array.isArray(value) ? value.map(positionOf) : [];
  if (!line.every(isUsable)) return doubt('is a line with a position that is no longitude and latitude');
  const points = line.map(pointAt);
  const steps = points.map((point, index) => distanceMeters(point, points.at(index - 1) ?? point));
  const [gap = 0] = steps;
  const length = steps.reduce((sum, step) => sum + step, -gap);
  if (gap > Math.min(MAX_GAP.meters, length * MAX_GAP.share))
    return doubt(`is a line whose ends are ${Math.ceil(gap)} m apart`);
  return closed(line) ?? doubt('is a line that encloses nothing');
}

function radiusOf(members: Properties): number | LeftOut {
  const isMarker = /marker/i.test(`${members.shape} ${members.subType}`);
  const [key, value] =
    Object.entries(members).find(([key, value]) => {
      const words = wordsOf(key);
      const isRadius = words.some((word) => RADIUS_WORD.test(word));
      return isRadius && !words.some((word) => MARKER_WORD.test(word)) && /\d/.test(excerpt(value));
    }) ?? [];
  if (key === undefined || isMarker) return { text: 'is a point with no radius', mayBeArea: false };
  const [, number = '', ownUnit] = MEASURE.exec(String(value).toLowerCase().replace(/\s/g, '')) ?? [];
  const stated = ownUnit || (members.radius_units ?? members.radius_unit ?? members.units ?? members.unit);
  const unit = stated ? metersIn(String(stated).toLowerCase()) : wordsOf(key).map(metersIn).find(Boolean);
  const meters = Number(number.replace(',', '.')) * (unit ?? 1);
  const isClear = unit ? meters >= 1 : !stated && meters >= MIN_BARE_RADIUS;
  return isClear && meters <= MAX_RADIUS_METERS
    ? meters
    : doubt(`has the radius ${excerpt(value)}, which is unclear: write it as "500 m" or "2.5 km"`);
}

function ringOfCircle(value: unknown, members: Properties): Position[] | LeftOut {
  const meters = radiusOf(members);
  if (typeof meters !== 'number') return meters;
  const center = positionOf(value);
  if (!isUsable(center)) return doubt('is a circle whose centre is no longitude and latitude');
  const { sin, cos, asin, acos, atan2, PI } = Math;
  const lat = center[1] * RADIANS_PER_DEGREE;
  const arc = meters / EARTH_RADIUS_METERS;
  const corners = Math.ceil(PI / acos(1 - CIRCLE_ERROR_METERS / meters));
  const ring = Array.from({ length: corners + 1 }, (_, corner): Position => {
    const bearing = (-2 * PI * (corner % corners)) / corners;
    const height = sin(lat) * cos(arc) + cos(lat) * sin(arc) * cos(bearing);
    const turn = atan2(sin(bearing) * sin(arc) * cos(lat), cos(arc) - sin(lat) * height);
    return [center[0] + turn / RADIANS_PER_DEGREE, asin(height) / RADIANS_PER_DEGREE];
  });
  return ring.every(isUsable) ? ring : doubt('is a circle across the 180th meridian');
}

/** The polygons that one feature's lines and points stand for. Each `text` lacks its subject. */
export function impliedArea(
  figures: Figure[],
  properties: Properties,
): { polygons: Rings[]; leftOut: LeftOut[] } {
  const polygons: Rings[] = [];
  const others = figures.filter((figure) => figure.kind !== 'polygon');
  if (figures.length === 0) return { polygons, leftOut: [{ text: 'has no shape', mayBeArea: false }] };
  // Beside a polygon they are its label and its outline.
  if (others.length > 0 && others.length < figures.length)
    return { polygons, leftOut: [{ text: 'has a point or a line beside its polygon', mayBeArea: false }] };

  const leftOut: LeftOut[] = [];
  let outline: Part | undefined;
  for (const figure of others) {
    const ring =
      figure.kind === 'line'
        ? ringOfLine(figure.positions)
        : ringOfCircle(figure.position, { ...properties, ...figure.members });
    if (!Array.isArray(ring)) leftOut[0] ??= ring;
    else if (outline && figure.kind === 'line' && ring.every((corner) => outline?.contains(pointAt(corner))))
      polygons.at(-1)?.push(ring);
    else {
      polygons.push([ring]);
      outline = new Part([ring]);
    }
  }
  return { polygons, leftOut };
}
