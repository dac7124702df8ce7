import { expect, it } from 'vitest';
import { amountsIn } from '../src/cells/amount.ts';
import { minutesReader } from '../src/cells/duration.ts';
import { readPoint } from '../src/cells/point.ts';
import { priorityReader, readSkills, readStatus } from '../src/cells/words.ts';
import { tableOf, withAddresses } from './support.ts';

it.each([
  [
    'Разгрузка',
    ['15', '15 мин.', '0:15', '00:15:00', '1.5E+01', '0,010416667', '10-15 мин', '900 сек', '١٥ دقيقة'],
    15,
  ],
  ['Разгрузка, ч', ['1,5', '90 мин', '1 ч 30 мин', '1:30'], 90],
  ['service duration (sec)', ['600'], 10],
  ['Разгрузка, мин', ['15:00', '10-15'], 15],
  ['stay', ['-5', '2000', 'долго', '10-12'], undefined],
  ['Время разгрузки', ['15:00', '03:00'], undefined],
])('reads stays under %s', (heading, texts, minutes) => {
  expect(texts.map(minutesReader(heading, texts))).toEqual(texts.map(() => minutes));
});

it.each([
  [
    'Вес, кг',
    ['42,5', '1\u00a0234,5 кг', '1.234,5', '1,200', '1.200', '-5'],
    [42.5, 1234.5, 1234.5, 1.2, 1200, undefined],
  ],
  ['Вес, кг', ['1,234.5', '1,200', '0.125'], [1234.5, 1200, 0.125]],
  ['Вес, кг', ['1,200', '1,5', '2.5'], [undefined, 1.5, 2.5]],
  ['Вес, кг', ['500 г', '1,2 т', '10 lbs', '3 шт', '2 л'], [0.5, 1200, 4.5359237, undefined, undefined]],
  [
    'Вес',
    ['5 кг 300 г', '12 кг (2 места)', '10-15', 'около 20', '5 кг 2 места'],
    [5.3, 12, 15, 20, undefined],
  ],
  ['Вес (т)', ['500 кг', '0,5'], [0.5, 0.5]],
  ['Вес', ['2', '500 гр.', '3'], [2, 0.5, 3]],
  ['Вес', ['2 т', '3 т'], [2, 3]],
  ['Объём, м³', ['250 л', '1,5 куб. м'], [0.25, 1.5]],
  ['Бутылей', ['3 бут.', '2'], [3, 2]],
])('reads amounts under %s: %j', async (heading, texts, amounts) => {
  const table = await tableOf(withAddresses(heading, ...texts), (text) => 2 * Number(text === 'Адрес'));
  expect(texts.map(amountsIn(table, 1).read)).toEqual(amounts);
});

it.each([
  [
    'cancelled',
    [
      'Отменён',
      'ОТМЕНА',
      'Заказ отменен клиентом',
      'Отказ, не дозвонились',
      'Canceled',
      'refunded',
      'Бас тартылды',
      'ملغي',
      'ملغية',
      'Закрыто и не реализовано (Дорого)',
      'Сделка провалена',
      'Ожидает отмены',
    ],
  ],
  [
    'delivered',
    ['Доставлен', 'Закрыт', 'Товар получен', '5. Выполнен', 'Delivered', 'Жеткізілді', 'تم التوصيل'],
  ],
  ['collected', ['Самовывоз со склада', 'Local pickup']],
  [
    undefined,
    [
      'Новый',
      'Не доставлен',
      'Не отменён',
      'Частично отменён',
      'Доставлен на склад',
      'partially_refunded',
      'Out for delivery',
      'К отгрузке',
      'Получен',
      'Возвращён в работу',
    ],
  ],
])('knows the statuses that mean %s', (status, texts) => {
  expect(texts.map((text) => [text, readStatus(text)])).toEqual(texts.map((text) => [text, status]));
});

it.each([
  [
    ['3', '10', '', 'x'],
    [3, 10, 1, undefined],
  ],
  [
    ['0', '100', '50'],
    [1, 3, 2],
  ],
  [
    ['низкий', '', 'High', 'срочно!'],
    [1, 2, 3, 4],
  ],
  [
    ['P1', 'P2', ''],
    [2, 1, 1],
  ],
  [
    ['A', 'C', 'В'],
    [3, 1, 2],
  ],
  [
    ['L', 'M', '1 - High', 'C'],
    [1, 2, 3, 4],
  ],
])('reads the priorities %j', (texts, levels) => {
  expect(texts.map(priorityReader(texts.filter(Boolean)))).toEqual(levels);
});

it('serves 1 first where the heading says so', () => {
  expect(['1', '3'].map(priorityReader(['1', '3'], 'Приоритет (1 - высший)'))).toEqual([2, 1]);
});

it.each([
  ['Реф, гидроборт', 'Требования', ['cold', 'tail lift']],
  ['охлаждённое; Грузчик', 'Требования', ['cold', 'грузчик']],
  ['+2..+6, -18', 'Режим', ['cold', 'frozen']],
  ['от +15 до +25', 'Режим', []],
  ['3; 7', 'skills', ['no. 3', 'no. 7']],
  ['обычный', 'Тип ТС', []],
  ['да', 'Нужен грузчик', ['грузчик']],
  ['нет', 'Рефрижератор', []],
])('reads the skills in %j under %s', (text, heading, skills) => {
  expect(readSkills(text, heading)).toEqual(skills);
});

it.each([
  [['57,3001', '40,18'], ''],
  [['57.3001, 40.18'], ''],
  [['57,3001; 40,18'], ''],
  [['(57.3001 40.18)'], ''],
  [['5.73001E+01', '４０.１８'], ''],
  [['40.18, 57.3001'], 'Долгота, широта'],
  [['POINT (40.18 57.3001)'], ''],
  [['57.3001 N', '40.18 E'], ''],
])('reads the point %j under %j', (texts, heading) => {
  expect(readPoint(texts, heading)).toEqual({ lat: 57.3001, lon: 40.18 });
});
