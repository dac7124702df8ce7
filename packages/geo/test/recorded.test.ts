import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readWktLine, readWktPolygons } from '../src/index.ts';

const FOLDER = new URL('../../../../shared/2gis/', import.meta.url);

function recorded(pattern: RegExp) {
  const found = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => [...readFileSync(new URL(name, FOLDER), 'utf8').matchAll(pattern)])
    .map((match) => match[1] ?? '');
  expect(found.length).toBeGreaterThan(0);
  return found;
}

describe.skipIf(!existsSync(FOLDER))('recorded 2GIS replies (skipped without ../shared)', () => {
  test('every line and polygon is readable', () => {
    expect(recorded(/"(LINESTRING[^"]*)"/g).filter((wkt) => !readWktLine(wkt))).toEqual([]);
    expect(recorded(/"((?:MULTI)?POLYGON[^"]*)"/g).filter((wkt) => !readWktPolygons(wkt))).toEqual([]);
  });
});
