import { polygonsOf } from './geometry.ts';
import { excerpt, membersOf, ZoneFileError } from './json.ts';
import { nameOf, shortName } from './name.ts';
import { type Rings, Zone, Zones } from './zones.ts';

const MAX_ZONES = 10_000;

/** The ways in which a `crs` member names plain longitude and latitude, with or without a height. */
const WGS_84 = /(CRS:?84h?|\b4326|\b4979)$/i;

/** What geojson.io and Yandex Map Constructor add to every shape, and which tells no zones apart. */
const STYLE_PROPERTY = /^(fill|stroke)(-|$)/;

interface Shape {
  /** How a message names its feature. */
  label: string;
  name?: string;
  /** Those that are filled in, and say more than how it is drawn. */
  properties: string[];
  polygons: Rings[];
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

function shapeOf(feature: unknown, index: number): Shape {
  const { id, geometry, properties } = membersOf(feature);
  const name = nameOf(properties);
  const known = name ? `"${shortName(name)}"` : id !== undefined && `id ${excerpt(id)}`;
  const label = `Feature ${index + 1}${known ? ` (${known})` : ''}`;
  return {
    label,
    name,
    properties: Object.entries(membersOf(properties)).flatMap(([key, value]) =>
      value === null || value === '' || STYLE_PROPERTY.test(key) ? [] : [key],
    ),
    polygons: polygonsOf(geometry, label),
  };
}

function nameless({ label, properties }: Shape): ZoneFileError {
  const others = properties.length > 0 ? ` Its properties are ${excerpt(properties)}.` : '';
  return new ZoneFileError(`${label} has no name. Fill in its "name", "title" or "description".${others}`);
}

/**
 * Reads parsed GeoJSON. Features of one name are the parts of one zone. A file's only polygon needs no name of its
 * own, nor do polygons that nothing tells apart. They are then called `defaultName`.
 */
export function readZones(geoJson: unknown, defaultName: string): Zones {
  requireWgs84(membersOf(geoJson).crs);
  const shapes = featuresOf(geoJson)
    .map(shapeOf)
    .filter(({ polygons }) => polygons.length > 0);
  if (shapes.length === 0)
    throw new ZoneFileError('It holds no polygon. Points and lines are skipped, even a line that is closed.');

  const isOneZone = shapes.length === 1 || shapes.every(({ properties }) => properties.length === 0);
  const byName = new Map<string, Shape[]>();
  for (const shape of shapes) {
    if (!shape.name && !isOneZone) throw nameless(shape);
    const name = shortName(shape.name ?? defaultName);
    const parts = byName.get(name) ?? [];
    if (parts[0] && parts[0].name !== shape.name)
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
  return new Zones(zones);
}
