import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { catalogFile, listingFile } from './emit/catalog.ts';
import { hostsFile } from './emit/hosts.ts';
import { keyChecksFile } from './emit/key-checks.ts';
import { operationFiles } from './emit/operations.ts';
import { type DescribedTool, referenceFile } from './emit/reference.ts';
import { requestSchemasFile } from './emit/request-schemas.ts';
import { firstHandlerFile, stubFile } from './emit/stubs.ts';
import { handlerPath, type OutputFile } from './layout.ts';
import { Mistakes, messageOf } from './mistakes.ts';
import { apiTypes } from './openapi-types/api-types.ts';
import { Output } from './output.ts';
import { loadProject, type Project } from './project.ts';
import type { Api } from './specs/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { importOutput, outputSchema } from './tools/output-schema.ts';

export interface Report {
  /** One line for each mistake. Empty on success. */
  mistakes: string[];
  changed: string[];
}

/** A mistake in `specs/` stops the run before anything is written. */
export async function generate(root: string, { check }: { check: boolean }): Promise<Report> {
  const mistakes = new Mistakes();
  const project = loadProject(root, mistakes);
  if (!project) return { mistakes: mistakes.lines(), changed: [] };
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
    ...tools.filter(({ name }) => !existsSync(join(root, handlerPath(name)))).map(firstHandlerFile),
  ];
  for (const file of files) output.put(file);

  // Handlers import the files above, so their output schemas can be read only now.
  const described = await describeTools(root, tools, mistakes);
  for (const { tool, outputSchema } of described) output.put(listingFile(tool, outputSchema));
  if (described.length === tools.length) {
    output.put(catalogFile(tools));
    output.put(referenceFile(described));
    output.removeOrphans();
  }
  return { mistakes: mistakes.lines(), changed: output.changed };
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
  const usage = usageOf(root, apis, tools, [...typed, ...operationFiles(apis)]);
  return apis.map((api) => (isImported(api) ? requiringOnlyWhatIsRead(api, usage) : api));
}

/** Leaves out, and reports, each tool whose handler does not load or cannot be published. */
async function describeTools(
  root: string,
  tools: ToolDefinition[],
  mistakes: Mistakes,
): Promise<DescribedTool[]> {
  const described: DescribedTool[] = [];
  for (const tool of tools) {
    try {
      const output = await importOutput(root, tool.name);
      described.push({ tool, outputSchema: tool.result === 'picture' ? undefined : outputSchema(output) });
    } catch (error) {
      mistakes.add({ file: handlerPath(tool.name), message: messageOf(error) });
    }
  }
  return described;
}
