import { dirname, join, resolve } from 'node:path';
import { STAGES } from '@mcp-2gis/match';
import { build } from 'esbuild';
import { ROOT } from '../support/bins.ts';

/** For each guard outside the matcher, the module that its namesake in `without/` stands in for. */
const MODULES: Record<string, string> = {
  swap: 'client/src/places/located.ts',
  'mirror-closer': 'client/src/places/surroundings.ts',
  'zero-point': 'geo/src/place/reading.ts',
  ambiguity: 'match/src/contenders.ts',
  'unknown-argument': 'client/src/arguments/index.ts',
  'claimed-address': 'client/src/verify/verify-name.ts',
  'claimed-coordinates': 'client/src/verify/position.ts',
};

export const GUARDS: string[] = [...Object.keys(STAGES), ...Object.keys(MODULES)];

/** Bundles the server without one guard into `folder`, and gives the path of its bin. */
export async function bundleWithout(guard: string, folder: string): Promise<string> {
  if (!GUARDS.includes(guard)) throw new Error(`"${guard}" is not a guard. These are: ${GUARDS.join(', ')}.`);
  const real = join(ROOT, 'packages', MODULES[guard] ?? 'match/src/stages.ts');
  const standIn = join(ROOT, 'tests/eval/without', `${guard in MODULES ? guard : 'stage'}.ts`);
  const outfile = join(folder, `without-${guard}.mjs`);
  await build({
    entryPoints: [join(ROOT, 'servers/all/src/bin.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
    define: { LEFT_OUT: JSON.stringify(guard) },
    banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
    plugins: [
      {
        name: 'without-guard',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, importer }) =>
            importer !== standIn && resolve(dirname(importer), path) === real ? { path: standIn } : undefined,
          ),
      },
    ],
  });
  return outfile;
}
