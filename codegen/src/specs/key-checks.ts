import { Ajv } from 'ajv';
import * as z from 'zod';
import { suggest } from '../mistakes.ts';
import type { YamlValue } from '../yaml.ts';
import { entriesOf, readKeys } from '../yaml.ts';
import { type Api, findOperation, operationsOf } from './load.ts';
import { callerParameters, type Operation, parametersShape } from './operation.ts';
import { folded, forAjv } from './shape.ts';

/** A billed service, and the request that shows whether a key reaches it. */
export interface KeyCheck {
  service: string;
  /** Absent where sources.yaml gives the service no request. */
  request?: { operation: string; parts: object };
}

const fields = z.record(z.string(), z.unknown());
const REQUEST_KEYS = { path: fields, query: fields, body: z.unknown() };

const ajv = new Ajv({ allErrors: true, strict: false });

/** One for every service that a spec names and that is not marked `skip`: first those of `key_checks`, in order. */
export function readKeyChecks(section: YamlValue, apis: Api[]): KeyCheck[] {
  const operations = operationsOf(apis);
  const checks = new Map<string, KeyCheck>();
  const skipped = new Set<string>();
  for (const [name, yaml] of entriesOf(section)) {
    const service = apis.find(({ source }) => source.operations.has(name))?.source.service;
    if (yaml.value === 'skip') {
      if (service !== undefined) skipped.add(service);
      continue;
    }
    const operation = findOperation(name, yaml, operations);
    if (!operation || service === undefined) continue;
    if (checks.has(service)) yaml.report(`The service "${service}" has a key check already. Keep one.`);
    checks.set(service, { service, request: { operation: name, parts: readRequest(yaml, operation) } });
  }
  for (const { service } of apis.map(({ source }) => source)) {
    if (service !== undefined && !checks.has(service)) checks.set(service, { service });
  }
  return [...checks.values()].filter(({ service }) => !skipped.has(service));
}

export function checkedOperations(checks: KeyCheck[]): string[] {
  return checks.flatMap(({ request }) => request?.operation ?? []);
}

function readRequest(yaml: YamlValue, operation: Operation): object {
  const written = readKeys(yaml, REQUEST_KEYS);
  const parameters = callerParameters(operation);
  const shapes = {
    path: parametersShape(parameters, 'path'),
    query: parametersShape(parameters, 'query'),
    body: operation.body ?? { properties: {} },
  };
  for (const part of ['path', 'query', 'body'] as const) {
    const known = Object.keys(folded(shapes[part]).properties ?? {});
    for (const [name, field] of entriesOf(yaml.at(part))) {
      if (!known.includes(name))
        field.report(`${operation.name} has no "${name}" in its ${part}. ${suggest(name, known)}`);
    }
    ajv.validate(forAjv(shapes[part]), written[part] ?? {});
    for (const { instancePath, message, params } of ajv.errors ?? []) {
      const path = [part, ...instancePath.split('/').slice(1)];
      const choices = params.allowedValues ? `: ${params.allowedValues.join(', ')}` : '';
      yaml.at(...path).report(`By the spec, ${path.join('.')} ${message}${choices}.`);
    }
  }
  // The type of a request without a body always has `query`.
  return operation.body ? written : { query: {}, ...written };
}
