import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHELL_COMMANDS } from '@mcp-2gis/cli';
import { Client } from '@mcp-2gis/client/call';
import { startSandbox } from '@mcp-2gis/sandbox';
import { parse } from 'csv-parse/sync';
import { onTestFinished, vi } from 'vitest';
import {
  binPath,
  catalogItems,
  type Env,
  type Exit,
  forThisTest,
  type Responder,
  ROOT,
  run,
  tempFolder,
  upstreamEnv,
} from '../support/index.ts';
import { building } from '../support/town-data.ts';

export const EXAMPLES: string = join(ROOT, 'examples');
export const SAMPLE: string = readFileSync(join(EXAMPLES, 'orders.csv'), 'utf8');

/** A geocoder that has every house of the made-up street. */
export const houseAsked: Responder = (response, request) =>
  catalogItems([building(Number(/\d+$/.exec(request.query.q ?? '')))])(response, request);

export interface Folder {
  path(name: string): string;
  read(name: string): string;
  write(name: string, content: string | Uint8Array): void;
  list(): string[];
  /** A CSV file whose first line is its header. */
  records(name: string): Record<string, string>[];
  /** Runs the built bin in this folder. */
  run(args: string[], env?: Env): Promise<Exit>;
  /** Runs a command against the sandbox in this process, which is quicker. It rejects where the bin exits with 2. */
  runHere(command: string, file: string, flags?: Record<string, string | string[]>): Promise<Exit>;
  /** Starts it, and gives the function that signals it and waits for its exit code. */
  start(args: string[], env: Env): (signal: NodeJS.Signals) => Promise<number | null>;
}

export async function folderWith(files: Record<string, string | Uint8Array>): Promise<Folder> {
  const { path: cwd } = await forThisTest(tempFolder());
  const folder: Folder = {
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    write: (name, content) => writeFileSync(join(cwd, name), content),
    list: () => readdirSync(cwd).sort(),
    records(name) {
      const text = folder.read(name);
      return parse(text, { columns: true, bom: true, delimiter: /([;,\t])dgis_status/.exec(text)?.[1] });
    },
    run: (args, env = {}) => run(process.execPath, [binPath('mcp-2gis'), ...args], { env, cwd }),
    async runHere(command, file, flags = {}) {
      const values = Object.entries(flags).map(([name, value]) => [
        name,
        [value].flat().map((each) => (['output', 'fleet'].includes(name) ? folder.path(each) : each)),
      ]);
      const env = { DGIS_UNITS_PER_MINUTE: '0' };
      const client = await forThisTest(new Client({ env, sandbox: true }));
      const context = {
        operands: [folder.path(file)],
        flags: Object.fromEntries(values),
        env,
        sandbox: true,
        client,
      };
      const runCommand = await SHELL_COMMANDS.find(({ name }) => name === command)?.load();
      const spies = (['log', 'error'] as const).map((name) =>
        vi.spyOn(console, name).mockImplementation(() => {}),
      );
      try {
        const code = await runCommand?.({
          ...context,
          program: { name: '', version: '' },
          signal: new AbortController().signal,
        });
        const [stdout = '', stderr = ''] = spies.map(({ mock }) => mock.calls.join('\n'));
        return { code: code ?? null, stdout, stderr };
      } finally {
        for (const spy of spies) spy.mockRestore();
      }
    },
    start(args, env) {
      const child = spawn(process.execPath, [binPath('mcp-2gis'), ...args], { env, cwd, stdio: 'ignore' });
      const closed = once(child, 'close');
      onTestFinished(() => void child.kill('SIGKILL'));
      return async (signal) => {
        child.kill(signal);
        return (await closed)[0];
      };
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

/** A sandbox in place of 2GIS, with its requests counted. */
export async function countedSandbox(): Promise<{ env: Env; requests(): number }> {
  let requests = 0;
  const sandbox = await forThisTest(startSandbox({ onRequest: () => void requests++ }));
  return { env: { ...upstreamEnv(sandbox), DGIS_UNITS_PER_MINUTE: '0' }, requests: () => requests };
}
