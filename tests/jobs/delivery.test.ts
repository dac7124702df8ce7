import { expect, test } from 'vitest';
import { building, GEOCODER } from '../places/towns.ts';
import { EXAMPLE_ZONES } from '../zones/files.ts';
import { addressOf, housesOf, inTown } from './town.ts';

/** The example file's shapes, as inequalities. */
function zonesAt({ lat, lon }) {
  const inBox = (west, south, east, north) => lon > west && lon < east && lat > south && lat < north;
  const acrossKite = lon > 40.2 ? (lon - 40.2) / 0.006 : (40.2 - lon) / 0.011;
  const holds = {
    Центр: inBox(40.18, 57.29, 40.22, 57.308) && !inBox(40.2066, 57.2973, 40.2112, 57.2992),
    Экспресс: acrossKite + Math.abs(lat - 57.3) / 0.006 < 1,
    Окраины: inBox(40.17, 57.3095, 40.235, 57.32) || inBox(40.18, 57.28, 40.22, 57.29),
  };
  return Object.keys(holds).filter((name) => holds[name]);
}

test.each([
  ['улица Ленина, 15', ['Центр', 'Экспресс']],
  ['улица Ленина, 40', []],
  ['Лесная улица, 7', ['Окраины']],
  ['Вокзальная улица, 16', ['Окраины']],
  ['Аэродромная улица, 100', []],
])('do we deliver to %s?', async (address, zones) => {
  const town = await inTown({ env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
  const { match, items } = await town.data('geocode_address', { address: `Тестоград, ${address}` });
  expect([match, items[0].zones]).toEqual(['exact', zones]);
  expect(zonesAt(building(address).point)).toEqual(zones);
  expect(town.sent(GEOCODER)).toHaveLength(1);
});

test('which of these 40 orders do we deliver, and in which zone?', async () => {
  const town = await inTown({ env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
  const houses = housesOf('Тестоград')
    .filter((_, index) => index % 13 === 0)
    .slice(0, 40);
  const { results } = await town.data('verify_places', { claims: houses.map(addressOf) });
  const expected = houses.map(({ point }) => zonesAt(point));
  expect(results.map(({ place }) => place.zones)).toEqual(expected);
  expect(new Set(expected.map(String)).size).toBe(4);
});
