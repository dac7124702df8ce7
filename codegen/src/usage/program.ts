import { join, resolve } from 'node:path';
import ts from 'typescript';
import type { OutputFile } from '../layout.ts';

/** The client package as the compiler sees it, with `unwritten` files in place of those on disk. */
export function clientProgram(root: string, unwritten: OutputFile[] = []): ts.Program {
  const folder = join(root, 'packages/client');
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const realRoot = ts.sys.realpath?.(root) ?? root;
  const texts = new Map(
    unwritten.flatMap(({ path, text }) => [root, realRoot].map((base) => [resolve(base, path), text])),
  );
  const host = ts.createCompilerHost(options, true);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.getCurrentDirectory = () => folder;
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  host.fileExists = (path) => texts.has(resolve(path)) || ts.sys.fileExists(path);
  return ts.createProgram(fileNames, options, host);
}

/** What a node loads at run time, if it is an import or a re-export. A lazy `import()` counts too. */
function specifierLoadedBy(node: ts.Node): ts.Expression | undefined {
  if (ts.isImportDeclaration(node)) return node.importClause?.isTypeOnly ? undefined : node.moduleSpecifier;
  if (ts.isExportDeclaration(node)) return node.isTypeOnly ? undefined : node.moduleSpecifier;
  const isLazy = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isLazy ? node.arguments[0] : undefined;
}

/** The file and all that it loads at run time, within its own package. */
export function filesReachedFrom(program: ts.Program, start: ts.SourceFile): Set<ts.SourceFile> {
  const files = new Set([start]);
  for (const file of files) {
    file.forEachChild(function visit(node): void {
      const specifier = specifierLoadedBy(node);
      const isOwn = specifier && ts.isStringLiteralLike(specifier) && specifier.text.startsWith('.');
      const target = isOwn && program.getSourceFile(resolve(file.fileName, '..', specifier.text));
      if (target) files.add(target);
      node.forEachChild(visit);
    });
  }
  return files;
}
