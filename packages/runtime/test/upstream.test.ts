import { attempt } from '@mcp-2gis/upstream/failures';
import { expect, test, vi } from 'vitest';
import { connect, fetcher, get, KEY, standIn, tool } from './support.ts';

const fault = (code: string) => ({ code: -32603, data: { code, retryable: true } });
const many = (count: number) =>
  tool('many', async (_input, _context, upstream) => ({
    value: await Promise.all(Array.from({ length: count }, () => get(upstream))),
  }));

test('adds the base path and the key, and reuses the connection', async () => {
  const ports = new Set();
  const { env, url, seen } = await standIn((response) => {
    ports.add(response.socket.remotePort);
    response.end('ok');
  });
  const { call } = await connect([fetcher], { env: { ...env, DGIS_CATALOG_URL: `${url}/base/` } });
  for (let i = 0; i < 6; i++) expect(await call()).toEqual({ value: 'ok', source: '2GIS' });
  expect(seen[0]).toBe(`/base/items?key=${encodeURIComponent(KEY)}`);
  expect(ports.size).toBeLessThan(3);
});

test.each([
  ['a 5xx', (response) => response.writeHead(503).end(), 3, 'upstream_unavailable'],
  ['a reset before any byte', (response) => response.destroy(), 3, 'upstream_unavailable'],
  ['a cut body', (response) => response.write('{', () => response.destroy()), 1, 'upstream_unavailable'],
  ['a huge body', (response) => response.end(Buffer.alloc(17 * 2 ** 20)), 1, 'upstream_malformed'],
])('%s is sent only as often as is safe', async (_, answer, requests, code) => {
  const { env, seen } = await standIn(answer);
  const { call } = await connect([fetcher], { env });
  await expect(call()).rejects.toMatchObject(fault(code));
  expect(seen).toHaveLength(requests);
});

test('a refused connection does not show the address', async () => {
  const { env, close } = await standIn(() => {});
  await close();
  const { call } = await connect([fetcher], { env });
  await expect(call()).rejects.toThrow(/: 2GIS could not be reached \(ECONNREFUSED\)\.$/);
});

test('a redirect is not followed', async () => {
  const { env, seen } = await standIn((response) => response.writeHead(302, { location: '/other' }).end());
  const { call } = await connect([fetcher], { env });
  expect((await call()).error.message).toContain('302');
  expect(seen).toHaveLength(1);
});

test('the deadline stops a stalled body, and a handler keeps the rows that it has', async () => {
  const { env } = await standIn((response, _, { url }) =>
    url?.includes('fast') ? response.end() : response.write('{'),
  );
  const rows = tool('rows', async (_input, _context, upstream) => {
    const done = await Promise.all(['/fast', '/slow'].map((path) => attempt(get(upstream, path))));
    return { value: done.map((row) => row.ok || row.failure.code) };
  });
  const { call } = await connect([fetcher, rows], { env: { ...env, DGIS_TIMEOUT_MS: '1000' } });
  await expect(call()).rejects.toMatchObject(fault('upstream_timeout'));
  expect((await call('rows')).value).toEqual([true, 'upstream_timeout']);
});

test('cancelling aborts the request, and passes through attempt', async () => {
  const [cancel, closed, carriedOn] = [new AbortController(), vi.fn(), vi.fn()];
  const { env } = await standIn((response) => {
    response.on('close', closed);
    cancel.abort();
  });
  const slow = tool('slow', async (_input, _context, upstream) => carriedOn(await attempt(get(upstream))));
  const { client } = await connect([slow], { env });
  await expect(client.callTool({ name: 'slow' }, undefined, { signal: cancel.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(closed).toHaveBeenCalled());
  expect(carriedOn).not.toHaveBeenCalled();
});

test('a request that outlives its call is aborted', async () => {
  const closed = vi.fn();
  const { env, seen } = await standIn((response) => response.on('close', closed));
  const hasty = tool('hasty', async (_input, _context, upstream) => {
    void get(upstream);
    await vi.waitUntil(() => seen.length > 0, 4000);
    return { value: 1 };
  });
  await (await connect([hasty], { env })).call();
  await vi.waitFor(() => expect(closed).toHaveBeenCalled());
});

test('one call has at most 16 requests in flight', async () => {
  let [open, most] = [0, 0];
  const { env } = await standIn((response) => {
    most = Math.max(most, ++open);
    setTimeout(() => {
      open--;
      response.end();
    }, 100);
  });
  expect((await (await connect([many(40)], { env })).call()).value).toHaveLength(40);
  expect(most).toBeLessThanOrEqual(16);
});

test('Retry-After is waited out only where it fits the deadline', async () => {
  const waits = ['0', undefined, new Date(Date.now() + 120_000).toUTCString()];
  const { env, seen } = await standIn((response, count) => {
    const wait = waits[count - 1];
    response.writeHead(wait ? 429 : 200, wait ? { 'retry-after': wait } : {}).end('ok');
  });
  const { call } = await connect([fetcher], { env });
  expect((await call()).value).toBe('ok');
  expect((await call()).error.retry_after_seconds).toBeGreaterThan(100);
  expect(seen).toHaveLength(3);
});

test('a bare 429 pauses that service', async () => {
  const { env, seen } = await standIn((response) => response.writeHead(429).end());
  const { call } = await connect([fetcher], { env });
  const paused = { code: 'rate_limited', retry_after_seconds: expect.any(Number) };
  expect([(await call()).error, (await call()).error]).toMatchObject([paused, paused]);
  expect(seen).toHaveLength(1);
});

test.each([
  ['DGIS_UNITS_PER_MINUTE', 'rate_limited'],
  ['DGIS_MAX_UNITS_PER_CALL', 'invalid_argument'],
])('%s refuses the unit past it', async (variable, code) => {
  const { env } = await standIn((response) => response.end());
  const { error } = await (await connect([many(3)], { env: { ...env, [variable]: '2' } })).call();
  expect(error).toMatchObject({ code, message: expect.stringContaining(variable) });
});
