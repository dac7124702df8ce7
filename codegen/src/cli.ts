import { messageOf } from './mistakes.ts';

/** Each returns its exit code. They load on demand, since the generator's libraries are slow to start. */
const COMMANDS: Record<string, () => Promise<{ run(args: string[]): Promise<number> }>> = {
  generate: () => import('./commands/generate.ts'),
  diff: () => import('./commands/diff.ts'),
  drift: () => import('./commands/drift.ts'),
  notes: () => import('./commands/notes.ts'),
  import: () => import('./commands/import.ts'),
  live: () => import('./commands/live.ts'),
};

const COULD_NOT_RUN = 2;

try {
  const [name = '', ...args] = process.argv.slice(2);
  const load = COMMANDS[name];
  if (!load) throw new Error(`The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  process.exitCode = await (await load()).run(args);
} catch (error) {
  // Never 1, which means that a check ran and found something.
  console.error(messageOf(error));
  process.exitCode = COULD_NOT_RUN;
}
