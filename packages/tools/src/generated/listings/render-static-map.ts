// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const renderStaticMapListing: ToolListing = {
  name: 'render_static_map',
  title: 'Draw a map',
  description: 'Draw a PNG map fitted to up to 50 numbered markers and a real route through 2-10 places, with a legend.',
  instead: {},
  annotations: { readOnlyHint: true, openWorldHint: true },
  inputSchema: {
    type: 'object',
    properties: {
      markers: { type: 'array', items: { type: 'string' }, maxItems: 50 },
      route_points: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      transport: {
        type: 'string',
        enum: ['driving', 'walking', 'bicycle', 'taxi', 'scooter', 'motorcycle', 'truck', 'emergency'],
      },
      center: { type: 'string' },
      zoom: { type: 'integer', minimum: 1, maximum: 18 },
      width: { type: 'integer', minimum: 120, maximum: 1280 },
      height: { type: 'integer', minimum: 90, maximum: 1280 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    additionalProperties: false,
  },
};
