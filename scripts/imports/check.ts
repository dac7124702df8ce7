// Checks the direction of imports. biome.json holds the rest: no circle of imports, `process`, `fetch` or `any`.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { ALLOWED, CONFINED, GENERATOR, PLAIN_SOURCE, STAND_INS } from './rules.ts';
import { type Package, readWorkspace } from './workspace.ts';

const [root = '.'] = process.argv.slice(2);
const workspace = readWorkspace(root);

function importViolation(owner: Package, file: string, specifier: string): string | undefined {
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    // The root manifest holds the version.
    const isOwn = target.startsWith(`${owner.folder}/`) || target === 'package.json';
    return isOwn || file.startsWith(STAND_INS) ? undefined : 'reaches outside its package';
  }
  const library = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const sibling = workspace.find(({ name }) => name === library);
  if (library === GENERATOR) return 'is the generator, which nothing imports';
  if (sibling && !sibling.entries.includes(specifier)) return `is not among the exports of ${library}`;
  if (!file.startsWith(`${owner.folder}/src/`)) return undefined;

  if (sibling || isBuiltin(specifier)) {
    const isAllowed = ALLOWED[owner.folder]?.includes(sibling ? specifier : 'node:');
    return isAllowed ? undefined : `is not allowed in ${owner.folder}`;
  }
  const home = CONFINED[library];
  if (home && !file.startsWith(home)) return `belongs in ${home} alone`;
  return owner.dependencies.includes(library) ? undefined : `is not a dependency of ${owner.name}`;
}

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  return ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword
    ? node.arguments[0]
    : undefined;
}

function violationOf(owner: Package, file: string, node: ts.Node): string | undefined {
  const specifier = specifierOf(node);
  if (specifier && ts.isStringLiteralLike(specifier)) {
    const violation = importViolation(owner, file, specifier.text);
    return violation && `"${specifier.text}" ${violation}`;
  }
  if (!PLAIN_SOURCE.test(file)) return undefined;
  if (ts.isTryStatement(node)) return 'try is not allowed here: let the failure through, or use attempt()';
  const isCast = ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type);
  return isCast ? 'a cast is not allowed here: narrow the value, or correct the spec' : undefined;
}

const violations: string[] = [];
for (const owner of workspace) {
  for (const file of owner.files) {
    const source = ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest);
    source.forEachChild(function visit(node): void {
      const violation = violationOf(owner, file, node);
      if (violation)
        violations.push(
          `${file}:${source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1}: ${violation}`,
        );
      node.forEachChild(visit);
    });
  }
}

if (violations.length > 0) {
  console.error(`${violations.join('\n')}\n\nThe rules are in scripts/imports/rules.ts.`);
  process.exitCode = 1;
} else {
  console.log(`The imports of ${workspace.flatMap(({ files }) => files).length} files follow the rules.`);
}
