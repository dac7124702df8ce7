import { server as all } from '@mcp-2gis/server-all';
import { server as geoSearch } from '@mcp-2gis/server-geo-search';
import { server as routing } from '@mcp-2gis/server-routing';
import { SAMPLES } from '@mcp-2gis/tools/samples';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  catalogError,
  connect,
  MODES,
  raw,
  SERVERS,
  type Session,
  scripted,
  textOf,
} from '../support/index.ts';
import { CALL_TO, HOME, SAMPLE_CALLS } from '../support/samples.ts';
import { unservedMentions } from './mentions.ts';
import { differences } from './sample-result.ts';

// Which server has which released tool is pinned by repository/released-names.yaml.
const TOOLS_OF = Object.fromEntries(
  [all, geoSearch, routing].map(({ name, tools }) => [name, tools.map(({ listing }) => listing.name)]),
);

describe.each(SERVERS.flatMap((server) => MODES.map((mode) => [server, mode])))('%s, %s', (server, mode) => {
  const served = TOOLS_OF[server];
  let session: Session;
  beforeAll(async () => {
    session = await connect({ server, mode, sandbox: true });
    return session.close;
  });
  afterAll(() => expect(session.log()).toMatch(mode === 'http' ? /^(\{.*"level":"info".*\}\n)+$/ : /^$/));

  it('introduces itself and answers a ping', async () => {
    expect(session.client.getServerVersion()).toEqual({
      name: server,
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
    });
    expect(await session.client.ping()).toEqual({});
  });

  it('lists its own tools and no others', () => {
    expect(session.tools.map(({ name }) => name).sort()).toEqual(served.toSorted());
  });

  it('points the model to no tool that it lacks', () => {
    expect(unservedMentions([session.tools, session.client.getInstructions()], session.tools)).toEqual([]);
  });

  it.each(served)('answers %s, with the same JSON as text and as structure', async (name) => {
    const result = await session.call(name, SAMPLE_CALLS[name]);
    const data = JSON.parse(textOf(result));
    expect(differences(data, { source: 'sandbox', ...SAMPLES[name].gives }), textOf(result)).toEqual([]);
    const isPicture = result.content.some(({ type }) => type === 'image');
    expect(textOf(result)).toBe(JSON.stringify(data));
    expect(result.structuredContent).toEqual(isPicture ? undefined : data);
  });

  it('takes a reference from one result as the place of the next call', async () => {
    const [found] = (await session.data('geocode_address', { address: HOME })).items;
    expect((await session.data('geocode_address', { address: found.ref })).items).toEqual([found]);
  });

  it('answers an unknown tool with a protocol error that names the nearest', async () => {
    expect(await session.fault('geocode_adress')).toMatchObject({
      rpcCode: -32602,
      message: expect.stringContaining('geocode_address'),
    });
  });

  it('keeps the two kinds of failure apart, and the key out of both', async () => {
    const byId = catalogError(403, 'forbidden', 'Authorization error, incorrect key.');
    const echo = (response, request) => raw(500, request.url)(response, request);
    const { call, fault, log, standIn } = await scripted({ byId, static: echo }, { server, mode });

    const refused = await call(...CALL_TO.byId);
    expect(refused).toEqual({
      _meta: { 'dgis/units': {} },
      isError: true,
      content: [{ type: 'text', text: expect.any(String) }],
    });
    expect(JSON.parse(textOf(refused))).toEqual({
      error: { code: 'invalid_api_key', message: expect.any(String), next_step: expect.any(String) },
    });
    const failed = await fault(...CALL_TO.static);
    expect(failed).toMatchObject({ rpcCode: -32603, code: 'upstream_unavailable', retryable: true });
    expect(JSON.stringify([refused, failed, log()])).not.toContain(standIn.key);
  });
});
