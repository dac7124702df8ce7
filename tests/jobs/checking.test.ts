import { expect, test } from 'vitest';
import { business, refOf } from '../places/towns.ts';
import { addressOf, housesOf, inTown } from './town.ts';

const SPELLINGS = [
  (street, number) => `Тестоград, ${street}, ${number}`,
  (street, number) => `199001, г. Тестоград, ${street.replace('улица', 'ул.')}, д. ${number}, кв. 15`,
  (street, number) => `  ТЕСТОГРАД  ${street.toUpperCase()} ${number} `,
];

test('clean 200 CRM addresses', async () => {
  const town = await inTown();
  const houses = housesOf('Тестоград').filter((_, index) => index % 3 === 0);
  const rows = houses.slice(0, 200).map((house, index) => {
    const [{ street, number }] = house.addresses;
    const spell = SPELLINGS[index % SPELLINGS.length];
    if (index % 20 === 7) return { address: spell('улица Небывалая', number) };
    if (index % 20 === 14) return { address: spell(street, 900 + index) };
    return { address: spell(street, number), house };
  });

  const results = [];
  for (const start of [0, 50, 100, 150]) {
    const claims = rows.slice(start, start + 50).map(({ address }) => ({ address }));
    results.push(...(await town.data('verify_places', { claims })).results);
  }

  expect(results).toHaveLength(200);
  for (const [index, { address, house }] of rows.entries()) {
    const place = house && { ref: refOf(house), address: addressOf(house), coordinates: house.point };
    const verdict = house ? { verdict: 'confirmed', place } : { verdict: 'not_found' };
    expect.soft(results[index], address).toMatchObject({ index: index % 50, ...verdict });
    if (!house) expect.soft(JSON.stringify(results[index]), address).not.toMatch(/coordinates|lat=/);
  }
});

test('another model listed eight clinics. Which are real?', async () => {
  const town = await inTown();
  const real = (name) => ({ verdict: 'confirmed', place: { ref: refOf(business(name)) } });
  const elsewhere = (name) => ({
    verdict: 'contradicted',
    field: 'address',
    true_value: addressOf(business(name)),
  });
  const invented = () => ({ verdict: 'not_found' });
  const listed = [
    ['Айболит', 'Советская улица, 10', real],
    ['Медлайн', 'Лесная улица, 14', elsewhere],
    ['Гиппократ', 'улица Ленина, 9', invented],
    ['Медлайф', 'Лесная улица, 14', real],
    ['Семейный доктор', 'улица Ленина, 18', elsewhere],
    ['Клиника Северное сияние', 'проспект Мира, 12', invented],
    ['Городская поликлиника №2', 'Пушкинская улица, 9', real],
    ['Городская поликлиника №5', 'Пушкинская улица, 9', invented],
  ];

  const { results } = await town.data('verify_places', {
    claims: listed.map(([name, address]) => ({ name, address })),
    city: 'Тестоград',
  });

  expect(results).toMatchObject(listed.map(([name, , verdict]) => verdict(name)));
});
