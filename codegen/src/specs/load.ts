import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject } from '../json.ts';
import { SOURCES_FILE } from '../layout.ts';
import { type Mistakes, messageOf, suggest } from '../mistakes.ts';
import { readText, readYaml, type YamlValue } from '../yaml.ts';
import { branchesNamed, branchesOf, describeBranches } from './branches.ts';
import { type Operation, readOperation } from './operation.ts';
import { applyOverlay } from './overlay.ts';
import { plainForm } from './plain-form.ts';
import { isOpenApi3 } from './read-document.ts';
import type { Source } from './sources.ts';

export interface Api {
  source: Source;
  /** As vendored. Empty where it could not be read. */
  spec: JsonObject;
  overlay?: YamlValue;
  /** Those of the source's operations that could be read. */
  operations: Operation[];
}

export function loadApi(root: string, source: Source, mistakes: Mistakes): Api {
  const path = specPath(root, source.name);
  const spec = readYaml(root, path, mistakes);
  if (!spec) return { source, spec: {}, operations: [] };
  const hash = specHash(readText(root, path));
  if (source.sha256 !== undefined && source.sha256 !== hash)
    source.yaml.at('sha256').report(`${path} has changed. If that was meant, set sha256 to ${hash}`);
  const overlay = readOverlay(root, source.name, mistakes);
  return { source, spec: Object(spec.value), overlay, operations: readOperations(source, spec, overlay) };
}

export function readOverlay(root: string, apiName: string, mistakes: Mistakes): YamlValue | undefined {
  const path = overlayPath(apiName);
  return existsSync(join(root, path)) ? readYaml(root, path, mistakes) : undefined;
}

/** By name. An operation that could not be read has been reported, and maps to undefined. */
export type Operations = Map<string, Operation | undefined>;

export function findOperation(name: string, yaml: YamlValue, operations: Operations): Operation | undefined {
  if (operations.has(name)) return operations.get(name);
  return yaml.report(`${SOURCES_FILE} has no operation "${name}". ${suggest(name, [...operations.keys()])}`);
}

export function operationsOf(apis: Api[]): Operations {
  return new Map(
    apis.flatMap(({ source, operations }) =>
      [...source.operations.keys()].map(
        (name) => [name, operations.find((found) => found.name === name)] as const,
      ),
    ),
  );
}

export function specPath(root: string, apiName: string): string {
  const json = `specs/${apiName}/openapi.json`;
  const yaml = `specs/${apiName}/openapi.yaml`;
  return existsSync(join(root, json)) && !existsSync(join(root, yaml)) ? json : yaml;
}

export const overlayPath = (apiName: string): string => `specs/${apiName}/overlay.yaml`;

export function specHash(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** From the document in plain form, as its overlay corrects it. */
export function readOperations(source: Source, spec: YamlValue, overlay?: YamlValue): Operation[] {
  if (!isOpenApi3(spec.value))
    return (
      spec
        .at('openapi')
        .report('Only OpenAPI 3.0 and 3.1 are read. Expected a line such as "openapi: 3.0.3".') ?? []
    );
  const document = plainForm(spec.value);
  if (overlay) applyOverlay(document, overlay);
  return [...source.operations].flatMap(([name, address]) => {
    try {
      return withChosenBranch(readOperation(document, name, String(address.value)), source);
    } catch (error) {
      return address.report(messageOf(error)) ?? [];
    }
  });
}

/** The types, the sandbox and every input then know that branch alone. */
function withChosenBranch(operation: Operation, { branches, yaml }: Source): Operation {
  const { name, body = {} } = operation;
  const branch = branches?.[name];
  if (branch === undefined) return operation;
  const named = branchesNamed(body, branch);
  if (named.length === 1) return { ...operation, body: named[0] };
  const problem = `"${branch}" names ${named.length} branches of the body, and must name one.`;
  return yaml.at('branches', name).report(`${problem} ${describeBranches(branchesOf(body))}`) ?? operation;
}
