import { expect, onTestFinished, test, vi } from 'vitest';
import { Service } from '../src/index.ts';
import { answer } from '../src/mcp/methods.ts';
import { connect, definition, get, standIn, tool } from './support.ts';

test('a result carries files, and a listing carries _meta', async () => {
  const { env } = await standIn((response) => response.end());
  const table = { name: 'my rows.csv', mimeType: 'text/csv', bytes: Buffer.from('a,b') };
  const exporter = tool('export', async (_input, { attach }) => {
    attach(table);
    return { value: 1 };
  });
  exporter.listing._meta = { ui: { resourceUri: 'ui://test/page' } };
  const { client } = await connect([exporter], { env });

  expect((await client.listTools()).tools[0]._meta).toEqual({ ui: { resourceUri: 'ui://test/page' } });
  const { content } = await client.callTool({ name: 'export' });
  expect(content[0]).toEqual({
    type: 'resource',
    resource: { uri: 'mcp-2gis://attachment/my%20rows.csv', mimeType: 'text/csv', blob: 'YSxi' },
  });
});

test('a resource of any type is read only when a client asks for it', async () => {
  const read = vi.fn(async () => Uint8Array.of(1, 2, 3));
  const logo = { uri: 'test://logo', name: 'logo', description: 'A logo', mimeType: 'image/png', read };
  const guidance = { instructions: [], prompts: [], resources: [logo] };
  const service = new Service({ ...definition([]), guidance }, { env: {} });
  const ask = (method, params) => answer(service, undefined, { method, params }, {});

  expect(await ask('resources/list')).toMatchObject({ resources: [{ mimeType: 'image/png' }] });
  expect(read).not.toHaveBeenCalled();
  expect(await ask('resources/read', { uri: logo.uri })).toEqual({
    contents: [{ uri: logo.uri, mimeType: 'image/png', blob: 'AQID' }],
  });
});

test("one call may have other limits than the server's, or none", async () => {
  const { env } = await standIn((response) => response.end('ok'));
  const twice = tool('twice', async (_input, _context, upstream) => {
    await new Promise((resolve) => setTimeout(resolve, 2100));
    return { value: [await get(upstream), await get(upstream)] };
  });
  const service = new Service(definition([twice]), {
    env: { ...env, DGIS_TIMEOUT_MS: '2000', DGIS_MAX_UNITS_PER_CALL: '1' },
  });
  onTestFinished(() => service.close());
  const limits = [{}, { timeoutMs: Infinity }, { timeoutMs: Infinity, maxUnitsPerCall: Infinity }];

  expect(await Promise.all(limits.map((each) => service.call('twice', {}, { limits: each })))).toMatchObject([
    { error: { code: 'upstream_timeout' } },
    { error: { code: 'invalid_argument' } },
    { data: { value: ['ok', 'ok'] } },
  ]);
});
