// A trip that cannot fetch all that it wants still gives what it has paid for.
import { Client } from '@mcp-2gis/client/call';
import { tripPlanner } from '@mcp-2gis/client/methods/plan-trip';
import { describe, expect, it } from 'vitest';
import { codesOf } from '../places/towns.ts';
import { forThisTest, json } from '../support/index.ts';
import { answering, corner, inGridTown, ordersOf, scattered } from './grid-town.ts';

const spent = json({ message: 'Payment required' }, 402);
const args = { stops: scattered(30), stay_minutes: 5, transport: 'bicycle' };

/** Every request of this client goes to the stand-in. */
const clientOf = ({ url, key }) =>
  forThisTest(new Client({ env: {}, startSandbox: async () => ({ url, key, close: async () => {} }) }));

describe('a quota that ends', () => {
  it('after the first plan gives the best plan on the fetched legs', async () => {
    const trip = await (await inGridTown({ matrix: answering(8, spent) })).checkedPlan(args);
    expect([trip.unplanned, codesOf(trip)]).toEqual([[], ['requests_failed']]);
  });

  it('before that plans the stops whose legs it has, and names the quota for the others', async () => {
    const trip = await (await inGridTown({ matrix: answering(3, spent) })).plan(args);
    expect(ordersOf(trip).flat().length).toBeGreaterThanOrEqual(10);
    expect(new Set(trip.unplanned.map(({ reason, place }) => place && reason))).toEqual(
      new Set(['key_limit']),
    );
  });

  it('before any leg refuses the call', async () => {
    expect(await (await inGridTown({ matrix: spent })).refuse(args)).toMatchObject({ code: 'key_limit' });
  });
});

it.each([
  [3, new Set(['stopped'])],
  [8, new Set()],
])('a caller who stops while request %i hangs gets a plan at once', async (count, reasons) => {
  const stop = new AbortController();
  const { standIn, usual } = await inGridTown({
    matrix: answering(count, () => setImmediate(() => stop.abort())),
  });
  const client = await clientOf(standIn);
  const { data } = await client.run((call) =>
    tripPlanner({ stop: stop.signal }).answer(call, { ...usual, ...args }),
  );
  expect(new Set(data.unplanned.map(({ reason }) => reason))).toEqual(reasons);
  expect(codesOf(data)).toContain('stopped');
});

it('the library refuses over 2,000 stops or 500 vehicles at once', async () => {
  const { standIn, usual } = await inGridTown();
  const client = await clientOf(standIn);
  for (const more of [{ stops: Array(2001).fill(corner(1)) }, { stops: [corner(1)], vehicles: 501 }]) {
    const { error } = await client.run((call) => tripPlanner({}).answer(call, { ...usual, ...more }));
    expect(error).toMatchObject({ code: 'invalid_argument', message: expect.stringMatching(/2,?000|500/) });
  }
  expect(standIn.requests).toEqual([]);
});
