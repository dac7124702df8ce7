import { expect, it } from 'vitest';
import { dayOf, withAddresses } from './support.ts';

const ORDERS = withAddresses('Вес, кг;Объём, л;Требования;Машина', '100;50;холод;', '200;;;');
const fleetOf = async (...lines) =>
  (await dayOf(ORDERS, { fleet: lines.join('\n'), 'departure-time': '2031-03-03T07:00' })).fleet;
const at = (time) => `2031-03-03T${time}`;

it.each([
  [
    'Машина;Грузоподъёмность, т;Объём кузова, м3;Смена;Тип кузова;Обед;Склад',
    'А1;1,5;9;08:00-17:00;рефрижератор;13:00-13:30;Лесная, 2',
  ],
  [
    'Автомобиль;Г/п, кг;Вместимость, м3;Начало смены;Конец смены;Реф;Перерыв;Адрес старта',
    'А1;1 500;9;8;17;да;с 13 до 13:30;Лесная, 2',
  ],
  [
    'vehicle,capacity,volume_m3,start,end,skills,break,depot',
    'А1,1500,9,8 am,5 pm,Chilled,13:00 30 min,"Лесная, 2"',
  ],
  [
    'Көлік;Жүк көтергіштігі, кг;Көлемі, м3;Ауысым;Түрі;Үзіліс;Қойма',
    'А1;1500;9;8-17;тоңазытқыш;13:00-13:30;Лесная, 2',
  ],
  [
    'المركبة;الحمولة;الحجم;الوردية;النوع;الاستراحة;المستودع',
    'А1;1.5 طن;9 م3;8-5;مبردة;13:00-13:30;Лесная, 2',
  ],
  [
    'Машина;Грузоподъёмность;;Смена;;Обед;;Реф;Склад\n;кг;м3;начало;конец;с;до;;',
    'А1;1500;9;03.03.2031 8:00:00;03.03.2031 17:00:00;13:00;13:30;да;Лесная, 2',
  ],
  [
    'Truck,Gross weight,Payload,Engine volume,Volume m3,Available from,Available until,Break start,Break end,Fuel type,Reefer,Depot',
    'А1,3500,"1,500",2.7,9,8:00,17:00,1:00 PM,1:30 PM,diesel,Y,"Лесная, 2"',
  ],
  [
    'Авто;Полная масса;Г/п;Объём, м3;Вс;Пн;Вт;Обед;Тип;Гараж;Адрес проживания',
    'А1;3500;1500;9;вых;8-17;10-12;13-13:30;реф;Лесная, 2;Мира, 1',
  ],
])('reads a vehicle under %s', async (...lines) => {
  expect(await fleetOf(...lines)).toEqual([
    {
      id: 'А1',
      capacity: 1500,
      volume: 9000,
      departure_time: at('08:00'),
      finish_by: at('17:00'),
      skills: ['cold'],
      break: { minutes: 30, earliest: at('13:00'), latest: at('13:00') },
      start: 'Лесная, 2',
    },
  ]);
});

it('names each vehicle apart, and sends none that is off', async () => {
  const fleet = await fleetOf(
    'Автопарк на март',
    'Машина;Госномер;Кол-во;Статус;График',
    'Газель;А001АА;;;',
    'Газель;А002АА;;;',
    '',
    'Ларгус;;2;;',
    'Форд;Е003ЕЕ;;в ремонте;',
    'Составил: диспетчер',
    'Фиат;;;;Вт-Сб 9-18',
    'Итого;;7;;',
  );
  expect(fleet?.map(({ id }) => id)).toEqual(['Газель А001АА', 'Газель А002АА', 'Ларгус 1', 'Ларгус 2']);
});

it.each([
  ['Машина;Пометка удаления', 'А;Нет', 'Б;Да'],
  ['Машина;Status', 'А;Active', 'Б;On leave'],
  ['Дата;Машина', '03.03.2031;А', '04.03.2031;А', '04.03.2031;Б'],
  ['Машина;Пн;Вт;Ср', 'А;+;+;', 'Б;в;+;+'],
  ['Көлік атауы;Склад', 'А;Основной', 'Барлығы;1'],
])('sends only the first vehicle under %s', async (...lines) => {
  expect(await fleetOf(...lines)).toEqual([{ id: 'А' }]);
});

it.each([
  ['Возврат на склад', 'да', { end: 'Полевая, 4' }],
  ['start_lon;start_lat', '40.1849;57.3001', { start: 'lat=57.3001,lon=40.1849' }],
  ['Start time;Hours', '08:00;8', { departure_time: at('08:00'), max_hours: 8 }],
  ['Часы работы', '1 смена (8-14)', { departure_time: at('08:00'), finish_by: at('14:00') }],
])('reads %s', async (header, cells, vehicle) => {
  expect(await fleetOf(`Машина;${header}`, `А;${cells}`)).toEqual([{ id: 'А', ...vehicle }]);
});

it('takes only those tags for needs that tell of a vehicle', async () => {
  const { stops } = await dayOf(withAddresses('Теги', 'сайт, реф, фургон'), {
    fleet: 'Машина;Тип\nА;фургон',
  });
  expect(stops[0]?.needs).toEqual(['cold', 'фургон']);
});

it('takes units from a row below the header', async () => {
  expect(await fleetOf('Машина;Грузоподъёмность;Объём', ';т;м3', 'А;1,5;9')).toEqual([
    { id: 'А', capacity: 1500, volume: 9000 },
  ]);
});

it('limits pallets beside weights', async () => {
  const fleet = 'Машина;Г/п, т;Паллет\nА;1,5;4';
  const both = await dayOf(withAddresses('Паллеты;Вес', '2;300'), { fleet });
  expect(both).toMatchObject({ fleet: [{ capacity: 1500, volume: 4 }], stops: [{ load: 300, volume: 2 }] });
  expect((await dayOf(withAddresses('Паллеты', '2'), { fleet })).said).toContain('capacity is not checked');
});

it('reads night shifts, long tours, loose breaks and reloads', async () => {
  expect(
    await fleetOf(
      'Курьер;Смена;Макс. часов;Обед, мин;Дозагрузка, мин',
      'Ким;20-8;;;',
      'Ли;22-06;8;;',
      'Цой;6-18;;45;20',
    ),
  ).toEqual([
    { id: 'Ким', finish_by: at('08:00') },
    { id: 'Ли', departure_time: at('22:00'), finish_by: '2031-03-04T06:00', max_hours: 8 },
    {
      id: 'Цой',
      finish_by: at('18:00'),
      break: { minutes: 45, earliest: at('10:00'), latest: at('12:00') },
      reload_minutes: 20,
    },
  ]);
});

it('reads volumes and needs only for a fleet that has them', async () => {
  const stopWith = async (fleet) => (await dayOf(ORDERS, { fleet })).stops[0];
  expect(await stopWith('Машина;Объём;Оборудование\nА;500;реф')).toMatchObject({
    load: undefined,
    volume: 50,
    needs: ['cold'],
  });
  expect(await stopWith('Машина;Грузоподъёмность\nА;500')).toMatchObject({
    load: 100,
    volume: undefined,
    needs: undefined,
  });
});

it.each([
  [['Машина;Грузоподъёмность', 'А;1500', 'Б;много'], 'row 3: "много" in "Грузоподъёмность" cannot be read'],
  [['Машина;Грузоподъёмность', 'А;1,5'], 'Put the unit into the heading'],
  [['Машина;Грузоподъёмность', 'А;1500', 'Б;'], 'no capacity for "Б"'],
  [['Машина;Смена', 'А;первая'], '"первая" in "Смена"'],
  [['Машина;Кол-во', 'А;501'], 'more than 500 vehicles'],
  [['а;б', '1;2'], 'no column with a usual name'],
])('refuses %j', async (lines, message) => {
  await expect(fleetOf(...lines)).rejects.toThrow(message);
});

it('keeps an order with the vehicle that its name, plate, driver or number stands for', async () => {
  const fleet = 'Машина;Госномер;Водитель\nГазель;А 001 ВС;Ким\nЛаргус;Е002КХ;Цой';
  const { byRow } = await dayOf(withAddresses('Кто', 'газель', 'E002KX', 'Ким', '2', '', 'Фиат'), {
    fleet,
    'vehicle-column': 'Кто',
  });
  expect(byRow(({ vehicle }) => vehicle)).toEqual([
    'Газель',
    'Ларгус',
    'Газель',
    'Ларгус',
    undefined,
    'unreadable',
  ]);
});

it('with no fleet, sends the vehicles that the orders name, and others up to --vehicles', async () => {
  const text = withAddresses('Кто', 'Ким', '1', 'ким');
  const { fleet, stops } = await dayOf(text, { 'vehicle-column': 'Кто', vehicles: '3' });
  expect([fleet?.map(({ id }) => id), stops.map(({ vehicle }) => vehicle)]).toEqual([
    ['1', '2', 'Ким'],
    ['Ким', '1', 'Ким'],
  ]);
  await expect(dayOf(text, { 'vehicle-column': 'Кто', vehicles: '1' })).rejects.toThrow('names 2 vehicles');
});
