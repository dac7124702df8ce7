import { fileURLToPath } from 'node:url';
import { build, type Metafile } from 'esbuild';

const MAX_BYTES = 500_000;

/** The whole view as one HTML document. The paths in `metafile` start at the repository's root. */
export async function buildPage(): Promise<{ html: string; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(new URL('../../..', import.meta.url)),
    entryPoints: { script: 'packages/map-view/src/main.ts', style: 'packages/map-view/src/styles/index.css' },
    outdir: 'page',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    charset: 'utf8',
    legalComments: 'inline',
    // They are Leaflet's default marker and layer control, which the page does not show.
    loader: { '.png': 'empty' },
    metafile: true,
  });
  const [script, style] = ['.js', '.css'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  const html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>2GIS</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body><script type="module">${script}</script></body>
</html>
`;
  const bytes = Buffer.byteLength(html);
  if (bytes > MAX_BYTES) throw new Error(`The map's page has ${bytes} bytes. Keep it within ${MAX_BYTES}.`);
  return { html, metafile };
}
