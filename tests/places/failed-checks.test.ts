import { expect, test } from 'vitest';
import { catalogItems, nothingFound, raw, scripted } from '../support/index.ts';
import { routeOf, routes } from '../support/samples.ts';
import { building } from '../support/town-data.ts';

// The claim is in Примерск. 2GIS offers a house of that street and number in Тестоград.
const CLAIM = 'Примерск, Садовая улица, 5';
const PRIMERSK = { id: '77', type: 'adm_div', subtype: 'city', name: 'Примерск', adm_div: [] };

const withTownLookup = (answer, env = {}) =>
  scripted(
    {
      geocoder: (response, request) =>
        (request.query.type ? answer : catalogItems([building(5)]))(response, request),
      places: nothingFound,
      routing: routes(routeOf(2)),
    },
    { env },
  );

test.each([
  ['answers', catalogItems([PRIMERSK]), {}, { verdict: 'not_found' }],
  ['gets a 503', raw(503, ''), {}, { verdict: 'unchecked', cause: 'upstream_unavailable' }],
  ['gets a 429', raw(429, ''), {}, { verdict: 'unchecked', cause: 'rate_limited' }],
  [
    'is over our budget',
    catalogItems([PRIMERSK]),
    { DGIS_UNITS_PER_MINUTE: '1' },
    { verdict: 'unchecked', cause: 'rate_limited' },
  ],
])(
  'a house in another town is not confirmed when the lookup of the town %s',
  async (_, answer, env, expected) => {
    const { data } = await withTownLookup(answer, env);
    const [result] = (await data('verify_places', { claims: [CLAIM] })).results;
    expect(result).toMatchObject(expected);
    expect(result.place).toBeUndefined();
  },
);

test('nor is it routed to', async () => {
  const { fault, standIn } = await withTownLookup(raw(503, ''));
  const args = { points: ['lat=57.3,lon=40.2', CLAIM], trust_coordinates: true };
  expect(await fault('build_route', args)).toMatchObject({ code: 'upstream_unavailable' });
  expect(standIn.requests.map(({ endpoint }) => endpoint)).not.toContain('routing');
});
