import {
  type ImportDeclarationStructure,
  IndentationText,
  NewLineKind,
  Project,
  QuoteKind,
  type StatementStructures,
  StructureKind,
  type TypeAliasDeclarationStructure,
  VariableDeclarationKind,
  type VariableStatementStructure,
} from 'ts-morph';
import { GENERATED_NOTICE, type OutputFile } from '../layout.ts';

const project = new Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  manipulationSettings: {
    indentationText: IndentationText.TwoSpaces,
    newLineKind: NewLineKind.LineFeed,
    quoteKind: QuoteKind.Single,
  },
});

/** A false entry is skipped. */
export type Statements = (StatementStructures | string | false)[];

export function sourceFile(path: string, statements: Statements): OutputFile {
  const file = project.createSourceFile(path, { statements: statements.filter((entry) => entry !== false) });
  file.formatText({ indentSize: 2 });
  const text = file.getFullText();
  project.removeSourceFile(file);
  return { path, text };
}

export function generatedFile(path: string, statements: Statements): OutputFile {
  return sourceFile(path, [`// ${GENERATED_NOTICE}`, ...statements]);
}

/** The names of the values that a module exports, found without running it. */
export function exportedNames(text: string): string[] {
  const file = project.createSourceFile('module.ts', text);
  const declared = file.getVariableStatements().filter((statement) => statement.hasExportKeyword());
  const names = [
    ...declared.flatMap((statement) => statement.getDeclarations().map((variable) => variable.getName())),
    ...file
      .getExportDeclarations()
      .flatMap((declaration) => declaration.getNamedExports())
      .map((specifier) => specifier.getAliasNode()?.getText() ?? specifier.getName()),
  ];
  project.removeSourceFile(file);
  return names;
}

export function importNames(
  moduleSpecifier: string,
  namedImports: string[],
): ImportDeclarationStructure | false {
  return namedImports.length > 0 && { kind: StructureKind.ImportDeclaration, moduleSpecifier, namedImports };
}

export function importTypes(moduleSpecifier: string, namedImports: string[]): ImportDeclarationStructure {
  return { kind: StructureKind.ImportDeclaration, moduleSpecifier, namedImports, isTypeOnly: true };
}

export function importAll(moduleSpecifier: string, namespaceImport: string): ImportDeclarationStructure {
  return { kind: StructureKind.ImportDeclaration, moduleSpecifier, namespaceImport };
}

export function exportType(name: string, type: string): TypeAliasDeclarationStructure {
  return { kind: StructureKind.TypeAlias, isExported: true, name, type, leadingTrivia: '\n' };
}

export function exportConst(name: string, initializer: string, type?: string): VariableStatementStructure {
  return {
    kind: StructureKind.VariableStatement,
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [{ name, type, initializer }],
    leadingTrivia: '\n',
  };
}
