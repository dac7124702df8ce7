import { contextOf } from '@mcp-2gis/client/context';
import { startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { Fault, Refusal } from '@mcp-2gis/upstream/failures';
import type { Upstream } from '@mcp-2gis/upstream/types';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { onTestFinished } from 'vitest';
import { connectServer, type ServerDefinition, type ServiceOptions } from '../src/index.ts';
import type { Tool } from '../src/tool.ts';

export const KEY = 'secret+key/0123';

export function tool(name: string, run, instead = {}): Tool {
  return {
    listing: {
      name,
      title: name,
      description: `Does ${name}.`,
      instead,
      annotations: { readOnlyHint: true, openWorldHint: true },
      inputSchema: { type: 'object', properties: {} },
    },
    load: async () => async (call, given) => run(given, await contextOf(call), await call.means.upstream()),
  };
}

export const get = (upstream: Upstream, path = '/items', service = 'places') =>
  upstream.exchange({ host: 'catalog', service, units: 1, method: 'GET', path }, (reply) => {
    const text = Buffer.from(reply.body).toString();
    if (reply.status >= 500) throw new Fault('upstream_unavailable', text, true);
    if (reply.status === 429) {
      throw new Refusal('rate_limited', text, 'Wait.', { retry_after_seconds: reply.retryAfterSeconds });
    }
    if (reply.status !== 200) throw new Refusal('upstream_rejected', `${reply.status} ${text}`, 'Stop.');
    return text;
  });

export const fetcher = tool('fetch', async (_input, _context, upstream) => ({ value: await get(upstream) }));

/** `answer` gets the response, how many requests have come, and this one. */
export async function standIn(answer) {
  const seen: string[] = [];
  const { url, close } = await startStandIn({
    otherwise: (response, request) => answer(response, seen.push(request.url), request),
  });
  onTestFinished(close);
  const env = {
    DGIS_API_KEY: KEY,
    DGIS_CATALOG_URL: url,
    DGIS_ROUTING_URL: url,
    DGIS_STATIC_URL: url,
    DGIS_TILES_URL: url,
  };
  return { url, seen, env, close };
}

export const definition = (tools: Tool[]): ServerDefinition => ({ name: 'test', tools });

export const sandboxAt = (url) => ({
  startSandbox: async () => ({ url, key: 'stand-in', close: async () => {} }),
});

export async function connect(tools: Tool[], options: ServiceOptions) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const server = await connectServer(definition(tools), far, options);
  onTestFinished(() => server.close());
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(near);
  const call = async (name = tools[0]?.listing.name ?? '') => {
    const { content } = await client.callTool({ name });
    return JSON.parse((content as { text: string }[]).at(-1)?.text ?? '');
  };
  return { client, call };
}
