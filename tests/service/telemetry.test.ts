import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import parseMetrics from 'parse-prometheus-text-format';
import { expect, it, onTestFinished } from 'vitest';
import { catalogError, forThisTest, json, nothingFound, raw, startStandIn } from '../support/index.ts';
import { CALL_TO, cells, FROM, onePharmacy, TO } from '../support/samples.ts';
import { bearer, errorOf, serve, toolCall } from './serve.ts';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
const PARENT = '00f067aa0ba902b7';
const traceparent = `00-${TRACE}-${PARENT}-01`;

async function otlpReceiver(protocol = 'http/json') {
  const posts = [];
  const receiver = createServer(async (request, response) => {
    posts.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    response.end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void receiver.close());
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${receiver.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
  };
  const spans = () =>
    posts
      .flatMap(({ body }) => JSON.parse(body).resourceSpans)
      .flatMap((each) => each.scopeSpans)
      .flatMap((each) => each.spans);
  return { env, posts, spans };
}

it.each([
  ['a header', { traceparent }, {}],
  ['_meta', {}, { _meta: { traceparent } }],
])("continues the caller's trace from %s, with a child span for each request", async (_, headers, more) => {
  const otlp = await otlpReceiver();
  const server = await serve(await forThisTest(startStandIn({ places: onePharmacy, byId: onePharmacy })), {
    env: otlp.env,
  });
  await server.post(
    toolCall('search_places', { query: 'аптека', near: '2gis:7000000100000001' }, more),
    headers,
  );
  await server.stop();

  const call = otlp.spans().find(({ name }) => name === 'tools/call search_places');
  expect(call).toMatchObject({ traceId: TRACE, parentSpanId: PARENT });
  expect(
    otlp
      .spans()
      .filter((span) => span !== call && span.parentSpanId === call.spanId)
      .map(({ name }) => name),
  ).toEqual(['GET /3.0/items/byid', 'GET /3.0/items']);
  expect(server.lines()).toContainEqual(expect.objectContaining({ tool: 'search_places', trace_id: TRACE }));
});

it('exports protobuf by default, by the standard variables', async () => {
  const otlp = await otlpReceiver('');
  const env = { ...otlp.env, OTEL_SERVICE_NAME: 'maps-of-acme', OTEL_EXPORTER_OTLP_HEADERS: 'x-team=geo' };
  const server = await serve(await forThisTest(startStandIn({ places: onePharmacy })), { env });
  await server.post(toolCall(...CALL_TO.places));
  await server.stop();
  expect(otlp.posts).toMatchObject([
    { url: '/v1/traces', headers: { 'content-type': 'application/x-protobuf', 'x-team': 'geo' } },
  ]);
  expect(otlp.posts[0].body.toString()).toMatch(/maps-of-acme.*tools\/call search_places/s);
});

it('counts calls, outcomes and billed units for Prometheus', async () => {
  const standIn = await forThisTest(
    startStandIn({ places: nothingFound, matrix: cells(() => ({ distance: 1, duration: 1 })) }),
  );
  const server = await serve(standIn);
  const [matrix, args] = CALL_TO.matrix;
  await server.post(toolCall(matrix, { ...args, origins: [FROM, TO], destinations: [FROM, TO, TO] }));
  await server.post(toolCall(...CALL_TO.places));
  await server.post(toolCall('search_places', {}));
  await server.post(toolCall('made_up_by_a_caller', {}));

  const { body } = await server.get('/metrics');
  const samples = Object.fromEntries(parseMetrics(body).map(({ name, metrics }) => [name, metrics]));
  expect(samples.dgis_tool_calls_total).toEqual([
    { value: '1', labels: { tool: matrix, outcome: 'ok' } },
    { value: '1', labels: { tool: 'search_places', outcome: 'ok' } },
    { value: '1', labels: { tool: 'search_places', outcome: 'invalid_argument' } },
  ]);
  expect(samples.dgis_upstream_units_total).toEqual([{ value: '6', labels: { service: 'matrix' } }]);
  expect(body).toContain('dgis_tool_call_duration_seconds_count{tool="search_places"} 2');
  expect((await server.get('/readyz')).body).toEqual({ status: 'ready', rate_budget: 'local' });
});

it.each(['its own', "a caller's"])(
  'no failure shows %s key, and no telemetry an address or a coordinate',
  async (whose) => {
    const KEY = 'MARKED+key/0123456789';
    const echo = (make) => (response, request) =>
      make(`${request.url} ${request.query.key}`)(response, request);
    const failures = {
      invalid_api_key: echo((said) => catalogError(403, 'forbidden', `incorrect key ${said}`)),
      access_denied: echo((said) => json({ message: said }, 403)),
      key_limit: echo((said) => json({ error_message: `${said} demo-keys, max (km): 50` }, 403)),
      upstream_rejected: echo((said) => raw(422, said)),
      upstream_unavailable: echo((said) => raw(500, said)),
      upstream_malformed: echo((said) => raw(200, `<html>${said}`)),
      upstream_timeout: (response) => response.writeHead(200).write('{'),
    };
    const otlp = await otlpReceiver();
    const standIn = await forThisTest(startStandIn());
    const isOwn = whose === 'its own';
    const server = await serve(
      { url: standIn.url, key: isOwn ? KEY : undefined },
      { env: { ...otlp.env, DGIS_TIMEOUT_MS: '2500' } },
    );
    const calls = [...Object.values(CALL_TO), ['geocode_address', { address: 'Тайная улица 7' }]].map(
      (call) => toolCall(...call),
    );
    // Loading every tool at once can outlast the short deadline on a busy machine.
    standIn.script = { otherwise: failures.upstream_rejected };
    await Promise.all(calls.map((call) => server.post(call, isOwn ? {} : bearer(KEY))));
    const results = [];
    for (const [code, otherwise] of [
      ...Object.entries(failures),
      ['upstream_unavailable', (response) => response.destroy()],
      // Last, since it holds back every later request.
      ['rate_limited', echo((said) => raw(429, said, { 'retry-after': '600' }))],
    ]) {
      standIn.script = { otherwise };
      const replies = await Promise.all(calls.map((call) => server.post(call, isOwn ? {} : bearer(KEY))));
      expect(replies.map((reply) => errorOf(reply).code)).toEqual(calls.map(() => code));
      results.push(replies);
    }
    const metrics = await server.get('/metrics');
    await server.stop();

    const telemetry = JSON.stringify([server.lines(), metrics.body, otlp.spans()]);
    expect(standIn.requests[0].query.key).toBe(KEY);
    expect(otlp.spans().length).toBeGreaterThan(2 * results.flat().length);
    expect(JSON.stringify(results) + telemetry).not.toContain('MARKED');
    expect(telemetry).not.toMatch(/Тайная|%D0|lat=|57\.3[,"&]/);
  },
);
