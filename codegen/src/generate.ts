import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { apiTypes } from './emit/api-types.ts';
import { catalogFile, listingFile } from './emit/catalog.ts';
import { methodsFile, typesFile } from './emit/library.ts';
import { operationFiles } from './emit/operations.ts';
import { referenceFile, warningsPage } from './emit/reference.ts';
import { firstMethodFile, stubFile } from './emit/stubs.ts';
import { hostsFile, keyChecksFile, requestSchemasFile, samplesFile } from './emit/tables.ts';
import { findGaps } from './gaps.ts';
import { methodPath, type OutputFile, WARNING_CODES_FILE } from './layout.ts';
import { Mistakes, messageOf } from './mistakes.ts';
import { Output } from './output.ts';
import { importExport, loadProject, type Project } from './project.ts';
import type { Api } from './specs/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { type HandledTool, loadMethod } from './tools/result-schema.ts';

export interface Report {
  /** One line for each mistake. Empty on success. */
  mistakes: string[];
  /** One line for each thing that is still lacking. These stop nothing. */
  gaps: string[];
  changed: string[];
}

const WARNING_TOPICS = z.record(z.string(), z.record(z.string(), z.string()));

/** A mistake in `specs/` stops the run before anything is written. */
export async function generate(root: string, { check }: { check: boolean }): Promise<Report> {
  const mistakes = new Mistakes();
  const project = loadProject(root, mistakes);
  if (!project) return { mistakes: mistakes.lines(), gaps: [], changed: [] };
  const { apis, hosts, keyChecks, tools } = project;

  const output = new Output(root, check, mistakes);
  const typed = [
    ...(await Promise.all(apis.map(apiTypes))),
    hostsFile(hosts),
    keyChecksFile(keyChecks),
    ...tools.map(stubFile),
  ];
  const files = [
    ...typed,
    ...operationFiles(await withLenientReplies(root, project, typed)),
    requestSchemasFile(apis),
    ...tools.filter(({ name }) => !existsSync(join(root, methodPath(name)))).map(firstMethodFile),
  ];
  for (const file of files) output.put(file);

  // Methods import the files above, so they can be loaded only now.
  const handled = await loadMethods(root, tools, mistakes);
  for (const tool of handled) output.put(listingFile(tool));
  if (handled.length < tools.length) return { mistakes: mistakes.lines(), gaps: [], changed: output.changed };

  const warnings = WARNING_TOPICS.parse(await importExport(root, WARNING_CODES_FILE, 'WARNINGS'));
  for (const file of [
    catalogFile(root, tools),
    methodsFile(handled),
    typesFile(handled),
    samplesFile(tools),
    referenceFile(handled),
    warningsPage(warnings),
  ])
    output.put(file);
  output.removeOrphans();
  return {
    mistakes: mistakes.lines(),
    gaps: await findGaps(root, project, handled),
    changed: output.changed,
  };
}

/** A transcribed spec requires only what we read already, so the slow analysis runs only for imported ones. */
async function withLenientReplies(
  root: string,
  { apis, tools }: Project,
  typed: OutputFile[],
): Promise<Api[]> {
  const isImported = ({ source }: Api): boolean => source.origin === 'upstream';
  if (!apis.some(isImported)) return apis;
  const { requiringOnlyWhatIsRead, usageOf } = await import('./usage/usage.ts');
  const usage = usageOf(root, apis.filter(isImported), tools, [...typed, ...operationFiles(apis)]);
  return apis.map((api) => (isImported(api) ? requiringOnlyWhatIsRead(api, usage) : api));
}

/** Leaves out, and reports, each tool whose method does not load or cannot be published. */
async function loadMethods(
  root: string,
  tools: ToolDefinition[],
  mistakes: Mistakes,
): Promise<HandledTool[]> {
  const handled: HandledTool[] = [];
  for (const tool of tools) {
    try {
      handled.push(await loadMethod(root, tool));
    } catch (error) {
      mistakes.add({ file: methodPath(tool.name), message: messageOf(error) });
    }
  }
  return handled;
}
