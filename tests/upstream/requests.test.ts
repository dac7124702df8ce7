import { expect, it } from 'vitest';
import { connect, forThisTest, raw, scripted, startStandIn } from '../support/index.ts';
import { CALL_TO, onePharmacy, routeOf, routes } from '../support/samples.ts';

const script = { places: onePharmacy, routing: routes(routeOf(1)) };

it('sends each service its own key, under the path of the base address', async () => {
  const { url, requests } = await forThisTest(startStandIn(script));
  const env = { DGIS_ROUTING_API_KEY: 'navigation-key' };
  const { data } = await forThisTest(connect({ upstream: { url: `${url}/gis/`, key: 'search-key' }, env }));
  await data(...CALL_TO.places);
  await data(...CALL_TO.routing);
  expect(requests.map((request) => [request.url.split('?')[0], request.query.key])).toEqual([
    ['/gis/3.0/items', 'search-key'],
    ['/gis/routing/7.0.0/global', 'navigation-key'],
  ]);
});

it('keeps a query as text, and sends lists with commas', async () => {
  const { data, standIn } = await scripted(script);
  const query = 'H&M #1 + 50% key=x';
  await data('search_places', { query });
  expect(standIn.requests[0].query).toMatchObject({
    q: query,
    key: standIn.key,
    fields: expect.stringMatching(/^items\.\w+,items\./),
  });
});

it('keeps no reply after its call, but keeps the connection', async () => {
  const sockets = new Set();
  const { data, standIn } = await scripted({
    places(response, request) {
      sockets.add(response.socket);
      onePharmacy(response, request);
    },
  });
  for (let call = 0; call < 6; call++) await data(...CALL_TO.places);
  expect(standIn.requests).toHaveLength(6);
  // A call that follows at once may start before the last one's connection is free again.
  expect(sockets.size).toBeLessThanOrEqual(2);
});

it('does not carry the key to where a redirect points', async () => {
  const elsewhere = await forThisTest(startStandIn(script));
  const { refusal } = await scripted({ places: raw(302, '', { location: `${elsewhere.url}/3.0/items` }) });
  expect(await refusal(...CALL_TO.places)).toMatchObject({ code: 'upstream_rejected' });
  expect(elsewhere.requests).toEqual([]);
});

it("refuses a call once the minute's budget is spent", async () => {
  const { data, refusal, standIn } = await scripted(script, {
    env: { DGIS_UNITS_PER_MINUTE: '1', DGIS_TIMEOUT_MS: '10000' },
  });
  await data(...CALL_TO.places);
  expect(await refusal(...CALL_TO.places)).toMatchObject({
    code: 'rate_limited',
    retry_after_seconds: expect.any(Number),
  });
  expect(standIn.requests).toHaveLength(1);
});

it('refuses a call that would cost too much before any request', async () => {
  const { refusal, standIn } = await scripted(script, { env: { DGIS_MAX_UNITS_PER_CALL: '2' } });
  expect(await refusal('search_places', { query: 'аптека', limit: 30 })).toMatchObject({
    code: 'invalid_argument',
  });
  expect(standIn.requests).toEqual([]);
});
