import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Script, type StandIn, startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { binPath, type ServerName, upstreamEnv } from '../support/bins.ts';
import { TOWN } from '../support/town-data.ts';
import { userEnv } from '../support/user-env.ts';
import { type Call, type Peer, type Program, startPeer } from './peer.ts';

export interface Contender extends Program {
  /** Where npm installed it. */
  folder?: string;
  geocode(address: string): Call;
  tenPlaces?: Call;
}

const CACHE = join(homedir(), '.cache', 'mcp-2gis-bench');
const CAFES = `кафе, ${TOWN}`;

export function npmInstall(folder: string, spec: string): void {
  mkdirSync(folder, { recursive: true });
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error "${spec}"`, {
    cwd: folder,
    env: userEnv,
    stdio: ['ignore', 2, 2],
  });
}

function installed(name: string, version: string, entry: string): { folder: string; script: string } {
  const folder = join(CACHE, `${name.replace('/', '-')}-${version}`);
  if (!existsSync(join(folder, 'package-lock.json'))) npmInstall(folder, `${name}@${version}`);
  return { folder, script: join(folder, 'node_modules', name, entry) };
}

/** For a server with no setting for its API's address: a copy of its one file, with the mock's in its place. */
function repointed(rival: ReturnType<typeof installed>, origin: string, host: string): typeof rival {
  const script = rival.script.replace(/\.js$/, '.mocked.js');
  writeFileSync(script, readFileSync(rival.script, 'utf8').replaceAll(origin, `http://${host}`));
  return { ...rival, script };
}

export function ours(name: ServerName, MOCK_HOST: string): Contender {
  return {
    name,
    script: binPath(name),
    env: {
      MOCK_HOST,
      ...upstreamEnv({ url: `http://${MOCK_HOST}`, key: 'be4c4000-5ec2-4e70-9a11-0123456789ab' }),
      DGIS_UNITS_PER_MINUTE: '0',
    },
    geocode: (address) => ['geocode_address', { address }],
    tenPlaces: ['search_places', { query: CAFES, limit: 10 }],
  };
}

/** Runs our server in front of a scripted stand-in, for what no rival is measured on. */
export async function withOursOn<T>(
  script: Script,
  use: (peer: Peer, standIn: StandIn) => Promise<T>,
): Promise<T> {
  const standIn = await startStandIn(script);
  const peer = await startPeer(ours('mcp-2gis', new URL(standIn.url).host));
  return use(peer, standIn).finally(() => Promise.all([peer.close(), standIn.close()]));
}

export const bareRelay = (MOCK_HOST: string): Contender => ({
  name: 'Bare relay',
  script: fileURLToPath(new URL('bare-relay.mjs', import.meta.url)),
  env: { MOCK_HOST },
  geocode: (address) => ['geocode', { address }],
});

export function rivals(MOCK_HOST: string): Record<'amap' | 'google' | 'mapbox', Contender> {
  const amap = installed('@amap/amap-maps-mcp-server', '0.0.8', 'build/index.js');
  const google = installed('@modelcontextprotocol/server-google-maps', '0.6.2', 'dist/index.js');
  return {
    amap: {
      name: 'Amap 0.0.8',
      ...repointed(amap, 'https://restapi.amap.com', MOCK_HOST),
      env: { MOCK_HOST, AMAP_MAPS_API_KEY: 'mock' },
      geocode: (address) => ['maps_geo', { address }],
      tenPlaces: ['maps_text_search', { keywords: CAFES }],
    },
    google: {
      name: 'Google 0.6.2',
      ...repointed(google, 'https://maps.googleapis.com', MOCK_HOST),
      env: { MOCK_HOST, GOOGLE_MAPS_API_KEY: 'mock' },
      geocode: (address) => ['maps_geocode', { address }],
      tenPlaces: ['maps_search_places', { query: CAFES }],
    },
    mapbox: {
      name: 'Mapbox 0.14.0',
      ...installed('@mapbox/mcp-server', '0.14.0', 'dist/esm/index.js'),
      env: { MOCK_HOST, MAPBOX_ACCESS_TOKEN: 'pk.mock.mock', MAPBOX_API_ENDPOINT: `http://${MOCK_HOST}/` },
      geocode: (q) => ['search_and_geocode_tool', { q }],
      tenPlaces: ['search_and_geocode_tool', { q: CAFES }],
    },
  };
}
