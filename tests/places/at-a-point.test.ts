import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { catalogItems, nothingFound, scripted } from '../support/index.ts';
import { addressAt, building } from '../support/town-data.ts';
import { inSandbox, labelled } from './towns.ts';

const METERS_PER_DEGREE = 111_195;
const CENTER = { lat: 57.3, lon: 40.2 };
const north = (meters) => ({
  lat: Number((CENTER.lat + meters / METERS_PER_DEGREE).toFixed(6)),
  lon: CENTER.lon,
});

function reaching(meters) {
  const [south, top] = [north(-meters).lat, north(meters).lat];
  return { hover: `POLYGON((40.199 ${south},40.201 ${south},40.201 ${top},40.199 ${top},40.199 ${south}))` };
}

const mall = { ...building(1), point: CENTER, geometry: reaching(400) };
const neighbour = { ...building(2), point: north(420) };
const { search_attributes, ...inMall } = { ...mall, geometry: { hover: 'POINT(40.2 57.3)' } };
const shop = { ...inMall, id: '7', type: 'branch', name: 'Лукошко, магазин' };
const park = {
  ...mall,
  id: '8',
  type: 'adm_div',
  subtype: 'place',
  name: 'Нескучный сад',
  address_name: undefined,
};
const [INSIDE, OUTSIDE] = [north(380), north(450)];

/** As 2GIS does, it gives an outline only on request. */
const listing = (items) => (response, request) => {
  const isAsked = request.query.fields.split(',').includes('items.geometry.hover');
  catalogItems(items.map((item) => (isAsked ? item : { ...item, geometry: undefined })))(response, request);
};

test("a point has the address of the building that holds it, not a nearer neighbour's", async () => {
  const { data } = await scripted({ geocoder: listing([neighbour, mall]) });
  expect(await data('reverse_geocode', { point: INSIDE })).toMatchObject({
    point: { address: addressAt(1), address_distance_meters: 0 },
    items: [
      { address: addressAt(1), distance_meters: 0 },
      { address: addressAt(2), distance_meters: 40 },
    ],
  });
  expect((await data('geocode_address', { address: labelled(INSIDE) })).items[0].address).toBe(addressAt(1));
  expect((await data('geocode_address', { address: labelled(OUTSIDE) })).items[0].address).toBe(addressAt(2));
});

test('a sight or a tourist route is no address, even at the very point', async () => {
  const { point } = world.landmarks.find(({ type }) => type === 'road');
  const { items } = await (await inSandbox()).data('reverse_geocode', { point, radius: 100 });
  expect(new Set(items.map(({ type }) => type))).toEqual(new Set(['building', 'street']));
});

test.each([
  ['a mall', { address: addressAt(1) }, { geocoder: listing([mall]) }, 2],
  ['a park', { address: 'Тестоград, Нескучный сад' }, { geocoder: listing([park]) }, 2],
  ['a shop in a mall', { name: 'Лукошко' }, { places: listing([shop]), geocoder: listing([mall]) }, 4],
])(
  'coordinates far from the middle of %s hold while they are inside it',
  async (_, claim, script, requests) => {
    const { data, standIn } = await scripted({ otherwise: nothingFound, ...script });
    const verdictAt = async (coordinates) =>
      (await data('verify_places', { claims: [{ ...claim, coordinates }] })).results[0];
    expect(await verdictAt(INSIDE)).toMatchObject({ verdict: 'confirmed' });
    expect(await verdictAt(OUTSIDE)).toMatchObject({ verdict: 'contradicted', field: 'coordinates' });
    expect(standIn.requests).toHaveLength(requests);
  },
);

test('a park that 2GIS lists as a business holds coordinates kilometres from its point', async () => {
  const business = { ...shop, name: 'Нескучный сад, парк' };
  const { data } = await scripted({ places: listing([business]), geocoder: listing([park]) });
  const claims = [{ name: 'Нескучный сад', coordinates: north(4000) }];
  expect((await data('verify_places', { claims })).summary).toMatchObject({ confirmed: 1 });
});
