import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { binPath, type Env } from './bins.ts';
import type { Json } from './connect.ts';

interface Pipe {
  child: ChildProcessWithoutNullStreams;
  exited: Promise<unknown[]>;
  write(...messages: object[]): void;
  /** The next line of stdout. */
  read(): Promise<Json>;
}

/** The built server over stdio with no client library between, stopped with the current test. */
export function openPipe(flags: string[], env: Env = {}): Pipe {
  const child = spawn(process.execPath, [binPath('mcp-2gis'), ...flags], { env });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    exited: once(child, 'exit'),
    write: (...messages) => child.stdin.write(messages.map((each) => `${JSON.stringify(each)}\n`).join('')),
    read: async () => JSON.parse((await lines.next()).value),
  };
}
