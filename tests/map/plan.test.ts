// A sheet's plan on the page, as a dispatcher works from it.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sceneOfText } from '@mcp-2gis/map-view/without-browser';
import { world } from '@mcp-2gis/sandbox';
import { describe, expect, test } from 'vitest';
import { forThisTest, tempFolder } from '../support/index.ts';
import { eventually, HAS_BROWSER } from './browser.ts';
import { BIN, serve, textIn, viewOf, visit } from './shell.ts';

const inTown = (place) => `Тестоград, ${place}`;
const HOUSES = world.buildings.filter(({ town }) => town.name === 'Тестоград');

/** Gives the served map, and the rows of the sheet that was written. */
async function planSheet(lines, flags) {
  const { path } = await forThisTest(tempFolder());
  const [input, output] = ['orders.csv', 'planned.csv'].map((name) => join(path, name));
  await writeFile(input, lines.join('\n'));
  const always = [
    '--start',
    inTown('Галерея'),
    '--departure-time',
    'tomorrow 09:00',
    '--output',
    output,
    '--sandbox',
    '--view',
  ];
  const served = await serve([BIN, 'plan', input, ...always, ...flags], { DGIS_UNITS_PER_MINUTE: '0' });
  return { served, rows: (await readFile(output, 'utf8')).split(/\r?\n/) };
}

/** Ten tours of 30 stops. Planning them would take longer than all the rest of this file. */
function largePlan() {
  const time = '2027-01-04T09:00:00+03:00';
  const leg = { arrival_time: time, departure_time: time, travel_seconds: 60, distance_meters: 500 };
  const placeAt = (index) => ({ coordinates: HOUSES[index].point });
  const stopAt = (index) => ({ ...leg, index, id: `N${index}x`, place: placeAt(index), wait_seconds: 0 });
  const tours = Array.from({ length: 10 }, (_, tour) => ({
    ...leg,
    vehicle: tour + 1,
    stops: Array.from({ length: 30 }, (_, stop) => stopAt(tour * 30 + stop)),
  }));
  return { start: placeAt(300), transport: 'driving', traffic_mode: 'live', tours, unplanned: [] };
}

describe.skipIf(!HAS_BROWSER)('a plan', { timeout: 180_000 }, () => {
  test('shows every order of a sheet, in Russian, at the time that the sheet has', async () => {
    const { served, rows } = await planSheet(
      [
        'Заказ;Адрес;Окно;Вес;Статус',
        `1;${inTown('Садовая улица, 20')};09:00-09:10;5;`,
        `2;${inTown('Лесная улица, 14')};11:00-12:00;5;`,
        `3;${inTown('улица Пушкина, 14')};<b>потом</b>;5;`,
        `4;${inTown('улица Пушкина, 27')};;много;`,
        '5;Примерск, улица Чехова, 5;;900;',
        `6;${inTown('Ленина 9')};;5;`,
        `7;${inTown('Вокзальная улица, 26')};;5;отменён`,
      ],
      ['--capacity', '100', '--stay-minutes', '10'],
    );
    const tab = await visit(served, { locale: 'ru' });
    expect(await textIn(tab.getByRole('region', { name: 'Вне плана' }))).toMatch(
      new RegExp(
        [
          'Чехова, 5 № 5 Груз не помещается ни в одну машину',
          'Пушкина, 14 № 3 · Строка 4 Не удалось прочитать ячейку Окно: «<b>потом</b>»',
          'Пушкина, 27 № 4 · Строка 5 Не удалось прочитать ячейку Вес: «много»',
          'Ленина 9 № 6 · Строка 7 Подходит несколько мест A .* B ',
        ].join('.*'),
      ),
    );
    expect(await textIn(tab.getByRole('region', { name: 'Пропущено' }))).toContain('Заказ отменён');

    const waiting = tab.getByRole('button', { name: 'Лесная' });
    expect([rows[2].includes(';11:00'), await textIn(waiting.locator('.row-end'))]).toEqual([
      true,
      expect.stringMatching(/^11:00 ожидание/),
    ]);
    // The order in another town leaves the tour its frame, and the title its town.
    expect(await tab.locator('.totals .aside').innerText()).toBe('Тестоград');
    const [road, map] = await Promise.all(
      ['path.road', '.map'].map((part) => tab.locator(part).boundingBox()),
    );
    expect(road.height / map.height).toBeGreaterThan(0.5);
    await waiting.click();
    expect(await textIn(tab.locator('.card'))).toMatch(
      /Прибытие 09:\d\d Ожидание 1 ч .*Начало 11:00 Отъезд 11:10 Интервал 11:00–12:00/,
    );
    expect((await textIn(tab.locator('body'))).replace('<b>потом</b>', '')).not.toMatch(/[a-z]/);
  });

  test('names its vehicles, ties a pick-up to its delivery, and has reloads and breaks', async () => {
    const van = {
      id: 'Газель',
      capacity: 100,
      reload_minutes: 20,
      break: { minutes: 30, earliest: '09:10', latest: '09:30' },
    };
    const tab = await visit(
      await viewOf('plan_trip', {
        start: inTown('Галерея'),
        departure_time: 'tomorrow 09:00',
        stay_minutes: 10,
        fleet: [van, { id: '<i>Холод</i>', skills: ['cold'] }],
        stops: [
          ...['Лесная улица, 14', 'улица Пушкина, 14'].map((place) => ({
            place: inTown(place),
            load: 80,
            vehicle: 'Газель',
          })),
          { place: inTown('Вокзальная улица, 26'), needs: ['cold'], pickup: inTown('Выставочная улица, 50') },
        ],
      }),
      { size: 'phone' },
    );
    expect(await tab.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(['Газель', '<i>Холод</i>']);
    const tour = await textIn(tab.getByRole('region', { name: 'Газель' }));
    for (const part of [/^Газель 09:\d\d–\d\d:\d\d 2 stops/, /Reload 20 min/, /Break 30 min/])
      expect(tour).toMatch(part);

    await tab.getByRole('button', { name: 'Pick-up for stop 2' }).click();
    expect([
      await tab.locator('.marker .partner').innerText(),
      await tab.locator('path.tie').count(),
    ]).toEqual(['2', 1]);
    await tab.getByRole('button', { name: 'Go to the delivery' }).click();
    expect(await textIn(tab.locator('[aria-expanded="true"]'))).toMatch(
      /Вокзальная улица, 26 Picked up at stop 1/,
    );
  });

  test("of 300 orders pays only for the chosen vehicle's roads, finds an order, and prints whole", async () => {
    const served = await viewOf('geocode_address', { address: inTown('Лесная улица, 14') });
    const tab = await visit(served, { scene: sceneOfText(JSON.stringify(largePlan()), {}) });
    expect(await textIn(tab.locator('.totals'))).toContain('300 stops');
    // The stops are dots on one canvas, and only the depot has a marker of its own.
    expect([await tab.locator('.marker').count(), tab.reads.includes('line')]).toEqual([1, false]);

    const pdf = (await tab.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(1 + 10);
    await tab.emulateMedia({ media: 'print' });
    const isCut = () =>
      document.querySelector('.list').scrollHeight > document.querySelector('.list').clientHeight;
    expect([await tab.evaluate(isCut), await tab.locator('.row:visible').count()]).toEqual([false, 300 + 10]);
    await tab.emulateMedia({ media: 'screen' });

    await tab.getByRole('searchbox').fill('n217x');
    await tab.locator('.row:visible').click();
    expect(await tab.locator('.marker .current').count()).toBe(1);

    await tab.getByRole('button', { name: 'Vehicle 7' }).click();
    await eventually(() => tab.locator('path.stand-in').count()).toBe(0);
    expect([await tab.locator('.row:visible').count(), await tab.locator('.marker').count()]).toEqual([
      31, 31,
    ]);
    expect(tab.reads.filter((kind) => kind === 'line')).toHaveLength(4);
    // A browser makes a layer of each element with a 3D transform, and hundreds of layers stutter.
    expect(await tab.locator('.marker[style*="3d("]').count()).toBe(0);
  });
});
