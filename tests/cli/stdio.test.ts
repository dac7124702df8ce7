import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { binPath, connect, forThisTest, runBin } from '../support/index.ts';
import { openPipe } from '../support/pipe.ts';
import { since2026 } from '../support/revisions.ts';
import { SAMPLE_CALLS } from '../support/samples.ts';

const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const clientInfo = { name: 'pipe', version: '1' };

it('writes only protocol to stdout, survives a bad line, and answers before it leaves at the end of input', async () => {
  const input = [
    opening('2024-11-05'),
    'not JSON\n',
    line({
      id: 2,
      method: 'tools/call',
      params: { name: 'build_route', arguments: SAMPLE_CALLS.build_route },
    }),
  ].join('');
  const { code, stdout } = await runBin(['--sandbox'], { input });
  expect(code).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((reply) => JSON.parse(reply)),
  ).toMatchObject([
    { id: 0, result: { protocolVersion: '2024-11-05' } },
    { id: 2, result: { structuredContent: { source: 'sandbox' } } },
  ]);
});

const PING = line({ id: 9, method: 'ping' });
const PONG = { id: 9, result: {} };
const ROUTE = {
  id: 1,
  method: 'tools/call',
  params: { name: 'build_route', arguments: SAMPLE_CALLS.build_route },
};
const ROUTED = { id: 1, result: { structuredContent: { source: 'sandbox' } } };
const HUGE = { method: 'tools/call', params: { arguments: { id: 3, query: 'я'.repeat(6_000_000) } } };
const opening = (protocolVersion) =>
  line({ id: 0, method: 'initialize', params: { protocolVersion, capabilities: {}, clientInfo } });
const BATCH = `[${[ROUTE, { method: 'notifications/initialized' }, { id: 9, method: 'ping' }, { id: 2 }].map((each) => line(each).trim())}]\n`;
const failed = (id, code) => ({ id, error: { code } });

it.each([
  ['params: null', line({ id: 9, method: 'ping', params: null }), [PONG]],
  ['a byte order mark, CRLF and blank lines', `\ufeff${PING.trim()}\r\n\r\n`, [PONG]],
  ['a last line with no newline', line(ROUTE).trim(), [ROUTED]],
  ['a last line with no newline, in 2026', line(since2026(ROUTE)).trim(), [ROUTED]],
  ['one id for every request', line({ id: 1, method: 'ping' }) + line(ROUTE), [{ id: 1 }, ROUTED]],
  ['a line that was cut short', `{"jsonrpc":\n${PING}`, [failed(null, -32700), PONG]],
  ['params that are a list', line({ id: 1, method: 'ping', params: [] }) + PING, [failed(1, -32600), PONG]],
  ['a batch', `[${PING.trim()}]\n${PING}`, [failed(null, -32600), PONG]],
  ['a batch, in 2025-03-26', opening('2025-03-26') + BATCH, [{ id: 0 }, [failed(2, -32600), PONG, ROUTED]]],
  ['an initialize with no params', line({ id: 1, method: 'initialize' }), [failed(1, -32602)]],
  [
    'an unknown revision with its latest',
    opening('2023-01-01'),
    [{ result: { protocolVersion: '2025-11-25' } }],
  ],
  ['a 12 MB line', line({ id: 1, ...HUGE }) + PING, [failed(null, -32600), PONG]],
  ['12 MB with no id or end', `{${'x'.repeat(12e6)}`, [failed(null, -32600)]],
])('answers %s', async (_, input, replies) => {
  const { code, stdout } = await runBin(['--sandbox'], { input });
  expect(code).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((reply) => JSON.parse(reply)),
  ).toMatchObject(replies);
});

it('keeps serving when the reader of stderr goes away', async () => {
  const { child, exited, write, read } = openPipe(['--sandbox']);
  child.stderr.destroy();
  for (let round = 0; round < 3; round++) {
    child.stdin.write('Stray text, which the server reports on stderr\n');
    write({ jsonrpc: '2.0', ...ROUTE });
    expect(await read()).toMatchObject(ROUTED);
  }
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

it.each([
  [{ pin: '2026-07-28' }, '2026-07-28'],
  ['auto', '2026-07-28'],
  ['legacy', '2025-11-25'],
])('serves a client that negotiates by %j', async (mode, revision) => {
  const client = new Client(clientInfo, { versionNegotiation: { mode } });
  const args = [binPath('mcp-2gis'), '--sandbox'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: {} }));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(client.getInstructions()).toContain('Never guess');
  expect((await client.listTools()).tools).toHaveLength(Object.keys(SAMPLE_CALLS).length);
  const call = { name: 'verify_places', arguments: SAMPLE_CALLS.verify_places };
  const { structuredContent } = await client.callTool(call);
  expect(structuredContent.results[0].verdict).toBe('confirmed');
});

it('with --tools, lists, mentions and runs those tools alone', async () => {
  const { tools, data, refusal } = await forThisTest(
    connect({ mode: 'bin', sandbox: true, tools: ['geocode_address'] }),
  );
  expect(tools.map(({ name }) => name)).toEqual(['geocode_address']);
  expect(JSON.stringify(tools)).not.toContain('search_places');
  expect(await data('geocode_address', SAMPLE_CALLS.geocode_address)).toMatchObject({ match: 'exact' });
  expect(await refusal('build_route', SAMPLE_CALLS.build_route)).toMatchObject({ code: 'access_denied' });
});
