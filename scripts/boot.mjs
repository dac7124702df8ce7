// Runs a project command for someone who has only Node and npm: fetches the pinned pnpm, installs, then runs it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [command, ...args] = process.argv.slice(2);
const startedByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

// `pnpm install` runs the root "prepare" too, which would recurse.
if (command === 'prepare' && startedByPnpm) process.exit(0);

const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
const STDERR = 2;

function run(program, programArgs, { stdout = 'inherit', shell = false } = {}) {
  const { status } = spawnSync(program, programArgs, {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' },
    stdio: ['ignore', stdout, 'inherit'],
    shell,
  });
  if (status !== 0) process.exit(status ?? 1);
}

function pnpm(pnpmArgs, stdout) {
  run('npx', ['--yes', packageManager, ...pnpmArgs], { stdout, shell: process.platform === 'win32' });
}

const turbo = (tasks, stdout) => pnpm(['exec', 'turbo', 'run', ...tasks], stdout);
const node = (path, ...words) => run(process.execPath, [`node_modules/${path}`, ...words]);
const script = (path, ...words) => run(process.execPath, ['--import', 'tsx', path, ...words, ...args]);
// Set-up output goes to stderr, so that stdout holds only the command's own.
const build = () => turbo(['bundle', '--output-logs=errors-only'], STDERR);

function afterBuild(path) {
  build();
  script(path);
}

const commands = {
  prepare: build,
  build,
  test: () => turbo(['test']),
  'test:install': () => pnpm(['--filter', '@mcp-2gis/tests', 'run', 'test:install']),
  demo: () => afterBuild('tests/demo/demo.ts'),
  'demo:map': () => afterBuild('tests/demo/map.ts'),
  bench: () => afterBuild('tests/bench/bench.ts'),
  eval: () => afterBuild('tests/eval/eval.ts'),
  'pack:mcpb': () => afterBuild('scripts/mcpb.ts'),
  typecheck() {
    // The page has a program of its own, so that nothing else sees a browser's globals.
    for (const project of ['.', 'packages/map-view']) node('@typescript/native/bin/tsc', '-p', project);
  },
  codegen: () => script('codegen/src/cli.ts', 'generate'),
  'specs:diff': () => script('codegen/src/cli.ts', 'diff'),
  'specs:drift': () => script('codegen/src/cli.ts', 'drift'),
  'specs:notes': () => script('codegen/src/cli.ts', 'notes'),
  'specs:import': () => script('codegen/src/cli.ts', 'import'),
  'contract:live': () => script('codegen/src/cli.ts', 'live'),
};

/** pnpm keeps a copy of the lockfile that it last installed. */
function isInstalled() {
  const [wanted, installed] = [`${root}pnpm-lock.yaml`, `${root}node_modules/.pnpm/lock.yaml`];
  return existsSync(installed) && readFileSync(installed, 'utf8') === readFileSync(wanted, 'utf8');
}

// npm runs "prepare" after an install of its own, which knows nothing of the workspace.
if (command === 'prepare' || !isInstalled()) {
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], STDERR);
}
commands[command]();
