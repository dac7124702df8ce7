import { expect, it, vi } from 'vitest';
import { scripted } from '../support/index.ts';
import { CALL_TO, onePharmacy } from '../support/samples.ts';

// Longer than the test may take, so only the cancellation can end the request.
const env = { DGIS_TIMEOUT_MS: '600000' };

it.each(['in-process', 'bin'])(
  '%s: a cancelled call drops its request, and the next call works',
  async (mode) => {
    const { client, data, standIn, log } = await scripted(
      { routing: () => {}, places: onePharmacy },
      { mode, env },
    );
    const [name, args] = CALL_TO.routing;
    const cancel = new AbortController();
    const call = client.callTool({ name, arguments: args }, undefined, { signal: cancel.signal });
    await vi.waitUntil(() => standIn.requests.length > 0, { timeout: 30_000 });

    cancel.abort('Never mind');
    await expect(call).rejects.toThrow('Never mind');
    await standIn.requests[0].ended;

    expect(await data(...CALL_TO.places)).toMatchObject({ total: 1 });
    expect(standIn.requests.map(({ endpoint }) => endpoint)).toEqual(['routing', 'places']);
    expect(log()).toBe('');
  },
);

it('http: a client that goes away drops its request', async () => {
  const { client, call, standIn } = await scripted({ routing: () => {} }, { mode: 'http', env });
  const outcome = expect(call(...CALL_TO.routing)).rejects.toThrow();
  await vi.waitUntil(() => standIn.requests.length > 0, { timeout: 30_000 });
  await client.close();
  await outcome;
  await standIn.requests[0].ended;
});
