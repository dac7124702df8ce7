import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { HOSTS } from '@mcp-2gis/upstream/config';

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const SERVERS = ['mcp-2gis', 'mcp-2gis-geo-search', 'mcp-2gis-routing'] as const;

export type ServerName = (typeof SERVERS)[number];
export type Env = Record<string, string>;

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

export const binPath = (server: ServerName): string => join(ROOT, 'dist', `${server}.js`);

/** Points every host at one address, so that a test's key never leaves this machine. */
export function upstreamEnv({ url, key }: { url: string; key?: string }): Env {
  return {
    ...Object.fromEntries(Object.values(HOSTS).map(({ urlVariable }) => [urlVariable, url])),
    ...(key && { DGIS_API_KEY: key }),
  };
}

export async function run(
  program: string,
  args: string[],
  { input, ...options }: { env: NodeJS.ProcessEnv; cwd?: string; input?: string },
): Promise<Exit> {
  const child = spawn(program, args, options);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

/** Runs a built bin to its end. It sees only `env`, never the developer's own key. */
export function runBin(
  args: string[],
  { server = 'mcp-2gis', env = {}, input }: { server?: ServerName; env?: Env; input?: string } = {},
): Promise<Exit> {
  return run(process.execPath, [binPath(server), ...args], { env, input });
}
