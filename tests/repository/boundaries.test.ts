import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { type Exit, ROOT, run, tempFolder } from '../support/index.ts';

const CONFIGS = ['biome.json', '.gitignore', '.dependency-cruiser.mjs', 'scripts/no-try.grit'];
const PACKAGES = ['api', 'client', 'geo', 'runtime', 'sandbox', 'tools'];
const LIBRARIES = ['@modelcontextprotocol/sdk', 'undici', 'ts-morph'];

/** Empty packages and libraries, of which the runtime alone imports something: the MCP SDK. */
function makeWorkspace(root) {
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const file of CONFIGS) cpSync(join(ROOT, file), join(root, file));
  for (const name of LIBRARIES) write(`node_modules/${name}/index.js`, '');
  mkdirSync(join(root, 'node_modules/@mcp-2gis'));
  for (const name of PACKAGES) {
    write(`packages/${name}/package.json`, JSON.stringify({ exports: './src/index.ts' }));
    write(`packages/${name}/src/index.ts`, name === 'runtime' ? "import './mcp/sdk.ts';" : '');
    symlinkSync(join(root, 'packages', name), join(root, 'node_modules/@mcp-2gis', name), 'junction');
  }
  write('packages/runtime/src/mcp/sdk.ts', "import '@modelcontextprotocol/sdk';");
  write('codegen/src/cli.ts', '');
  return write;
}

/** Runs a check on a workspace with our rules and one small file for each case. */
function checkOf(cases, check) {
  const fileOf = (index) => `${cases[index][0]}/case-${index}.ts`;
  let exit: Exit;

  beforeAll(async () => {
    const { path, close } = await tempFolder();
    const write = makeWorkspace(path);
    for (const [index, [, code]] of cases.entries()) write(fileOf(index), code);
    exit = await check(path);
    return close;
  });

  it('fails', () => expect(exit.code).toBeGreaterThan(0));

  it.for(cases.map(([folder, code, verdict = 'passes'], index) => [folder, code, verdict, index]))(
    '%s: %s → %s',
    ([, , verdict, index]) => {
      const lines = `${exit.stdout}\n${exit.stderr}`
        .split('\n')
        .filter((line) => line.split('→')[0].includes(fileOf(index)));
      expect(lines).toEqual(
        verdict === 'passes' ? [] : expect.arrayContaining([expect.stringContaining(verdict)]),
      );
    },
  );
}

describe('the import check', () => {
  checkOf(
    [
      ['packages/client/src', "import '@mcp-2gis/api';"],
      ['packages/tools/src', "import '@mcp-2gis/runtime';"],
      ['packages/client/src', "import '@mcp-2gis/runtime';", 'only-the-mcp-door-imports-mcp'],
      ['packages/client/src', "import './case-2.ts';", 'only-the-mcp-door-imports-mcp'],
      ['packages/api/src', "await import('@mcp-2gis/tools');", 'not-for-api'],
      ['packages/api/src/generated', "export * from '@mcp-2gis/geo';", 'not-for-api'],
      ['packages/runtime/src', "import type { A } from '@mcp-2gis/api';", 'not-for-runtime'],
      ['packages/sandbox/src', "type A = import('@mcp-2gis/geo').Point;", 'imports-no-other-package'],
      ['packages/tools/src', "import { env } from 'process';", 'no-node-modules-here'],
      ['tests', "import '../codegen/src/cli.ts';", 'nothing-imports-the-generator'],
      ['tests', "import '@mcp-2gis/geo/src/index.ts';", 'not-exported'],
      ['packages/tools/src', "import '../../geo/src/index.ts';", 'by-its-name'],
      ['packages/runtime/src', "import '@modelcontextprotocol/sdk';", 'only-in-'],
      ['packages/runtime/src/mcp', "import 'undici';", 'only-in-'],
      ['codegen/src', "import 'ts-morph';", 'only-in-'],
    ],
    (cwd) => {
      const cruiser = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
      return run(process.execPath, [cruiser, 'codegen', 'packages', 'tests'], { cwd, env: {} });
    },
  );
});

describe('the linter', () => {
  checkOf(
    [
      ['packages/runtime/src', 'export const a = process.env.HOME;'],
      ['packages/tools/src', 'export const a = process.env.HOME;', 'noRestrictedGlobals'],
      ['packages/api/src', 'export const { env } = process;', 'noRestrictedGlobals'],
      ['packages/tools/src', "await fetch('/');", 'noRestrictedGlobals'],
      ['packages/tools/src', "await globalThis.fetch('/');", 'noRestrictedGlobals'],
      ['packages/tools/src', 'export const a: any = 1;', 'noExplicitAny'],
      ['packages/tools/src', "export type { A } from './case-7.ts';", 'noImportCycles'],
      ['packages/tools/src', "export { b } from './case-6.ts';", 'noImportCycles'],
      ['packages/tools/src', "export const a = ['b'] as const;"],
      ['packages/tools/src', 'export const a = b as string;', 'noUnsafeTypeAssertion'],
      ['packages/tools/src', 'try { a(); } catch {}', 'use attempt()'],
    ],
    (cwd) => {
      const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
      return run(process.execPath, [biome, 'lint', '--reporter=github', '.'], { cwd, env: process.env });
    },
  );
});
