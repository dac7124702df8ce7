// The ways to call the product, each in a process of its own whose use of the machine is read.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { binPath, type Env, runBin } from '../../support/bins.ts';
import { listen } from '../../support/transports.ts';
import { Client } from '../load/client.ts';
import { type Call, type Program, startPeer } from '../peer.ts';

export interface Usage {
  /** For one call or one command. */
  cpuMs: number;
  peakMiB: number;
  /** The longest that other work had to wait. Absent for a command, which has none. */
  stallMs?: number;
}

/** The first call only warms the process up. */
export type Door = (calls: Call[], env: Program['env'], folder: string) => Promise<Usage>;

interface Running {
  pid?: number;
  call(call: Call): Promise<unknown>;
  close(): Promise<void>;
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

async function metered(folder: string): Promise<{ env: Env; lines(): Promise<Required<Usage>[]> }> {
  const file = join(folder, 'usage');
  await writeFile(file, '');
  return {
    env: { USAGE_FILE: file, NODE_OPTIONS: `--require ${JSON.stringify(beside('usage.cjs'))}` },
    lines: async () =>
      (await readFile(file, 'utf8'))
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}

function lasting(start: (env: Program['env']) => Promise<Running>): Door {
  return async ([warmUp, ...calls], env, folder) => {
    const meter = await metered(folder);
    const running = await start({ ...env, ...meter.env });
    async function read(index: number): Promise<Required<Usage>> {
      process.kill(Number(running.pid), 'SIGUSR2');
      for (;;) {
        const usage = (await meter.lines())[index];
        if (usage) return usage;
        await sleep(10);
      }
    }
    try {
      if (warmUp) await running.call(warmUp);
      const before = await read(0);
      for (const call of calls) await running.call(call);
      const after = await read(1);
      return { ...after, cpuMs: (after.cpuMs - before.cpuMs) / calls.length };
    } finally {
      await running.close();
    }
  };
}

async function overHttp(env: Env): Promise<Running> {
  const { url, pid, stop } = await listen({ server: 'mcp-2gis', env, log() {} });
  const client = new Client(url, 'none');
  return {
    pid,
    async call(call) {
      const code = await client.start(call).code;
      if (code !== 'ok') throw new Error(`${call[0]} over HTTP: ${code}`);
    },
    close() {
      client.close();
      return stop();
    },
  };
}

/** A whole run, its start included. */
export async function runCommand(args: string[], env: Env, folder: string): Promise<Usage> {
  const meter = await metered(folder);
  const { code, stdout, stderr } = await runBin(args, { env: { ...env, ...meter.env } });
  const [usage] = await meter.lines();
  if (code !== 0 || !usage)
    throw new Error(`${args[0]} ${args[1]} failed:\n${stdout.slice(-500)}${stderr.slice(-500)}`);
  return { ...usage, stallMs: undefined };
}

export const DOORS = {
  library: lasting((env) => startPeer({ name: 'library', script: beside('program.mjs'), env })),
  stdio: lasting((env) => startPeer({ name: 'stdio', script: binPath('mcp-2gis'), env })),
  HTTP: lasting(overHttp),
  shell: ([[tool, args] = ['', {}]], env, folder) =>
    runCommand(['call', tool, JSON.stringify(args), '--output', join(folder, 'map.png')], env, folder),
} satisfies Record<string, Door>;
