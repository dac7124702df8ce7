// What a tool, operation or service still lacks. The generator only names these, so that unfinished work still
// generates. A test fails while the repository has any.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt } from './json.ts';
import {
  ALL_SERVER_FILE,
  camelCase,
  LIVE_PROBES_FILE,
  methodPath,
  SANDBOX_ENDPOINTS_FILE,
  SOURCES_FILE,
} from './layout.ts';
import { ALL_PROBES } from './live/check.ts';
import { suggest } from './mistakes.ts';
import type { Project } from './project.ts';
import { importExport } from './project.ts';
import { addressOf } from './specs/operation.ts';
import { allInputs, type ToolDefinition } from './tools/model.ts';
import { type HandledTool, resultFields } from './tools/result-schema.ts';
import { readText } from './yaml.ts';

/** One `file: what to add` for each. */
export async function findGaps(root: string, project: Project, tools: HandledTool[]): Promise<string[]> {
  return [
    ...(await operationGaps(root, project)),
    ...serviceGaps(project),
    ...tools.flatMap((tool) => [
      ...argumentGaps(tool),
      ...resultGaps(tool),
      ...sampleGaps(tool),
      ...serverGaps(root, tool),
    ]),
  ];
}

async function operationGaps(root: string, { apis }: Project): Promise<string[]> {
  const endpoints = await importExport(root, SANDBOX_ENDPOINTS_FILE, 'endpoints');
  return apis
    .flatMap(({ operations }) => operations)
    .flatMap((operation) => {
      const [{ name }, address] = [operation, addressOf(operation)];
      const gaps: string[] = [];
      if (!valueAt(endpoints, [address]))
        gaps.push(`${SANDBOX_ENDPOINTS_FILE}: ${name} has no sandbox endpoint. Add "${address}".`);
      if (!ALL_PROBES.some((probe) => probe.operation === name))
        gaps.push(`${LIVE_PROBES_FILE}: ${name} has no live probe. Add one to PROBES.`);
      return gaps;
    });
}

function serviceGaps({ keyChecks }: Project): string[] {
  return keyChecks
    .filter(({ request }) => !request)
    .map(
      ({ service }) =>
        `${SOURCES_FILE}: doctor cannot check the service "${service}". Add a request under "key_checks".`,
    );
}

function argumentGaps({ file, description, inputs }: ToolDefinition): string[] {
  const all = allInputs(inputs);
  const undescribed = all.filter(([, input]) => !input.description).map(([path]) => path);
  const gaps =
    undescribed.length > 0 ? [`${file}: Give these a "description": ${undescribed.join(', ')}.`] : [];
  for (const [path, { value, description: own = '' }] of all) {
    const limit = value.type === 'array' ? value.maxItems : undefined;
    if (limit && !new RegExp(`\\b${limit}\\b`).test(`${description} ${own}`))
      gaps.push(
        `${file}: Say in a description that ${path} takes up to ${limit}. Some clients hide "maxItems".`,
      );
  }
  return gaps;
}

function resultGaps({ name, resultSchema }: HandledTool): string[] {
  const fields = resultFields(resultSchema);
  if (fields.length === 0)
    return [`${methodPath(name)}: Fill in "output" and "run", then run the generator again.`];
  const undescribed = fields.filter(({ description }) => !description).map(({ path }) => path);
  return undescribed.length > 0
    ? [`${methodPath(name)}: Give these result fields a .describe(): ${undescribed.join(', ')}.`]
    : [];
}

function sampleGaps({ file, sample, resultSchema }: HandledTool): string[] {
  if (!sample) return [`${file}: Add a "sample", for the contract tests and the reference page.`];
  const withoutIndexes = (path: string): string => path.replace(/\[\d*\]|\.length$/g, '');
  const fields = resultFields(resultSchema).map(({ path }) => withoutIndexes(path));
  if (fields.length === 0) return [];
  return Object.keys(sample.gives)
    .map(withoutIndexes)
    .filter((path) => !fields.includes(path) && !/^(source|warnings)\b/.test(path))
    .map((path) => `${file}: The sample gives "${path}", which is no result field. ${suggest(path, fields)}`);
}

function serverGaps(root: string, { name }: ToolDefinition): string[] {
  if (!existsSync(join(root, ALL_SERVER_FILE))) return [];
  const isServed = new RegExp(`\\b${camelCase(name)}\\b`).test(readText(root, ALL_SERVER_FILE));
  return isServed ? [] : [`${ALL_SERVER_FILE}: Add tools.${camelCase(name)} to the list of tools.`];
}
