import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const SPECIFIER = /(from |import\()(['"])(.+?)\2/g;

/** Where the types of a source file are published, such as `dist/types/client/index.d.ts`. */
const publishedPath = (root: string, source: string): string =>
  join(root, 'dist/types', relative(join(root, 'packages'), source).replace(/[\\/]src\b/, '')).replace(
    /ts$/,
    'd.ts',
  );

/**
 * Publishes the types of `entries` and of what those types import. The package has no dependencies, so they may import
 * only our own files: mark as `@internal` whatever would bring in more.
 */
export function writeDeclarations(root: string, entries: string[]): void {
  const sources = new Set(entries.map((entry) => join(root, entry)));
  for (const source of sources) {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(source, 'utf8'), {
      fileName: source,
      compilerOptions: { stripInternal: true },
    });
    const [problem] = diagnostics;
    if (problem) throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);

    const target = publishedPath(root, source);
    const text = outputText.replace(SPECIFIER, (_, keyword: string, __, specifier: string) => {
      if (!/^(\.|@mcp-2gis\/)/.test(specifier)) throw new Error(`The types of ${source} need ${specifier}.`);
      const imported = realpathSync(createRequire(source).resolve(specifier));
      sources.add(imported);
      const path = relative(dirname(target), publishedPath(root, imported)).replaceAll('\\', '/');
      return `${keyword}'./${path.replace(/d\.ts$/, 'js')}'`;
    });
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
  }
}
