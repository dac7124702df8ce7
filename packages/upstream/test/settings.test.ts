import { expect, test } from 'vitest';
import { readAccount, readSettings } from '../src/config.ts';

test('blank is unset, spaces are trimmed and case is free', () => {
  expect(
    readSettings({ DGIS_TIMEOUT_MS: ' ', DGIS_MAX_UNITS_PER_CALL: ' 5\r', DGIS_CHECK_COORDINATES: 'False' }),
  ).toEqual({
    timeoutMs: 30_000,
    unitsPerMinute: { catalog: 600, routing: 600, static: 3000, tiles: 3000 },
    maxUnitsPerCall: 5,
    checkCoordinates: false,
  });
});

test.each([
  [{ DGIS_API_KEY: '', MAPGL_API_KEY: ' a ' }, 'a', 'a'],
  [{ DGIS_API_KEY: 'a', ROUTING_API_KEY: 'b' }, 'a', 'b'],
  [{ DGIS_ROUTING_API_KEY: 'b' }, 'b', 'b'],
])('keys from %j', (env, catalog, routing) => {
  expect(readAccount(env).keys).toEqual({ catalog, routing, static: catalog, tiles: catalog });
});

test.each([
  ['DGIS_TIMEOUT_MS', '30s'],
  ['DGIS_TIMEOUT_MS', '0'],
  ['DGIS_TIMEOUT_MS', '99999999999'],
  ['DGIS_UNITS_PER_MINUTE', '-1'],
  ['DGIS_CHECK_COORDINATES', 'maybe'],
  ['DGIS_CATALOG_URL', 'localhost:8080'],
  ['DGIS_STATIC_URL', 'http://localhost/?key=1'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => [readSettings({ [name]: value }), readAccount({ [name]: value })]).toThrow(name);
});
