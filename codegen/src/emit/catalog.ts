import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolListing } from '@mcp-2gis/runtime/tool';
import { camelCase, kebabCase, type OutputFile, TOOLS_FOLDER } from '../layout.ts';
import { inputSchema } from '../tools/input-schema.ts';
import type { ToolDefinition } from '../tools/model.ts';
import { type HandledTool, outputSchema } from '../tools/result-schema.ts';
import { literal, objectCode } from './code.ts';
import { exportConst, generatedFile, importNames, importTypes } from './source-file.ts';

export function listingFile(tool: HandledTool): OutputFile {
  const { name, title, description, advice, instead, annotations, _meta } = tool;
  const listing: ToolListing = {
    name,
    title,
    description: advice ? `${description} ${advice}` : description,
    instead,
    annotations,
    inputSchema: inputSchema(tool.inputs),
    outputSchema: tool.result === 'picture' ? undefined : outputSchema(tool.resultSchema),
    _meta,
  };
  return generatedFile(`${TOOLS_FOLDER}/listings/${kebabCase(name)}.ts`, [
    importTypes('@mcp-2gis/runtime/tool', ['ToolListing']),
    exportConst(`${camelCase(name)}Listing`, literal(listing), 'ToolListing'),
  ]);
}

/** A tool has a handler of its own only where the usual fitting of its result would not do. */
export function catalogFile(root: string, tools: ToolDefinition[]): OutputFile {
  return generatedFile(`${TOOLS_FOLDER}/catalog.ts`, [
    importTypes('@mcp-2gis/runtime/tool', ['Tool']),
    ...tools.map(({ name }) =>
      importNames(`./listings/${kebabCase(name)}.ts`, [`${camelCase(name)}Listing`]),
    ),
    ...tools.map(({ name }) => {
      const handler = `../fitting/${kebabCase(name)}.ts`;
      const method = `(await import('@mcp-2gis/client/methods/${kebabCase(name)}')).default`;
      const load = existsSync(join(root, TOOLS_FOLDER, handler))
        ? `async () => (await import('${handler}')).default`
        : `async () => (await import('../handler.ts')).handlerOf(${method})`;
      return exportConst(camelCase(name), objectCode({ listing: `${camelCase(name)}Listing`, load }), 'Tool');
    }),
  ]);
}
