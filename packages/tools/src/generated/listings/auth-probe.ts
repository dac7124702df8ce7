// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const authProbeListing: ToolListing = {
  name: 'auth_probe',
  title: 'Check the 2GIS key',
  description: 'Show which 2GIS services the key reaches. Spends quota; use only after a key error.',
  instead: {},
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: { type: 'object', properties: {}, additionalProperties: false },
  outputSchema: {
    type: 'object',
    properties: {
      services: {
        type: 'array',
        items: {
          type: 'object',
          properties: { service: { type: 'string' }, status: { type: 'string' }, message: { type: 'string' } },
          required: ['service', 'status'],
        },
      },
      source: { type: 'string', enum: ['2GIS', 'sandbox'] },
      warnings: {
        type: 'array',
        items: {
          type: 'object',
          properties: { code: { type: 'string' }, message: { type: 'string' } },
          required: ['code', 'message'],
        },
      },
    },
    required: ['services', 'source'],
  },
};
