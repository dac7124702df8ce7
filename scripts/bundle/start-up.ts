import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';

/** The sources of all that a bin loads before it runs. */
export function startUpInputs({ outputs }: Metafile, bin: string): string[] {
  const files = new Set([bin]);
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? []) {
      if (kind === 'import-statement' && !external) files.add(path);
    }
  }
  return [...files].flatMap((file) => Object.keys(outputs[file]?.inputs ?? {}));
}

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which would cut the start-up into two dozen
 * files and cost a sixth of its time. So every lazy module of the `draft` build is made to import all of the start-up.
 */
export function startUpInOneChunk(root: string, draft: Metafile, bins: string[]): Plugin {
  const isOwn = (path: string): boolean => path.startsWith('packages/');
  const eager = new Set(bins.flatMap((bin) => startUpInputs(draft, bin)).filter(isOwn));
  const imports = [...eager].map((path) => `import ${JSON.stringify(join(root, path))};`).join('');
  const lazy = Object.values(draft.outputs)
    .flatMap(({ entryPoint }) =>
      entryPoint && isOwn(entryPoint) && !eager.has(entryPoint) ? entryPoint : [],
    )
    .map((path) => join(root, path));
  return {
    name: 'start-up-in-one-chunk',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
        lazy.includes(path)
          ? { contents: imports + (await readFile(path, 'utf8')), loader: 'ts' }
          : undefined,
      );
    },
  };
}
