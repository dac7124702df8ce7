import { DgisError } from '@mcp-2gis/client';
import { connectServer } from '@mcp-2gis/runtime';
import { defineTool, tools } from '@mcp-2gis/server';
import { definitionOf } from '@mcp-2gis/server/definition';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { forThisTest, raw, startStandIn, textOf, upstreamEnv } from '../support/index.ts';

const DEPOT = 'Sampleton, Main Street 7';
const toolOf = (run, input = z.object({}), more = {}) =>
  defineTool({ name: 'own', description: 'Ours', input, run, ...more });
const fromDepot = toolOf(
  async ({ place }, { dgis }) => ({
    seconds: (await dgis.buildRoute({ points: [DEPOT, place] })).routes[0].duration_seconds,
  }),
  z.object({ place: z.string() }),
);

async function serving(tool, options = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const definition = definitionOf({ name: 'theirs', tools: [tools.geocodeAddress, tool] });
  const log = vi.fn();
  await forThisTest(
    connectServer(definition, far, { env: {}, sandbox: !options.env?.DGIS_API_KEY, log, ...options }),
  );
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(near);
  onTestFinished(() => client.close());
  const listed = (await client.listTools()).tools;
  const call = (args = {}) => client.callTool({ name: 'own', arguments: args });
  return { listed, log, call, refusal: async (args) => JSON.parse(textOf(await call(args))).error };
}

test('a tool of its own is served beside ours, and its units are counted', async () => {
  const { listed, call } = await serving(fromDepot);
  expect(listed.map(({ name }) => name)).toEqual(['geocode_address', 'own']);
  expect(await call({ place: 'Sampleton, Falcon Road 14' })).toMatchObject({
    structuredContent: { seconds: expect.any(Number), source: 'sandbox' },
    _meta: { 'dgis/units': { geocoder: 2, routing: 1 } },
  });
});

test("its arguments are published in every client's form, and read as ours are", async () => {
  const input = z.object({
    count: z.int().max(5).describe('How many'),
    mode: z.enum(['fast', 'slow']).default('fast'),
    mail: z.email().nullish(),
    rows: z.array(z.object({ isOn: z.boolean() })).optional(),
  });
  const { listed, call, refusal } = await serving(toolOf((given) => given, input));
  expect(JSON.stringify(listed[1].inputSchema)).not.toMatch(/anyOf|format|pattern|\$schema|9007199254740991/);
  expect(listed[1].inputSchema).toMatchObject({
    required: ['count'],
    properties: { count: { description: 'How many' } },
  });
  expect(
    (await call({ count: '3', mail: null, rows: '[{"is_on": "yes"}]' })).structuredContent,
  ).toMatchObject({
    count: 3,
    mode: 'fast',
    rows: [{ isOn: true }],
  });
  const { code, message } = await refusal({ count: 9, mdoe: 'slow', mail: 'x' });
  expect([code, message.split('\n').length]).toEqual(['invalid_argument', 3]);
});

test.each([
  [z.object({ either: z.union([z.string(), z.number()]) }), 'input.either'],
  [z.object({ pairs: z.array(z.tuple([z.number()])) }), 'input.pairs[]'],
  [z.object({ byName: z.record(z.string(), z.number()) }), 'input.byName'],
  [z.string(), 'z.object'],
])('a schema that some clients refuse is named when the tool is defined', (input, named) => {
  expect(() => toolOf(() => ({}), input)).toThrow(named);
});

test("the map's refusals and warnings reach the model", async () => {
  const { refusal } = await serving(fromDepot);
  expect(await refusal({ place: 'Sampleton, Main Street 999' })).toMatchObject({
    code: 'place_inexact',
    candidates: expect.toSatisfy((list) => list.length > 0),
  });
  const byLorry = toolOf(async (_, { dgis }) => {
    await dgis.buildRoute({ points: [DEPOT, 'Sampleton Mall'], transport: 'truck' });
    return {};
  });
  const { warnings } = (await (await serving(byLorry)).call()).structuredContent;
  expect(warnings.map(({ code }) => code)).toContain('truck_unspecified');
});

test('an outage is a JSON-RPC error', async () => {
  const standIn = await forThisTest(startStandIn({ otherwise: raw(502, '') }));
  const { call } = await serving(fromDepot, { env: upstreamEnv(standIn) });
  await expect(call({ place: DEPOT })).rejects.toMatchObject({
    data: { code: 'upstream_unavailable', retryable: true },
  });
});

test('it refuses with a DgisError, and any other error or a wrong result is a bug for the log alone', async () => {
  const refusing = toolOf(() =>
    Promise.reject(new DgisError('invalid_argument', 'No such order.', { argument: 'id' })),
  );
  expect(await (await serving(refusing)).refusal()).toEqual({
    code: 'invalid_argument',
    message: 'No such order.',
    argument: 'id',
  });

  const output = z.object({ password: z.number() });
  for (const tool of [
    toolOf(() => Promise.reject(new Error('password'))),
    toolOf(() => ({}), undefined, { output }),
  ]) {
    const { call, log } = await serving(tool);
    await expect(call()).rejects.toMatchObject({
      data: { code: 'internal_error' },
      message: expect.not.stringContaining('password'),
    });
    expect(log).toHaveBeenCalledWith(expect.stringContaining('password'));
  }
});

test("all that it asks shares one call's cap on units", async () => {
  const thrice = toolOf(async (_, { dgis }) => {
    for (const house of [7, 9, 10]) await dgis.geocodeAddress({ address: `Sampleton, Main Street ${house}` });
    return {};
  });
  const { call } = await serving(thrice, { env: { DGIS_MAX_UNITS_PER_CALL: '2' } });
  expect(await call()).toMatchObject({ isError: true, _meta: { 'dgis/units': { geocoder: 2 } } });
});

test('the deadline ends a tool that waits for something else', async () => {
  const signals = [];
  const stuck = toolOf((_, { signal }) => new Promise(() => signals.push(signal)));
  const { call } = await serving(stuck, { env: { DGIS_TIMEOUT_MS: '1000' } });
  await expect(call()).rejects.toMatchObject({ data: { code: 'upstream_timeout' } });
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
});

test('a result too large for a model is refused', async () => {
  const { refusal } = await serving(toolOf(() => ({ text: 'word '.repeat(30_000) })));
  expect(await refusal()).toMatchObject({ code: 'invalid_argument' });
});
