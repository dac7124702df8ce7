import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { valueAt } from './json.ts';

/** Runs a module of the repository at `root`, which need not be the generator's own, and gives one export. */
export async function importExport(root: string, path: string, name: string): Promise<unknown> {
  return valueAt(await import(pathToFileURL(join(root, path)).href), [name]);
}
