import { Refusal } from '@mcp-2gis/upstream/failures';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latestDeparture } from '../src/routes/latest-departure.ts';

const HOUR = 3600;
const ramp = (time) => Math.max(0, 1 - Math.abs(time - 8.5 * HOUR) / (1.5 * HOUR));
const TRAFFIC = {
  'a rush hour that builds and eases': (base) => (time) => base * (1 + ramp(time)),
  'a rush hour that starts and ends at once': (base) => (time) =>
    base * (time >= 7 * HOUR && time < 10 * HOUR ? 2.5 : 1),
  'a bus every 20 minutes': (base) => (time) => base + ((1200 - (time % 1200)) % 1200),
};

test.each(Object.keys(TRAFFIC))(
  'with %s, a departure that was tried and is on time is found',
  async (name) => {
    const property = fc.asyncProperty(
      fc.integer({ min: 6 * 60, max: 12 * 60 }),
      fc.integer({ min: 300, max: 2700 }),
      fc.double({ min: 0.4, max: 2.5, noNaN: true }),
      async (minute, base, guessError) => {
        const durationAt = TRAFFIC[name](base);
        const wasLate = [];
        const { departure, isConfirmed } = await latestDeparture(
          minute * 60,
          base * guessError,
          async (at) => {
            wasLate.push(at + durationAt(at) > minute * 60);
            return { departure: at, duration: durationAt(at), result: undefined };
          },
        );
        const slack = minute * 60 - departure - durationAt(departure);
        expect(isConfirmed).toBe(true);
        expect(wasLate.length).toBeLessThanOrEqual(wasLate.slice(0, 3).every(Boolean) ? 4 : 3);
        expect(slack).toBeGreaterThanOrEqual(0);
        // At worst a jammed trip too early, or a headway and the half hour stepped back from a missed bus.
        expect(slack).toBeLessThanOrEqual(Math.max(2.5 * base + 1500, 1200 + 1800));
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 2000 });
  },
);

test('where every departure tried is late, the estimate is not called confirmed', async () => {
  const neverInTime = async (at) => ({ departure: at, duration: 9 * HOUR + 600 - at, result: undefined });
  const { isConfirmed, departure, tried } = await latestDeparture(9 * HOUR, 600, neverInTime);
  expect([isConfirmed, departure < tried]).toEqual([false, true]);
});

test('a trial after the last bus does not lose the journey that was on time', async () => {
  const found = await latestDeparture(24 * HOUR, 2 * HOUR, async (at) => {
    if (at > 23 * HOUR) throw new Refusal('route_not_found', 'No service.', 'Leave earlier.');
    return { departure: at, duration: 900, result: undefined };
  });
  expect(found).toMatchObject({ departure: 22 * HOUR, isConfirmed: true });
});
