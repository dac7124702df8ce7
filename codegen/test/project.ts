import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { HOSTS } from '@mcp-2gis/upstream/config';
import { onTestFinished, vi } from 'vitest';
import { parseDocument } from 'yaml';
import { runCommand } from '../src/commands/index.ts';
import { SHARED_INPUTS_FILE } from '../src/layout.ts';
import { specHash } from '../src/specs/load.ts';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
const { resolve } = createRequire(join(repository, 'package.json'));

const TSX = ['--import', pathToFileURL(resolve('tsx')).href];
export const CLI = [...TSX, join(repository, 'codegen/src/cli.ts')];

export function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

/**
 * Runs a command in this process, which suits all that load no handler. It sees only `env`,
 * never the developer's own key.
 */
export async function command(args, env = {}) {
  const printed = { stdout: '', output: '' };
  vi.spyOn(console, 'error').mockImplementation((text) => (printed.output += `${text}\n`));
  vi.spyOn(console, 'log').mockImplementation((text) => {
    printed.stdout += `${text}\n`;
    console.error(text);
  });
  const own = process.env;
  process.env = env;
  try {
    return { status: await runCommand(args), ...printed };
  } finally {
    process.env = own;
    vi.restoreAllMocks();
  }
}

/** Runs the copy's own `mcp-2gis`, from its sources. */
export const runServer = ({ root }, args, env = {}) =>
  runScript(join(root, 'servers/all/src/bin.ts'), args, env);

export function runScript(path, args, env) {
  return new Promise((done) => {
    execFile(process.execPath, [...TSX, path, ...args], { env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, output: stdout + stderr }),
    );
  });
}

/** A stand-in that gives every request to `otherwise`, until the test ends. `env` points each host at it. */
export async function serve(otherwise) {
  const standIn = await startStandIn({ otherwise });
  onTestFinished(standIn.close);
  const urls = Object.values(HOSTS).map(({ urlVariable }) => [urlVariable, standIn.url]);
  return { ...standIn, env: { ...Object.fromEntries(urls), DGIS_API_KEY: standIn.key } };
}

export const GOOGLE = ['2022-08', '2023-10'].map((date) =>
  join(repository, `../shared/openapi-samples/google-maps-${date}.json`),
);
export const hasGoogle = GOOGLE.every(existsSync);
if (!hasGoogle)
  process.stderr.write('Skipping the tests on the Google Maps samples: ../shared is not on this machine.\n');

const GENERATOR_INPUT = ['specs', 'packages', 'docs', 'package.json', 'tsconfig.base.json'];
/** Enough to read `specs/`, but not to generate. */
export const SPECS = ['specs', dirname(SHARED_INPUTS_FILE)];
export const WITH_SERVERS = [...GENERATOR_INPUT, 'servers'];

const isSource = (path) => !/[/\\](test|\.vite|\.turbo|\.bin)$/.test(path);

/** A temporary copy of the repository's specs and packages, deleted when the test ends. */
export function copyProject(paths = GENERATOR_INPUT) {
  const root = mkdtempSync(join(tmpdir(), 'codegen-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  // pnpm's links are relative, so in the copy they lead to the copied packages.
  for (const path of paths) {
    cpSync(join(repository, path), join(root, path), {
      recursive: true,
      verbatimSymlinks: true,
      filter: isSource,
    });
  }
  symlinkSync(join(repository, 'node_modules'), join(root, 'node_modules'), 'junction');

  const project = {
    root,
    read: (path) => readFileSync(join(root, path), 'utf8'),
    remove: (path) => rmSync(join(root, path), { recursive: true }),
    write(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
    edit(path, change) {
      const document = parseDocument(project.read(path));
      change(document);
      project.write(path, String(document));
    },
    editSpec(api, change) {
      const path = `specs/${api}/openapi.yaml`;
      project.edit(path, change);
      project.edit('specs/sources.yaml', (sources) =>
        sources.setIn([api, 'sha256'], specHash(project.read(path))),
      );
    },
    run: (...args) => node(...CLI, ...args, '--root', root),
    codegen: (...flags) => project.run('generate', ...flags),
    /** Type-checks these files of the client package and what they import, or else all of it. */
    compile(...files) {
      const config = 'packages/client/tsconfig.checked.json';
      const include = files.length > 0 ? files.map((file) => `src/${file}`) : ['src'];
      project.write(config, JSON.stringify({ extends: './tsconfig.json', include }));
      return node(join(repository, 'node_modules/@typescript/native/bin/tsc'), '-p', join(root, config));
    },
  };
  return project;
}
