// Packs the built server as out/mcp-2gis.mcpb, which Claude Desktop installs in one click.
import { execSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import project from '../package.json';
import { server } from '../servers/all/src/index.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const staged = join(root, 'out', 'mcpb');
const { name, version, description, license, keywords, engines, bin } = project;

const manifest = {
  manifest_version: '0.3',
  ...{ name, version, description, license, keywords },
  author: { name: project.author },
  // The server keeps nothing, but sends what it is asked about to 2GIS.
  privacy_policies: ['https://law.2gis.ru/privacy'],
  compatibility: { runtimes: { node: engines.node } },
  server: {
    type: 'node',
    entry_point: bin['mcp-2gis'],
    mcp_config: {
      command: 'node',
      args: [`\${__dirname}/${bin['mcp-2gis']}`],
      env: { DGIS_API_KEY: `\${user_config.api_key}`, DGIS_ZONES_FILE: `\${user_config.zones_file}` },
    },
  },
  user_config: {
    api_key: {
      type: 'string',
      title: '2GIS API key',
      description: 'Create one at https://platform.2gis.ru',
      required: true,
      sensitive: true,
    },
    zones_file: {
      type: 'file',
      title: 'Your own zones',
      description:
        'A GeoJSON or KML file of delivery zones or the like. Each place then says which of them hold it',
      required: false,
    },
  },
  tools: server.tools.map(({ listing }) => ({ name: listing.name, description: listing.title })),
};

rmSync(staged, { recursive: true, force: true });
for (const path of ['dist', 'LICENSE']) cpSync(join(root, path), join(staged, path), { recursive: true });
writeFileSync(join(staged, 'manifest.json'), JSON.stringify(manifest, null, 2));
writeFileSync(join(staged, 'package.json'), JSON.stringify({ name, version, type: 'module' }));
// It validates the manifest before it packs.
execSync(`npx --yes @anthropic-ai/mcpb@2.1.2 pack mcpb ${name}.mcpb`, {
  cwd: join(root, 'out'),
  stdio: 'inherit',
});
rmSync(staged, { recursive: true });
