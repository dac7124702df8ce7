import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectServer } from '@mcp-2gis/runtime';
import { definitionOf } from '@mcp-2gis/server/definition';
import { server } from '@mcp-2gis/server-all';
import { StreamableHTTPClientTransport, Client as Successor } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { binPath } from '../support/bins.ts';
import { forThisTest, textOf } from '../support/index.ts';
import { listen } from '../support/transports.ts';

const SURE = 'Тестоград, улица Ленина 7';
const DOUBTFUL = 'Тестоград, Ленина 9';
const ROUTE = { name: 'build_route', arguments: { points: [SURE, DOUBTFUL] } };
const optionsOf = ({ params }) => params.requestedSchema.properties.place.enum;
const choosing = (word) => (request) => ({
  action: 'accept',
  content: { place: optionsOf(request).find((title) => title.includes(word)) },
});
const errorOf = (result) => JSON.parse(textOf(result)).error;

async function askedBy(user, { elicitation = {}, env = {} } = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await forThisTest(connectServer(definitionOf(server), far, { env, sandbox: true }));
  const client = new Client(
    { name: 'test', version: '0' },
    { capabilities: elicitation ? { elicitation } : {} },
  );
  const asked = vi.fn(user);
  if (elicitation) client.setRequestHandler(ElicitRequestSchema, asked);
  await client.connect(near);
  await client.listTools();
  return { asked, call: (request = ROUTE) => client.callTool(request, undefined, { timeout: 600_000 }) };
}

test('the call goes on with the choice, says so, and pays for no lookup twice', async () => {
  const { asked, call } = await askedBy(choosing('проспект'));
  const { structuredContent, _meta } = await call();
  expect(optionsOf(asked.mock.calls[0][0])).toHaveLength(2);
  expect(structuredContent.points[1]).toMatchObject({
    address: expect.stringContaining('проспект'),
    match: 'exact',
  });
  expect(structuredContent.warnings.map(({ code }) => code)).toEqual(['place_chosen']);

  const refused = await (await askedBy(undefined, { elicitation: null })).call();
  expect(errorOf(refused).code).toBe('place_ambiguous');
  expect(_meta['dgis/units']).toEqual({ ...refused._meta['dgis/units'], routing: 1 });
});

test('a near miss can be chosen, and a street stays a street', async () => {
  const { call } = await askedBy(choosing('Main Street'));
  const { structuredContent } = await call({
    name: 'get_place',
    arguments: { place: 'Sampleton, Main Street 999' },
  });
  expect(structuredContent.place.match).toBe('street');
});

test.each([
  ['a decline', () => ({ action: 'decline' })],
  ['a cancel', () => ({ action: 'cancel' })],
  ['an answer that was not offered', () => ({ action: 'accept', content: { place: 'Sampleton Mall' } })],
  ['an error', () => Promise.reject(new Error('No window'))],
])('%s gives the usual refusal', async (_, user) => {
  const { call, asked } = await askedBy(user);
  expect(errorOf(await call())).toMatchObject({ code: 'place_ambiguous', candidates: { length: 2 } });
  expect(asked).toHaveBeenCalledOnce();
});

test('so do two minutes of silence', async () => {
  const { call } = await askedBy(() => new Promise(() => vi.advanceTimersByTime(120_000)));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(errorOf(await call()).code).toBe('place_ambiguous');
});

test("the wait is not the call's time, and holds no units", async () => {
  const env = { DGIS_TIMEOUT_MS: '3000', DGIS_UNITS_PER_MINUTE: '6' };
  const points = ['lat=57.3,lon=40.2', 'lat=57.311,lon=40.19'];
  const other = { name: 'build_route', arguments: { points, trust_coordinates: true } };
  const { call } = await askedBy(
    async (request) => {
      for (let units = 0; units < 5; units++) expect((await call(other)).isError).toBeUndefined();
      await sleep(3100);
      return choosing('проспект')(request);
    },
    { env },
  );
  expect((await call()).structuredContent.routes).toHaveLength(1);
});

test.each([
  [
    'a table',
    'calculate_distance_matrix',
    { origins: [DOUBTFUL], destinations: [SURE], transport: 'driving' },
  ],
  ['a stop of a plan', 'plan_trip', { start: SURE, stops: [{ place: DOUBTFUL }] }],
  ['two doubtful places', 'build_route', { points: [DOUBTFUL, 'Тестоград, улица Ленина 999'] }],
  ['a place with no candidate', 'build_route', { points: [SURE, 'Qwxz'] }],
])('%s asks nothing', async (_, name, args) => {
  const { call, asked } = await askedBy(choosing(''));
  expect(textOf(await call({ name, arguments: args }))).toMatch(/place_(ambiguous|not_found)/);
  expect(asked).not.toHaveBeenCalled();
});

test('a client that takes only links is not sent a form', async () => {
  const { call, asked } = await askedBy(choosing(''), { elicitation: { url: {} } });
  expect(errorOf(await call()).code).toBe('place_ambiguous');
  expect(asked).not.toHaveBeenCalled();
});

test('a client that has closed its input is not waited for', async () => {
  const child = spawn(process.execPath, [binPath('mcp-2gis'), '--sandbox'], { env: {} });
  const hello = {
    protocolVersion: '2025-06-18',
    capabilities: { elicitation: {} },
    clientInfo: { name: 'a', version: '1' },
  };
  const lines = [
    ['initialize', hello],
    ['tools/call', ROUTE],
  ].map(([method, params], id) => ({ jsonrpc: '2.0', id, method, params }));
  child.stdin.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  expect(await text(child.stdout)).toContain('place_ambiguous');
});

describe('on the wire', () => {
  async function routeOver(transport, mode, user = choosing('проспект')) {
    const client = new Successor(
      { name: 'test', version: '0' },
      { capabilities: { elicitation: {} }, versionNegotiation: { mode } },
    );
    client.setRequestHandler('elicitation/create', user);
    await client.connect(transport);
    onTestFinished(() => client.close());
    return client.callTool(ROUTE);
  }

  test.each(['legacy', { pin: '2026-07-28' }])('stdio asks in %j', async (mode) => {
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [binPath('mcp-2gis'), '--sandbox'],
    });
    expect((await routeOver(transport, mode)).structuredContent.points[1].address).toContain('проспект');
  });

  test('over HTTP, any replica takes the answer in 2026-07-28, and an older client gets the refusal', async () => {
    const launch = { server: 'mcp-2gis', env: {}, sandbox: true, log() {} };
    const replicas = await Promise.all([listen(launch), listen(launch)]);
    for (const { stop } of replicas) onTestFinished(stop);
    let turn = 0;
    const inTurns = () =>
      new StreamableHTTPClientTransport(replicas[0].url, {
        fetch: (_, init) => fetch(replicas[turn++ % 2].url, init),
      });
    const latest = { pin: '2026-07-28' };
    expect((await routeOver(inTurns(), latest)).structuredContent.points[1].address).toContain('проспект');
    expect(errorOf(await routeOver(inTurns(), latest, () => ({ action: 'decline' }))).code).toBe(
      'place_ambiguous',
    );
    expect(errorOf(await routeOver(inTurns(), 'legacy')).code).toBe('place_ambiguous');
  });
});
