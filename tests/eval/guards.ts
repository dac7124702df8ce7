import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../support/bins.ts';

type Patch = [file: string, from: string, to: string];

const PLACES = 'packages/tools/src/places';

/** The edit that takes each guard out of the source. The product has no such switches. */
export const GUARDS: Record<string, Patch> = {
  swap: [`${PLACES}/located.ts`, 'if (found?.mirror) return', 'if (false) return'],
  'mirror-closer': [`${PLACES}/outlying-points.ts`, 'mirror && isMirrorCloser(', 'false && isMirrorCloser('],
  'zero-point': ['packages/geo/src/place/reading.ts', 'point.lat === 0 && point.lon === 0', 'false'],
  house: [`${PLACES}/evidence/address.ts`, "houses === 'different' || precision === 'near'", 'false'],
  block: ['packages/geo/src/address/house.ts', ": 'variant';", ": 'same';"],
  town: [`${PLACES}/evidence/judge.ts`, 'isSameArea(area, town)', 'true'],
  spelling: [`${PLACES}/evidence/words.ts`, " && relation !== 'typo'", ''],
  'street-kind': [`${PLACES}/evidence/address.ts`, 'asked.streetKind === found.streetKind', 'true'],
  'street-gender': [`${PLACES}/evidence/street-name.ts`, 'if (!clash)', 'if (true)'],
  street: [
    `${PLACES}/evidence/address.ts`,
    'const street = compareStreets(asked, found, stray, unasked);',
    "const street = 'agrees'; stray = [];",
  ],
  name: [`${PLACES}/evidence/name.ts`, 'return { match, unasked:', "return { match: 'exact', unasked:"],
  ambiguity: [`${PLACES}/located.ts`, 'if (rival) return', 'if (false) return'],
  'unknown-argument': [
    'packages/runtime/src/intake/normalize.ts',
    'path.length > 0 || !INJECTED_KEYS.has(key)',
    'false',
  ],
  'claimed-address': ['packages/tools/src/verify/verify-name.ts', 'isAtAddress(chosen)', 'true'],
  'claimed-coordinates': [
    'packages/tools/src/verify/position.ts',
    '!claimed || isClose(item.point, claimed)',
    'true',
  ],
};

/** Bundles the server without one guard into `folder`, and gives the path of its bin. */
export async function bundleWithout(guard: string, folder: string): Promise<string> {
  const patch = GUARDS[guard];
  if (!patch) throw new Error(`"${guard}" is not a guard. These are: ${Object.keys(GUARDS).join(', ')}.`);
  const [file, from, to] = patch;
  const path = join(ROOT, file);
  const pieces = (await readFile(path, 'utf8')).split(from);
  if (pieces.length !== 2) throw new Error(`The patch for "${guard}" must fit ${file} exactly once: ${from}`);

  const outfile = join(folder, `without-${guard}.mjs`);
  await build({
    entryPoints: [join(ROOT, 'servers/all/src/bin.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
    banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
    plugins: [
      {
        name: 'without-guard',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.ts$/ }, (loaded) =>
            loaded.path === path ? { contents: pieces.join(to), loader: 'ts' } : undefined,
          ),
      },
    ],
  });
  return outfile;
}
