import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Random } from '../eval/random.ts';
import { EXAMPLES, folderWith, SAMPLE } from '../sheets/support.ts';
import { addressOf, housesOf } from './town.ts';

const START = 'Тестоград, Полевая улица, 4';
const HOUSES = housesOf('Тестоград').filter(({ addressName }) => !addressName.includes('Буян'));

const grouped = (rows, key) =>
  [...new Set(rows.map((row) => row[key]))].map((value) => rows.filter((row) => row[key] === value));
const minutesOf = (clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

/** As an accounting system saves it: a title, a row for each line of goods, two days, cancelled orders and a total. */
function accountingExport(orders: number, doors: number): string {
  const random = new Random('accounting');
  const houses = Array.from({ length: doors }, () => random.pick(HOUSES));
  const rows = Array.from({ length: orders * 1.1 }, (_, index) => {
    const from = random.pick([9, 11, 13, 15]);
    const order = [
      `ЦБ-${String(index + 1).padStart(6, '0')}`,
      index >= orders && index % 2 ? '04.03.2031 0:00:00' : '03.03.2031 0:00:00',
      index >= orders && index % 2 === 0 ? 'Отменен' : 'К отгрузке',
      `${addressOf(random.pick(houses))}, кв. ${random.int(1, 3)}`,
      `Доставка с ${from}:00 по ${from + 3}:00`,
    ];
    return Array.from({ length: random.int(1, 2) }, () =>
      [...order, 'Вода 19 л', `${random.int(5, 25)},500`].join(';'),
    );
  });
  const header = 'Номер заказа;Дата отгрузки;Статус;Адрес доставки;Время доставки;Номенклатура;Вес, кг';
  return ['Заказы клиентов за период;;;;;;', ';;;;;;', header, ...rows.flat(), 'Итого;;;;;;23 000'].join(
    '\r\n',
  );
}

it('plans 1,000 orders of an accounting system’s export on 40 vans, with no cell edited', async () => {
  const vans = Array.from(
    { length: 40 },
    (_, van) => `Газель ${van + 1};${van % 2 ? '0,7' : '1'};${van % 4 ? '08:00-19:00' : '08:00-14:00'}`,
  );
  const fleet = ['Машина;Грузоподъёмность, т;Смена', ...vans].join('\n');
  const folder = await folderWith({ 'in.csv': accountingExport(1000, 40), 'fleet.csv': fleet });
  const flags = { fleet: 'fleet.csv', start: START, date: '03.03.2031', 'stay-minutes': '5' };
  const { code, stdout } = await folder.runHere('plan', 'in.csv', flags);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Planned 1000 of 1,000 orders.')]);

  folder.write('table.csv', folder.read('in.planned.csv').split('\n').slice(2).join('\n'));
  const rows = folder.records('table.csv').slice(0, -1);
  const isDue = (row) => row.Статус !== 'Отменен' && row['Дата отгрузки'].startsWith('03');
  expect(rows.filter((row) => isDue(row) !== (row.dgis_vehicle !== ''))).toEqual([]);
  const due = rows.filter(isDue);
  for (const lines of grouped(due, 'Номер заказа')) {
    expect(new Set(lines.map((row) => `${row.dgis_vehicle} ${row.dgis_order}`)).size).toBe(1);
    const [from, to] = lines[0]['Время доставки'].match(/\d+(?=:)/g).map((hour) => hour * 60);
    expect(minutesOf(lines[0].dgis_arrival)).toSatisfy((minute) => from <= minute && minute <= to);
  }
  for (const tour of grouped(due, 'dgis_vehicle')) {
    const [, tonnes = '', shift = ''] =
      vans.find((van) => van.startsWith(`${tour[0].dgis_vehicle};`))?.split(';') ?? [];
    const number = (text) => Number(text.replace(',', '.'));
    expect(tour.reduce((sum, row) => sum + number(row['Вес, кг']), 0)).toBeLessThanOrEqual(
      number(tonnes) * 1000,
    );
    expect(Math.max(...tour.map((row) => minutesOf(row.dgis_arrival))) + 5).toBeLessThanOrEqual(
      minutesOf(shift.slice(6)),
    );
  }
}, 120_000);

it.each(['in.csv', 'in.planned.csv'])(
  'takes a late order from %s into a plan that drivers have, and moves no other',
  async (file) => {
    const random = new Random('late');
    const order = (number) =>
      `${number};${addressOf(random.pick(HOUSES))};${random.pick(['9-12', '11-15', '13-17'])};${random.int(10, 40)}\n`;
    const folder = await folderWith({
      'in.csv': `Заказ;Адрес;Окно;Вес\n${Array.from({ length: 30 }, (_, index) => order(index + 1)).join('')}`,
    });
    const flags = {
      start: START,
      'departure-time': '2031-03-03T08:30',
      vehicles: '3',
      capacity: '320',
      'stay-minutes': '10',
    };
    await folder.runHere('plan', 'in.csv', flags);
    const before = folder.records('in.planned.csv').map((row) => row.dgis_vehicle);
    expect(new Set(before)).toEqual(new Set(['1', '2', '3']));

    folder.write(file, folder.read(file) + order(31));
    const output = file === 'in.csv' ? 'in.planned.csv' : 'next.csv';
    const { code, stdout } = await folder.runHere('plan', file, {
      ...flags,
      output,
      'vehicle-column': 'dgis_vehicle',
    });
    expect([code, stdout]).toEqual([0, expect.stringContaining('geocoder 2,')]);
    expect(folder.records(output).map((row) => row.dgis_vehicle)).toEqual([
      ...before,
      expect.stringMatching(/^[123]$/),
    ]);
  },
);

it('plans the example on its fleet, by name and within the shifts', async () => {
  const folder = await folderWith({
    'in.csv': SAMPLE,
    'fleet.csv': readFileSync(join(EXAMPLES, 'fleet.csv')),
  });
  const { stdout } = await folder.runHere('plan', 'in.csv', {
    fleet: 'fleet.csv',
    start: START,
    date: 'tomorrow',
  });
  expect(stdout).toMatch(/Vehicle Газель:.*break until.*Vehicle Ларгус:.*Planned 9 of 11/s);
  expect(new Set(folder.records('in.planned.csv').map((row) => row.dgis_vehicle))).toEqual(
    new Set(['Газель', 'Ларгус', '']),
  );
});
