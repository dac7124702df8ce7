// Builds the three bins into dist/. They share chunks, and need nothing but Node.
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Metafile } from 'esbuild';
import manifest from '../package.json';
import { buildPage } from '../packages/map-view/build/page.ts';
import { withMapPage } from './bundle/map-page.ts';
import { thirdPartyNotices } from './bundle/notices.ts';
import { trimDependencies } from './bundle/trim-dependencies.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

const SOURCES: Record<keyof typeof manifest.bin, string> = {
  'mcp-2gis': 'servers/all/src/bin.ts',
  'mcp-2gis-geo-search': 'servers/geo-search/src/bin.ts',
  'mcp-2gis-routing': 'servers/routing/src/bin.ts',
};

/** Code that a server must not load before it has listed its tools. */
const LAZY_ONLY =
  /node_modules\/(undici|ajv|jose|@modelcontextprotocol\/server|openapi-fetch)\/|^packages\/(sandbox|api|geo|match|map-view\/build)\/|runtime\/src\/(http|telemetry)\/|(mcp\/http|warm-up)\.ts$/;

function startupInputs(outputs: Metafile['outputs'], bin: string): string[] {
  const files = new Set([bin]);
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? []) {
      if (kind === 'import-statement' && !external) files.add(path);
    }
  }
  return [...files].flatMap((file) => Object.keys(outputs[file]?.inputs ?? {}));
}

await rm(join(root, 'dist'), { recursive: true, force: true });
const page = await buildPage();
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: SOURCES,
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  plugins: [trimDependencies, withMapPage(page.html)],
  // CommonJS dependencies require Node's own modules.
  banner: { js: 'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});

for (const bin of Object.values(manifest.bin)) {
  const eager = startupInputs(metafile.outputs, bin).filter((input) => LAZY_ONLY.test(input));
  if (eager.length > 0)
    throw new Error(`${bin} loads these at start-up; import them lazily:\n${eager.join('\n')}`);
  await chmod(join(root, bin), 0o755);
}
await writeFile(
  join(root, 'dist', 'THIRD-PARTY-NOTICES.txt'),
  thirdPartyNotices(root, [metafile, page.metafile]),
);
