import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Env, runBin } from '../../support/bins.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { listen } from '../../support/transports.ts';
import { Client } from './client.ts';

/** The limit of `deploy/kubernetes.yaml`. */
export const CAP_MIB = 512;
const SAMPLE_MS = 1000;

export interface CappedServer<Name extends string> {
  clients: Record<Name, Client>;
  /** Gives the most resident memory that was seen, in MiB. */
  stop(): Promise<number>;
}

/**
 * The built server over HTTP, with a token for each name. As in a container of `CAP_MIB`, Node's heap gets half of
 * that, and the process is killed if it is seen with more than all of it.
 */
export async function startCapped<Name extends string>(names: Name[], env: Env): Promise<CappedServer<Name>> {
  const folder = await tempFolder();
  const flags = ['--tokens', join(folder.path, 'tokens.json')];
  const tokens: [Name, string][] = [];
  for (const name of names) tokens.push([name, (await runBin(['token', name, ...flags])).stdout.trim()]);
  const NODE_OPTIONS = `--max-old-space-size=${CAP_MIB / 2}`;
  const { url, pid, stop } = await listen(
    { server: 'mcp-2gis', env: { ...env, NODE_OPTIONS }, log() {} },
    flags,
  );
  await folder.close();

  let peakMiB = 0;
  const watch = setInterval(async () => {
    // Asked without blocking, since this process also times the calls.
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).catch(() => ({
      stdout: '',
    }));
    peakMiB = Math.max(peakMiB, Number(stdout) / 1024);
    if (peakMiB <= CAP_MIB || !pid) return;
    process.kill(pid, 'SIGKILL');
    throw new Error(`The server took ${Math.round(peakMiB)} MiB.`);
  }, SAMPLE_MS);

  const clients = tokens.map(([name, token]) => [name, new Client(url, token)] as const);
  return {
    clients: Object.fromEntries(clients) as Record<Name, Client>,
    async stop() {
      clearInterval(watch);
      for (const [, client] of clients) client.close();
      await stop();
      return peakMiB;
    },
  };
}
