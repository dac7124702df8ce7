import { Service } from '@mcp-2gis/runtime';
import { server } from '@mcp-2gis/server-all';
import { onTestFinished, vi } from 'vitest';
import { catalogItems, forThisTest, startStandIn, upstreamEnv } from '../support/index.ts';
import { cells, onePharmacy, routeOf, routes } from '../support/samples.ts';
import { addressAt, building } from '../support/town-data.ts';

/** The limits of a shell command that runs for hours. */
export const NO_LIMITS = { timeoutMs: Number.POSITIVE_INFINITY, maxUnitsPerCall: Number.POSITIVE_INFINITY };

const points = (count, lon) => Array.from({ length: count }, (_, n) => ({ lat: 57 + n / 1000, lon }));
export const addresses = (count, first = 1) => Array.from({ length: count }, (_, n) => addressAt(first + n));

export const matrixOf = (rows, columns) => [
  'calculate_distance_matrix',
  {
    origins: points(rows, 40.1),
    destinations: points(columns, 40.2),
    transport: 'driving',
    trust_coordinates: true,
  },
];
export const claimsOf = (count) => [
  'verify_places',
  { claims: addresses(count).map((address) => ({ address })) },
];
export const GEOCODE = ['geocode_address', { address: addressAt(1) }];

/** Answers each call above with the fewest requests. */
export const HEALTHY = {
  geocoder: (response, request) =>
    catalogItems([building(Number(/\d+$/.exec(request.query.q)?.[0] ?? 1))])(response, request),
  places: onePharmacy,
  matrix: cells(() => ({ distance: 1000, duration: 60 })),
  routing: routes(routeOf(2)),
};

/** Lets a test jump over minutes. Timers stay real, and a waiting call looks at the clock once a second. */
export function skippableClock() {
  const realNow = performance.now.bind(performance);
  let skippedMs = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => realNow() + skippedMs);
  onTestFinished(() => spy.mockRestore());
  return {
    skip(seconds) {
      skippedMs += seconds * 1000;
    },
    now: () => new Date(Date.now() + skippedMs),
  };
}

/**
 * A service in this process. Each wait that a call announces is noted in `waits`, and skipped. The skip comes after
 * the replies that are on their way, which would otherwise seem to take minutes.
 */
export function clockedService(upstream, clock, env = {}) {
  const waits = [];
  let [inFlight, secondsToSkip] = [0, 0];
  function skipIfQuiet() {
    if (inFlight > 0) return;
    clock.skip(secondsToSkip);
    secondsToSkip = 0;
  }
  function onWait(wait) {
    waits.push(wait);
    secondsToSkip = wait.seconds;
    skipIfQuiet();
  }
  function observe() {
    inFlight++;
    return () => {
      inFlight--;
      skipIfQuiet();
    };
  }
  const middleware = [(call, next) => next({ ...call, observers: [...call.observers, observe] })];
  const service = new Service(server, { env: { ...upstreamEnv(upstream), ...env }, middleware });
  onTestFinished(() => service.close());
  /** Gives `code`, which is `ok` for a success, `units`, and the fields of the result or the error. */
  async function call([name, args], options = {}) {
    const outcome = await service.call(name, args, { onWait, ...options });
    const error = outcome.kind === 'failure' ? outcome.error.toJSON() : outcome;
    return { ...(outcome.kind === 'result' ? { code: 'ok', ...outcome.data } : error), units: outcome.units };
  }
  return { call, waits, skip: clock.skip };
}

export async function beforeStandIn(script = {}, env = {}) {
  const standIn = await forThisTest(startStandIn({ ...HEALTHY, ...script }));
  const sent = (endpoint) => standIn.requests.filter((request) => request.endpoint === endpoint);
  return {
    ...clockedService(standIn, skippableClock(), env),
    standIn,
    sent,
    cellsSent: () =>
      sent('matrix').reduce((sum, { body }) => sum + body.sources.length * body.targets.length, 0),
  };
}
