import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Contender {
  name: string;
  /** Arguments to Node that start a server on stdio. */
  args: string[];
  env?: Record<string, string>;
}

export interface StartUp {
  ms: number;
  residentMiB: number;
}

const clientInfo = { name: 'bench', version: '1.0.0' };

function residentMiB(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** From spawning to the answer to tools/list. It speaks raw JSON-RPC, so that no client's work is counted. */
export async function measureStartUp({ name, args, env = {} }: Contender): Promise<StartUp> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  try {
    send({
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo },
    });
    for await (const line of createInterface(child.stdout)) {
      const { id, result } = JSON.parse(line);
      if (id === 1) {
        send({ method: 'notifications/initialized' });
        send({ id: 2, method: 'tools/list' });
      } else if (id === 2) {
        if (!result?.tools) break;
        return { ms: performance.now() - started, residentMiB: residentMiB(child.pid) };
      }
    }
    throw new Error(`${name} listed no tools.`);
  } finally {
    child.kill();
    await closed;
  }
}
