// Who may import what. biome.json holds the rest: no circle of imports, `process`, `fetch`, `any`, cast or `try`.

/** The other packages that each one's `src/` may import. A package that is not named here may import none. */
const MAY_IMPORT = {
  geo: 'spelling',
  time: 'spelling',
  match: 'geo spelling',
  sheets: 'spelling time',
  http: 'upstream',
  api: 'upstream',
  client: 'api geo match sandbox spelling time tours upstream',
  'map-view': 'client geo',
  cli: 'client geo http map-view sheets spelling time upstream',
  runtime: 'client http spelling upstream',
  tools: 'client geo map-view runtime',
  server: 'cli client runtime tools upstream',
};

/** The MCP door. No other package reaches these or an MCP SDK, by any chain of imports. */
const MCP_DOOR = 'runtime tools server';

/** Without Node's own modules, these have no way to the network, the disk or the environment. */
const WITHOUT_NODE = 'api geo map-view match spelling time tools tours';

/** Libraries that one folder wraps, so that replacing one touches nothing else. */
const CONFINED = {
  '@modelcontextprotocol/(sdk|server)': 'packages/runtime/src/mcp/',
  '@modelcontextprotocol/ext-apps': 'packages/map-view/src/host/',
  leaflet: 'packages/map-view/src/map/',
  undici: 'packages/upstream/',
  'openapi-fetch': 'packages/api/src/client/',
  'openapi-typescript': 'codegen/src/emit/',
  'ts-morph': 'codegen/src/emit/',
};

const packages = (names) => `^packages/(${names.replaceAll(' ', '|')})/`;
const SOURCE = '^(codegen|(packages|servers)/[^/]+)/src/';
const MCP_SDK = 'node_modules/@modelcontextprotocol/(sdk|server)/';
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule(
      'only-the-mcp-door-imports-mcp',
      { path: '^packages/[^/]+/src/', pathNot: packages(MCP_DOOR) },
      { path: MCP_SDK, reachable: true },
    ),
    ...Object.entries(MAY_IMPORT).map(([name, others]) =>
      rule(
        `not-for-${name}`,
        { path: `^packages/${name}/src/` },
        { path: '^(packages|servers)/', pathNot: packages(`${name} ${others}`) },
      ),
    ),
    rule(
      'imports-no-other-package',
      { path: '^packages/([^/]+)/src/', pathNot: packages(Object.keys(MAY_IMPORT).join(' ')) },
      { path: '^(packages|servers)/', pathNot: '^packages/$1/' },
    ),
    rule('no-node-modules-here', { path: `${packages(WITHOUT_NODE)}src/` }, { dependencyTypes: ['core'] }),
    ...Object.entries(CONFINED).map(([library, home]) =>
      rule(`only-in-${home}`, { path: SOURCE, pathNot: `^${home}` }, { path: `node_modules/${library}/` }),
    ),
    rule('nothing-imports-the-generator', { pathNot: '^codegen/' }, { path: '^codegen/' }),
    rule(
      'import-a-package-by-its-name',
      // Each file of tests/eval/without stands in for one inner module. The root manifest holds the version.
      { path: '^(codegen|tests|packages/[^/]+|servers/[^/]+)/', pathNot: '^tests/eval/without/' },
      { dependencyTypes: ['local'], pathNot: ['^$1/', '^package.json$'] },
    ),
    rule('not-exported-or-not-installed', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
