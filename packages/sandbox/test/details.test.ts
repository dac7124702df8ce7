import { expect, test } from 'vitest';
import { business, connect } from './client.ts';

const { get } = await connect({ keys: { demo: { plan: 'demo' } } });
const fields = 'items.schedule,items.schedule_special,items.flags,items.contact_groups,items.links';
const card = async (title: string, query = {}) =>
  (await get('/3.0/items/byid', { id: business(title).id, fields, ...query })).result.items[0];
const open = (...spans: [string, string][]) => ({ working_hours: spans.map(([from, to]) => ({ from, to })) });

test.each([
  ['Ночной лекарь', { schedule: { Mon: open(['09:00', '02:00']) } }],
  ['Валериана', { schedule: { Sun: open(['08:00', '00:00']) } }],
  ['Копилка', { schedule: { Fri: open(['09:00', '13:00'], ['14:00', '18:00']) } }],
  ['Здоровье', { schedule: { is_24x7: true } }],
  ['Аптека №1', { schedule_special: [{ date: '2027-01-01', ...open(['12:00', '16:00']) }] }],
  ['Календула', { flags: { temporary_closed: expect.any(String) } }],
])('the hours of %s', async (title, expected) => {
  expect(await card(title)).toMatchObject(expected);
});

test('a day off and unknown hours are simply missing', async () => {
  expect(Object.keys((await card('Музей часов')).schedule)).toEqual([
    'Fri',
    'Sat',
    'Sun',
    'Thu',
    'Tue',
    'Wed',
  ]);
  expect(await card('Пустырник')).not.toHaveProperty('schedule');
});

test('a demo key gets all but the contacts', async () => {
  const { contact_groups, ...rest } = await card('Мята');
  expect(contact_groups).toMatchObject([{ contacts: [{ type: 'phone' }, { type: 'website' }] }]);
  expect(await card('Мята', { key: 'demo' })).toEqual(rest);
});

test('the nearest stations are the metro where it is near, and otherwise one stop', async () => {
  const nearest = async (title: string) => (await card(title)).links.nearest_stations;
  expect((await nearest('Здоровье'))[0]).toMatchObject({ name: 'Ратуша', route_types: ['metro'] });
  expect(await nearest('Тестоград Экспо')).toMatchObject([{ name: 'Павильоны', route_types: ['bus'] }]);
});

test('Places finds a station, and the geocoder gives the time zone', async () => {
  expect((await get('/3.0/items', { q: 'метро Ратуша' })).result.items[0]).toMatchObject({
    name: 'Ратуша',
    type: 'station',
    subtype: 'metro',
  });
  const found = await get('/3.0/items/geocode', {
    q: 'Sampleton, 9 Main Street',
    fields: 'items.timezone_offset',
  });
  expect(found.result.items[0].timezone_offset).toBe(240);
});
