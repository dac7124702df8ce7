import { linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogItems, forThisTest, startStandIn, upstreamEnv } from '../support/index.ts';
import { addressAt, building } from '../support/town-data.ts';
import { EXAMPLE_ZONES } from '../zones/files.ts';
import { countedSandbox, EXAMPLES, folderWith, SAMPLE } from './support.ts';

const LENINA_7 = 'Тестоград, улица Ленина, 7';

async function geocoded(content: string, ...flags: string[]) {
  const folder = await folderWith({ 'in.csv': content });
  expect(await folder.run(['geocode', 'in.csv', '--sandbox', ...flags])).toMatchObject({ code: 0 });
  return folder.records('in.geocoded.csv');
}

const statuses = (rows) => rows.map((row) => row.dgis_status);

describe('the sample', () => {
  it('comes back whole, with a status on each row and coordinates only where it is ok', async () => {
    const folder = await folderWith({ 'orders.csv': SAMPLE });
    const { code, stdout } = await folder.run(['geocode', 'orders.csv', '--sandbox']);
    expect([code, folder.list()]).toEqual([0, ['orders.csv', 'orders.geocoded.csv']]);
    expect(stdout).toContain('12 rows: 8 ok, 2 check, 1 not_found, 1 empty, 0 pending.');
    expect(stdout).not.toContain('consent');

    const lines = folder.read('orders.geocoded.csv').split('\n');
    const given = SAMPLE.split('\n');
    expect(lines.map((line, index) => line.slice(0, given[index]?.length))).toEqual(given);
    const rows = folder.records('orders.geocoded.csv');
    expect(rows[1]).toMatchObject({
      dgis_address: 'Тестоград, Садовая улица, 11',
      dgis_lat: expect.stringMatching(/^57,3\d+$/),
      dgis_lon: expect.stringMatching(/^40,\d+$/),
      dgis_ref: expect.stringMatching(/^2gis:\d+$/),
      dgis_postcode: '199001',
      dgis_note: '',
    });
    expect(rows[9]).toMatchObject({
      dgis_status: 'check',
      dgis_note: expect.stringContaining('3 ст1 [2gis:'),
    });
    expect(rows.map((row) => row.dgis_lat !== '')).toEqual(rows.map((row) => row.dgis_status === 'ok'));
  });

  it('gives the same from the workbook that LibreOffice saved of it', async () => {
    const folder = await folderWith({ 'a.csv': SAMPLE });
    await folder.run(['geocode', 'a.csv', '--output', 'a.geojson', '--sandbox']);
    const workbook = join(EXAMPLES, 'orders.xlsx');
    const { stdout } = await folder.run(['geocode', workbook, '--output', 'b.geojson', '--sandbox']);
    expect(stdout).toContain('without formulas or styles');
    expect(folder.read('b.geojson')).toBe(folder.read('a.geojson'));
  });

  it('gives the same through XLSX and as GeoJSON', async () => {
    const folder = await folderWith({ 'in.csv': SAMPLE });
    for (const [from, to] of [
      ['in.csv', 'a.csv'],
      ['in.csv', 'b.xlsx'],
      ['b.xlsx', 'b.csv'],
      ['in.csv', 'c.geojson'],
    ] as const)
      expect(await folder.run(['geocode', from, '--output', to, '--sandbox'])).toMatchObject({ code: 0 });
    const rows = folder.records('a.csv');
    const withPoints = JSON.parse(JSON.stringify(rows).replace(/"(\d+),(\d+)"/g, '"$1.$2"'));
    expect(folder.records('b.csv')).toEqual(withPoints);
    expect(
      JSON.parse(folder.read('c.geojson')).features.map(({ geometry }) => geometry?.coordinates),
    ).toEqual(
      withPoints.map((row) => (row.dgis_lat ? [Number(row.dgis_lon), Number(row.dgis_lat)] : undefined)),
    );
  });
});

it('joins town, street, house and block, and doubts a house that became a date', async () => {
  const rows = await geocoded(
    'Город;Улица;Дом;Корпус;Кв.\nТестоград;Ленина;7;2;15\nПримерск;ул. Чехова;5;;\nТестоград;Ленина;07.фев;;\nТестоград;;;;\n',
  );
  expect(rows.map((row) => row.dgis_address || row.dgis_status)).toEqual([
    'Тестоград, улица Ленина, 7 к2',
    'Примерск, улица Чехова, 5',
    'check',
    'empty',
  ]);
});

it('never lets rows choose each other’s town, but lets --city', async () => {
  const list = `${LENINA_7}\nулица Ленина, 7\nПримерск, улица Чехова, 5\n`;
  const alone = await geocoded(list);
  expect(statuses(alone)).toEqual(['ok', 'check', 'ok']);
  expect(alone[1]?.dgis_note).toMatch(/Примерск.*Тестоград|Тестоград.*Примерск/);
  expect(statuses(await geocoded(list, '--city', 'Тестоград'))).toEqual(['ok', 'ok', 'ok']);
});

it('takes a candidate’s ref in place of an address', async () => {
  const [doubt] = await geocoded('Адрес\nТестоград, Садовая улица, 3\n');
  const [row] = await geocoded(`Город;Адрес\nТестоград;${/2gis:\d+/.exec(doubt?.dgis_note ?? '')}\n`);
  expect(row).toMatchObject({ dgis_status: 'ok', dgis_address: 'Тестоград, Садовая улица, 3 ст1' });
});

it('pays once for equal addresses, and nothing for a dry run', async () => {
  const { env, requests } = await countedSandbox();
  const folder = await folderWith({
    'in.csv': `Адрес\n${LENINA_7}\n ${LENINA_7.toUpperCase()}\n`.concat(`${LENINA_7}\n`.repeat(300)),
  });
  const { stdout } = await folder.run(['geocode', 'in.csv', '--dry-run'], env);
  expect([stdout, requests(), folder.list()]).toEqual([
    expect.stringMatching(/302 rows, with 1 different address.*1 Geocoder unit.*Places unit/s),
    0,
    ['in.csv'],
  ]);
  expect((await folder.run(['geocode', 'in.csv'], env)).stdout).toContain('consent');
  expect([new Set(statuses(folder.records('in.geocoded.csv'))), requests()]).toEqual([new Set(['ok']), 1]);
});

it('names the zones of each house, also for rows that an earlier run looked up', async () => {
  const { env, requests } = await countedSandbox();
  const folder = await folderWith({
    'in.csv': 'Адрес\nТестоград, улица Ленина 15\nSampleton, 9 Main Street\n',
  });
  await folder.run(['geocode', 'in.csv'], env);
  expect(folder.read('in.geocoded.csv')).not.toContain('dgis_zones');
  const paid = requests();
  await folder.run(['geocode', 'in.csv', '--zones', EXAMPLE_ZONES], env);
  const zones = folder.records('in.geocoded.csv').map((row) => row.dgis_zones);
  expect([zones, requests()]).toEqual([['Центр, Экспресс', ''], paid]);
});

it('lets no text become a formula, whether it is the file’s or 2GIS’s', async () => {
  const standIn = await forThisTest(
    startStandIn({ geocoder: catalogItems([{ ...building(1), address: { postcode: '=1+1' } }]) }),
  );
  const folder = await folderWith({
    'in.csv': `address,a,b,c\n"${addressAt(1)}",=A1,-33.4,+7 900 555-01-01\n`,
  });
  await folder.run(['geocode', 'in.csv'], upstreamEnv(standIn));
  expect(folder.records('in.geocoded.csv')).toMatchObject([
    { a: "'=A1", b: '-33.4', c: '+7 900 555-01-01', dgis_postcode: "'=1+1" },
  ]);
});

describe('what cannot be used gives exit code 2, costs nothing and changes no file', () => {
  it.each([
    ['missing.csv', 'no such file'],
    ['unclear.csv', '--column'],
    ['two.csv', '"Адрес объекта" or "Адрес клиента"'],
    ['in.csv --column Адресс', 'Did you mean Адрес?'],
    ['long.csv --output out.xlsx', 'Cell B2 has more than the 32,767'],
    ['in.csv --output out.pdf', '.geojson'],
    ['in.csv --output in.csv', 'is the input file'],
    ['in.csv --output hard.csv', 'is the input file'],
    ['in.csv --output soft.csv', 'is the input file'],
    ['in.csv --output two.csv', 'not a result of this program'],
    ['in.csv --output other.csv', 'none of the addresses'],
    ['in.csv --output folder.csv', 'not an ordinary file'],
    ['in.csv --output nowhere/out.csv', 'no such file or folder'],
    ['in.csv --output diary.csv', 'not a journal'],
    ['in.csv --output later.csv', 'later release'],
  ])('%s', async (line, message) => {
    const files = {
      'in.csv': `Адрес\n${LENINA_7}\n`,
      'long.csv': `Адрес;Заметка\n${LENINA_7};${'я'.repeat(40_000)}\n`,
      'unclear.csv': 'id;Что\n1;x\n',
      'two.csv': 'Адрес объекта;Адрес клиента\nx;y\n',
      'other.csv': 'Адрес;dgis_status\nПримерск, улица Чехова, 5;ok\n',
      'diary.csv.journal': 'Dear diary',
      'later.csv.journal': '{"format":"mcp-2gis journal","version":2}\n',
    };
    const folder = await folderWith(files);
    linkSync(folder.path('in.csv'), folder.path('hard.csv'));
    symlinkSync('in.csv', folder.path('soft.csv'));
    mkdirSync(folder.path('folder.csv'));
    const before = folder.list();
    const { env, requests } = await countedSandbox();

    const exit = await folder.run(['geocode', ...line.split(' ')], env);
    expect(exit).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect([requests(), folder.list(), Object.keys(files).map(folder.read)]).toEqual([
      0,
      before,
      Object.values(files),
    ]);
  });
});
