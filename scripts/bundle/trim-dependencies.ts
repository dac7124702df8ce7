import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import ts from 'typescript';

function withPureConstants(source: string): string {
  const values = ts
    .createSourceFile('module.js', source, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations[0]?.initializer ?? [])
    .filter(ts.isCallExpression);
  return values.reduceRight(
    (text, { pos, end }) =>
      `${text.slice(0, pos)} /* @__PURE__ */ (() => ${text.slice(pos, end)})()${text.slice(end)}`,
    source,
  );
}

interface Trim {
  file: RegExp;
  /** Of the source that the rewrite was checked against. Any other source stops the build. */
  sha256: string;
  rewrite(source: string): string;
}

/** Each rewrites one file of the MCP SDK, so that the bundle holds and runs only what we use of it. */
const TRIMS: Trim[] = [
  {
    // The SDK imports Ajv even when it is given another validator, as it is here.
    file: /@modelcontextprotocol.sdk.dist.esm.validation.ajv-provider\.js$/,
    sha256: '1893726b2b43d0688e8c37ce48b3c5f87a55eb93ca370433f882ae81c09c491a',
    rewrite: () => 'export class AjvJsonSchemaValidator {}',
  },
  {
    // Building a schema has no side effect, so those of messages that we never see can go.
    file: /@modelcontextprotocol.sdk.dist.esm.types\.js$/,
    sha256: 'fc5fc5b0eab3bfa8d7bef7ec2a88828f56840c096cbe830b82ef31116a319bcd',
    rewrite: withPureConstants,
  },
];

async function trimmed(path: string, { sha256, rewrite }: Trim): Promise<string> {
  const source = await readFile(path, 'utf8');
  const actual = createHash('sha256').update(source).digest('hex');
  if (actual === sha256) return rewrite(source);
  throw new Error(
    `${path} has changed. Check that its rewrite in scripts/bundle/trim-dependencies.ts still holds, then set sha256 to ${actual}.`,
  );
}

export const trimDependencies: Plugin = {
  name: 'trim-dependencies',
  setup(bundler) {
    const unused = new Set(TRIMS);
    for (const trim of TRIMS) {
      bundler.onLoad({ filter: trim.file }, async ({ path }) => {
        unused.delete(trim);
        return { contents: await trimmed(path, trim) };
      });
    }
    bundler.onEnd(() => ({
      errors: [...unused].map(({ file }) => ({ text: `No dependency has ${file}.` })),
    }));

    // Importing one of Node's modules runs all its lazy getters, and so loads others. Requiring it does not.
    bundler.onResolve({ filter: /^node:(process|util)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'required' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};
