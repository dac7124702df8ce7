import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';

/** The sources of all that a file of dist/ loads before it runs, or with `lazily` at any time. */
export function startUpInputs({ outputs }: Metafile, entry: string, { lazily = false } = {}): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? []) {
      if ((lazily || kind === 'import-statement') && !external) files.add(path);
    }
  }
  return [...files].flatMap((file) => Object.keys(outputs[file]?.inputs ?? {}));
}

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which would cut the start-up into two dozen
 * files and cost a sixth of its time. So every lazy module of the `draft` build is made to import all of the start-up:
 * that of the bins or, where the library may load it, only the library's part of that.
 */
export function startUpInOneChunk(root: string, draft: Metafile, bins: string[], library: string): Plugin {
  const isOwn = (path: string): boolean => path.startsWith('packages/');
  const eager = new Set(bins.flatMap((bin) => startUpInputs(draft, bin)).filter(isOwn));
  const eagerInLibrary = startUpInputs(draft, library).filter((path) => eager.has(path));
  const ofLibrary = new Set(startUpInputs(draft, library, { lazily: true }));
  const importsOf = new Map<string, string>();
  for (const [file, { entryPoint }] of Object.entries(draft.outputs)) {
    if (!entryPoint || !isOwn(entryPoint) || eager.has(entryPoint) || !file.includes('/chunks/')) continue;
    const paths = ofLibrary.has(entryPoint) ? eagerInLibrary : [...eager];
    importsOf.set(
      join(root, entryPoint),
      paths.map((path) => `import ${JSON.stringify(join(root, path))};`).join(''),
    );
  }
  return {
    name: 'start-up-in-one-chunk',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
        importsOf.has(path)
          ? { contents: importsOf.get(path) + (await readFile(path, 'utf8')), loader: 'ts' }
          : undefined,
      );
    },
  };
}
