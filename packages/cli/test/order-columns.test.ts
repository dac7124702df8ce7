import { expect, it } from 'vitest';
import { dayOf, withAddresses } from './support.ts';

const TODAY = '03.03.2031';

it.each([
  ['Время доставки;Время разгрузки, мин;Вес (кг);Время заказа', '10-12;5;1;08:15', 'window stay load -'],
  ['Окно с;Окно до;Груз;Стоянка', '10;12;1;5', 'earliest latest load stay'],
  ['time_window;service_minutes;weight_kg;priority', '10-12;5;1;2', 'window stay load priority'],
  ['Место разгрузки;Дата выгрузки;Окно разгрузки;Вес', `рампа;${TODAY};10-12;1`, '- date window load'],
  ['Начало разгрузки;Окончание разгрузки;Разгрузка, с;Вес', '10;12;60;1', 'earliest latest stay load'],
  ['Дата и время заказа;Дата и время доставки;Вес', `01.03.2031 08:15;${TODAY} 10-12;1`, '- window load'],
  ['Часы работы;Интервал;Вес нетто;Вес брутто', '9-18;10-12;1;2', 'hours window - load'],
  ['Ready time;Due time;Time at stop;Demand;Due', '10;12;5;1;7', 'earliest latest stay load -'],
  ['Время разгрузки;Объём', '10:00-12:00;1', 'window load'],
  ['Вес;Объём;Мест', '1;2;3', 'load - -'],
  ['Дата заказа;Дата отгрузки;Дата доставки;Масса', `01.03.2031;02.03.2031;${TODAY};1`, '- - date load'],
  [
    'Тапсырыс нөмірі;Жеткізу күні;Жеткізу уақыты;Салмағы, кг;Мәртебесі',
    `7;${TODAY};10-12;1;жаңа`,
    'order date window load status',
  ],
  [
    'رقم الطلب;تاريخ التوصيل;وقت التوصيل;الوزن;الحالة;خط العرض;خط الطول',
    `7;${TODAY};10-12;1;جديد;23.601;54.401`,
    'order date window load status lat lon',
  ],
  [
    'Временное окно;Жесткое окно;Время обслуживания на адрес, сек;Вес',
    '10-12;TRUE;300;1',
    'window - stay load',
  ],
  ['Примечание;Ссылка;Вес', 'с 10 до 12;Заказ клиента 00-123 от 01.03.2031;1', '- order load'],
  [
    'Дата начала;Дата закрытия;Время доставки;Вес',
    `01.03.2031;08.03.2031;${TODAY} 14:00:00;1`,
    '- - window load',
  ],
  ['Время;План. дата отгрузки;Вес', `01.03.2031 10:15;${TODAY};1`, '- date load'],
  ['Время доставки (план);Время доставки (факт);Вес товара;Вес заказа', '12:30;12:55;1;2', 'window - - load'],
  ['orderid;tw_open;tw_close;Open;weight', '7;10:00;12:00;yes;1', 'order earliest latest - load'],
  ['Доставить до;Крайнее время;К;Вес', `${TODAY};12:00;2;1`, 'date latest - load'],
  // By the cells alone.
  [
    'Когда;Пожелание;Сколько;Где;Name;Размер',
    `${TODAY};с 10 до 12;5 кг;57.3001, 40.1849;#1001;10-12`,
    'date window load point order -',
  ],
])('finds the columns of %s', async (header, row, roles) => {
  const { taken } = await dayOf(withAddresses(header, row), { capacity: '9' });
  const names = header.split(';');
  expect(taken).toEqual(
    Object.fromEntries(
      roles.split(' ').flatMap((role, index) => (role === '-' ? [] : [[role, names[index]]])),
    ),
  );
});

it('takes no column of the address for another, and reads a header of two rows', async () => {
  const { taken } = await dayOf('№;Адрес разгрузки;Время доставки;;Вес\n;;с;до;\n1;Мира 5;10;12;3', {
    capacity: '9',
  });
  expect(taken).toEqual({
    number: '№',
    earliest: 'с (Время доставки)',
    latest: 'до (Время доставки)',
    load: 'Вес',
  });
});

it('reads each lower heading with the one that it splits, and takes either name from a flag', async () => {
  const text =
    '№;Отправитель;;Получатель;;Вес;\n;Адрес;Время;Адрес;Время;нетто;брутто\n1;Мира 3;9-10;Мира 5;12-14;4;5';
  expect((await dayOf(text, { capacity: '9' })).stops).toMatchObject([
    {
      place: 'Мира 5',
      load: 5,
      windows: [{ earliest: '12:00' }],
      pickup: { place: 'Мира 3', latest: '10:00' },
    },
  ]);
  expect((await dayOf(text, { capacity: '9', 'load-column': 'нетто' })).stops).toMatchObject([{ load: 4 }]);
});

it.each([
  ['Смена', 'утро', 'it seems to hold times'],
  ['Принят', '11:02', 'it seems to hold times'],
  ['Тип', 'Забор', 'each row is planned as a delivery'],
])('tells of the unused column %s', async (heading, cell, why) => {
  expect((await dayOf(withAddresses(heading, cell))).said).toContain(`"${heading}" is not used: ${why}`);
});

it('names the likely columns that it leaves unused', async () => {
  const { said } = await dayOf(
    withAddresses(
      'Вес, кг;Водитель;Комментарий;Создан;Требования',
      '900;Ким;после 15:00;01.03.2031;реф',
      '1;Ким;;02.03.2031;',
    ),
  );
  expect(said.match(/^".*(?=" is not used)/gm)?.sort()).toEqual([
    '"Вес, кг',
    '"Водитель',
    '"Комментарий',
    '"Создан',
    '"Требования',
  ]);
});

it.each([
  ['Вес;Масса', '1;2', { capacity: '9' }, '"Вес" or "Масса". Name it with --load-column'],
  ['Окно;Интервал', '10-12;14-16', {}, '--window-column'],
  ['Клиент', 'Ким', { capacity: '9' }, "needs the orders' loads"],
])('asks about %s', async (header, row, flags, question) => {
  await expect(dayOf(withAddresses(header, row), flags)).rejects.toThrow(question);
});

it('takes the columns that flags name, and none where a flag is empty', async () => {
  const flags = {
    capacity: '9',
    'load-column': 'объем',
    'window-column': '',
    'status-column': '',
    'priority-column': 'G',
  };
  const { taken } = await dayOf(
    withAddresses('Вес;Объём;Окно;Часы работы;Статус;Х', '1;2;10-12;9-18;Отменён;5'),
    flags,
  );
  expect(taken).toEqual({ load: 'Объём', priority: 'Х' });
});

it.each([
  [
    'Откуда;Куда;Время забора;Погрузка, мин\nЛенина, 8;Мира, 5;10-11;7',
    { place: 'Ленина, 8', earliest: '10:00', latest: '11:00', stay_minutes: 7 },
  ],
  [
    'Откуда;Куда;Забрать с;Забрать до\nЛенина, 8;Мира, 5;10:00;11:00',
    { place: 'Ленина, 8', earliest: '10:00', latest: '11:00' },
  ],
  ['From;To\n4 Field Rd;9 Main St', { place: '4 Field Rd' }],
  [
    'Город отправителя;Улица отправителя;Дом;Улица получателя;Дом\nПримерск;Чехова;3;Мира;5',
    { place: 'Примерск, Чехова, 3' },
  ],
  ['Адрес склада;Адрес\nПолевая, 4;Мира, 5\nПолевая, 4;Мира, 6', undefined],
])('finds the pick-up of %j', async (text, pickup) => {
  const [stop] = (await dayOf(text)).stops;
  expect([stop?.place, stop?.pickup]).toEqual([expect.stringMatching(/^(Мира, 5|9 Main St)$/), pickup]);
});

it('asks whether orders are fetched from their several warehouses', async () => {
  const text = 'Адрес склада;Адрес\nПолевая, 4;Мира, 5\nЛесная, 2;Мира, 6';
  await expect(dayOf(text)).rejects.toThrow('--pickup-column');
  expect((await dayOf(text, { 'pickup-column': 'A' })).stops[1]?.pickup).toEqual({ place: 'Лесная, 2' });
});

it('takes both ends of a courier’s trip by their coordinates', async () => {
  const { stops } = await dayOf(
    'pickup_lat,pickup_lng,dropoff_lat,dropoff_lng\n57.3001,40.1849,57.3031,40.1925',
  );
  expect(stops).toMatchObject([
    { place: 'lat=57.3031,lon=40.1925', pickup: { place: 'lat=57.3001,lon=40.1849' } },
  ]);
});

it('does not take the moment at which an order was made for its day', async () => {
  const { orders, said } = await dayOf(withAddresses('Дата', '03.03.2031 08:15:22', '02.03.2031 17:40:05'));
  expect([orders.length, said]).toEqual([2, expect.stringContaining('"Дата" is not used')]);
});
