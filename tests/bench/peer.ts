import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Env } from '../support/bins.ts';
import type { Json } from '../support/connect.ts';

export const CONFINE: string = fileURLToPath(new URL('confine.cjs', import.meta.url));

export type Call = [tool: string, args: object];

export interface Program {
  name: string;
  script: string;
  /** All that it sees of the environment. It can connect to `MOCK_HOST` alone. */
  env: Env & { MOCK_HOST: string };
}

export interface Peer {
  tools: Tool[];
  startUpMs: number;
  pid?: number;
  /** The text of a success. */
  call(call: Call): Promise<string>;
  close(): Promise<void>;
}

export const residentMiB = (pid: number | undefined): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;

/** Starts a server on stdio and lists its tools. It speaks raw JSON-RPC, so that no client's work is counted. */
export async function startPeer({ name, script, env }: Program): Promise<Peer> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', CONFINE, script], {
    env,
    // Mapbox's server reads a .env file from here.
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const waiting = new Map<number, (reply: Json) => void>();
  const closed = once(child, 'close').then(() => {
    for (const answer of waiting.values()) answer({ error: 'It exited.' });
  });
  createInterface(child.stdout).on('line', (line) => {
    const reply = JSON.parse(line);
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  let lastId = 0;
  async function request(method: string, params: object): Promise<Json> {
    send({ id: ++lastId, method, params });
    const reply: Json = await new Promise((answer) => waiting.set(lastId, answer));
    if (reply.error || reply.result.isError) throw new Error(`${name}: ${JSON.stringify(reply)}`);
    return reply.result;
  }

  const clientInfo = { name: 'bench', version: '1.0.0' };
  await request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  const { tools } = await request('tools/list', {});
  return {
    tools,
    startUpMs: performance.now() - started,
    pid: child.pid,
    call: async ([tool, args]) =>
      (await request('tools/call', { name: tool, arguments: args })).content.at(-1).text,
    async close() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
