import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { forThisTest, raw, startStandIn } from '../support/index.ts';
import { CALL_TO, cells, FROM, onePharmacy } from '../support/samples.ts';
import { errorOf, held, PATIENTLY, serve, toolCall } from './serve.ts';

const SEARCH = toolCall(...CALL_TO.places);
const PROGRAM = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);
const NOTICE = 'Skipped the replica tests: neither valkey-server nor redis-server is on PATH.';
if (!PROGRAM && process.env.REQUIRE_REDIS) throw new Error(NOTICE);
if (!PROGRAM) process.stderr.write(`${NOTICE}\n`);

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A Redis of this test's own, since the test stops it. */
async function startRedis(port) {
  const child = spawn(PROGRAM, ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
  const exited = once(child, 'close');
  const stop = async () => void (child.kill('SIGKILL') && (await exited));
  onTestFinished(stop);
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output, PATIENTLY).toMatch(/ready to accept/i);
  return { stop, signal: (name) => child.kill(name) };
}

async function twoReplicas(script, unitsPerMinute) {
  const port = await freePort();
  const redis = await startRedis(port);
  const standIn = await forThisTest(startStandIn(script));
  const env = {
    DGIS_REDIS_URL: `redis://127.0.0.1:${port}`,
    DGIS_UNITS_PER_MINUTE: `${unitsPerMinute}`,
    DGIS_TIMEOUT_MS: '15000',
  };
  const replicas = await Promise.all([serve(standIn, { env }), serve(standIn, { env })]);
  const spread = (count, call = SEARCH) =>
    Promise.all(Array.from({ length: count }, (_, n) => replicas[n % 2].post(call)));
  const budgets = () => Promise.all(replicas.map(async ({ get }) => (await get('/readyz')).body.rate_budget));
  return { port, redis, standIn, replicas, spread, budgets };
}

const codesOf = (replies) => replies.map((reply) => errorOf(reply)?.code ?? 'ok');
const times = (count, code) => Array(count).fill(code);

describe.skipIf(!PROGRAM)('two replicas', () => {
  it('stay within one budget', async () => {
    const { spread, standIn } = await twoReplicas({ places: onePharmacy }, 20);
    expect(codesOf(await spread(36)).sort()).toEqual([...times(20, 'ok'), ...times(16, 'rate_limited')]);
    expect(standIn.requests).toHaveLength(20);
  });

  it('do not charge a refused matrix to the budget', async () => {
    const { replicas } = await twoReplicas({ matrix: cells(() => ({ distance: 1, duration: 1 })) }, 10);
    const [name, args] = CALL_TO.matrix;
    const replies = [];
    for (const [n, size] of [6, 6, 4].entries())
      replies.push(await replicas[n % 2].post(toolCall(name, { ...args, origins: times(size, FROM) })));
    expect(codesOf(replies)).toEqual(['ok', 'rate_limited', 'ok']);
  });

  it("both heed 2GIS's lock-out", async () => {
    const { replicas, standIn } = await twoReplicas({ places: raw(429, '') }, 0);
    expect(codesOf([await replicas[0].post(SEARCH), await replicas[1].post(SEARCH)])).toEqual(
      times(2, 'rate_limited'),
    );
    expect(standIn.requests).toHaveLength(1);
  });

  it('lose no accepted call when one is stopped', async () => {
    const gate = held(onePharmacy);
    const { spread, replicas } = await twoReplicas({ places: gate.responder }, 600);
    const replies = spread(20);
    await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(20);
    const stopped = replicas[0].stop();
    await expect
      .poll(() => replicas[0].get('/healthz').catch(({ code }) => code), PATIENTLY)
      .toBe('ECONNREFUSED');
    gate.release();
    expect(codesOf(await replies)).toEqual(times(20, 'ok'));
    await stopped;
  });

  it('fail no call while Redis is gone, say so, and share again when it is back', async () => {
    const { port, redis, spread, budgets, replicas } = await twoReplicas({ places: onePharmacy }, 30);
    const during = spread(10);
    await redis.stop();
    expect(codesOf([...(await during), ...(await spread(10))])).toEqual(times(20, 'ok'));
    expect(await budgets()).toEqual(times(2, 'local, Redis is unreachable'));
    expect(replicas[0].log()).toContain('Redis is unreachable');

    await startRedis(port);
    await expect.poll(budgets, PATIENTLY).toEqual(times(2, 'shared'));
    expect(codesOf(await spread(36)).filter((code) => code === 'ok')).toHaveLength(30);
  });

  it('fail no call while Redis hangs', async () => {
    const { redis, spread } = await twoReplicas({ places: onePharmacy }, 600);
    redis.signal('SIGSTOP');
    expect(codesOf(await spread(10))).toEqual(times(10, 'ok'));
  });
});

it('tells its load balancer that it is stopping, and still answers until the drain ends', async () => {
  const server = await serve(await forThisTest(startStandIn({ places: onePharmacy })), {
    env: { DGIS_DRAIN_MS: '4000' },
  });
  const stopped = server.stop();
  await expect.poll(async () => (await server.get('/readyz')).status).toBe(503);
  expect(await server.post(SEARCH, { connection: 'keep-alive' })).toMatchObject({
    status: 200,
    headers: { connection: 'close' },
  });
  await stopped;
});
