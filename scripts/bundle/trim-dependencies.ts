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

/** Each rewrites one file of a pinned dependency, so that the bundle holds and runs only what we use of it. */
const TRIMS: [file: RegExp, rewrite: (source: string) => string][] = [
  // The runtime brings its own validator.
  [/@modelcontextprotocol.sdk.*ajv-provider\.js$/, () => 'export class AjvJsonSchemaValidator {}'],
  // Building a schema has no side effect, so those of messages that we never see can go.
  [/@modelcontextprotocol.sdk.dist.esm.types\.js$/, withPureConstants],
  // Naming these globals loads Node's own copy of undici. We send no form, and the pool writes the headers.
  [/openapi-fetch.dist.index\.mjs$/, (source) => `class Headers extends Map {} class FormData {} ${source}`],
  // The index also loads fetch, WebSocket, caches and mocks. A proxy's tunnel needs `connect`.
  [
    /node_modules.undici.index\.js$/,
    () => `import connect from './lib/api/api-connect.js';
      import Dispatcher from './lib/dispatcher/dispatcher.js';
      Object.assign(Dispatcher.prototype, { connect });
      export { default as Agent } from './lib/dispatcher/agent.js';
      export { default as EnvHttpProxyAgent } from './lib/dispatcher/env-http-proxy-agent.js';`,
  ],
];

export const trimDependencies: Plugin = {
  name: 'trim-dependencies',
  setup(bundler) {
    const unused = new Set(TRIMS.map(([file]) => file));
    for (const [filter, rewrite] of TRIMS) {
      bundler.onLoad({ filter }, async ({ path }) => {
        unused.delete(filter);
        return { contents: rewrite(await readFile(path, 'utf8')) };
      });
    }
    bundler.onEnd(() => ({ errors: [...unused].map((file) => ({ text: `No dependency has ${file}.` })) }));

    // Importing one of Node's modules runs all its lazy getters, and so loads others. Requiring it does not.
    bundler.onResolve({ filter: /^node:(process|util)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'required' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};
