import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { binPath, forThisTest, startStandIn, upstreamEnv } from '../support/index.ts';
import { openPipe } from '../support/pipe.ts';
import { headersOf2026, since2026 } from '../support/revisions.ts';
import { CALL_TO, cells, onePharmacy } from '../support/samples.ts';
import { held, PATIENTLY, rpc, send, serve, tokensFor, toolCall } from './serve.ts';

// Longer than a test may take, so only a cancel can end a request.
const env = { DGIS_TIMEOUT_MS: '600000', DGIS_UNITS_PER_MINUTE: '0' };
const points = (count, lon) => Array.from({ length: count }, (_, n) => `lat=${57.3 + n / 1000},lon=${lon}`);
const LARGE = { ...CALL_TO.matrix[1], origins: points(24, 40.2), destinations: points(25, 40.22) };
const MATRIX = toolCall('calculate_distance_matrix', LARGE);
const SEARCH = toolCall(...CALL_TO.places);
const cancel = (requestId = 1) => ({
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId },
});
const clientInfo = { name: 'test', version: '1' };
const INITIALIZE = rpc('initialize', { protocolVersion: '2025-03-26', capabilities: {}, clientInfo });

/** 2GIS, sitting on a matrix that takes several requests. */
async function slowMatrix() {
  const gate = held(cells(() => ({ distance: 1, duration: 1 })));
  const standIn = await forThisTest(startStandIn({ matrix: gate.responder }));
  return {
    standIn,
    started: () => expect.poll(() => gate.waiting.length, PATIENTLY).toBeGreaterThan(0),
    /** `exit` resolves when the server has ended, which it does only once all its calls have. */
    async expectStopped(exit) {
      await Promise.all(standIn.requests.map(({ ended }) => ended));
      const sent = standIn.requests.length;
      gate.release();
      await exit();
      expect(standIn.requests).toHaveLength(sent);
    },
  };
}

describe('a large matrix spends nothing more', () => {
  it.each([undefined, () => {}])(
    'after a 2025 client cancels over HTTP (progress: %s)',
    async (onprogress) => {
      const { standIn, started, expectStopped } = await slowMatrix();
      const server = await serve(standIn, { env });
      const client = new Client(clientInfo);
      await client.connect(new StreamableHTTPClientTransport(server.url));
      onTestFinished(() => client.close());
      const stop = new AbortController();
      const call = client.callTool(MATRIX.params, undefined, { signal: stop.signal, onprogress });
      await started();
      stop.abort('Never mind');
      await expect(call).rejects.toThrow('Never mind');
      await expectStopped(server.stop);
      expect(server.lines()).toContainEqual(expect.objectContaining({ outcome: 'cancelled' }));
    },
  );

  it.each([
    ['2025', MATRIX, {}],
    ['2026', since2026(MATRIX), headersOf2026(MATRIX)],
  ])('after a %s client drops its connection', async (_, message, headers) => {
    const { standIn, started, expectStopped } = await slowMatrix();
    const server = await serve(standIn, { env });
    const stop = new AbortController();
    const call = send(server.url, message, { headers, signal: stop.signal });
    await started();
    stop.abort();
    await expect(call).rejects.toThrow('aborted');
    await expectStopped(server.stop);
    expect(server.log()).not.toMatch(/refused|failed/);
  });

  describe.each([
    ['2025', (message) => message],
    ['2026', since2026],
  ])('over stdio in %s', (_, write) => {
    it.each([0, 7, 'seven'])('after a cancel of request %j, which gets no answer', async (id) => {
      const { standIn, started, expectStopped } = await slowMatrix();
      const pipe = openPipe([], { ...upstreamEnv(standIn), ...env });
      pipe.write(write({ ...MATRIX, id }));
      await started();
      pipe.write(write(cancel(id)), write(rpc('prompts/list')));
      expect(await pipe.read()).toMatchObject({ id: 1 });
      await expectStopped(() => pipe.child.stdin.end() && pipe.exited);
      await expect(pipe.read()).rejects.toThrow('undefined');
    });

    it('after the client closes both pipes', async () => {
      const { standIn, started, expectStopped } = await slowMatrix();
      const { child, exited, ...pipe } = openPipe([], { ...upstreamEnv(standIn), ...env });
      pipe.write(write(MATRIX));
      await started();
      child.stdin.end();
      child.stdout.destroy();
      await expectStopped(() => exited);
      expect(child.exitCode).toBe(0);
    });
  });

  // Node gives its children sockets. A shell, like Python, gives them pipes.
  it.skipIf(process.platform === 'win32')('after the reader of a shell pipe leaves', async () => {
    const { standIn, started, expectStopped } = await slowMatrix();
    const script = '"$0" "$1" | head -n 1';
    const shell = spawn('/bin/sh', ['-c', script, process.execPath, binPath('mcp-2gis')], {
      env: { ...upstreamEnv(standIn), ...env, PATH: process.env.PATH },
    });
    const exited = once(shell, 'exit');
    shell.stdin.write(`${JSON.stringify(INITIALIZE)}\n${JSON.stringify({ ...MATRIX, id: 2 })}\n`);
    await started();
    shell.stdin.end();
    await expectStopped(() => exited);
  });
});

it("lets a cancel reach only its own client's call, even on a server that is full", async () => {
  const gate = held(onePharmacy);
  const {
    flags,
    headers: [team, other],
  } = await tokensFor('team', 'other');
  const standIn = await forThisTest(startStandIn({ places: gate.responder }));
  const { post } = await serve(standIn, { flags, env: { ...env, DGIS_MAX_IN_FLIGHT: '3' } });
  const open = async () => ({
    ...team,
    'mcp-session-id': (await post(INITIALIZE, team)).headers['mcp-session-id'],
  });
  const [first, second] = [await open(), await open()];
  const calls = [first, second, team].map((headers) => post(SEARCH, headers));
  await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(3);

  const cancels = [
    [cancel(), { ...second, ...other }],
    [cancel('1'), second],
    [cancel(), team],
    [cancel(), first],
  ];
  for (const [message, headers] of cancels) expect((await post(message, headers)).status).toBe(202);
  expect((await calls[0]).body.error.message).toBe('The call was cancelled.');
  gate.release();
  for (const call of calls.slice(1)) expect((await call).body.result.structuredContent.total).toBe(1);
});

it('takes a session that another replica handed out', async () => {
  const standIn = await forThisTest(startStandIn({ places: onePharmacy }));
  const [one, another] = await Promise.all([serve(standIn), serve(standIn)]);
  const session = (await one.post(INITIALIZE)).headers['mcp-session-id'];
  expect((await another.post(SEARCH, { 'mcp-session-id': session })).body.result.isError).toBeUndefined();
});

it('ends a batch that holds a call and its own cancel, and frees its slots', async () => {
  const standIn = await forThisTest(startStandIn({ matrix: () => {}, places: onePharmacy }));
  const { post } = await serve(standIn, { env: { ...env, DGIS_MAX_IN_FLIGHT: '2' } });
  for (let round = 0; round < 3; round++) {
    expect((await post([MATRIX, cancel(), { ...SEARCH, id: 2 }])).body).toMatchObject([
      { id: 1, error: { message: 'The call was cancelled.' } },
      { id: 2, result: { structuredContent: { total: 1 } } },
    ]);
  }
  expect(standIn.requests.map(({ endpoint }) => endpoint)).not.toContain('matrix');
});
