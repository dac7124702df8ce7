const SERVER = ['node:', '@mcp-2gis/runtime', '@mcp-2gis/tools', '@mcp-2gis/commands', '@mcp-2gis/sandbox'];
const RUNTIME_CONTRACT = ['@mcp-2gis/runtime/failures', '@mcp-2gis/runtime/upstream'];

/**
 * What each package's `src/` may import from the workspace. `node:` stands for Node's own modules: a package
 * without it has no way to the network, the disk or the environment.
 */
export const ALLOWED: Record<string, string[]> = {
  codegen: [
    'node:',
    '@mcp-2gis/sandbox',
    '@mcp-2gis/spelling',
    '@mcp-2gis/runtime/config',
    '@mcp-2gis/runtime/tool',
    '@mcp-2gis/runtime/upstream',
  ],
  'packages/spelling': [],
  'packages/geo': ['@mcp-2gis/spelling'],
  'packages/time': ['@mcp-2gis/spelling'],
  'packages/match': ['@mcp-2gis/geo', '@mcp-2gis/spelling'],
  'packages/runtime': ['node:', '@mcp-2gis/geo/zones', '@mcp-2gis/spelling'],
  'packages/sheets': ['node:'],
  'packages/tours': [],
  'packages/map-view': ['@mcp-2gis/geo'],
  'packages/api': RUNTIME_CONTRACT,
  'packages/tools': [
    ...RUNTIME_CONTRACT,
    '@mcp-2gis/runtime/tool',
    '@mcp-2gis/runtime/guidance',
    '@mcp-2gis/api',
    '@mcp-2gis/geo',
    '@mcp-2gis/geo/outlines',
    '@mcp-2gis/geo/zones',
    '@mcp-2gis/map-view/html',
    '@mcp-2gis/map-view/requests',
    '@mcp-2gis/match',
    '@mcp-2gis/time',
    '@mcp-2gis/tours',
  ],
  'packages/commands': [
    'node:',
    '@mcp-2gis/runtime/command',
    '@mcp-2gis/runtime/config',
    '@mcp-2gis/runtime/upstream',
    '@mcp-2gis/runtime/view',
    '@mcp-2gis/tools/tables',
    '@mcp-2gis/tools/trips',
    '@mcp-2gis/sheets',
    '@mcp-2gis/spelling',
    '@mcp-2gis/time',
  ],
  // It shares no code with the tools, or it could only ever agree with them.
  'packages/sandbox': ['node:'],
  'servers/all': SERVER,
  'servers/geo-search': SERVER,
  'servers/routing': SERVER,
};

/** Libraries that one folder wraps, so that replacing one touches nothing else. */
export const CONFINED: Record<string, string> = {
  '@modelcontextprotocol/sdk': 'packages/runtime/src/mcp/',
  '@modelcontextprotocol/server': 'packages/runtime/src/mcp/',
  '@modelcontextprotocol/ext-apps': 'packages/map-view/src/host/',
  leaflet: 'packages/map-view/src/map/',
  undici: 'packages/runtime/src/upstream/',
  'openapi-fetch': 'packages/api/src/client/',
  'openapi-typescript': 'codegen/src/openapi-types/',
  'ts-morph': 'codegen/src/emit/',
};

/** Each file here stands in for one inner module of the server while the eval runs without a guard. */
export const STAND_INS = 'tests/eval/without/';

export const GENERATOR = '@mcp-2gis/codegen';

/** A cast here would hide a change in the specs from the compiler, and a `try` a failure from the error boundary. */
export const PLAIN_SOURCE: RegExp = /^packages\/tools\/src\/(?!generated\/)/;
