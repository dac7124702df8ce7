import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { type Exit, ROOT, run, tempFolder } from '../support/index.ts';

const PACKAGES = [
  'codegen',
  'tests',
  'servers/all',
  ...['api', 'geo', 'runtime', 'sandbox', 'tools'].map((name) => `packages/${name}`),
];

/** Runs a check on a workspace with our manifests and one small file for each case. */
function checkOf(cases, check) {
  const fileOf = (index) => `${cases[index][0]}/case-${index}.ts`;
  let exit: Exit;

  beforeAll(async () => {
    const { path, close } = await tempFolder();
    for (const file of ['biome.json', '.gitignore', ...PACKAGES.map((folder) => `${folder}/package.json`)]) {
      cpSync(join(ROOT, file), join(path, file));
    }
    for (const [index, [, code]] of cases.entries()) {
      mkdirSync(dirname(join(path, fileOf(index))), { recursive: true });
      writeFileSync(join(path, fileOf(index)), code);
    }
    exit = await check(path);
    return close;
  });

  it('fails', () => expect(exit.code).toBe(1));

  it.for(cases.map(([folder, code, verdict = 'passes'], index) => [folder, code, verdict, index]))(
    '%s: %s → %s',
    ([, , verdict, index]) => {
      const lines = `${exit.stdout}\n${exit.stderr}`
        .split('\n')
        .filter((line) => line.includes(fileOf(index)));
      expect(lines).toEqual(
        verdict === 'passes' ? [] : expect.arrayContaining([expect.stringContaining(verdict)]),
      );
    },
  );
}

describe('the import check', () => {
  checkOf(
    [
      ['packages/tools/src', "import '@mcp-2gis/api';"],
      ['packages/api/src', "import '@mcp-2gis/tools';", 'not allowed'],
      ['packages/api/src/generated', "export * from '@mcp-2gis/geo';", 'not allowed'],
      ['packages/runtime/src', "import type { A } from '@mcp-2gis/api';", 'not allowed'],
      ['packages/tools/src', "await import('@mcp-2gis/runtime');", 'not allowed'],
      ['packages/sandbox/src', "type A = import('@mcp-2gis/geo').Point;", 'not allowed'],
      ['packages/tools/src', "import { env } from 'process';", 'not allowed'],
      ['packages/tools/src', "import 'node:http';", 'not allowed'],
      ['tests', "import '@mcp-2gis/codegen';", 'nothing imports'],
      ['tests', "import '@mcp-2gis/geo/src/links.ts';", 'not among the exports'],
      ['packages/tools/src', "import '../../geo/src/links.ts';", 'outside its package'],
      ['packages/geo/src', "import 'zod';", 'not a dependency'],
      ['packages/runtime/src/mcp', "import '@modelcontextprotocol/sdk/types.js';"],
      ['packages/runtime/src', "import '@modelcontextprotocol/sdk/types.js';", 'belongs in'],
      ['packages/runtime/src/mcp', "import 'undici';", 'belongs in'],
      ['packages/api/src', "import 'openapi-fetch';", 'belongs in'],
      ['codegen/src', "import 'ts-morph';", 'belongs in'],
      ['codegen/src', "import 'openapi-typescript';", 'belongs in'],
      ['packages/tools/src', "const a = ['b'] as const;"],
      ['packages/tools/src', 'const a = b as string;', 'a cast'],
      ['packages/tools/src', 'const a = <string>b;', 'a cast'],
      ['packages/tools/src', 'try { a(); } catch {}', 'try is not allowed'],
    ],
    (path) =>
      run(process.execPath, ['--import', 'tsx', 'scripts/imports/check.ts', path], {
        cwd: ROOT,
        env: process.env,
      }),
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
    ],
    (cwd) => {
      const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
      return run(process.execPath, [biome, 'lint', '--reporter=github', '.'], { cwd, env: process.env });
    },
  );
});
