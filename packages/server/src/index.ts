// The package's entry `mcp-2gis/server`: an MCP server of our tools and your own.
export type { Tool } from '@mcp-2gis/runtime/tool';
export * as tools from '@mcp-2gis/tools/catalog';
export { defineTool, type ToolContext, type ToolDefinition } from './define-tool.ts';
export type { ServerOptions } from './definition.ts';
export { serve } from './serve.ts';
