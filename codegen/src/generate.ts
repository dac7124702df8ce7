import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { catalogFile, listingFile } from './emit/catalog.ts';
import { operationFiles } from './emit/operations.ts';
import { type DescribedTool, referenceFile } from './emit/reference.ts';
import { requestSchemasFile } from './emit/request-schemas.ts';
import { exportedNames } from './emit/source-file.ts';
import { firstHandlerFile, stubFile } from './emit/stubs.ts';
import { Faults, messageOf } from './faults.ts';
import { handlerPath, SHARED_INPUTS_FILE } from './layout.ts';
import { apiTypes } from './openapi-types/api-types.ts';
import { Output } from './output.ts';
import { loadApis } from './specs/load.ts';
import { loadTools } from './tools/load.ts';
import type { ToolDefinition } from './tools/model.ts';
import { importOutput, outputSchema } from './tools/output-schema.ts';
import { readText } from './yaml/spot.ts';

export interface Report {
  /** One line for each mistake. Empty on success. */
  faults: string[];
  changed: string[];
}

/** A mistake in `specs/` stops the run before anything is written. */
export async function generate(root: string, { check }: { check: boolean }): Promise<Report> {
  const faults = new Faults();
  const apis = loadApis(root, faults);
  const shared = existsSync(join(root, SHARED_INPUTS_FILE))
    ? exportedNames(readText(root, SHARED_INPUTS_FILE))
    : [];
  const tools = apis && loadTools(root, apis, shared, faults);
  if (!apis || !tools || faults.any) return { faults: faults.lines(), changed: [] };

  const output = new Output(root, check, faults);
  const files = [
    ...(await Promise.all(apis.map(apiTypes))),
    ...operationFiles(apis),
    requestSchemasFile(apis),
    ...tools.map(stubFile),
    ...tools.filter(({ name }) => !existsSync(join(root, handlerPath(name)))).map(firstHandlerFile),
  ];
  for (const file of files) output.put(file);

  // Handlers import the files above, so their output schemas can be read only now.
  const described = await describeTools(root, tools, faults);
  for (const { tool, outputSchema } of described) output.put(listingFile(tool, outputSchema));
  if (described.length === tools.length) {
    output.put(catalogFile(tools));
    output.put(referenceFile(described));
    output.removeOrphans();
  }
  return { faults: faults.lines(), changed: output.changed };
}

/** Leaves out, and reports, each tool whose handler does not load or cannot be published. */
async function describeTools(
  root: string,
  tools: ToolDefinition[],
  faults: Faults,
): Promise<DescribedTool[]> {
  const described: DescribedTool[] = [];
  for (const tool of tools) {
    try {
      const output = await importOutput(root, tool.name);
      described.push({ tool, outputSchema: tool.result === 'picture' ? undefined : outputSchema(output) });
    } catch (error) {
      faults.add({ file: handlerPath(tool.name), message: messageOf(error) });
    }
  }
  return described;
}
