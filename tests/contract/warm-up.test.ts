import { Service } from '@mcp-2gis/runtime';
import { rehearse, warmUp } from '@mcp-2gis/runtime/warm-up';
import { definitionOf } from '@mcp-2gis/server/definition';
import { server as all } from '@mcp-2gis/server-all';
import { server as geoSearch } from '@mcp-2gis/server-geo-search';
import { server as routing } from '@mcp-2gis/server-routing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { forThisTest, startStandIn, upstreamEnv } from '../support/index.ts';

it.each([all, geoSearch, routing].map(definitionOf))(
  '$name rehearses a call that runs to its end',
  async (server) => {
    expect(await rehearse(server, server.rehearsal)).toMatchObject({
      kind: 'result',
      data: { match: 'exact' },
    });
  },
);

async function watchedService() {
  const standIn = await forThisTest(startStandIn({}));
  const tools = all.tools.map((tool) => ({ ...tool, load: vi.fn(tool.load) }));
  const middleware = vi.fn((call, next) => next(call));
  const service = new Service(definitionOf({ ...all, tools }), {
    env: upstreamEnv(standIn),
    middleware: [middleware],
  });
  onTestFinished(() => service.close());
  const loaded = () => tools.filter(({ load }) => load.mock.calls.length > 0).length;
  return { service, standIn, middleware, loaded };
}

it('loads every tool, asks 2GIS nothing and counts as no call', async () => {
  const { service, standIn, middleware, loaded } = await watchedService();
  await warmUp(service, () => true, service.definition.tools);
  expect(loaded()).toBe(all.tools.length);
  expect(standIn.requests).toEqual([]);
  expect(middleware).not.toHaveBeenCalled();
});

it('stops as soon as the client is no longer idle', async () => {
  const { service, loaded } = await watchedService();
  await warmUp(service, () => loaded() < 2, service.definition.tools);
  expect(loaded()).toBe(2);
});
