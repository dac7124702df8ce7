import { describe, expect, it } from 'vitest';
import { forThisTest, raw, startStandIn, upstreamEnv } from '../support/index.ts';
import { addressAt } from '../support/town-data.ts';
import { countedSandbox, folderWith, houseAsked, SAMPLE } from './support.ts';

const START = ['--start', 'Тестоград, улица Ленина, 7'];
const MORNING = [...START, '--departure-time', '09:00'];

async function planned(content: string, ...flags: string[]) {
  const folder = await folderWith({ 'in.csv': content });
  const exit = await folder.run(['plan', 'in.csv', '--sandbox', ...MORNING, ...flags]);
  expect(exit).toMatchObject({ code: 0 });
  return { ...exit, folder, rows: folder.records('in.planned.csv') };
}

it('plans the sample within every window and the capacity, and keeps each row', async () => {
  const { rows, stdout, folder } = await planned(SAMPLE, '--vehicles', '2', '--capacity', '250');
  const lines = folder.read('in.planned.csv').split('\n');
  expect(SAMPLE.split('\n').filter((line, index) => !lines[index]?.startsWith(line))).toEqual([]);

  const windows = {
    0: '10:00-12:00',
    1: '10:00-12:00',
    2: '09:00-11:00',
    3: '13:00-24:00',
    7: '14:00-16:00',
  };
  for (const [row, window] of Object.entries(windows)) {
    const times = window.split('-').toSpliced(1, 0, rows[row].dgis_arrival);
    expect(times.toSorted()).toEqual(times);
  }
  for (const vehicle of ['1', '2']) {
    const tour = rows
      .filter((row) => row.dgis_vehicle === vehicle)
      .sort((a, b) => Number(a.dgis_order) - Number(b.dgis_order));
    const arrivals = tour.map((row) => row.dgis_arrival);
    expect(tour.map((row) => row.dgis_order)).toEqual(tour.map((_, index) => String(index + 1)));
    expect(arrivals).toEqual(arrivals.toSorted());
    expect(tour.reduce((sum, row) => sum + Number(row['Вес, кг']?.replace(',', '.')), 0)).toBeLessThanOrEqual(
      250,
    );
  }
  expect(rows.filter((row) => !row.dgis_vehicle).map((row) => [row.dgis_status, row.dgis_note])).toEqual([
    ['check', expect.stringMatching(/^Not planned \(place_inexact\).*Ленина, 12 \[2gis:/)],
    ['not_found', expect.stringContaining('place_not_found')],
    ['empty', ''],
  ]);
  expect(rows[9]).toMatchObject({
    dgis_status: 'check',
    dgis_lat: '',
    dgis_note: expect.stringMatching(/^Planned, but/),
  });
  expect(stdout.match(/^ {2}https:\/\/2gis\.ru\/directions\//gm)).toHaveLength(2);
  expect(stdout).toContain('Planned 9 of 11 orders.');
  expect(stdout).toContain('Row 10 (order 0009): Not planned');
  expect(stdout.match(/^.*\(check: .*/gm)).toEqual([expect.stringContaining(' 0010 ')]);
});

it('writes the same sheet again, with why each address was not found', async () => {
  const places = ['улица Пушкина, 18', 'Несуществующая, 99', 'Пилюлькин и сыновья', 'остров Буян, 1'];
  const { rows, folder } = await planned(
    ['address', ...places.map((place) => `"Тестоград, ${place}"`)].join('\n'),
  );
  const notes = rows.flatMap((row) => (row.dgis_status === 'not_found' ? row.dgis_note : []));
  expect(notes).toContainEqual(expect.stringContaining('Nothing was found.'));
  expect(notes).toContainEqual(expect.stringContaining('Candidate'));

  const { stdout } = await folder.run(['plan', 'in.csv', '--sandbox', ...MORNING]);
  expect(folder.records('in.planned.csv')).toEqual(rows);
  expect(stdout).not.toContain('backup');
});

it('gives the start of each stay, and says why an order is left out', async () => {
  const { rows } = await planned(
    [
      'address,from,to,stay,weight',
      '"Садовая улица, 11",10:30,,25,1',
      '"Садовая улица, 11",,,,',
      '"улица Пушкина, 18",7:00,8:00,,1',
      '"улица Пушкина, 18",,,,11',
      '"улица Пушкина, 18",14:00,12:00,,1',
      '"улица Пушкина, 18",noonish,,,1',
      '"Тестоград, остров Буян, 1",,,,1',
    ].join('\n'),
    ...['--keep-order', '--capacity', '10,5'],
  );
  expect(rows.map((row) => [row.dgis_status, row.dgis_arrival, row.dgis_note])).toEqual([
    ['ok', '10:30', ''],
    ['ok', '10:55', 'It has no load, which counts as 0.'],
    ['ok', '', expect.stringContaining('(window)')],
    ['ok', '', expect.stringContaining('(capacity)')],
    ['check', '', expect.stringContaining('ends at 12:00, before it starts')],
    ['check', '', expect.stringContaining('"noonish" in "from" cannot be read')],
    ['ok', '', expect.stringContaining('(unreachable)')],
  ]);
});

it('keeps an earlier plan that a new one replaces, and exits 1 where no order is planned', async () => {
  const { folder } = await planned('Адрес;Окно\nСадовая улица, 11;10-12\nулица Пушкина, 18;10-12\n');
  const again = (time) => folder.run(['plan', 'in.csv', '--sandbox', ...START, '--departure-time', time]);
  await again('09:00');
  expect(folder.list()).toEqual(['in.csv', 'in.planned.csv']);
  const morning = folder.read('in.planned.csv');
  expect(await again('19:00')).toMatchObject({ code: 1, stdout: expect.stringContaining('Planned 0 of 2') });
  expect(folder.read('in.planned.backup.csv')).toBe(morning);
});

it('passes the tool’s other arguments on', async () => {
  const flags = [
    '--transport',
    'truck',
    '--truck',
    'mass=18,height=3,9',
    '--avoid',
    'ferry',
    '--avoid',
    'dirt_road',
  ];
  const { stdout } = await planned(
    'Адрес\nСадовая улица, 11\n',
    ...flags,
    '--end',
    'Тестоград, Пушкина 18',
    '--stay-minutes',
    '120',
  );
  expect(stdout).toMatch(/to Тестоград, улица Пушкина, 18 on .*09:00 to 11:\d\d.*\/truck\//s);
});

it('keeps out of each area given, and tells the driver', async () => {
  const areas = ['--avoid-areas', 'Тестоград, Южный район', '--avoid-areas', 'Заречный район'];
  const sheet = 'Адрес\nСадовая улица, 11\nЛесная улица, 7\n';
  const folder = await folderWith({ 'in.csv': sheet });
  await folder.run(['plan', 'in.csv', '--sandbox', ...MORNING, ...areas, '--handouts', 'out']);
  expect(folder.read('in.planned.csv')).toMatch(/Лесная.*unreachable.*Заречный район/);
  expect(folder.read('out/index.html')).toMatch(/Объезжайте.*Южный район; Тестоград, Заречный район/);
});

it('keeps to DGIS_MAX_UNITS_PER_CALL where that is set', async () => {
  const orders = Array.from({ length: 12 }, (_, row) => `Тестоград, улица Пушкина, ${2 * row + 10}`);
  const folder = await folderWith({ 'in.csv': ['Адрес', ...orders].join('\n') });
  const run = (cap, ...flags) =>
    folder.run(['plan', 'in.csv', '--sandbox', ...MORNING, ...flags], { DGIS_MAX_UNITS_PER_CALL: cap });
  expect((await run('80', '--dry-run')).stdout).toContain('up to 80 Matrix units');
  expect(await run('20')).toMatchObject({ code: 2, stderr: expect.stringContaining('may spend 20') });
  expect((await run(`\${user_config.max_units}`, '--dry-run')).stdout).toBe(
    (await run('', '--dry-run')).stdout,
  );
  const { stdout } = await run('80');
  expect(stdout).toContain('Planned 12 of 12 orders.');
  expect(Number(/matrix (\d+)/.exec(stdout)?.[1])).toBeLessThanOrEqual(80);
});

it('writes no plan where 2GIS gives no travel times', async () => {
  const standIn = await forThisTest(startStandIn({ geocoder: houseAsked, matrix: raw(403, '') }));
  const folder = await folderWith({ 'in.csv': `Адрес\n${addressAt(2)}\n` });
  const exit = await folder.run(['plan', 'in.csv', '--start', addressAt(1)], upstreamEnv(standIn));
  expect([exit.code, exit.stderr, folder.list()]).toEqual([
    1,
    expect.stringContaining('No plan was made'),
    ['in.csv', 'in.planned.csv.journal'],
  ]);
});

it('refuses a start that is another house, with its candidates, before most orders are paid for', async () => {
  const { env, requests } = await countedSandbox();
  const orders = Array.from({ length: 60 }, (_, row) => addressAt(row + 14));
  const folder = await folderWith({ 'in.csv': ['Адрес', ...orders].join('\n') });
  expect(await folder.run(['plan', 'in.csv', '--start', addressAt(13)], env)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--start.*Candidates?: .*\[2gis:/),
  });
  expect(requests()).toBeLessThan(20);
});

describe('costs nothing and writes nothing', () => {
  it.each([
    [['in.csv', ...START, '--dry-run'], 0, '11 orders at 10 different addresses'],
    [['in.csv'], 2, 'needs --start'],
    [['in.csv', ...START, '--dry-run', '--transport', 'ракета'], 2, '--transport must be'],
    [['in.csv', ...START, '--vehicles', 'many'], 2, '--vehicles must be a whole number'],
    [['in.csv', ...START, '--departure-time', 'soon'], 2, '--departure-time: '],
    [['dated.csv', ...START], 2, 'Row 2: Not planned: "31.02.2027'],
    [['large.csv', ...START], 2, '2,001 orders, and the limit is 2,000'],
    [['large.csv', ...START, '--capacity', '5'], 2, '--load-column'],
  ])('%j', async (args, code, message) => {
    const folder = await folderWith({
      'dated.csv': `Адрес;Окно\n${addressAt(1)};31.02.2027 10-12\n`,
      'in.csv': SAMPLE,
      'large.csv': `Адрес\n${'Мира, 5\n'.repeat(2001)}`,
    });
    const { env, requests } = await countedSandbox();
    const exit = await folder.run(['plan', ...args], env);
    expect([exit.code, exit.stdout + exit.stderr]).toEqual([code, expect.stringContaining(message)]);
    expect([requests(), folder.list()]).toEqual([0, ['dated.csv', 'in.csv', 'large.csv']]);
  });
});
