import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, it } from 'vitest';
import { listen, runBin } from '../support/index.ts';
import { SAMPLE_CALLS } from '../support/samples.ts';

const CALL = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'geocode_address', arguments: SAMPLE_CALLS.geocode_address },
};

let url: URL;
beforeAll(async () => {
  const server = await listen({ server: 'mcp-2gis', sandbox: true, env: {}, log() {} });
  url = server.url;
  return server.stop;
});

async function send({ body = JSON.stringify(CALL), headers, ...options } = {}) {
  const standard = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const sent = request(url, {
    method: 'POST',
    agent: false,
    headers: { ...standard, ...headers },
    ...options,
  }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: JSON.parse(await text(response)) };
}

it('listens on loopback at /mcp by default', () => {
  expect([url.hostname, url.pathname]).toEqual(['127.0.0.1', '/mcp']);
});

it('answers a call with no handshake, and opens no session', async () => {
  const { body, headers } = await send();
  expect(body.result.structuredContent.match).toBe('exact');
  expect(headers).not.toHaveProperty('mcp-session-id');
});

it.each([
  ['another path', { path: '/sse' }, 404],
  ['a GET', { method: 'GET', body: '' }, 405],
  ['a body that is not JSON', { body: '{"jsonrpc":' }, 400],
  ["a web page's Origin", { headers: { origin: 'https://example.com' } }, 403],
  ['a Host that is not this machine', { headers: { host: 'example.com' } }, 403],
])('refuses %s, and goes on serving', async (_, options, status) => {
  expect(await send(options)).toMatchObject({ status, body: { error: { message: expect.any(String) } } });
  expect((await send()).status).toBe(200);
});

it('says so when its port is taken', async () => {
  expect(await runBin(['--http', '--sandbox', '--port', url.port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('EADDRINUSE'),
  });
});
