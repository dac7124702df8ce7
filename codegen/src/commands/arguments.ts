import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { messageOf } from '../mistakes.ts';

export interface Arguments {
  words: string[];
  root: string;
  has(flag: string): boolean;
  text(option: string): string | undefined;
}

/** npm and pnpm run a script in the root, and say in INIT_CWD where the user typed it. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

/** Every command also takes `--root DIR`, to work on another copy of the repository. */
export function readArguments(
  args: string[],
  {
    usage,
    words = 0,
    flags = [],
    options = [],
  }: { usage: string; words?: number; flags?: string[]; options?: string[] },
): Arguments {
  try {
    const { values, positionals } = parseArgs({
      // pnpm passes on the "--" that npm needs.
      args: args.filter((arg) => arg !== '--'),
      allowPositionals: true,
      options: Object.fromEntries([
        ...[...flags, 'help'].map((name) => [name, { type: 'boolean' }] as const),
        ...[...options, 'root'].map((name) => [name, { type: 'string' }] as const),
      ]),
    });
    const given = new Map<string, unknown>(Object.entries(values));
    if (given.has('help')) {
      console.log(usage);
      process.exit(0);
    }
    if (positionals.length !== words)
      throw new Error(`Expected ${words} arguments, not ${positionals.length}.`);
    const text = (name: string): string | undefined =>
      given.has(name) ? String(given.get(name)) : undefined;
    const root = userPath(text('root') ?? fileURLToPath(new URL('../../..', import.meta.url)));
    return { words: positionals, root, has: (name) => given.has(name), text };
  } catch (error) {
    throw new Error(`${messageOf(error)}\n\n${usage}`);
  }
}
