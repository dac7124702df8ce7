// What every tool promises about failures and spending. Set SEED to give the requests other failures.
import { describe, expect, it } from 'vitest';
import { Random } from '../eval/random.ts';
import { raw } from '../support/index.ts';
import { EVERY_CALL } from './every-call.ts';
import { startRelay } from './relay.ts';

const SEED = process.env.SEED ?? '1';

/** Each with its code, and words that only its message has. */
const FAILURES = [
  ['upstream_unavailable', 'answered 503', raw(503, '')],
  ['upstream_unavailable', 'broke off', (response) => response.write('{', () => response.destroy())],
  ['upstream_timeout', 'answered 504', raw(504, '')],
  ['upstream_malformed', 'The reply from 2GIS', raw(200, '{"meta":')],
  ['upstream_rejected', 'answered 400', raw(400, '')],
  ['rate_limited', 'rate-limited', raw(429, '', { 'retry-after': '600' })],
];

/** How many lookups a place takes is known only once it has been looked up. */
const isKnownBeforehand = (service, tool) =>
  service === 'places' ? ['search_places', 'compare_areas'].includes(tool) : service !== 'geocoder';

describe.each(EVERY_CALL)('%s (%#)', (tool, args) => {
  async function afterHealthyCall() {
    const open = await startRelay();
    const { call, requests } = open();
    const healthy = await call(tool, args);
    expect(healthy.code, healthy.said).not.toBe('invalid_argument');
    expect(requests.size).toBeGreaterThan(0);
    return { open, healthy, requests: [...requests].sort() };
  }

  it('gives the same answer, or names the failure, whichever request fails', async () => {
    const { open, healthy, requests } = await afterHealthyCall();
    const random = new Random(`${SEED} ${tool} ${JSON.stringify(args)}`);
    const silentChanges = await Promise.all(
      requests.map(async (failing) => {
        const [code, words, fail] = random.pick(FAILURES);
        const { said } = await open((request) => request === failing && fail).call(tool, args);
        const isNamed = said.toLowerCase().includes(code) || said.includes(words);
        return isNamed || said === healthy.said ? [] : [{ failing, code, said }];
      }),
    );
    expect(silentChanges.flat(), `Without a failure: ${healthy.said}`).toEqual([]);
  });

  // The probe's job is to try each service, whatever the others say.
  it.skipIf(tool === 'auth_probe')('sends nothing when the budget is one unit short', async () => {
    const { open, healthy } = await afterHealthyCall();
    for (const [service, units] of Object.entries(healthy.units)) {
      const { callWithUnitsLeft, requests } = open();
      const { code, said } = await callWithUnitsLeft(service, units - 1, tool, args);
      expect(said, service).toContain('DGIS_UNITS_PER_MINUTE');
      if (!isKnownBeforehand(service, tool)) continue;
      const advice = `Before its first request, ${tool} must call context.reserve() with its ${service} units`;
      expect({ service, code, sent: [...requests] }, advice).toEqual({
        service,
        code: 'rate_limited',
        sent: [],
      });
    }
  });
});
