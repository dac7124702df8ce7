import { figuresOf } from './geometry.ts';
import { impliedArea } from './implied.ts';
import { excerpt, membersOf, ZoneFileError } from './json.ts';
import { namesOf, shortName } from './name.ts';
import type { Rings } from './part.ts';
import { describeLeftOut, type LeftOut, Zone, Zones } from './zones.ts';

const MAX_ZONES = 10_000;

/** The ways in which a `crs` member names plain longitude and latitude, with or without a height. */
const WGS_84 = /(CRS:?84h?|\b4326|\b4979)$/i;

/** What editors add to every shape, and which tells no zones apart. */
const STYLE_PROPERTY = /^(fill|stroke|icon|label(?=-)|styleUrl|visibility)(-|$)/;

interface Shape {
  /** How a message names its feature. */
  label: string;
  name?: string;
  /** Those that are filled in, and say more than how it is drawn. */
  properties: string[];
  polygons: Rings[];
  /** Whether they were made from lines or circles. */
  isImplied: boolean;
  leftOut: LeftOut[];
}

function requireWgs84(crs: unknown): void {
  const { name, code = name } = membersOf(membersOf(crs).properties);
  if (typeof code !== 'string' && typeof code !== 'number') return;
  if (WGS_84.test(String(code).trim())) return;
  throw new ZoneFileError(
    `Its coordinate system is ${excerpt(code)}. Export it again in WGS 84 (EPSG:4326), as longitude and latitude.`,
  );
}

function featuresOf(geoJson: unknown): unknown[] {
  if (Array.isArray(geoJson)) return geoJson;
  const root = membersOf(geoJson);
  if (root.type === 'Topology') throw new ZoneFileError('It is TopoJSON. Export it as GeoJSON.');
  if (root.geometryType === 'esriGeometryPolygon')
    throw new ZoneFileError("It is Esri's JSON. Export it as GeoJSON.");
  if (Array.isArray(root.features)) return root.features;
  if (root.type === 'Feature') return [root];
  if (root.coordinates ?? root.geometries) return [{ geometry: root, properties: root.properties }];
  throw new ZoneFileError('It is not GeoJSON: it holds no FeatureCollection, Feature or geometry.');
}

function shapeOf(feature: unknown, index: number, name: string | undefined): Shape {
  const { id, geometry, properties, unreadable } = membersOf(feature);
  const known = name ? `"${shortName(name)}"` : id !== undefined && `id ${excerpt(id)}`;
  const label = `Feature ${index + 1}${known ? ` (${known})` : ''}`;
  const figures = figuresOf(geometry, label);
  const drawn = figures.flatMap((figure) => (figure.kind === 'polygon' ? [figure.rings] : []));
  const implied = impliedArea(figures, membersOf(properties));
  const leftOut = typeof unreadable === 'string' ? [{ text: unreadable, mayBeArea: true }] : implied.leftOut;
  return {
    label,
    name,
    properties: Object.entries(membersOf(properties)).flatMap(([key, value]) =>
      value === null || value === '' || STYLE_PROPERTY.test(key) ? [] : [key],
    ),
    polygons: drawn.concat(implied.polygons),
    isImplied: drawn.length === 0,
    leftOut: leftOut.map(({ text, mayBeArea }) => ({ text: `${label} ${text}.`, mayBeArea })),
  };
}

/** A line or a circle is a zone only where it can be told from the polygons, so that it never stops the start. */
function withoutNamelessImplied(shapes: Shape[]): Shape[] {
  const areas = shapes.filter(({ polygons }) => polygons.length > 0);
  const areAlike = areas.every(({ isImplied, name }) => isImplied && !name);
  return shapes.map((shape) => {
    if (areAlike || shape.name || !shape.isImplied || shape.polygons.length === 0) return shape;
    const text = `${shape.label} is a closed line or a circle with no name.`;
    return { ...shape, polygons: [], leftOut: [{ text, mayBeArea: true }] };
  });
}

function nameless({ label, properties }: Shape): ZoneFileError {
  const others = properties.length > 0 ? ` Its properties are ${excerpt(properties)}.` : '';
  return new ZoneFileError(`${label} has no name. Fill in its "name", "title" or "description".${others}`);
}

/**
 * Reads parsed GeoJSON. Features of one name are the parts of one zone. A file's only polygon needs no name of its
 * own, nor do polygons that nothing tells apart. They are then called `defaultName`. A feature's `unreadable` says why
 * another format's shape could not be converted.
 */
export function readZones(geoJson: unknown, defaultName: string): Zones {
  requireWgs84(membersOf(geoJson).crs);
  const features = featuresOf(geoJson);
  const names = namesOf(features);
  const all = withoutNamelessImplied(features.map((feature, index) => shapeOf(feature, index, names[index])));
  const leftOut = all.flatMap((shape) => shape.leftOut);
  const shapes = all.filter(({ polygons }) => polygons.length > 0);
  if (shapes.length === 0)
    throw new ZoneFileError(`It holds no polygon, closed line or circle. ${describeLeftOut(leftOut)}`.trim());

  const drawn = shapes.filter(({ isImplied }) => !isImplied);
  const rivals = drawn.length > 0 ? drawn : shapes;
  const isOneZone = rivals.length === 1 || rivals.every(({ properties }) => properties.length === 0);
  const byName = new Map<string, Shape[]>();
  for (const shape of shapes) {
    if (!shape.name && !isOneZone) throw nameless(shape);
    const name = shortName(shape.name ?? defaultName);
    const parts = byName.get(name) ?? [];
    if (parts[0] && (parts[0].name ?? defaultName) !== (shape.name ?? defaultName))
      throw new ZoneFileError(`${shape.label} has a long name that starts as another's does. Shorten them.`);
    parts.push(shape);
    byName.set(name, parts);
  }
  if (byName.size > MAX_ZONES)
    throw new ZoneFileError(`It holds ${byName.size} zones, and the limit is ${MAX_ZONES}.`);
  const zones = [...byName].map(
    ([name, parts]) =>
      new Zone(
        name,
        parts.flatMap(({ polygons }) => polygons),
      ),
  );
  return new Zones(zones, leftOut);
}
