import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Faults } from '../faults.ts';
import { isObject, type JsonObject } from '../json.ts';
import { readText, readYaml, type Spot } from '../yaml/spot.ts';
import { inlineRefs } from './inline-refs.ts';
import { type Operation, readOperation } from './operation.ts';
import { applyOverlay } from './overlay.ts';
import { BrokenRef } from './shape.ts';
import { readSources, type Source } from './sources.ts';

export interface Api {
  source: Source;
  /** Those of the source's operations that could be read. */
  operations: Operation[];
}

export function loadApis(root: string, faults: Faults): Api[] | undefined {
  return readSources(root, faults)?.map((source) => {
    const path = specPath(root, source.name);
    const spec = readYaml(root, path, faults);
    if (!spec) return { source, operations: [] };
    const hash = specHash(readText(root, path));
    if (source.sha256 !== undefined && source.sha256 !== hash) {
      source.spot.at('sha256').fault(`${path} has changed. If that was meant, set sha256 to ${hash}`);
    }
    const overlayPath = `specs/${source.name}/overlay.yaml`;
    const overlay = existsSync(join(root, overlayPath)) ? readYaml(root, overlayPath, faults) : undefined;
    return { source, operations: readOperations(source, spec, overlay) };
  });
}

export function specPath(root: string, apiName: string): string {
  const json = `specs/${apiName}/openapi.json`;
  const yaml = `specs/${apiName}/openapi.yaml`;
  return existsSync(join(root, json)) && !existsSync(join(root, yaml)) ? json : yaml;
}

export function specHash(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The document as the generator sees it: inlined, then corrected by its overlay. */
export function effectiveDocument(spec: Spot, overlay?: Spot): JsonObject | undefined {
  if (!isObject(spec.value) || !/^3(\.[01]\b|$)/.test(String(spec.value.openapi))) {
    return spec
      .at('openapi')
      .fault('Only OpenAPI 3.0 and 3.1 are read. Expected a line such as "openapi: 3.0.3".');
  }
  const document = inlineRefs(spec.value);
  if (overlay) applyOverlay(document, overlay);
  return document;
}

export function readOperations(source: Source, spec: Spot, overlay?: Spot): Operation[] {
  const document = effectiveDocument(spec, overlay);
  if (!document) return [];
  return [...source.operations].flatMap(([name, address]) => {
    try {
      return readOperation(document, name, address) ?? [];
    } catch (error) {
      if (!(error instanceof BrokenRef)) throw error;
      return spec.faultAtText(error.ref, error.message) ?? [];
    }
  });
}
