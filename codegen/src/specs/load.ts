import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isObject, type JsonObject } from '../json.ts';
import { SOURCES_FILE } from '../layout.ts';
import { type Mistakes, suggest } from '../mistakes.ts';
import { BrokenRef } from '../schema/reader.ts';
import { readText, readYaml, type YamlValue } from '../yaml/yaml-value.ts';
import { type Operation, readOperation } from './operation.ts';
import { applyOverlay } from './overlay.ts';
import { plainForm } from './plain-form.ts';
import { isOpenApi3 } from './read-document.ts';
import { readSources, type Source } from './sources.ts';

export interface Api {
  source: Source;
  /** As vendored. Empty where it could not be read. */
  spec: JsonObject;
  overlay?: YamlValue;
  /** Those of the source's operations that could be read. */
  operations: Operation[];
  /** Set where sources.yaml still holds one of `OUTGROWN_HASHES`. */
  newHash?: string;
}

/** What version 0.1.0 recorded for the specs that have grown since. A sources.yaml of that version still generates. */
const OUTGROWN_HASHES = new Set([
  '64b88e765a08f883fbe72550f81aedd488b3033e21b42dada71cc7ab91c374a6',
  'd08e9bb4697e4b2957a3fa6ca50bc0e2ed4174a3de7a4cb5537bf1d8cc186a15',
  'df8862e59dfe5bed8d81040a8e40973e6fe9ad498deab94944b4b14c46816851',
]);

export function loadApis(root: string, mistakes: Mistakes): Api[] | undefined {
  return readSources(root, mistakes)?.map((source) => {
    const path = specPath(root, source.name);
    const spec = readYaml(root, path, mistakes);
    if (!spec) return { source, spec: {}, operations: [] };
    const hash = specHash(readText(root, path));
    const { sha256: recorded = hash } = source;
    const isOutgrown = recorded !== hash && OUTGROWN_HASHES.has(recorded);
    if (recorded !== hash && !isOutgrown) {
      source.yaml.at('sha256').report(`${path} has changed. If that was meant, set sha256 to ${hash}`);
    }
    const overlayFile = overlayPath(source.name);
    const overlay = existsSync(join(root, overlayFile)) ? readYaml(root, overlayFile, mistakes) : undefined;
    return {
      source,
      spec: isObject(spec.value) ? spec.value : {},
      overlay,
      operations: readOperations(source, spec, overlay),
      newHash: isOutgrown ? hash : undefined,
    };
  });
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

/** The document as the generator sees it: in plain form, then corrected by its overlay. */
export function effectiveDocument(spec: YamlValue, overlay?: YamlValue): JsonObject | undefined {
  if (!isOpenApi3(spec.value)) {
    return spec
      .at('openapi')
      .report('Only OpenAPI 3.0 and 3.1 are read. Expected a line such as "openapi: 3.0.3".');
  }
  const document = plainForm(spec.value);
  if (overlay) applyOverlay(document, overlay);
  return document;
}

export function readOperations(source: Source, spec: YamlValue, overlay?: YamlValue): Operation[] {
  const document = effectiveDocument(spec, overlay);
  if (!document) return [];
  return [...source.operations].flatMap(([name, address]) => {
    try {
      return readOperation(document, name, address) ?? [];
    } catch (error) {
      if (!(error instanceof BrokenRef)) throw error;
      return spec.reportAtText(error.ref, error.message) ?? [];
    }
  });
}
