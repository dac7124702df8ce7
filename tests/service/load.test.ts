import { expect, it } from 'vitest';
import { residentMiB } from '../bench/peer.ts';
import { forThisTest, startStandIn } from '../support/index.ts';
import { CALL_TO, onePharmacy, routeOf, routes } from '../support/samples.ts';
import { held, PATIENTLY, serve, tokensFor, toolCall } from './serve.ts';

const SEARCH = toolCall(...CALL_TO.places);
const ROUTE = toolCall(...CALL_TO.routing);
const KEEP_ALIVE = { connection: 'keep-alive' };

/** A server with a heavy and a light caller. 2GIS sits on routes, and answers searches. */
async function shared() {
  const gate = held(routes(routeOf(1)));
  const standIn = await forThisTest(startStandIn({ routing: gate.responder, places: onePharmacy }));
  const {
    flags,
    headers: [heavy, light],
  } = await tokensFor('heavy', 'light');
  const server = await serve(standIn, {
    flags,
    env: { DGIS_TIMEOUT_MS: '600000', DGIS_REQUEST_TIMEOUT_MS: '600000', DGIS_UNITS_PER_MINUTE: '0' },
  });
  const inFlight = async () =>
    Number(/^dgis_tool_calls_in_flight (\d+)/m.exec((await server.get('/metrics')).body)[1]);
  return { ...server, gate, heavy, light, inFlight };
}

it('lets a lone token take all 512 slots, and still serves another', async () => {
  const { post, gate, heavy, light, inFlight } = await shared();
  const batch = Array.from({ length: 16 }, (_, id) => ({ ...ROUTE, id }));
  const slow = Array.from({ length: 32 }, () => post(batch, heavy));
  await expect.poll(inFlight, PATIENTLY).toBe(512);

  expect((await post(SEARCH, heavy)).status).toBe(503);
  expect((await post(SEARCH, light)).body.result.structuredContent.total).toBe(1);
  gate.release();
  expect((await Promise.all(slow)).map(({ status }) => status)).toEqual(slow.map(() => 200));
  expect((await post(SEARCH, heavy)).status).toBe(200);
});

it.each([
  ['text', 300, `"${'x'.repeat(980_000)}"`],
  ['empty objects', 40, `[${'{},'.repeat(326_000)}{}]`],
])('stays within 512 MiB under bodies of 980 KB of %s while 2GIS hangs', async (_, count, padding) => {
  const { post, pid, gate, heavy, light, inFlight } = await shared();
  const body = JSON.stringify(toolCall(...CALL_TO.routing, { _meta: { padding: 0 } })).replace(
    ':0}',
    `:${padding}}`,
  );
  let refused = 0;
  const calls = Array.from({ length: count }, async () => {
    const { status } = await post(body, { ...heavy, ...KEEP_ALIVE });
    if (status === 503) refused++;
    return status;
  });
  await expect.poll(async () => refused + (await inFlight()), PATIENTLY).toBe(count);

  expect(residentMiB(pid)).toBeLessThan(512);
  expect((await post(SEARCH, heavy)).status).toBe(200);
  const large = toolCall(...CALL_TO.places, { _meta: { padding: 'x'.repeat(980_000) } });
  expect((await post(large, light)).status).toBe(200);
  gate.release();
  expect(new Set(await Promise.all(calls))).toEqual(new Set([200, 503]));
  expect((await post(body, heavy)).status).toBe(200);
});
