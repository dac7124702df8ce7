import { startSandbox } from '@mcp-2gis/sandbox';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { binPath, upstreamEnv } from '../support/bins.ts';
import { textOf } from '../support/connect.ts';
import type { Outcome, Reply } from './case.ts';
import { startMirrorland } from './mirrorland.ts';
import type { Entry } from './suite.ts';

export interface Result {
  entry: Entry;
  reply: Reply;
  outcome: Outcome;
}

const CALLS_AT_ONCE = 4;

export const describeCall = ({ kind, tool, args }: Entry): string =>
  `[${kind.name}] ${tool} ${JSON.stringify(args)}`;

/** Starts `bin`, by default the built server, over stdio and against `upstream`. */
export async function serve(
  upstream: { url: string; key: string },
  bin = binPath('mcp-2gis'),
): Promise<Client> {
  const client = new Client({ name: 'mcp-2gis-eval', version: '1.0.0' });
  const env = { ...upstreamEnv(upstream), DGIS_UNITS_PER_MINUTE: '0' };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin], env, stderr: 'ignore' }),
  );
  // From here on the client checks each result against its output schema.
  await client.listTools();
  return client;
}

export async function callTool(client: Client, name: string, args: Record<string, unknown>): Promise<Reply> {
  const result = (await client.callTool({ name, arguments: args })) as CallToolResult;
  const json = JSON.parse(textOf(result));
  return result.isError ? { error: json.error } : { data: json };
}

async function ask(client: Client, entry: Entry): Promise<Result> {
  try {
    const reply = await callTool(client, entry.tool, entry.args);
    return { entry, reply, outcome: entry.grade(reply) };
  } catch (cause) {
    throw new Error(`Could not grade ${describeCall(entry)}`, { cause });
  }
}

/** Runs the calls over stdio through `bin`, by default the built server, until one is the `last`. */
export async function runCalls(
  entries: Entry[],
  { bin, isLast }: { bin?: string; isLast?: (result: Result) => boolean } = {},
): Promise<Result[]> {
  const opened: { close(): Promise<void> }[] = [];
  async function open(upstream: { url: string; key: string; close(): Promise<void> }): Promise<Client> {
    opened.push(upstream);
    const client = await serve(upstream, bin);
    opened.push(client);
    return client;
  }

  try {
    const clients = {
      sandbox: await open(await startSandbox()),
      mirrorland: await open(await startMirrorland()),
    };
    const results: Result[] = [];
    const queue = entries.entries();
    let isOver = false;
    const work = async (): Promise<void> => {
      for (const [index, entry] of queue) {
        if (isOver) return;
        const result = await ask(clients[entry.kind.upstream ?? 'sandbox'], entry);
        results[index] = result;
        isOver ||= isLast?.(result) ?? false;
      }
    };
    await Promise.all(Array.from({ length: CALLS_AT_ONCE }, work));
    return results;
  } finally {
    for (const each of opened.reverse()) await each.close();
  }
}
