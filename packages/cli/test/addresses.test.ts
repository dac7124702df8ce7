import { expect, it } from 'vitest';
import { addressColumns, headingWeigher } from '../src/columns/address-columns.ts';
import { partOf } from '../src/columns/headings.ts';
import { rowAddress } from '../src/columns/row-address.ts';
import { tableOf } from './support.ts';

it.each([
  [
    'address',
    [
      'Адрес',
      ' АДРЕС ДОСТАВКИ: ',
      'deliveryAddress',
      'street_address',
      'Address Line 1',
      'Адрес (город, улица, дом)',
      'Юридический адрес',
      'Адресс',
      'Место доставки',
      'Город, улица, дом',
    ],
  ],
  [
    'town',
    [
      'Город',
      'Населённый пункт',
      'shipping_city',
      'Address: City',
      'Город назначения',
      'Город/регион',
      'Город / населённый пункт',
      'Наименование населенного пункта',
      'НП',
    ],
  ],
  [
    'street',
    ['Ул.', 'Street name', 'Улица, дом', 'Улица/проспект', 'Улица, дом, квартира', 'Наименование улицы'],
  ],
  ['house', ['№ дома', 'Номер дома', 'house_number', 'Street No.', 'Дом/строение', 'Дом, кв.', 'Здание']],
  [
    undefined,
    [
      'E-mail address',
      'Адрес эл. почты',
      'IP-адрес',
      'address_id',
      'dgis_address',
      'Адресат',
      'Номер',
      'Кв.',
      'Наименование',
      'Район',
    ],
  ],
])('knows the names of %s', (part, names) => {
  expect(names.map((name) => [name, partOf(name)?.part])).toEqual(names.map((name) => [name, part]));
});

async function addressOf(text: string, ...named: string[]) {
  const table = await tableOf(text, headingWeigher(named));
  return rowAddress(table, 0, addressColumns(table, named));
}

it.each([
  ['Дом;Улица;Город;Область\n7.0;Ленина;Кировск;Мурманская', 'Мурманская, Кировск, Ленина, 7'],
  ['Улица;Дом;Корпус;Строение\nМира;10;1;стр. 2', 'Мира, 10 к1 стр. 2'],
  ['Улица;Дом;Корпус\nМира;7/2;-', 'Мира, 7/2'],
  ['Город;Адрес\nТестоград;Мира 5', 'Тестоград, Мира 5'],
  ['Город;Адрес\nТестоград;г. Тестоград, Мира 5', 'г. Тестоград, Мира 5'],
  ['Город;Адрес\nПушкин;улица Пушкина 5', 'Пушкин, улица Пушкина 5'],
  ['Город;Адрес\nМирный;Мирный проезд, 5', 'Мирный, Мирный проезд, 5'],
  ['City;Address\nSampleton;5 Sampleton Road', 'Sampleton, 5 Sampleton Road'],
  ['Город;Адрес\nг. Тестоград;199001 Тестоград, Мира 5', '199001 Тестоград, Мира 5'],
  ['Город;Адрес\nТестоград;г.Тестоград ул.Мира 5', 'г.Тестоград ул.Мира 5'],
  ['Город;Адрес\nТестоград;г. Примерск, Мира 5', 'г. Примерск, Мира 5'],
  ['Город;Адрес\nТестоград;Мира 5, г, кв 4', 'Тестоград, Мира 5, г, кв 4'],
  ['Город;Тип улицы;Улица;Дом;Корпус\nТестоград;проспект;Ленина;16;0', 'Тестоград, проспект Ленина, 16'],
  ['Город;Адрес\nТестоград;Город мастеров', 'Тестоград, Город мастеров'],
  ['Город;Улица;Дом\nТестоград, Мира, 5;;', 'Тестоград, Мира, 5'],
  ['No.;Street;No.\n1;Main St;9', 'Main St, 9'],
  ['Улица;№;Дом\nМира;1;5', 'Мира, 5'],
  ['Улица;Дом\nМира;="7/2"', 'Мира, 7/2'],
  ['Адрес;Дом\n8 Марта;8', '8 Марта, 8'],
  ['Address;House\n9 Main St;9', '9 Main St'],
  [
    '№;Клиент;Телефон;Вес;Сумма;Водитель;Заметка;Адрес;;\n;;;;;;;Город;Улица;Дом\n1;;;;;;;Тестоград;Мира;5',
    'Тестоград, Мира, 5',
  ],
  ['Адрес;;Вес\nГалерея;позвонить;\nМира 5;;3', 'Галерея'],
  ['Адрес;Дом\nулица 8 Марта;8', 'улица 8 Марта, 8'],
  ['City;Address\nＤｕｂａｉ;9 Main St', 'Dubai, 9 Main St'],
  ['State;Address\nshipped;9 Main St', '9 Main St'],
  ['Адрес;Дом\nМира, 5;5', 'Мира, 5'],
  ['Адрес;Улица;Дом\nМира 5;Мира;5', 'Мира 5'],
  ['Адрес;Улица;Дом\n;Мира;5', 'Мира, 5'],
  ['Адрес 1;Адрес;E-mail address\n;Мира 5;a@example.com', 'Мира 5'],
  [
    'Адрес склада;Адрес доставки: город;Адрес доставки: улица;Дом\nПолевая, 4;Тестоград;Мира;5',
    'Тестоград, Мира, 5',
  ],
  ['Адрес склада;Куда везти\nПолевая, 4;Мира, 5', 'Мира, 5'],
  ['Юридический адрес;Адрес отправителя;Адрес\nПолевая, 4;Полевая, 6;Мира, 5', 'Мира, 5'],
  ['Pickup address,Street,House\n4 Field Rd,Main St,9', 'Main St, 9'],
  ['Склад;Адрес склада\nСеверный;Полевая, 4', 'Полевая, 4'],
  ['Тапсырыс;Жеткізу мекенжайы\n1;Мира, 5', 'Мира, 5'],
  ['Қала;Көше;Үй\nТестоград;Мира;5', 'Тестоград, Мира, 5'],
  ['الاسم,المدينة,عنوان التوصيل\nx,Sampleton,9 Main St', 'Sampleton, 9 Main St'],
  [
    'Billing Address1,Billing City,Shipping Address1,Shipping City\n3 Pearl St,Dubai,9 Main St,Sampleton',
    'Sampleton, 9 Main St',
  ],
  ['Адрес клиента;Адрес доставки\nПолевая, 4;Мира, 5', 'Мира, 5'],
  [
    'Shipping Address1,Shipping City,Shipping Province,Shipping Province Name\n9 Main St,Sampleton,DU,Dubai',
    'Dubai, Sampleton, 9 Main St',
  ],
  ['Город;Населённый пункт;Улица;Дом\nТестоград;Ивановка;Мира;5', 'Тестоград, Ивановка, Мира, 5'],
  ['Регион;Город;Адрес покупателя\nТверская;Ржев;Россия, Ржев, Мира 5', 'Россия, Ржев, Мира 5'],
  ['id;Адрес\n1;RU: Тестоград, Мира 5', 'Тестоград, Мира 5'],
  ['id;Адрес\n1;"Тестоград, Мира 5|57.3001;40.1849|12"', 'Тестоград, Мира 5'],
  ['id;Address\n1;Total Fitness', 'Total Fitness'],
  ['Товар;Точка\nСтол, 2 шт;ул. Мира 5', 'ул. Мира 5'],
  ['Куда\n\u001b[31mМира 5\u001b[0m\0', 'Мира 5'],
])('reads %j as %s', async (text, address) => {
  expect(await addressOf(text)).toBe(address);
});

it('joins the columns that are named, by name or letter, in their order', async () => {
  expect(await addressOf('Май\nx;Куда;Где\n5;Мира;Тестоград', 'где', 'КУДА', 'a')).toBe('Тестоград, Мира, 5');
});

it.each(['07.фев', '7-Feb', 'Dec-45', '07.02.2026', '2/7/2026', '2026-02-07 00:00:00', '46060', '3,5'])(
  'never guesses the house behind %s',
  async (house) => {
    expect(await addressOf(`Улица;Дом\nМира;${house}`)).toMatchObject({
      status: 'check',
      note: expect.stringContaining(house),
    });
  },
);

it.each([
  '',
  ' - ',
  '#N/A',
  'нет',
  'Итого:',
  'Итого по маршруту 2',
  'Самовывоз',
  '0',
  'Барлығы:',
  'الإجمالي',
  'Grand Total',
  'Диспетчер: _____',
])('takes %j for no address', async (text) => {
  expect(await addressOf(`id;Город;Адрес\n1;Тестоград;${text}`)).toEqual({ status: 'empty' });
});

it('pays for no formula that was saved without its value', async () => {
  expect(await addressOf('id;Адрес\n1;=A2&B2')).toMatchObject({
    status: 'check',
    note: expect.stringContaining('formula'),
  });
});

it.each(['1;2;3', '№;Клиент;Адрес'])('takes the row %s for a part of the header', async (row) => {
  expect(await addressOf(`№;Клиент;Адрес\n${row}`)).toEqual({ status: 'empty' });
});

it.each([
  ['Адрес;Адрес\nx;y', [], /in column A or column B.*The columns are A "Адрес", B "Адрес"/],
  ['Адрес;Адрес\nx;y', ['адрес'], 'the letter of one: A, B'],
  ['Адрес склада;Точка\nПолевая, 4;Мира, 5', [], '"Адрес склада" or "Точка"'],
  ['Адрес;Точка\nПолевая, 4;Мира, 5\nПолевая, 4;Мира, 6', [], '"Адрес" or "Точка"'],
  ['Адрес РЦ;Улица;Дом\nПолевая, 4;Мира;5\nПолевая, 4;Ленина;6', [], '"Адрес РЦ" or "Улица"'],
])('asks about %j with %j', async (text, named, message) => {
  await expect(addressOf(text, ...named)).rejects.toThrow(message);
});
