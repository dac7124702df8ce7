// The package's entry `mcp-2gis/server`: an MCP server of our tools and your own.
/** @public */
export type { Tool } from '@mcp-2gis/runtime/tool';
export * as tools from '@mcp-2gis/tools/catalog';
/** @public */
export { defineTool, type ToolContext, type ToolDefinition } from './define-tool.ts';
export type { ServerOptions } from './definition.ts';
export { serve } from './serve.ts';
