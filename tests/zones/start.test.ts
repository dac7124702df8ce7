import { expect, test } from 'vitest';
import { connect, forThisTest, runBin } from '../support/index.ts';
import { collectionOf, EXAMPLE_ZONES, fileOf, zoneAround } from './files.ts';

const CENTER = { lat: 57.3, lon: 40.2 };
const ASK = ['call', 'geocode_address', '{"address": "lat=57.3,lon=40.2"}', '--sandbox'];
const zonesIn = ({ stdout }) => JSON.parse(stdout).items[0].zones;

test('--zones wins over the variable, and takes a bare geometry with a byte order mark', async () => {
  const { geometry } = zoneAround('', CENTER, 0.1);
  const file = await fileOf(
    `\uFEFF${JSON.stringify(geometry, null, 2).replaceAll('\n', '\r\n')}`,
    'Доставка.json',
  );
  const exit = await runBin([...ASK, '--zones', file], { env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
  expect(zonesIn(exit)).toEqual(['Доставка']);
});

test('a file may have a code fence, comments, trailing commas and NaN in a property', async () => {
  const file = await fileOf(
    [
      '```json',
      '// Delivery',
      '{"type": "Feature", "properties": {"name": "https://a.example/*,}", "price": NaN,},',
      `"geometry": ${JSON.stringify(zoneAround('', CENTER, 0.1).geometry)}, /* the end */}`,
      '```',
    ].join('\r\n'),
  );
  expect(zonesIn(await runBin([...ASK, '--zones', file]))).toEqual(['https://a.example/*,}']);
});

test.each(['bin', 'http'])('a server in mode %s reads DGIS_ZONES_FILE', async (mode) => {
  const { data } = await forThisTest(
    connect({ sandbox: true, mode, env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } }),
  );
  expect((await data('geocode_address', { address: CENTER })).items[0].zones).toEqual(['Центр', 'Экспресс']);
});

test('doctor shows where each zone lies', async () => {
  const { stdout } = await runBin(['doctor', '--sandbox', '--zones', EXAMPLE_ZONES]);
  expect(stdout).toMatch(/Центр \(around lat=57\.299\d*,lon=40\.2\)/);
});

test.each([[[]], [['--http', '--port', '0']], [ASK]])(
  'coordinates out of range stop the start, and name the feature: %j',
  async (args) => {
    const file = await fileOf(
      collectionOf([zoneAround('Центр', CENTER, 0.1), zoneAround('Юг', { lat: 7e6, lon: 4e6 }, 1)]),
    );
    expect(await runBin([...args, '--zones', file])).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^mcp-2gis: The zones file .*Feature 2 \("Юг"\).*out of range.*\n$/),
    });
  },
);

test.each([
  ['nothing', '', 'is empty'],
  ['empty KML', '<?xml version="1.0"?><kml/>', 'no polygon'],
  ['TopoJSON', '{"type": "Topology", "objects": {}, "arcs": []}', 'It is TopoJSON'],
  [
    "Esri's JSON",
    '{"geometryType": "esriGeometryPolygon", "features": [{"geometry": {"rings": []}}]}',
    'Esri',
  ],
  ['a missing comma', '{\n"type": "Feature"\n"geometry": null}', 'not valid JSON at line 3'],
  ['half an export', '{"type": "FeatureCollection", "features": [', 'missing comma, quote or bracket'],
  ['NaN', '{"type": "Polygon", "coordinates": [[[NaN, 57]]]}', 'Feature 1 has the position [NaN, 57]'],
  ['a key', 'DGIS_API_KEY=secret', /^(?!.*secret).*not valid JSON/],
  ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-8'],
  ['too much', Buffer.alloc(32 * 2 ** 20 + 1, ' '), 'limit of 32 MB'],
])('a file that holds %s is refused with the cause', async (_, content, cause) => {
  const env = { DGIS_ZONES_FILE: await fileOf(content) };
  await expect(connect({ sandbox: true, env })).rejects.toThrow(cause);
});

test('a file that is not there is named by its whole path', async () => {
  await expect(connect({ sandbox: true, env: { DGIS_ZONES_FILE: 'none.json' } })).rejects.toThrow(
    `There is no file ${process.cwd()}`,
  );
});
