import { afterEach, describe, expect, it, vi } from 'vitest';
import { dayOf, withAddresses } from './support.ts';

const windows = ({ windows: all = [] }) =>
  all.map(({ earliest = '', latest = '' }) => `${earliest}-${latest}`).join(' ');
const planned = () => 'planned';
const at = (time) => ({ 'departure-time': `2031-03-03T${time}` });

afterEach(() => void vi.useRealTimers());

describe('windows', () => {
  it.each([
    [
      '09:00',
      ['10-12, 15-17', 'Любое', '', '00:00', '14-12', 'как-нибудь'],
      ['10:00-12:00 15:00-17:00', '', '', '', 'unreadable', 'unreadable'],
    ],
    ['09:00', ['20:00-08:00'], ['2031-03-03T20:00-2031-03-04T08:00']],
    ['07:00', ['20:00-08:00'], ['2031-03-02T20:00-2031-03-03T08:00 2031-03-03T20:00-2031-03-04T08:00']],
    ['09:00', ['10-12', '03/01/2031 10-12', '10.дек'], ['10:00-12:00', 'unreadable', 'unreadable']],
    [
      '09:00',
      ['03.03.2031 10:00 - 03.03.2031 12:00', '04.03.2031 10-12'],
      ['2031-03-03T10:00-2031-03-03T12:00', 'otherDay'],
    ],
    [
      '22:00',
      ['03.03.2031 22-23', '04.03.2031 01:00-03:00'],
      ['2031-03-03T22:00-2031-03-03T23:00', '2031-03-04T01:00-2031-03-04T03:00'],
    ],
    [
      '09:00',
      ['2031-03-03T07:00:00Z/2031-03-03T09:00:00.000Z', '2031-03-03T10:00:00-05:00', '10-12 03.03.2031'],
      [
        '2031-03-03T10:00-2031-03-03T12:00',
        '2031-03-03T10:00-2031-03-03T10:00',
        '2031-03-03T10:00-2031-03-03T12:00',
      ],
    ],
    // The shift or the other cells tell the half of the day, and where they do not, the row is left out.
    ['09:00', ['6-9', 'до 6'], ['18:00-21:00', '-18:00']],
    ['05:00', ['6-9', '9-12'], ['06:00-09:00', '09:00-12:00']],
    ['05:00', ['6-9', '18-21'], ['06:00-09:00', '18:00-21:00']],
    ['05:00', ['6-9', '11-1'], ['18:00-21:00', '11:00-13:00']],
    ['09:00', ['6-9', '2-4', '18-21'], ['unreadable', '14:00-16:00', '18:00-21:00']],
  ])('leaving at %s: %j', async (time, cells, expected) => {
    expect((await dayOf(withAddresses('Окно', ...cells), at(time))).byRow(windows)).toEqual(expected);
  });

  it('reads a column for each end', async () => {
    const rows = [
      '10;12:30',
      '22;02:00',
      ';11',
      '2;4',
      '0:00:00;0:00:00',
      '0,5;',
      '03.03.2031 10:00;04.03.2031 12:00',
      '14;12',
    ];
    expect((await dayOf(withAddresses('С;По', ...rows))).byRow(windows)).toEqual([
      '10:00-12:30',
      '2031-03-03T22:00-2031-03-04T02:00',
      '-11:00',
      '14:00-16:00',
      '',
      '12:00-',
      '2031-03-03T10:00-2031-03-04T12:00',
      'unreadable',
    ]);
  });

  it('ends a stay by closing time, within the window and on the day of the week', async () => {
    const rows = [
      ';9-18;45',
      '12-15;9-18, обед 13-14;30',
      ';10:00-02:00;30',
      ';круглосуточно;30',
      ';00:00-24:00;30',
      ';Вт-Сб 9-18;5',
      ';10-10:30;45',
    ];
    expect((await dayOf(withAddresses('Окно;Режим работы;Разгрузка', ...rows))).byRow(windows)).toEqual([
      '09:00-17:15',
      '12:00-12:30 14:00-15:00',
      '2031-03-03T10:00-2031-03-04T01:30',
      '',
      '',
      'unreadable',
      'unreadable',
    ]);
  });

  it.each([
    ['Время работы с;Время работы до;Стоянка', '9:00;18:00;30'],
    ['Дата;Вс;Пн;Вт;Стоянка', '03.03.2031;вых;9-18;10-12;30'],
  ])('ends a stay by the closing time under %s', async (header, row) => {
    expect((await dayOf(withAddresses(header, row))).byRow(windows)).toEqual(['09:00-17:30']);
  });
});

describe('lines', () => {
  const totals = async (...lines) =>
    (await dayOf(lines.join('\n'), { capacity: '999' })).orders.map(({ rows, load, stay }) => [
      rows.length,
      load,
      stay,
    ]);

  it('of one order are one stop with one stay, wherever they stand', async () => {
    expect(
      await totals(
        '№;Заказ;Адрес;Вес;Разгрузка',
        '1;А;Мира 5;30;20',
        '2;Б;Мира 5;1;5',
        '3;А;Мира 5;10;20',
        '4;А;;2;',
        '5;А;Мира 7;4;5',
      ),
    ).toEqual([
      [3, 42, 20],
      [1, 1, 5],
      [1, 4, 5],
    ]);
  });

  it.each([
    ['repeats its total', ['Заказ;Адрес;Вес заказа', '1;Мира 5;30', '1;Мира 5;30'], 30],
    ['has two like lines', ['Заказ;Адрес;Вес', '1;Мира 5;30', '1;Мира 5;30'], 60],
    [
      'stands above its lines',
      ['Заказ;Адрес;Товар;Вес', '1;Мира 5;;30', ';;Стол;20', ';;Стул;10', ';;Итого;30'],
      30,
    ],
    [
      'has a row of sums',
      ['Заказ;Адрес;Товар;Вес', '1;Мира 5;Стол;30', '1;;Итого по заказу;30', ';Общий итог;;30'],
      30,
    ],
    ['has its unit beside it', ['Заказ;Адрес;Вес;Ед. изм.', '1;Мира 5;0,5;т', '1;Мира 5;30;кг'], 530],
    ['weighs each piece', ['Заказ;Адрес;Кол-во;Вес ед., кг', '1;Мира 5;4;2,5', '1;Мира 5;1;3'], 13],
  ])('weigh right where the order %s', async (_, lines, load) => {
    expect((await totals(...lines)).map(([, total]) => total)).toEqual([load]);
  });

  it('take the units of a row below the header', async () => {
    expect(await totals('Заказ;Адрес;Вес;Разгрузка', ';;т;ч', '1;Мира 5;2;0,5')).toEqual([[1, 2, 30]]);
  });

  it('go together where one cannot be read, and alone where one is cancelled', async () => {
    const lines = [
      '1;Мира 5;;2',
      '1;Мира 5;;много',
      '2;Мира 6;;2',
      '2;Мира 6;Отменён;5',
      '3;Мира 7;Отменён;1',
      '3;;;1',
    ];
    const { byRow } = await dayOf(['Заказ;Адрес;Статус;Вес', ...lines].join('\n'), { capacity: '9' });
    expect(byRow(({ load }) => load)).toEqual([
      'unreadable',
      'unreadable',
      2,
      'cancelled',
      'cancelled',
      'cancelled',
    ]);
  });
});

it.each([
  ['Статус заказа', ['Новый', 'Отменён', 'Доставлен'], ['planned', 'cancelled', 'delivered']],
  ['Статус оплаты', ['Выполнен', 'Отменена'], ['planned', 'planned']],
  ['Этап', ['Выполнен', 'Отмена'], ['planned', 'cancelled']],
  ['Способ получения', ['Курьер', 'Самовывоз'], ['planned', 'collected']],
  ['Cancelled at', ['', '2031-03-01 10:00'], ['planned', 'cancelled']],
  ['Пометка удаления', ['Нет', 'Да'], ['planned', 'cancelled']],
  ['Этап сделки', ['Успешно реализовано', 'Закрыто и не реализовано'], ['planned', 'cancelled']],
  ['Доставлено', ['Нет', 'Да'], ['planned', 'delivered']],
  ['Самовывоз', ['', 'да'], ['planned', 'collected']],
  ['Дата отмены', ['01.01.0001 0:00:00', '01.03.2031'], ['planned', 'cancelled']],
  ['Комментарий', ['домофон 15', 'ОТМЕНА! клиент уехал'], ['planned', 'cancelled']],
  ['Комментарий', ['в случае отмены звонить', 'отмена'], ['planned', 'cancelled']],
])('reads %s: %j', async (heading, cells, expected) => {
  expect((await dayOf(withAddresses(heading, ...cells))).byRow(planned)).toEqual(expected);
});

describe('days', () => {
  it.each([
    ['Дата отгрузки', ['03.03.2031 0:00:00', '04.03.2031 0:00:00']],
    ['День доставки', ['пн, ср', 'Вт']],
    ['Ship date', ['3/3/2031', '3/4/2031']],
    ['Дата', ['47910', '47911']],
    ['Дата', ['3 марта', '4 марта']],
    ['deliveryDate', ['2031-03-02T21:00:00.000Z', '2031-03-03T21:00:00.000Z']],
    ['Жеткізу күні', ['2031 жылғы 3 наурыз', '2031 жылғы 4 наурыз']],
    ['Когда', ['на 03.03', '4-го марта']],
    ['Дата и время доставки', ['03.03.2031 10:00-12:00', '04.03.2031']],
    ['Пн;Вт;Ср', ['+;;+', '-;+;']],
    ['Рейс', ['2031-03-03', '2031-03-04']],
  ])('under %s: %j', async (heading, cells) => {
    const text = withAddresses(heading, ...cells);
    expect((await dayOf(text)).byRow(planned)).toEqual(['planned', 'otherDay']);
    expect((await dayOf(text, { 'departure-time': '2031-03-04T09:00' })).byRow(planned)).toEqual([
      'otherDay',
      'planned',
    ]);
  });

  it.each([
    [
      'in a title',
      'Адрес;Окно\nДоставка на 03.03.2031;\nМира 1;\nМира 2;\n04.03.2031;\nМира 3;\nМира 4;\n05.03.2031;',
    ],
    ['beside its first order', withAddresses('Дата', '03.03.2031', '', '04.03.2031', '')],
    ['above ditto marks', withAddresses('Дата', '03.03.2031', '-//-', '04.03.2031', 'то же')],
  ])('takes a day that is typed once, %s', async (_, text) => {
    const days = (await dayOf(text)).byRow(planned).filter(Boolean);
    expect(days.slice(0, 4)).toEqual(['planned', 'planned', 'otherDay', 'otherDay']);
  });

  it('does not plan by a date that only delivered orders have', async () => {
    const rows = ['Новый;03.03.2031;', 'Доставлен;26.02.2031;27.02.2031', 'Новый;04.03.2031;'];
    const { byRow } = await dayOf(withAddresses('Статус;Дата отгрузки;Дата доставки', ...rows));
    expect(byRow(planned)).toEqual(['planned', 'delivered', 'otherDay']);
  });

  it('leaves out a row with no day among several, and plans it where there is one', async () => {
    expect(
      (await dayOf(withAddresses('Дата', '03.03.2031', '04.03.2031', '', 'скоро'))).byRow(planned),
    ).toEqual(['planned', 'otherDay', 'unreadable', 'unreadable']);
    expect((await dayOf(withAddresses('Дата', '03.03.2031', ''))).byRow(planned)).toEqual([
      'planned',
      'planned',
    ]);
  });

  it('plans a sheet of one day for any departure, and says that they differ', async () => {
    expect((await dayOf(withAddresses('Дата', '01.03.2031'))).said).toContain(
      'for 2031-03-01, but the tours leave on 2031-03-03',
    );
  });

  it.each([
    [['04.03.2031'], { 'departure-time': '08:00' }, '2031-03-04T08:00'],
    [['03.03.2031', '04.03.2031'], { 'departure-time': '08:00', date: 'вторник' }, '2031-03-04T08:00'],
    [
      ['03.03.2031', '04.03.2031'],
      { 'departure-time': undefined, fleet: 'Машина;Смена\nА;7-16' },
      '2031-03-03T07:00',
    ],
  ])('takes the departure’s day for %j with %j on a Sunday evening', async (cells, flags, departure_time) => {
    vi.useFakeTimers({ now: new Date('2031-03-02T18:00+03:00'), toFake: ['Date'] });
    expect(await dayOf(withAddresses('Дата', ...cells), flags)).toMatchObject({
      overrides: { departure_time },
      orders: { length: 1 },
    });
  });

  it.each([
    [
      ['05.03.2031', '06.03.2031'],
      {},
      'None is for 2031-03-03: "Дата" has "05.03.2031", "06.03.2031". Choose one with --date',
    ],
    [['03/04/2031', '04/03/2031'], { date: '2031-03-04' }, 'either "03/04/2031" or "04/03/2031"'],
    [['05.03.2031'], { date: '05.03.2031', 'departure-time': undefined }, 'Say when the tours leave'],
    [['05.03.2031'], { date: 'скоро' }, '--date: '],
  ])('asks about %j with %j', async (cells, flags, question) => {
    await expect(dayOf(withAddresses('Дата', ...cells), flags)).rejects.toThrow(question);
  });
});

it('takes a row’s own coordinates, unless they are rounded or stand for none', async () => {
  const { byRow } = await dayOf(
    'Адрес;Широта;Долгота\nу ворот;57,3031;40,1925\nМира 5;57,3;40,2\nМира 6;0;0\n;57,3;40,2\nСамовывоз;57,3031;40,1925\n;0;0\n;57,30 31;40,1925',
  );
  expect(byRow(({ place }) => place)).toEqual([
    'lat=57.3031,lon=40.1925',
    'Мира 5',
    'Мира 6',
    'lat=57.3,lon=40.2',
    undefined,
    undefined,
    'unreadable',
  ]);
});
