import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { forThisTest, ROOT, tempFolder } from '../support/index.ts';

export const EXAMPLE_ZONES: string = join(ROOT, 'examples', 'zones.geojson');

/** A zone that reaches so many degrees each way from a point. */
export function zoneAround(name, { lat, lon }, reach) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ];
  const ring = corners.map(([east, north]) => [lon + east * reach, lat + north * reach]);
  return { type: 'Feature', properties: { name }, geometry: { type: 'Polygon', coordinates: [ring] } };
}

export const collectionOf = (features) => JSON.stringify({ type: 'FeatureCollection', features });

/** The path of a file that lasts as long as the current test. */
export async function fileOf(content, name = 'zones.geojson') {
  const path = join((await forThisTest(tempFolder())).path, name);
  await writeFile(path, content);
  return path;
}
