// Files as editors save them, through every door.
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { createClient } from '@mcp-2gis/client';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ZipFile } from 'yazl';
import { runBin } from '../support/index.ts';
import { collectionOf, fileOf, zoneAround } from './files.ts';

const CENTER = { lat: 57.3, lon: 40.2 };
const SQUARE = '40.1,57.2,0 40.3,57.2,0\n\t40.3,57.4,0 40.1,57.4,0 40.1,57.2,0';
const ring = (coordinates = SQUARE) => `<LinearRing><coordinates>${coordinates}</coordinates></LinearRing>`;
const polygon = (outer = SQUARE, more = '') =>
  `<Polygon><outerBoundaryIs>${ring(outer)}</outerBoundaryIs>${more}</Polygon>`;
const placemark = (shape = polygon(), about = '<name>Центр</name>') =>
  `<Placemark>${about}${shape}</Placemark>`;
const kml = (body, encoding = 'UTF-8') =>
  `<?xml version="1.0" encoding="${encoding}"?>\n<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Map</name>\n${body}</Document></kml>`;
const link = (href) => `<NetworkLink><name>Юг</name><Link><href>${href}</href></Link></NetworkLink>`;

function kmz(parts) {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

async function atCenter(content) {
  const emitted = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const dgis = createClient({ sandbox: true, env: {}, zones: await fileOf(await content, 'Доставка.kml') });
  onTestFinished(() => dgis.close());
  onTestFinished(() => emitted.mockRestore());
  const { items, warnings = [] } = await dgis.geocodeAddress({ address: CENTER, trust_coordinates: true });
  return { zones: items[0].zones, warnings, notices: emitted.mock.calls.map(([text]) => text) };
}

test('layers tell apart the shapes that an editor has named alike', async () => {
  const layer = (name) =>
    `<Folder><name>${name}</name>${placemark(polygon(), '<name>Polygon 1</name>')}</Folder>`;
  expect((await atCenter(kml(layer('A') + layer('B')))).zones).toEqual(['A: Polygon 1', 'B: Polygon 1']);
});

const inWindows1251 = (text) => Buffer.from([...text].map((c) => c.charCodeAt(0) - (c > '~' ? 0x350 : 0)));

test.each([
  [
    'Google My Maps',
    kml(`<Folder><name>Layer</name>${placemark(`<MultiGeometry>${polygon()}</MultiGeometry>`)}</Folder>`),
  ],
  [
    'Yandex Map Constructor',
    kml(placemark(polygon(), '<name/><description><![CDATA[<b>Центр</b>]]></description>')),
  ],
  [
    'QGIS',
    kml(
      placemark(
        polygon(),
        '<ExtendedData><SchemaData><SimpleData name="zone_name">Центр</SimpleData></SchemaData></ExtendedData>',
      ),
    ),
  ],
  [
    'one who names only the layers',
    kml(
      `<Folder><name>Центр</name>${placemark(polygon(), '')}</Folder><Folder><name>Юг</name>${placemark(polygon('40,50 41,50 41,51'), '')}</Folder>`,
    ),
  ],
  ['a path that returns', kml(placemark(`<LineString><coordinates>${SQUARE}</coordinates></LineString>`))],
  ['a hand', `\ufeff\n${kml(placemark(polygon('40.1, 57.2 40.3, 57.2 40.3, 57.4 40.1, 57.4')))}`],
  [
    'a Java program',
    kml(placemark())
      .replace(/<\/?(?=\w)/g, '$&ns2:')
      .replace('xmlns', 'xmlns:ns2'),
  ],
  ['an old Windows program', inWindows1251(kml(placemark(), 'windows-1251'))],
  ['Google Earth, as KMZ', kmz({ 'files/icon.png': 'x', 'doc.kml': kml(placemark()) })],
  ['GDAL, as KMZ', kmz({ 'doc.kml': kml(link('layers/a.kml')), 'layers/a.kml': kml(placemark()) })],
])('KML is read as saved by %s', async (_, content) => {
  expect(await atCenter(content)).toEqual({ zones: ['Центр'], warnings: [], notices: [] });
});

test('KML keeps its holes, and a bare ampersand', async () => {
  const hole = `<innerBoundaryIs>${ring('40.19,57.29 40.21,57.29 40.2,57.31')}</innerBoundaryIs>`;
  const { zones } = await atCenter(
    kml(placemark(polygon(SQUARE, hole)) + placemark(polygon(), '<name>A & B</name>')),
  );
  expect(zones).toEqual(['A & B']);
});

test.each([
  ['half a file', kml(placemark()).slice(0, -30), 'not valid XML near line'],
  [
    'decimal commas',
    kml(placemark(polygon('40,1,57,2 40,3,57,2 40,3,57,4'))),
    'line 3 have a position, number 1',
  ],
  ['one bad position', kml(placemark(polygon(SQUARE.replace('57.4', 'x')))), 'number 3'],
  ['two corners', kml(placemark(polygon('40,57 41,57'))), 'fewer than three corners'],
  ['only a link', kml(link('https://maps.example/a.kml')), 'export the shapes themselves'],
  ['endless nesting', kml(`${'<Folder>'.repeat(200)}${'</Folder>'.repeat(200)}`), 'more than 100 deep'],
  ['GPX', '<gpx/>', 'not KML'],
  ['a zipped shapefile', kmz({ 'zones.shp': 'x' }), 'no KML in it'],
  ['a ZIP that swells', kmz({ 'doc.kml': Buffer.alloc(33 * 2 ** 20) }), 'unpacks to over the limit'],
  ['half a ZIP', 'PK\u0003\u0004', 'damaged KMZ'],
])('%s is refused with the cause', async (_, content, cause) => {
  await expect(atCenter(content)).rejects.toThrow(cause);
});

const MARKER = placemark('<Point><coordinates>40.2,57.3</coordinates></Point>', '<name>Склад</name>');
const PICTURE =
  '<GroundOverlay><LatLonBox><north>58</north><south>57</south><east>41</east><west>40</west></LatLonBox></GroundOverlay>';

test('a program hears of a marker, and a result warns only of what may be a zone', async () => {
  expect(await atCenter(kml(placemark() + MARKER))).toMatchObject({
    warnings: [],
    notices: [expect.stringContaining('Feature 2 ("Склад") is a point')],
  });
  expect(await atCenter(kml(placemark() + PICTURE + link('a.kml')))).toMatchObject({
    zones: ['Центр'],
    warnings: [
      { code: 'zones_left_out', message: expect.stringMatching(/is a picture.*"Юг"\) is only a link/) },
    ],
  });
});

async function geocodeWith(zones) {
  const file = await fileOf('Адрес\n"Тестоград, улица Ленина 15"\n', 'in.csv');
  const exit = await runBin(['--sandbox', 'geocode', file, '--zones', await fileOf(zones)]);
  const [row] = parse(await readFile(file.replace('.csv', '.geocoded.csv')), { columns: true, bom: true });
  return { ...exit, cell: row.dgis_zones };
}

test('dgis_zones tells a comma in a name from one between names, and the shell names what was left out', async () => {
  const names = ['Зона "А"', '1,5 часа, "платно"', 'Центр'];
  const marker = { properties: { name: 'Склад' }, geometry: { type: 'Point', coordinates: [40, 57] } };
  const { cell, stderr } = await geocodeWith(
    collectionOf([...names.map((name) => zoneAround(name, CENTER, 0.1)), marker]),
  );
  expect(cell).toBe('Зона "А", "1,5 часа, ""платно""", Центр');
  expect(stderr).toContain('Feature 4 ("Склад") is a point');
});

test('the shell says that a zone seems to have latitude first', async () => {
  const { cell, stdout } = await geocodeWith(
    collectionOf([zoneAround('Центр', { lat: 40.2, lon: 57.3 }, 0.1)]),
  );
  expect([cell, stdout]).toEqual(['', expect.stringMatching(/seem swapped.*"Центр"/)]);
});
