import { createHash } from 'node:crypto';
import { contextOf } from '@mcp-2gis/client/context';
import { Service } from '@mcp-2gis/runtime';
import { startSandbox } from '@mcp-2gis/sandbox';
import { definitionOf } from '@mcp-2gis/server/definition';
import { server } from '@mcp-2gis/server-all';
import { onTestFinished } from 'vitest';
import { forThisTest, replyOf, startStandIn, upstreamEnv } from '../support/index.ts';

const now = () => new Date('2026-02-27T12:00:00+03:00');
const BUDGET = 600;

/** A picture's bytes are part of the answer. */
function wordsOf({ data, error, attachments = [] }) {
  const pictures = attachments.map(({ bytes }) => createHash('sha256').update(bytes).digest('hex'));
  return [JSON.stringify(data ?? error), ...pictures].join(' ');
}

/** Stands for another call in flight: it holds the units of `need` while `work` runs. */
async function whileHolding(service, need, work) {
  const held = {};
  await service.run(
    'hold_units',
    async (call) => {
      await (await contextOf(call)).reserve([need]);
      held.result = await work();
      return {};
    },
    {},
  );
  return held.result;
}

/**
 * Passes requests on to the sandbox, and returns the function that opens a service in front of it. Each service has
 * its own key, which tells their requests apart.
 */
export async function startRelay() {
  const sandbox = await forThisTest(startSandbox({ now }));
  const services = new Map();
  const replies = new Map();
  async function otherwise(response, seen) {
    const address = new URL(seen.url, sandbox.url);
    const { requests, intercept } = services.get(seen.query.key);
    address.searchParams.delete('key');
    const request = `${decodeURIComponent(address.pathname + address.search)} ${JSON.stringify(seen.body) ?? ''}`;
    requests.add(request);
    const responder = intercept(request);
    if (responder) return responder(response);
    address.searchParams.set('key', sandbox.key);
    if (!replies.has(request)) replies.set(request, replyOf(address, seen));
    (await replies.get(request))(response);
  }
  const { url } = await forThisTest(startStandIn({ otherwise }));

  /** `intercept` may give a responder that answers a request in the sandbox's place. */
  return function open(intercept = () => undefined) {
    const [key, requests] = [`key-of-service-${services.size}`, new Set()];
    services.set(key, { requests, intercept });
    const env = { ...upstreamEnv({ url, key }), DGIS_UNITS_PER_MINUTE: String(BUDGET) };
    const service = new Service(definitionOf(server), { env, now });
    onTestFinished(() => service.close());

    /** `name` is a tool, or a request of the live map. */
    async function call(name, args) {
      const request = service.guidance().viewRequests.find((each) => each.name === name);
      const query = Object.entries(args).map(([key, value]) => [
        key,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]);
      const read = (call) => request.answer(call, `${request.uri}?${new URLSearchParams(query)}`);
      const outcome = await (request ? service.run(name, read, {}) : service.call(name, args));
      return { ...outcome, code: outcome.error?.code, said: wordsOf(outcome) };
    }
    // Every host has the same key and budget here, so any will do.
    const callWithUnitsLeft = (billed, left, name, args) =>
      whileHolding(service, { host: 'catalog', service: billed, units: BUDGET - left }, () =>
        call(name, args),
      );
    return { requests, call, callWithUnitsLeft };
  };
}
