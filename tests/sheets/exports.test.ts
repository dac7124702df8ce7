// Each file in exports/ is the smallest case of something that real exports do.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderWith } from './support.ts';

const MORNING = { start: 'Тестоград, Полевая улица, 4', 'departure-time': '2031-03-03T09:00' };
const HOUSES = ['улица Ленина, 8', 'Садовая улица, 12', 'улица Пушкина, 20'].map(
  (house) => `Тестоград, ${house}`,
);

const withExport = (name) =>
  folderWith({ [name]: readFileSync(new URL(`exports/${name}`, import.meta.url)) });

async function run(command, name, flags = {}) {
  const folder = await withExport(name);
  const exit = await folder.runHere(command, name, {
    ...(command === 'plan' && MORNING),
    output: 'out.csv',
    ...flags,
  });
  expect(exit.code).toBe(0);
  return { ...exit, rows: folder.records('out.csv') };
}

it.each([
  ...['01-warehouse.csv', '13-kazakh.csv'].map((name) => [name, HOUSES]),
  ...['no-styles', 'no-strings', 'state-show', 'hidden-sheet'].map((name) => [`12-${name}.xlsx`, HOUSES]),
  ['13-arabic.csv', ['Main', 'Market', 'Palm'].map((street) => expect.stringContaining(street))],
  ['13-shopify.csv', [expect.stringContaining('Main'), '', expect.stringContaining('Market')]],
])('geocodes %s', async (name, addresses) => {
  expect((await run('geocode', name)).rows.map((row) => row.dgis_address)).toEqual(addresses);
});

it('names the row of the stray quote', async () => {
  const name = '11-stray-quote.csv';
  await expect((await withExport(name)).runHere('geocode', name)).rejects.toThrow('a quote in row 2');
});

const ANY = '09:00-24:00';

it.each([
  ['02-windows-1c.csv', {}, ['12:00-14:00', '10:00-12:00', '14:00-16:00']],
  ['03-night-window.csv', {}, ['10:00-12:00', '20:00-24:00', '12:00-14:00']],
  ['03-slashed-date.csv', {}, ['10:00-12:00', /either way round/, '12:00-14:00']],
  ['04-opening-hours.csv', {}, [/over by closing time/, '09:00-17:50', '10:00-17:50']],
  ['04-open-past-midnight.csv', {}, ['09:00-18:00', '10:00-24:00', '10:00-18:00']],
  [
    '05-windows-in-words.csv',
    { 'departure-time': '2031-03-03T11:15' },
    ['11:15-12:00', '11:15-12:00', /\(window\)/],
  ],
  ['07-cancelled.csv', {}, [ANY, /cancelled/, ANY]],
  ['07-several-days.csv', {}, [ANY, /another day/, ANY]],
  [
    '07-several-days.csv',
    { date: '04.03.2031', 'departure-time': '09:00' },
    [/another day/, ANY, /another day/],
  ],
  ['09-own-coordinates.csv', {}, [ANY, ANY, ANY]],
  ['09-only-coordinates.csv', {}, [ANY, ANY, ANY]],
  ['10-another-town.csv', {}, [ANY, ANY, ANY, ANY]],
])('plans %s with %j', async (name, flags, expected) => {
  const { rows } = await run('plan', name, flags);
  expect(rows).toHaveLength(expected.length);
  for (const [index, each] of expected.entries()) {
    const { dgis_arrival, dgis_vehicle, dgis_note } = rows[index] ?? {};
    if (typeof each !== 'string')
      expect([dgis_vehicle, dgis_note]).toEqual(['', expect.stringMatching(each)]);
    else {
      const times = each.split('-').toSpliced(1, 0, dgis_arrival ?? '');
      expect(times.toSorted()).toEqual(times);
    }
  }
});

it('gives the start’s town to the rows that name none', async () => {
  const { rows, stderr } = await run('plan', '10-another-town.csv');
  expect(rows.map((row) => row.dgis_address?.split(',')[0])).toEqual([
    'Тестоград',
    'Тестоград',
    'Примерск',
    'Тестоград',
  ]);
  expect(stderr).toContain('No town is named in rows 2, 3, 5');
});

it('says first that no stay is given, and then which weights are unused or missing', async () => {
  expect((await run('plan', '08-weights.csv')).stderr).toMatch(/^No stay is given.*"Вес, кг" is not used/s);
  expect((await run('plan', '08-weights.csv', { capacity: '1000' })).stderr).toContain(
    '"Вес, кг" is empty in row 3',
  );
  expect((await run('plan', '05-grams.csv', { capacity: '6' })).stdout).toContain('load 5.5');
});

/** From the start of the first stay until the tour is over, less the few minutes between the doors. */
const minutesAtDoors = (stdout) => {
  const [, until = '', first = ''] = / to (\d\d:\d\d),.*\n {2}(\d\d:\d\d)/.exec(stdout) ?? [];
  return (Date.parse(`2031-03-03T${until}Z`) - Date.parse(`2031-03-03T${first}Z`)) / 60_000;
};

it('brings the lines of one order in one van, with one stay', async () => {
  const { rows, stdout } = await run('plan', '06-one-door.csv', { vehicles: '2', balance: [] });
  expect(new Set(rows.slice(0, 3).map((row) => `${row.dgis_vehicle} ${row.dgis_order}`)).size).toBe(1);
  expect([rows[3]?.dgis_vehicle === rows[0]?.dgis_vehicle, minutesAtDoors(stdout)]).toEqual([false, 20]);
});

it('reads stays in minutes and seconds', async () => {
  const minutes = minutesAtDoors((await run('plan', '12-minutes-seconds.xlsx')).stdout);
  expect(minutes).toBeGreaterThanOrEqual(15 + 3 + 10);
  expect(minutes).toBeLessThan(40);
});
