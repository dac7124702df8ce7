import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startSandbox } from '@mcp-2gis/sandbox';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { binPath, forThisTest, raw, runBin, startStandIn } from '../support/index.ts';
import { headersOf2026, since2026 } from '../support/revisions.ts';
import { CALL_TO, HOME, onePharmacy, SAMPLE_CALLS } from '../support/samples.ts';
import { bearer, errorOf, held, PATIENTLY, rpc, send, serve, toolCall } from './serve.ts';

const SEARCH = toolCall(...CALL_TO.places);
const serving = async (options = {}, places = onePharmacy) =>
  serve(await forThisTest(startStandIn({ places })), options);

it('answers on loopback at /mcp with no handshake, and opens no session', async () => {
  const server = await serving();
  const { body, headers } = await server.post(SEARCH);
  expect([server.url.hostname, server.url.pathname, body.result.structuredContent.total]).toEqual([
    '127.0.0.1',
    '/mcp',
    1,
  ]);
  expect(headers).not.toHaveProperty('mcp-session-id');
  expect(await runBin(['--http', '--sandbox', '--port', server.url.port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('EADDRINUSE'),
  });
});

it('refuses what is past its limits, logs and counts each refusal, and goes on serving', async () => {
  const { url, post, get, lines, log } = await serving();
  const large = JSON.stringify(toolCall('search_places', { query: 'x'.repeat(2 ** 20) }));
  const refusals = {
    'another path': [404, SEARCH, { path: '/sse' }],
    'a GET': [405, undefined],
    'not JSON': [400, '{"jsonrpc":'],
    'too large': [413, large],
    'too large, in chunks': [413, large, { headers: { 'transfer-encoding': 'chunked' } }],
    'too deep': [400, `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
    'too long a batch': [400, Array(21).fill(rpc('ping'))],
    "a web page's Origin": [403, SEARCH, { headers: { origin: 'https://example.com' } }],
    'an opaque Origin': [403, SEARCH, { headers: { origin: 'null' } }],
    'another Host': [403, SEARCH, { headers: { host: 'example.com' } }],
    'a form': [415, SEARCH, { headers: { 'content-type': 'application/x-www-form-urlencoded' } }],
    'a reader of HTML alone': [406, SEARCH, { headers: { accept: 'text/html' } }],
    'not JSON-RPC': [400, { method: 'ping' }],
    'an unknown revision': [400, SEARCH, { headers: { 'mcp-protocol-version': '2020-01-01' } }],
    'an unknown method of 2026': [404, since2026(rpc('secret')), { headers: headersOf2026(rpc('secret')) }],
  };
  for (const [name, [status, message, { headers, ...options } = {}]] of Object.entries(refusals)) {
    const reply = await send(url, message, { headers: { connection: 'keep-alive', ...headers }, ...options });
    expect(reply, name).toMatchObject({ status, body: { error: { message: expect.any(String) } } });
  }
  expect((await post(SEARCH, { cookie: 'x'.repeat(20_000) })).status).toBe(431);
  expect((await post(SEARCH)).status).toBe(200);

  const statuses = [...Object.values(refusals).map(([status]) => status), 431];
  const logged = () => lines().filter(({ msg }) => msg === 'request refused');
  await expect.poll(() => logged().map(({ status }) => status)).toEqual(statuses);
  expect(log()).not.toMatch(/secret|2020-01-01/);
  const { body: metrics } = await get('/metrics');
  for (const status of statuses) {
    const count = statuses.filter((each) => each === status).length;
    expect(metrics).toContain(`dgis_http_refusals_total{status="${status}"} ${count}\n`);
  }
});

describe.each(['2025', '2026'])('a client of %s', (year) => {
  const call = toolCall('verify_places', { claims: [{ address: HOME }] }, { _meta: { progressToken: 1 } });
  const [message, headers] = year === '2026' ? [since2026(call), headersOf2026(call)] : [call, {}];

  it('gets JSON unless it asks for progress and names the event stream in Accept', async () => {
    const { post } = await serve(await forThisTest(startSandbox()));
    for (const accept of ['*/*', 'application/json', 'Application/*;q=0.9', undefined]) {
      expect(await post(message, { ...headers, accept }), accept).toMatchObject({
        status: 200,
        headers: { 'content-length': expect.any(String) },
        body: { result: { structuredContent: { results: [{ verdict: 'confirmed' }] } } },
      });
    }
    for (const accept of ['text/event-stream', 'application/json, text/event-stream']) {
      expect((await post(message, { ...headers, accept })).body).toMatch(/progress.*confirmed/s);
    }
  });
});

it('keeps serving when the reader of its log goes away', async () => {
  const child = spawn(process.execPath, [binPath('mcp-2gis'), '--sandbox', '--http', '--port', '0'], {
    env: {},
  });
  onTestFinished(() => void child.kill());
  const [firstLine] = await once(child.stderr, 'data');
  const url = /http:[^"]+/.exec(firstLine)[0];
  child.stderr.destroy();
  for (let n = 0; n < 3; n++) expect((await send(url, SEARCH)).status).toBe(200);
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it.each([
  ['host', 'host.docker.internal:3000', 'DGIS_ALLOWED_HOSTS'],
  ['origin', 'vscode-file://vscode-app', 'DGIS_ALLOWED_ORIGINS'],
  ['origin', 'http://localhost:6274', 'DGIS_ALLOWED_ORIGINS'],
])('names the setting that allows the %s %s, and obeys it', async (header, value, setting) => {
  const headers = { [header]: value, 'access-control-request-method': 'POST' };
  const preflight = ({ url }) => send(url, undefined, { method: 'OPTIONS', headers });
  expect(await preflight(await serving())).toMatchObject({
    status: 403,
    body: { error: { message: expect.stringContaining(setting) } },
  });

  const allowing = await serving({ env: { [setting]: value } });
  const cors = header === 'origin' && {
    'access-control-allow-origin': value,
    'access-control-expose-headers': expect.stringContaining('mcp-session-id'),
  };
  expect(await preflight(allowing)).toMatchObject({ status: 204, headers: { ...cors } });
  expect(await allowing.post(SEARCH, { [header]: value })).toMatchObject({
    status: 200,
    headers: { ...cors },
  });
});

it('takes the listed hosts and origins', async () => {
  const { url, post } = await serving({
    env: {
      DGIS_ALLOWED_HOSTS: 'Maps.Example.com, other.example',
      DGIS_ALLOWED_ORIGINS: 'https://app.example.com/',
    },
  });
  const origin = 'https://app.example.com';
  expect(await post(SEARCH, { host: 'maps.example.com:443', origin })).toMatchObject({
    status: 200,
    headers: { 'access-control-allow-origin': origin },
  });
  expect((await send(url, undefined, { method: 'OPTIONS', headers: { origin } })).status).toBe(204);
  expect((await post(SEARCH, { origin: 'http://app.example.com' })).status).toBe(403);
});

it('refuses overload with Retry-After, stays healthy, and recovers', async () => {
  const gate = held(onePharmacy);
  const server = await serving({ env: { DGIS_MAX_IN_FLIGHT: '3' } }, gate.responder);
  const accepted = [server.post(SEARCH), server.post(SEARCH)];
  await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(2);
  expect(await server.post([SEARCH, { ...SEARCH, id: 2 }])).toMatchObject({
    status: 503,
    headers: { 'retry-after': '1' },
  });
  accepted.push(server.post(SEARCH));
  await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(3);
  expect([(await server.post(SEARCH)).status, (await server.get('/healthz')).status]).toEqual([503, 200]);

  gate.release();
  expect((await Promise.all(accepted)).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await server.post(SEARCH)).status).toBe(200);
});

it.each([
  'POST /mcp HTTP/1.1\r\nHost: localhost\r\n',
  'POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{',
])('drops a sender that stops at %j, and frees its place', async (start) => {
  const server = await serving({ env: { DGIS_REQUEST_TIMEOUT_MS: '500', DGIS_MAX_IN_FLIGHT: '1' } });
  const socket = connect(Number(server.url.port), server.url.hostname);
  await once(socket, 'connect');
  socket.write(start);
  expect(await text(socket)).toContain('408');
  await expect.poll(async () => (await server.post(SEARCH)).status).toBe(200);
  expect((await server.get('/metrics')).body).toContain('dgis_http_refusals_total{status="408"} 1\n');
});

it('follows no redirect with the key', async () => {
  const elsewhere = await forThisTest(startStandIn({ places: onePharmacy }));
  const server = await serving({}, (response, request) =>
    raw(302, '', { location: elsewhere.url + request.url })(response, request),
  );
  expect(errorOf(await server.post(SEARCH)).code).toBe('upstream_rejected');
  expect(elsewhere.requests).toEqual([]);
});

it.each([
  [{ mode: { pin: '2026-07-28' } }, '2026-07-28'],
  [undefined, '2025-11-25'],
])('serves a client that negotiates by %j', async (versionNegotiation, revision) => {
  const { url, key } = await forThisTest(startSandbox());
  const server = await serve({ url });
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation });
  await client.connect(
    new StreamableHTTPClientTransport(server.url, { requestInit: { headers: bearer(key) } }),
  );
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(client.getInstructions()).toContain('Never guess');
  expect((await client.listTools()).tools).toHaveLength(Object.keys(SAMPLE_CALLS).length);

  const progress = [];
  const result = await client.callTool(
    { name: 'verify_places', arguments: { claims: [{ address: HOME }] } },
    { onprogress: (each) => progress.push(each) },
  );
  expect([result.structuredContent.results[0].verdict, progress.length]).toEqual(['confirmed', 1]);
  expect((await client.callTool({ name: 'build_route', arguments: {} })).isError).toBe(true);
});

it.each([
  ['sends nothing', ''],
  ['never ends its body', 'POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{'],
])('stops on SIGTERM although a connection %s', async (_, sent) => {
  const env = { DGIS_TIMEOUT_MS: '200', DGIS_REQUEST_TIMEOUT_MS: '2000', DGIS_DRAIN_MS: '0' };
  const server = await serve(await forThisTest(startStandIn()), { env });
  const socket = connect(Number(server.url.port), '127.0.0.1', () => socket.write(sent));
  const closed = once(socket.resume(), 'close');
  await server.get('/healthz');
  await server.stop();
  expect(await closed).toEqual([false]);
});
