import { expect, it } from 'vitest';
import { addressColumns, headingWeigher } from '../src/columns/address-columns.ts';
import { decimalMarkOf, readLoad } from '../src/plan/load.ts';
import { describeDays, orderColumns } from '../src/plan/order-columns.ts';
import { readStay } from '../src/plan/stay.ts';
import { tableOf } from './support.ts';

it.each([
  ['15', 'Разгрузка', 15],
  ['15 мин.', 'Разгрузка, ч', 15],
  ['1,5', 'Разгрузка, ч', 90],
  ['600', 'service duration (sec)', 10],
  ['1 ч 30 мин', 'stay', 90],
  ['00:15', 'stay', 15],
  ['1.5E+01', 'stay', 15],
  ['0,010416667', 'stay', 15],
  ['-5', 'stay', undefined],
  ['2000', 'stay', undefined],
  ['10:00', 'Время разгрузки', undefined],
  ['долго', 'stay', undefined],
])('reads the stay %s under %s', (text, heading, minutes) => {
  expect(readStay(text, heading)).toBe(minutes);
});

it.each([
  ['42,5', ',', 42.5],
  ['42.5', ',', 42.5],
  ['1\u00a0234,5 кг', ',', 1234.5],
  ['1.234,5', ',', 1234.5],
  ['1,234.5', '.', 1234.5],
  ['1,200', ',', 1.2],
  ['1,200', '.', 1200],
  ['1,200', undefined, undefined],
  ['1.200', ',', 1200],
  ['1,2 т', ',', undefined],
  ['-5', ',', undefined],
])('reads the load %s where the decimal mark is %s', (text, mark, load) => {
  expect(readLoad(text, 'Вес, кг', mark)).toBe(load);
});

it.each([
  [['1.200', '1.042,5'], undefined, ','],
  [['1,200', '42,5 кг'], '.', ','],
  [['1,200', '0.125'], ',', '.'],
  [['1,200', '7'], ',', ','],
  [['1.200', '7'], ',', undefined],
  [['1,200', '1,5', '2.5'], ',', undefined],
])('finds the decimal mark of %j in a file with %s', (cells, ofFile, mark) => {
  expect(decimalMarkOf(cells, ofFile)).toBe(mark);
});

it('does not take kilograms for tonnes', () => {
  expect(['500 кг', '0,5 т'].map((text) => readLoad(text, 'Вес, т', ','))).toEqual([undefined, 0.5]);
});

async function columnsOf(header: string, flags = {}) {
  const table = await tableOf(`${header};Адрес\n${header.replace(/[^;]+/g, '1')};x`, headingWeigher([]));
  return Object.fromEntries(
    orderColumns(table, addressColumns(table, []), { capacity: ['1'], ...flags }).fields,
  );
}

it.each([
  ['Время доставки;Время разгрузки, мин;Вес (кг);Время заказа', { window: 0, stay: 1, load: 2 }],
  ['Окно с;Окно до;Груз;Стоянка', { earliest: 0, latest: 1, load: 2, stay: 3 }],
  ['time_window;service_minutes;weight_kg', { window: 0, stay: 1, load: 2 }],
  ['earliest;latest;stay_minutes;load', { earliest: 0, latest: 1, stay: 2, load: 3 }],
  ['Место разгрузки;Дата выгрузки;Окно разгрузки;Вес', { window: 2, load: 3 }],
  ['Начало разгрузки;Окончание разгрузки;Разгрузка, с;Вес', { earliest: 0, latest: 1, stay: 2, load: 3 }],
  ['Дата и время заказа;Дата и время доставки;Вес', { window: 1, load: 2 }],
  ['Часы работы;Вес', { window: 0, load: 1 }],
  ['Часы работы;Интервал;Вес', { window: 1, load: 2 }],
  ['Период доставки;Время простоя;Вес', { window: 0, stay: 1, load: 2 }],
  ['Ready time;Due time;Time at stop;Demand;Due', { earliest: 0, latest: 1, stay: 2, load: 3 }],
  ['Window Start;Window End;Load', { earliest: 0, latest: 1, load: 2 }],
])('finds the columns of %s', async (header, columns) => {
  expect(await columnsOf(header)).toEqual(columns);
});

it('takes no column of the address for another, and reads a header of two rows', async () => {
  const table = await tableOf(
    '№;Адрес разгрузки;Время доставки;;Вес\n;;с;до;\n1;Мира 5;10;12;3',
    headingWeigher([]),
  );
  const { id, fields } = orderColumns(table, addressColumns(table, []), { capacity: ['1'] });
  expect([id, Object.fromEntries(fields)]).toEqual([0, { earliest: 2, latest: 3, load: 4 }]);
});

it('warns of orders for several days', async () => {
  const table = await tableOf('Адрес;Дата доставки\nx;28.12.2026\ny;29.12.2026\nz;', headingWeigher([]));
  expect([[0, 1], [0, 2], [2]].map((rows) => describeDays(table, rows))).toEqual([
    [expect.stringContaining('2 different dates')],
    [expect.stringContaining('is not read')],
    [],
  ]);
});

it('asks which of two loads is meant, and takes the answer', async () => {
  await expect(columnsOf('Вес;Объём')).rejects.toThrow('--load-column');
  expect(await columnsOf('Вес;Объём;Окно', { 'load-column': ['объем'], 'window-column': [''] })).toEqual({
    load: 1,
  });
});
