import { describe, expect, it } from 'vitest';
import { forThisTest, raw, runBin, startStandIn } from '../support/index.ts';
import { CALL_TO, cells, FROM, onePharmacy } from '../support/samples.ts';
import { claimsOf, GEOCODE, HEALTHY, matrixOf } from '../upstream/clocked-service.ts';
import { HAS_REDIS, startRedis, startSwitch } from './redis.ts';
import { bearer, errorOf, held, PATIENTLY, serve, tokensFor, toolCall } from './serve.ts';

const SEARCH = toolCall(...CALL_TO.places);

async function twoReplicas(script, unitsPerMinute, { flags } = {}) {
  const redis = await startRedis();
  const { port } = redis;
  const standIn = await forThisTest(startStandIn(script));
  const env = {
    DGIS_REDIS_URL: `redis://127.0.0.1:${port}`,
    DGIS_UNITS_PER_MINUTE: `${unitsPerMinute}`,
    DGIS_TIMEOUT_MS: '15000',
  };
  const replicas = await Promise.all([serve(standIn, { env, flags }), serve(standIn, { env, flags })]);
  const spread = (count, call = SEARCH) =>
    Promise.all(Array.from({ length: count }, (_, n) => replicas[n % 2].post(call)));
  const budgets = () => Promise.all(replicas.map(async ({ get }) => (await get('/readyz')).body.rate_budget));
  return { port, redis, standIn, replicas, spread, budgets };
}

const codesOf = (replies) => replies.map((reply) => errorOf(reply)?.code ?? 'ok');
const passed = (replies) => replies.filter((reply) => !errorOf(reply)).length;
const times = (count, code) => Array(count).fill(code);

describe.skipIf(!HAS_REDIS)('two replicas', () => {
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

  it('let small calls pass while large ones are refused, and tell them a true wait', async () => {
    const { spread, replicas } = await twoReplicas(HEALTHY, 600);
    await replicas[0].post(toolCall(...matrixOf(22, 25)));
    const [large, small] = await Promise.all([
      spread(10, toolCall(...matrixOf(20, 20))),
      spread(10, toolCall(...matrixOf(1, 1))),
    ]);
    expect([codesOf(large), codesOf(small)]).toEqual([times(10, 'rate_limited'), times(10, 'ok')]);
    expect(errorOf(large[0]).retry_after_seconds).toSatisfy((seconds) => seconds > 30 && seconds <= 60);
  });

  it('give back what was not billed', async () => {
    const { replicas, standIn } = await twoReplicas({ matrix: raw(400, '') }, 100);
    const matrix = toolCall(...matrixOf(10, 10));
    expect(codesOf([await replicas[0].post(matrix)])).toEqual(['upstream_rejected']);
    standIn.script = HEALTHY;
    expect(codesOf([await replicas[1].post(matrix), await replicas[0].post(matrix)])).toEqual([
      'ok',
      'rate_limited',
    ]);
  });

  it("keep fair shares and a token's own limit between them", async () => {
    const {
      flags,
      headers: [heavy, light],
    } = await tokensFor('heavy', 'light');
    const limited = await runBin(['token', 'limited', ...flags, '--units-per-minute', '3']);
    const { replicas } = await twoReplicas(HEALTHY, 600, { flags });
    const spread = (count, call, headers) =>
      Promise.all(times(count).map((_, n) => replicas[n % 2].post(toolCall(...call), headers)));
    expect(codesOf(await spread(12, claimsOf(50), heavy)).sort()).toEqual([
      ...times(11, 'ok'),
      'rate_limited',
    ]);
    expect(codesOf(await spread(2, GEOCODE, light))).toEqual(times(2, 'ok'));
    expect(codesOf(await spread(4, GEOCODE, bearer(limited.stdout.trim()))).sort()).toEqual([
      ...times(3, 'ok'),
      'rate_limited',
    ]);
  });

  it('do not overspend when they stall while Redis answers', async () => {
    const standIn = await forThisTest(startStandIn(HEALTHY));
    const redis = await startRedis();
    const replicas = await Promise.all(
      [0, 1].map(async () => {
        const way = await startSwitch(redis.port);
        const replica = await serve(standIn, { env: { DGIS_REDIS_URL: way.url, DGIS_TIMEOUT_MS: '20000' } });
        way.beforeNextCommand(() => {
          process.kill(replica.pid, 'SIGSTOP');
          setTimeout(() => process.kill(replica.pid, 'SIGCONT'), 1500);
        });
        return replica;
      }),
    );
    const replies = await Promise.all(
      times(12).map((_, n) => replicas[n % 2].post(toolCall(...matrixOf(10, 10)))),
    );
    expect(codesOf(replies).sort()).toEqual([...times(6, 'ok'), ...times(6, 'rate_limited')]);
    expect(standIn.requests).toHaveLength(6);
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
    const { port, redis, spread, budgets, replicas, standIn } = await twoReplicas(
      { places: onePharmacy },
      30,
    );
    const during = spread(10);
    await redis.stop();
    expect(codesOf([...(await during), ...(await spread(10))])).toEqual(times(20, 'ok'));
    expect(await budgets()).toEqual(times(2, 'local, Redis is unreachable'));
    expect(replicas[0].log()).toContain('Redis is unreachable');

    await startRedis({ port });
    await expect.poll(budgets, PATIENTLY).toEqual(times(2, 'shared'));
    // Redis came back empty, and the replicas told it of the 20 units.
    expect(passed(await spread(36))).toBeGreaterThan(0);
    expect(standIn.requests.length).toBeLessThanOrEqual(30);
  });

  it.each([
    [0, 10],
    [8, 6],
    [20, 0],
  ])('divide what is left when Redis goes, after one has spent %i of 20', async (spent, each) => {
    const { redis, replicas, standIn } = await twoReplicas({ places: onePharmacy }, 20);
    const burst = (replica, count) => Promise.all(times(count).map(() => replica.post(SEARCH)));
    expect(await redis.command('PUBSUB NUMSUB mcp-2gis:0:news')).toContain(':2');
    await burst(replicas[0], spent);
    await redis.stop();
    const replies = await Promise.all(replicas.map((replica) => burst(replica, 20)));
    expect(replies.map(passed)).toEqual([each, each]);
    expect(standIn.requests).toHaveLength(20);
    expect(replies[1].map(errorOf).find(Boolean).message).toContain('Redis is down');
  });

  it("divide a token's limit too, and refuse a call that is more than a part, while Redis hangs", async () => {
    const { flags } = await tokensFor('other');
    const limited = await runBin(['token', 'limited', ...flags, '--units-per-minute', '10']);
    const { redis, replicas } = await twoReplicas(HEALTHY, 600, { flags });
    const post = (n, call) => replicas[n % 2].post(toolCall(...call), bearer(limited.stdout.trim()));
    await post(0, GEOCODE);
    await post(1, GEOCODE);
    redis.signal('SIGSTOP');
    expect(passed(await Promise.all(times(20).map((_, n) => post(n, GEOCODE))))).toBe(8);
    expect(errorOf(await post(0, matrixOf(2, 3)))).toMatchObject({
      code: 'rate_limited',
      next_step: expect.stringContaining('at most 5 matrix units'),
    });
  });

  it('fail no call while Redis hangs', async () => {
    const { redis, spread } = await twoReplicas({ places: onePharmacy }, 600);
    redis.signal('SIGSTOP');
    expect(codesOf(await spread(10))).toEqual(times(10, 'ok'));
  });
});

describe.skipIf(!HAS_REDIS)('a replica', () => {
  async function replicaOn(DGIS_REDIS_URL) {
    const replica = await serve(await forThisTest(startStandIn(HEALTHY)), { env: { DGIS_REDIS_URL } });
    return { ...replica, budget: async () => (await replica.get('/readyz')).body.rate_budget };
  }

  it.each([':wrong-secret@', ''])(
    'names a password that Redis refuses (%j), and serves',
    async (credentials) => {
      const { port } = await startRedis({ flags: ['--requirepass', 'right-secret'] });
      const replica = await replicaOn(`redis://${credentials}127.0.0.1:${port}`);
      await expect.poll(replica.budget, PATIENTLY).toContain('password');
      expect(codesOf([await replica.post(SEARCH)])).toEqual(['ok']);
      expect(replica.log()).toContain('password');
      expect(replica.log()).not.toContain('secret');
    },
  );

  it('shares the budget where its Redis user may use no channel, and says what that costs', async () => {
    const { port, command } = await startRedis();
    await command('ACL SETUSER maps on >word ~* resetchannels +@all');
    const replica = await replicaOn(`redis://maps:word@127.0.0.1:${port}`);
    expect(codesOf([await replica.post(SEARCH)])).toEqual(['ok']);
    expect(await replica.budget()).toBe('shared');
    await expect.poll(replica.log, PATIENTLY).toContain('NOPERM to SUBSCRIBE');
  });

  it('leaves a Redis that was demoted, for the new primary', async () => {
    const [old, next] = await Promise.all([startRedis(), startRedis()]);
    const way = await startSwitch(old.port);
    const replica = await replicaOn(way.url);
    await old.command(`REPLICAOF 127.0.0.1 ${next.port}`);
    expect(codesOf([await replica.post(SEARCH)])).toEqual(['ok']);
    await expect.poll(replica.budget, PATIENTLY).toContain('read-only');

    way.leadTo(next.port);
    await expect.poll(replica.budget, PATIENTLY).toBe('shared');
    await replica.post(SEARCH);
    const keys = await next.command('KEYS *');
    expect(keys).toContain(':units');
    expect(keys).not.toContain('c0ffee');
  });

  it.each(['rediss', 'REDISS', 'Valkeys'])('speaks TLS to %s://', async (scheme) => {
    const way = await startSwitch((await startRedis()).port);
    const firstBytes = new Promise((resolve) => way.beforeNextCommand(resolve));
    await replicaOn(way.url.replace('redis', scheme));
    const TLS_HANDSHAKE = 0x16;
    expect((await firstBytes)[0]).toBe(TLS_HANDSHAKE);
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
