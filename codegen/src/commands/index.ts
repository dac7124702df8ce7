import { messageOf } from '../mistakes.ts';

/** Each returns its exit code. They load on demand, since the generator's libraries are slow to start. */
const COMMANDS: Record<string, () => Promise<{ run(args: string[]): Promise<number> }>> = {
  generate: () => import('./generate.ts'),
  diff: () => import('./diff.ts'),
  drift: () => import('./drift.ts'),
  notes: () => import('./notes.ts'),
  import: () => import('./import.ts'),
  live: () => import('./live.ts'),
};

const COULD_NOT_RUN = 2;

/** Gives the exit code. */
export async function runCommand([name = '', ...args]: string[]): Promise<number> {
  try {
    const load = COMMANDS[name];
    if (!load) throw new Error(`The commands are ${Object.keys(COMMANDS).join(', ')}.`);
    return await (await load()).run(args);
  } catch (error) {
    // Never 1, which means that a check ran and found something.
    console.error(messageOf(error));
    return COULD_NOT_RUN;
  }
}
