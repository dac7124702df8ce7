import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { binPath, type Env, type ServerName } from './bins.ts';

export interface Launch {
  server: ServerName;
  env: Env;
  sandbox?: boolean;
  tools?: string[];
  now?: () => Date;
  log(text: string): void;
}

interface Launched {
  transport: Transport;
  /** Ends what closing the transport does not. */
  stop?(): Promise<void>;
}

const DEFINITIONS = {
  'mcp-2gis': () => import('@mcp-2gis/server-all'),
  'mcp-2gis-geo-search': () => import('@mcp-2gis/server-geo-search'),
  'mcp-2gis-routing': () => import('@mcp-2gis/server-routing'),
};

/** In process, a value such as `undefined` or `NaN` would arrive as no wire can carry it. */
function throughJson(transport: InMemoryTransport): InMemoryTransport {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => send(JSON.parse(JSON.stringify(message)), options);
  return transport;
}

async function inProcess({ server, ...options }: Launch): Promise<Launched> {
  const [{ connectServer }, { definitionOf }, definition] = await Promise.all([
    import('@mcp-2gis/runtime'),
    import('@mcp-2gis/server/definition'),
    DEFINITIONS[server](),
  ]);
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  const { close } = await connectServer(definitionOf(definition.server), throughJson(serverSide), options);
  return { transport: throughJson(clientSide), stop: close };
}

function binArguments({ server, sandbox, tools, now }: Launch): string[] {
  if (now) throw new Error('Only a server in this process can be given a clock.');
  return [binPath(server), ...(sandbox ? ['--sandbox'] : []), ...(tools ? ['--tools', tools.join()] : [])];
}

async function overStdio(launch: Launch): Promise<Launched> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: binArguments(launch),
    env: launch.env,
    stderr: 'pipe',
  });
  transport.stderr?.on('data', (chunk) => launch.log(String(chunk)));
  return { transport };
}

/** Starts a built bin with `--http` on a free port. */
export async function listen(
  launch: Launch,
  flags: string[] = [],
): Promise<{ url: URL; pid?: number; stop(): Promise<void> }> {
  const child = spawn(process.execPath, [...binArguments(launch), '--http', '--port', '0', ...flags], {
    env: launch.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  const url = await new Promise<URL>((resolve, reject) => {
    let stderr = '';
    let address: string | undefined;
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      launch.log(chunk);
      if (address) return;
      stderr += chunk;
      address = /listening on ([^"]+)"/.exec(stderr)?.[1];
      if (address) resolve(new URL(address));
    });
    exited.then(() => reject(new Error(`${launch.server} did not start: ${stderr}`)), reject);
  });
  return {
    url,
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

async function overHttp(launch: Launch): Promise<Launched> {
  const { url, stop } = await listen(launch);
  return { transport: new StreamableHTTPClientTransport(url), stop };
}

export const LAUNCHERS = { 'in-process': inProcess, bin: overStdio, http: overHttp };
export const MODES = ['in-process', 'bin', 'http'] as const;

export type Mode = (typeof MODES)[number];
