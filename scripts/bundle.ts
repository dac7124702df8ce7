// Builds the three bins and the library into dist/. They share chunks, and need nothing but Node.
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../package.json';
import { buildPage } from '../packages/map-view/build/page.ts';
import { writeDeclarations } from './bundle/declarations.ts';
import { thirdPartyNotices } from './bundle/notices.ts';
import { startUpInOneChunk, startUpInputs } from './bundle/start-up.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

const SOURCES: Record<keyof typeof manifest.bin, string> = {
  'mcp-2gis': 'servers/all/src/bin.ts',
  'mcp-2gis-geo-search': 'servers/geo-search/src/bin.ts',
  'mcp-2gis-routing': 'servers/routing/src/bin.ts',
};

/** What the package exports, by the name of its file in dist/. */
const LIBRARIES = {
  index: 'packages/client/src/index.ts',
  server: 'packages/server/src/index.ts',
  tours: 'packages/tours/src/public.ts',
};

/** Code that a server must not load before it has listed its tools. */
const LAZY_ONLY =
  /node_modules\/(undici|ajv|jose|@modelcontextprotocol\/server|openapi-fetch)\/|^packages\/(sandbox|api|geo|time|match|map-view\/build)\/|runtime\/src\/(http|telemetry)\/|(mcp\/http|warm-up)\.ts$/;

await rm(join(root, 'dist'), { recursive: true, force: true });
const page = await buildPage();
/** Puts the finished page in place of the module that would build it. */
const withMapPage: Plugin = {
  name: 'map-page',
  setup: (bundler) =>
    bundler.onLoad({ filter: /map-view.build.html\.ts$/ }, () => ({
      contents: `export const html = ${JSON.stringify(page.html)};`,
    })),
};
const plugins = [withMapPage];
const options = {
  absWorkingDir: root,
  entryPoints: { ...SOURCES, ...LIBRARIES },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  // CommonJS dependencies require Node's own modules, and one names its temporary files after its own.
  define: { __filename: 'import.meta.filename' },
  banner: { js: 'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  // The imports that `startUpInOneChunk` adds are only there to steer the splitting.
  logOverride: { 'ignored-bare-import': 'silent' },
} satisfies BuildOptions;
const bins = Object.values(manifest.bin);
const draft = await build({ ...options, plugins, write: false });
const { metafile } = await build({
  ...options,
  plugins: [...plugins, startUpInOneChunk(root, draft.metafile, bins, 'dist/index.js')],
});

for (const bin of bins) {
  const eager = startUpInputs(metafile, bin).filter((input) => LAZY_ONLY.test(input));
  if (eager.length > 0)
    throw new Error(`${bin} loads these at start-up; import them lazily:\n${eager.join('\n')}`);
  await chmod(join(root, bin), 0o755);
}
writeDeclarations(root, Object.values(LIBRARIES));
await writeFile(
  join(root, 'dist', 'THIRD-PARTY-NOTICES.txt'),
  thirdPartyNotices(root, [metafile, page.metafile]),
);
