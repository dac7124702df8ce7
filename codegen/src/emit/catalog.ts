import type { PublishedSchema, ToolListing } from '@mcp-2gis/runtime/tool';
import { type OutputFile, TOOLS_FOLDER } from '../layout.ts';
import { camelCase, kebabCase } from '../names.ts';
import { inputSchema } from '../tools/input-schema.ts';
import type { ToolDefinition } from '../tools/model.ts';
import { literal, objectCode } from './code.ts';
import { exportConst, generatedFile, importNames, importTypes } from './source-file.ts';

export function listingFile(tool: ToolDefinition, outputSchema: PublishedSchema | undefined): OutputFile {
  const { name, title, description, instead, annotations, _meta } = tool;
  const listing: ToolListing = {
    name,
    title,
    description,
    instead,
    annotations,
    inputSchema: inputSchema(tool.inputs),
    outputSchema,
    _meta,
  };
  return generatedFile(`${TOOLS_FOLDER}/listings/${kebabCase(name)}.ts`, [
    importTypes('@mcp-2gis/runtime/tool', ['ToolListing']),
    exportConst(`${camelCase(name)}Listing`, literal(listing), 'ToolListing'),
  ]);
}

export function catalogFile(tools: ToolDefinition[]): OutputFile {
  return generatedFile(`${TOOLS_FOLDER}/catalog.ts`, [
    importTypes('@mcp-2gis/runtime/tool', ['Tool']),
    ...tools.map(({ name }) =>
      importNames(`./listings/${kebabCase(name)}.ts`, [`${camelCase(name)}Listing`]),
    ),
    ...tools.map(({ name }) => {
      const load = `async () => (await import('../handlers/${kebabCase(name)}.ts')).default`;
      return exportConst(camelCase(name), objectCode({ listing: `${camelCase(name)}Listing`, load }), 'Tool');
    }),
  ]);
}
