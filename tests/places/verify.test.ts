import { expect, test } from 'vitest';
import { catalogItems, raw, scripted } from '../support/index.ts';
import { building, business, GEOCODER, inSandbox, labelled, refOf, swapped } from './towns.ts';

const clinic = business('Медлайн');
const house = building('Лесная улица, 7');
const ADDRESS = 'Тестоград, Гагарина 21';
const north = ({ lat, lon }, meters) => ({ lat: lat + meters / 111_195, lon });
const confirmed = (object) => ({ verdict: 'confirmed', place: { ref: refOf(object) } });
const trueAddress = {
  verdict: 'contradicted',
  field: 'address',
  true_value: 'Тестоград, улица Гагарина, 21',
};
const truePoint = { verdict: 'contradicted', field: 'coordinates', true_value: labelled(clinic.point) };

const CLAIMS = [
  [{ name: 'Медлайн' }, confirmed(clinic)],
  [
    { name: 'клиника Медлайн', address: ADDRESS, coordinates: labelled(north(clinic.point, 50)) },
    confirmed(clinic),
  ],
  [{ name: 'Медлайн', coordinates: clinic.point }, confirmed(clinic)],
  [{ name: 'Медлайн', address: 'Тестоград' }, confirmed(clinic)],
  [{ name: 'Медлайн', address: 'Тестоград, улица Гагарина' }, confirmed(clinic)],
  [{ name: 'Айболит', address: 'Гагарина 6' }, confirmed(business('Айболит', 'Примерск'))],
  [
    { name: 'Медлайн', address: 'Тестоград, Лесная 7' },
    { ...trueAddress, distance_meters: expect.any(Number) },
  ],
  [{ name: 'Медлайн', address: 'Тестоград, Гагарина 19' }, trueAddress],
  [{ name: 'Медлайн', address: 'Тестоград, Гагарина 500' }, trueAddress],
  [{ name: 'Медлайн', address: 'Примерск, Чехова 9' }, trueAddress],
  [
    { name: 'Медлайн', address: ADDRESS, coordinates: north(clinic.point, 1000) },
    { ...truePoint, distance_meters: 1000 },
  ],
  [{ name: 'Медлайн', coordinates: swapped(clinic.point) }, truePoint],
  [{ name: 'Медлайм', address: ADDRESS }, { verdict: 'not_found' }],
  [{ name: 'Айболит' }, { verdict: 'ambiguous' }],
  [{ address: 'Тестоград, Лесная 7' }, confirmed(house)],
  [{ address: refOf(house), lat: house.point.lat, lon: house.point.lon }, confirmed(house)],
  [{ address: 'Гагарина 6' }, { verdict: 'ambiguous' }],
  [
    { address: 'Тестоград, Лесная 7к3' },
    { verdict: 'contradicted', true_value: 'Тестоград, Лесная улица, 7' },
  ],
  [{ address: 'Тестоград, Лесная 700' }, { verdict: 'not_found' }],
  [{ coordinates: house.point }, { verdict: 'confirmed', place: { address: 'Тестоград, Лесная улица, 7' } }],
  [{ coordinates: swapped(house.point) }, { verdict: 'contradicted', true_value: labelled(house.point) }],
  [{ coordinates: '0,0' }, { verdict: 'unchecked', cause: 'invalid_argument' }],
  [{}, { verdict: 'unchecked', cause: 'invalid_argument' }],
];

test('each claim gets its verdict, in order, with progress', async () => {
  const session = await inSandbox();
  const progress = [];
  const { structuredContent } = await session.client.callTool(
    { name: 'verify_places', arguments: { claims: CLAIMS.map(([claim]) => claim) } },
    undefined,
    { onprogress: (notice) => progress.push(notice) },
  );
  expect(structuredContent.results).toMatchObject(
    CLAIMS.map(([, verdict], index) => ({ index, ...verdict })),
  );
  expect(progress.at(-1)).toMatchObject({ progress: CLAIMS.length, total: CLAIMS.length });

  const misses = structuredContent.results.filter(({ verdict }) => verdict === 'not_found');
  expect(JSON.stringify(misses)).not.toContain('coordinates');
});

test('a lookup that fails or stalls loses no other row', async () => {
  const found = catalogItems([
    { id: '1', type: 'building', address_name: 'улица Мира, 1', point: house.point },
  ]);
  const replies = { 'Мира 1': found, 'Мира 2': raw(500, ''), 'Мира 3': () => {} };
  const session = await scripted(
    { geocoder: (response, request) => replies[request.query.q](response, request) },
    { env: { DGIS_TIMEOUT_MS: '3000' } },
  );
  const { results } = await session.data('verify_places', {
    claims: Object.keys(replies).map((address) => ({ address })),
  });
  expect(results).toMatchObject([
    { verdict: 'confirmed' },
    { verdict: 'unchecked', cause: 'upstream_unavailable' },
    { verdict: 'unchecked', cause: 'upstream_timeout' },
  ]);
});

test('when every request fails, the call fails with the cause', async () => {
  const session = await scripted({ otherwise: raw(503, '') });
  const claims = [{ coordinates: '0,0' }, { address: ADDRESS }, { name: 'Медлайн' }];
  expect(await session.fault('verify_places', { claims })).toMatchObject({ code: 'upstream_unavailable' });
});

test('claims that cannot be read are verdicts, even with nothing else to check', async () => {
  const { data } = await scripted({});
  expect((await data('verify_places', { claims: [{ coordinates: '0,0' }] })).results).toMatchObject([
    { verdict: 'unchecked', cause: 'invalid_argument' },
  ]);
});

test("rows never choose each other's town, and a claim's own coordinates do", async () => {
  const session = await inSandbox();
  const there = building('улица Гагарина, 6', 'Примерск');
  const claims = [
    { address: ADDRESS },
    { address: 'Гагарина 6' },
    { address: 'Гагарина 6', coordinates: there.point },
  ];
  expect((await session.data('verify_places', { claims })).results).toMatchObject([
    { verdict: 'confirmed' },
    { verdict: 'ambiguous', candidates: [{ region: 'Условная область' }, { region: 'Условная область' }] },
    confirmed(there),
  ]);
  expect(session.sent(GEOCODER).map(({ query }) => query.location)).toContain(
    `${there.point.lon},${there.point.lat}`,
  );
});

test('the refs of a table share one request', async () => {
  const session = await inSandbox();
  const claims = [house, clinic, { id: '1' }].map((object) => ({ address: refOf(object) }));
  const { results } = await session.data('verify_places', { claims });
  expect(results).toMatchObject([confirmed(house), confirmed(clinic), { verdict: 'not_found' }]);
  expect(session.requests).toHaveLength(1);
});

test('a station among the candidates says that it is one', async () => {
  const sokolniki = (id, type, subtype, lat) => ({
    id,
    type,
    subtype,
    name: 'Сокольники',
    point: { lat, lon: 37.68 },
  });
  const { data } = await scripted({
    places: catalogItems([
      sokolniki('1', 'station', 'metro', 55.78),
      sokolniki('2', 'station', 'stop', 55.8),
    ]),
  });
  expect((await data('verify_places', { claims: [{ name: 'Сокольники' }] })).results).toMatchObject([
    { verdict: 'ambiguous', candidates: [{ station: 'metro' }, { station: 'stop' }] },
  ]);
});

test('a blocked key fails the call, not each row', async () => {
  const session = await inSandbox({ key: { plan: 'demo', blocked: true } });
  expect((await session.refusal('verify_places', { claims: [{ address: ADDRESS }] })).code).toBe(
    'invalid_api_key',
  );
});

test('takes a plain string as a claim, returns each id, and counts the verdicts', async () => {
  const { data } = await inSandbox();
  const claims = [
    ADDRESS,
    labelled(house.point),
    'Медлайн, Тестоград',
    { id: '007', address: 'Тестоград, улица Ленина, 13' },
    { id: 42, coordinates: '0,0' },
  ];
  const { results, summary } = await data('verify_places', { claims });
  expect(results.map(({ id, verdict }) => [id, verdict])).toEqual([
    [undefined, 'confirmed'],
    [undefined, 'confirmed'],
    [undefined, 'confirmed'],
    ['007', 'not_found'],
    ['42', 'unchecked'],
  ]);
  expect(summary).toEqual({ confirmed: 3, contradicted: 0, ambiguous: 0, not_found: 1, unchecked: 1 });
});
