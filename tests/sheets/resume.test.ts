import { chmodSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { forThisTest, type Responder, raw, startStandIn, upstreamEnv } from '../support/index.ts';
import { addressAt } from '../support/town-data.ts';
import { folderWith, houseAsked } from './support.ts';

const ROWS = 60;
const ANSWERED = 25;
const SHEET = [
  'id;Адрес',
  ...Array.from({ length: ROWS }, (_, row) => `00${row};${addressAt(row + 1)}`),
  '',
].join('\n');
const PATIENCE = { timeout: 20_000 };

/** A stand-in that answers `ANSWERED` lookups and then does `afterwards`, until it is mended. */
async function setUp(afterwards: Responder = houseAsked, output = 'out.csv') {
  let answers = 0;
  const standIn = await forThisTest(
    startStandIn({
      geocoder: (response, request) => (answers++ < ANSWERED ? houseAsked : afterwards)(response, request),
    }),
  );
  const env = upstreamEnv(standIn);
  const folder = await folderWith({ 'in.csv': SHEET });
  const args = ['geocode', 'in.csv', '--output', output];
  /** Runs against a working stand-in, and also gives the number of lookups. */
  const rerun = async (line = args) => {
    standIn.script.geocoder = houseAsked;
    const before = standIn.requests.length;
    return { ...(await folder.run(line, env)), lookups: standIn.requests.length - before };
  };
  const journalled = () =>
    vi.waitFor(
      () => expect(folder.read(`${output}.journal`).split('"ok"')).toHaveLength(ANSWERED + 1),
      PATIENCE,
    );
  return { standIn, env, folder, args, rerun, journalled };
}

const stall: Responder = () => {};
const countOf = (status, rows) => rows.filter((row) => row.dgis_status === status).length;

it.each(['out.csv', 'out.xlsx', 'out.geojson'])(
  'after a kill, %s equals an unbroken run’s, and no row is paid twice',
  async (output) => {
    const { folder, args, env, rerun, journalled } = await setUp(stall, output);
    const stop = folder.start(args, env);
    await journalled();
    await stop('SIGKILL');
    folder.write(`${output}.journal`, `${folder.read(`${output}.journal`)}{"fingerprint":"v1-cut sho`);

    expect(await rerun()).toMatchObject({ code: 0, lookups: ROWS - ANSWERED });
    expect(await rerun()).toMatchObject({ code: 0, lookups: 0 });
    expect(await rerun(['geocode', 'in.csv', '--output', `whole-${output}`])).toMatchObject({
      lookups: ROWS,
    });
    expect(folder.read(output)).toBe(folder.read(`whole-${output}`));
    expect(folder.list()).toEqual(['in.csv', output, `whole-${output}`]);
  },
);

it('after Ctrl-C the output is whole, and carries the run on even once Excel has saved it', async () => {
  const { folder, args, env, rerun, journalled } = await setUp(stall);
  const stop = folder.start(args, env);
  await journalled();
  expect([await stop('SIGINT'), folder.list()]).toEqual([1, ['in.csv', 'out.csv']]);
  const rows = folder.records('out.csv');
  expect([countOf('ok', rows), countOf('pending', rows)]).toEqual([ANSWERED, ROWS - ANSWERED]);

  const [header, ...lines] = folder.read('out.csv').trim().split('\n');
  const sortedWithoutZeros = lines.reverse().map((line) => line.replace(/^00/, ''));
  folder.write('out.csv', Buffer.from(`\ufeff${[header, ...sortedWithoutZeros].join('\r\n')}`, 'utf16le'));
  expect(await rerun()).toMatchObject({ code: 0, lookups: ROWS - ANSWERED });
  await rerun(['geocode', 'in.csv', '--output', 'whole.csv']);
  expect([folder.read('out.csv'), folder.list()]).toEqual([
    folder.read('whole.csv'),
    ['in.csv', 'out.csv', 'whole.csv'],
  ]);
});

it.each([
  ['a spent quota', raw(429, '', { 'retry-after': '86400' }), 'rate_limited'],
  ['a blocked key', raw(403, ''), 'Stopped'],
  ['an outage', raw(503, ''), '503'],
])('%s leaves rows pending, never not_found', async (_, afterwards, cause) => {
  const { folder, args, env, rerun } = await setUp(afterwards);
  expect(await folder.run(args, env)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  const rows = folder.records('out.csv');
  expect([countOf('ok', rows), countOf('pending', rows)]).toEqual([ANSWERED, ROWS - ANSWERED]);
  expect(await rerun()).toMatchObject({ code: 0, lookups: ROWS - ANSWERED });
});

it('waits out a short rate limit', async () => {
  let refusals = 0;
  const { folder, args, env } = await setUp((response, request) =>
    (refusals++ < 3 ? raw(429, '', { 'retry-after': '1' }) : houseAsked)(response, request),
  );
  expect(await folder.run(args, env)).toMatchObject({ code: 0 });
  expect(countOf('ok', folder.records('out.csv'))).toBe(ROWS);
});

it('keeps to the budget', async () => {
  const { folder, args, env, standIn, journalled } = await setUp();
  const stop = folder.start(args, { ...env, DGIS_UNITS_PER_MINUTE: String(ANSWERED) });
  await journalled();
  expect([await stop('SIGTERM'), standIn.requests.length]).toEqual([1, ANSWERED]);
});

it('refuses a second command with the same output, before it pays', async () => {
  const { folder, args, env, standIn, journalled } = await setUp(stall);
  const stop = folder.start(args, env);
  await journalled();
  folder.write('other.csv', `Адрес\n${addressAt(99)}\n`);
  for (const line of [
    args,
    ['plan', 'other.csv', '--start', addressAt(98), '--output', folder.path('out.csv')],
  ])
    expect(await folder.run(line, env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Another command is writing'),
    });
  expect(standIn.requests.filter(({ query }) => /9[89]$/.test(query.q ?? ''))).toEqual([]);
  expect([await stop('SIGINT'), folder.list()]).toEqual([1, ['in.csv', 'other.csv', 'out.csv']]);
});

it('takes over the output from a run on another machine only once that has fallen silent', async () => {
  const { folder, rerun } = await setUp();
  folder.write('out.csv.lock', '7 another-machine');
  expect(await rerun()).toMatchObject({ code: 2, lookups: 0 });
  utimesSync(folder.path('out.csv.lock'), 0, 0);
  expect([(await rerun()).code, folder.list()]).toEqual([0, ['in.csv', 'out.csv']]);
});

it.skipIf(process.platform === 'win32')('makes no file more open than the input', async () => {
  const { folder, args, env, rerun, journalled } = await setUp(stall);
  const modeOf = (name) => statSync(folder.path(name)).mode & 0o777;
  chmodSync(folder.path('in.csv'), 0o400);
  const stop = folder.start(args, env);
  await journalled();
  expect(modeOf('out.csv.journal')).toBe(0o600);
  await stop('SIGINT');
  expect(modeOf('out.csv')).toBe(0o600);
  folder.write('out.csv', `${folder.read('out.csv')}a note\n`);
  chmodSync(folder.path('out.csv'), 0o644);
  await rerun();
  expect(['out.csv', 'out.backup.csv'].map(modeOf)).toEqual([0o600, 0o600]);
});

describe('an earlier result', () => {
  it('is looked up again where a spreadsheet has rounded both its coordinates', async () => {
    const { folder, rerun } = await setUp();
    await rerun();
    const whole = folder.read('out.csv');
    const points = [';57,3;40,2;', ';57,30;40,19;', ';57;40;', ';57,3;40,19801;'];
    folder.write(
      'out.csv',
      whole.replace(/;\d+,\d+;\d+,\d+;/g, (point) => points.shift() ?? point),
    );
    expect(await rerun()).toMatchObject({ code: 0, lookups: 3 });
    expect(folder.read('out.csv').split('\n').slice(0, 4)).toEqual(whole.split('\n').slice(0, 4));
  });

  it('is not used for a row whose address has changed, and is kept as a backup', async () => {
    const { folder, rerun } = await setUp();
    await rerun();
    const earlier = folder.read('out.csv');
    folder.write('in.csv', SHEET.replace(`${addressAt(1)}\n`, `${addressAt(99)}\n`));
    expect(await rerun()).toMatchObject({
      code: 0,
      lookups: 1,
      stdout: expect.stringContaining('input has changed'),
    });
    expect([folder.records('out.csv')[0]?.dgis_address, folder.read('out.backup.csv')]).toEqual([
      addressAt(99),
      earlier,
    ]);
  });

  it.each(['out.xlsx', 'out.geojson'])(
    'in %s is left as it is only while nothing has changed',
    async (output) => {
      const folder = await folderWith({ 'in.csv': `Адрес;Вес\n${addressAt(2)};1,5\n${addressAt(4)};2\n` });
      const fileAfter = async (flags = {}) => {
        await folder.runHere('geocode', 'in.csv', { output, ...flags });
        return statSync(folder.path(output)).ino;
      };
      const first = await fileAfter();
      expect(await fileAfter()).toBe(first);
      folder.write('in.csv', folder.read('in.csv').replace('1,5', '1,6'));
      expect(await fileAfter()).not.toBe(first);
      expect(folder.list()).toContain(output.replace('.', '.backup.'));
    },
  );

  it('of other addresses gives way, as a backup, where it is named after the input', async () => {
    const { folder, rerun } = await setUp();
    for (const house of [1, 2]) {
      folder.write('in.csv', `Адрес\n${addressAt(house)}\n`);
      expect(await rerun(['geocode', 'in.csv'])).toMatchObject({ code: 0 });
    }
    const found = ['in.geocoded.backup.csv', 'in.geocoded.csv'].map(
      (name) => folder.records(name)[0]?.dgis_address,
    );
    expect(found).toEqual([addressAt(1), addressAt(2)]);
  });

  it('may be corrected and given as the input', async () => {
    const { folder, rerun } = await setUp();
    await rerun();
    folder.write('out.csv', folder.read('out.csv').replace(addressAt(1), addressAt(99)));
    expect(await rerun(['geocode', 'out.csv', '--output', 'next.csv'])).toMatchObject({
      code: 0,
      lookups: 1,
    });
    const [[before], [after]] = [folder.records('out.csv'), folder.records('next.csv')];
    expect([Object.keys(after ?? {}), after?.dgis_address]).toEqual([
      Object.keys(before ?? {}),
      addressAt(99),
    ]);
  });

  it('is not used for another town, or outside the sandbox', async () => {
    const { folder, rerun, args } = await setUp();
    folder.write('in.csv', 'Адрес\nулица Ленина, 7\n');
    for (const city of ['Тестоград', 'Примерск']) {
      await rerun([...args, '--sandbox', '--city', city]);
      expect(folder.records('out.csv')[0]?.dgis_address).toContain(city);
    }
    expect((await rerun([...args, '--city', 'Примерск'])).lookups).toBeGreaterThan(0);
  });
});

// Written by the first release, and never to be made again: see docs/sheets.md.
it.each([
  ['half.csv', 'half.csv'],
  ['half.xlsx', 'half.xlsx'],
  ['half.geojson', 'half.geojson'],
  ['killed.csv.journal', 'killed.csv'],
])('carries on from %s of version 1', async (stored, output) => {
  const fixture = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));
  const folder = await folderWith({ 'in.csv': fixture('in.csv'), [stored]: fixture(stored) });
  const { stdout } = await folder.run(['geocode', 'in.csv', '--output', output, '--sandbox']);
  expect(stdout).toContain('6 rows: 4 ok, 1 check, 0 not_found, 1 empty, 0 pending.');
  expect(stdout).toContain('5 different addresses, 3 of them known from an earlier run.');
  expect(folder.list()).toEqual(['in.csv', output].sort());
});
