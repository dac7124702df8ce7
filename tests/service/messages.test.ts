// Odd but real messages get the same answer on every transport and revision.
import { startSandbox } from '@mcp-2gis/sandbox';
import { describe, expect, it } from 'vitest';
import { forThisTest, raw, startStandIn, upstreamEnv } from '../support/index.ts';
import { openPipe } from '../support/pipe.ts';
import { headersOf2026, since2026 } from '../support/revisions.ts';
import { CALL_TO, HOME } from '../support/samples.ts';
import { errorOf, rpc, serve, toolCall } from './serve.ts';

async function connect(transport, year, upstream, env = {}) {
  const isNew = year === 2026;
  const write = (message) => (isNew ? since2026(message) : message);
  if (transport === 'HTTP') {
    const { post } = await serve(upstream, { env });
    return async (message) => (await post(write(message), isNew ? headersOf2026(message) : {})).body;
  }
  const pipe = openPipe([], { ...upstreamEnv(upstream), ...env });
  return (message) => {
    pipe.write(write(message));
    return pipe.read();
  };
}

describe.each([
  ['stdio', 2025],
  ['stdio', 2026],
  ['HTTP', 2025],
  ['HTTP', 2026],
])('%s in %i', (transport, year) => {
  const inSandbox = async () => connect(transport, year, await forThisTest(startSandbox()));

  it('takes arguments sent as null or as JSON text, and ignores a task', async () => {
    const ask = await inSandbox();
    const args = { address: HOME };
    for (const call of [
      toolCall('geocode_address', JSON.stringify(args)),
      toolCall('geocode_address', args, { task: { ttl: 60_000 } }),
    ]) {
      expect((await ask(call)).result.structuredContent.match).toBe('exact');
    }
    expect((await ask(toolCall('auth_probe', null))).result.isError).toBeUndefined();
    expect(errorOf({ body: await ask(toolCall('geocode_address', null)) })).toMatchObject({
      code: 'invalid_argument',
      message: expect.stringContaining('address is required'),
    });
  });

  it('takes a null for a field that is not set', async () => {
    const ask = await inSandbox();
    for (const params of [null, { _meta: null }, { _meta: { progressToken: null } }]) {
      expect((await ask(rpc('prompts/list', params))).result.prompts).not.toEqual([]);
    }
  });

  it('sends an outage as a JSON-RPC error, or with DGIS_FAULTS_AS_RESULTS as a result', async () => {
    const standIn = await forThisTest(startStandIn({ places: raw(200, '<html>') }));
    const call = toolCall(...CALL_TO.places);
    const cause = { code: 'upstream_malformed', retryable: true };
    const { error } = await (await connect(transport, year, standIn))(call);
    expect(error).toMatchObject({ code: -32603, data: cause });

    const body = await (await connect(transport, year, standIn, { DGIS_FAULTS_AS_RESULTS: 'true' }))(call);
    expect(body.result).toMatchObject({ isError: true, _meta: { 'dgis/units': expect.any(Object) } });
    expect(errorOf({ body })).toEqual({
      ...cause,
      message: error.message,
      next_step: expect.stringContaining('again'),
    });
  });

  it('gives a bad cursor, a missing resource and an unknown method the codes of its revision', async () => {
    const ask = await inSandbox();
    for (const list of ['tools', 'prompts', 'resources', 'resources/templates']) {
      expect((await ask(rpc(`${list}/list`, { cursor: 'page-2' }))).error.code).toBe(-32602);
      expect((await ask(rpc(`${list}/list`, { cursor: null }))).error).toBeUndefined();
    }
    const missing = await ask(rpc('resources/read', { uri: 'mcp-2gis://nothing' }));
    expect(missing.error.code).toBe(year === 2026 ? -32602 : -32002);
    expect((await ask(rpc('tools/invent'))).error.code).toBe(-32601);
    for (const method of ['resources/read', 'prompts/get', 'tools/call'])
      expect((await ask(rpc(method, {}))).error.code, method).toBe(-32602);
  });

  it('gives a refused read a code that its revision leaves to servers', async () => {
    const ask = await connect(transport, year, await forThisTest(startStandIn({ tiles: raw(403, '') })));
    const { error } = await ask(rpc('resources/read', { uri: 'mcp-2gis://map/tile?z=2&x=1&y=1' }));
    expect(error).toMatchObject({ code: year === 2026 ? -31000 : -32000, data: { code: 'access_denied' } });
  });

  it('advertises MCP Apps', async () => {
    const opening = {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 'a', version: '1' },
    };
    const { result } = await (await inSandbox())(
      year === 2026 ? rpc('server/discover') : rpc('initialize', opening),
    );
    expect(result.capabilities.extensions).toHaveProperty(['io.modelcontextprotocol/ui']);
  });
});

it('turns a request away with a code that its revision leaves to servers', async () => {
  const { post } = await serve(await forThisTest(startStandIn()));
  const codeIn = async (revision) =>
    (await post(rpc('ping'), { origin: 'https://other.example', 'mcp-protocol-version': revision })).body
      .error.code;
  expect([await codeIn('2025-11-25'), await codeIn('2026-07-28')]).toEqual([-32000, -31000]);
});
