import { expect, test, vi } from 'vitest';
import { Service } from '../src/service.ts';
import { connect, definition, fetcher, KEY, sandboxAt, standIn, tool } from './support.ts';

const offline = { env: {}, ...sandboxAt('http://127.0.0.1:1') };

test('an allowlist governs listing, descriptions and calls', async () => {
  const tools = [tool('a', vi.fn(), { b: 'Or b.', fetch: 'Or fetch.' }), tool('b', vi.fn()), fetcher];
  const { client, call } = await connect(tools, { env: {}, tools: ['a', 'b'] });
  expect((await client.listTools()).tools.map((each) => each.description)).toEqual([
    'Does a. Or b.',
    'Does b.',
  ]);
  expect((await call('fetch')).error.code).toBe('access_denied');
  await expect(call('other')).rejects.toMatchObject({ code: -32602 });
  expect(() => new Service(definition(tools), { env: {}, tools: ['fecth'] })).toThrow('Did you mean fetch?');
});

test('with no key, a call says how to get one', async () => {
  const { call } = await connect([tool('a', vi.fn())], { env: { MAPGL_APIKEY: 'x' } });
  expect(JSON.stringify(await call())).toMatch(
    /missing_api_key.*MAPGL_API_KEY.*platform\.2gis\.ru.*--sandbox/,
  );
});

test('the sandbox uses neither the real key nor the real address', async () => {
  const [real, sandbox] = [await standIn((r) => r.end()), await standIn((r) => r.end())];
  const { call } = await connect([fetcher], { env: real.env, ...sandboxAt(sandbox.url) });
  expect((await call()).source).toBe('sandbox');
  expect([real.seen, sandbox.seen]).toEqual([[], ['/items?key=stand-in']]);
});

test("a caller's own keys replace the server's", async () => {
  const { env, seen } = await standIn((response) => response.end());
  const service = new Service(definition([fetcher]), { env });
  await service.call(
    'fetch',
    {},
    { caller: { keys: { catalog: 'own', routing: 'own', static: 'own', tiles: 'own' } } },
  );
  await service.close();
  expect(seen).toEqual(['/items?key=own']);
});

test.each([200, 403, 500])('a key echoed with status %i is masked', async (status) => {
  const { env } = await standIn((response, _, { url }) => response.writeHead(status).end(`${url} ${KEY}`));
  const { call } = await connect([fetcher], { env });
  expect(await call().then(JSON.stringify, String)).toContain('/items?key=[key] [key]');
});

test.each(['k', 'test', 'value'])('the short key %s is masked only as a key', async (key) => {
  const { env } = await standIn((response, _, { url }) => response.end(`test kiosk value ${url}`));
  const { call } = await connect([fetcher], { env: { ...env, DGIS_API_KEY: key } });
  expect((await call()).value).toBe('test kiosk value /items?key=[key]');
});

test('a bug is internal_error, with the detail only in the log', async () => {
  const [{ env }, log] = [await standIn(() => {}), vi.fn()];
  const tools = [tool('bug', () => Promise.reject(new Error(`oops ${KEY}`)))];
  const { call } = await connect(tools, { env, log });
  for (const name of ['bug']) {
    await expect(call(name)).rejects.toMatchObject({
      message: expect.not.stringContaining('oops'),
      data: { code: 'internal_error', retryable: false },
    });
  }
  expect(log.mock.calls[0]?.[0]).toContain('oops [key]');
});

test('data comes twice, a picture has no structure, and cut warnings are counted', async () => {
  const noisy = tool('noisy', async (_input, { warn }) => {
    for (let i = 0; i < 50; i++) warn('odd', `Row ${i % 25}`);
    return { value: 1 };
  });
  noisy.listing.outputSchema = { type: 'object' };
  const png = { name: 'map.png', mimeType: 'image/png', bytes: Uint8Array.of(1, 2, 3) };
  const map = tool('map', async (_input, { attach }) => {
    attach(png);
    return { value: 1 };
  });
  const { client, call } = await connect([noisy, map], offline);
  const text = await call();
  expect((await client.callTool({ name: 'noisy' })).structuredContent).toEqual(text);
  expect(text.warnings.slice(20)).toEqual([{ code: 'warnings_cut', message: '5 more not shown: odd.' }]);
  expect(await client.callTool({ name: 'map' })).toEqual({
    content: [
      { type: 'image', mimeType: 'image/png', data: 'AQID' },
      { type: 'text', text: '{"value":1,"source":"sandbox"}' },
    ],
    _meta: { 'dgis/units': {} },
  });
});

test('progress only rises', async () => {
  const steps = tool('steps', async (_input, { progress }) => {
    for (const done of [1, 3, 2, 3, 4]) progress(done, 4);
    return { value: 1 };
  });
  const service = new Service(definition([steps]), offline);
  const seen: number[] = [];
  await service.call('steps', {}, { onProgress: (done) => seen.push(done) });
  expect(seen).toEqual([1, 3, 4]);
});
