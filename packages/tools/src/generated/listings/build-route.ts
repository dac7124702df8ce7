// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const buildRouteListing: ToolListing = {
  name: 'build_route',
  title: 'Build a route',
  description: 'Distance, time and directions through 2-10 places in order (5 on foot). A place is an address, a name, a ref, a 2GIS link or lat=..,lon=..; never guess coordinates.',
  instead: { render_static_map: 'To draw it, use render_static_map.' },
  annotations: { readOnlyHint: true, openWorldHint: true },
  inputSchema: {
    type: 'object',
    properties: {
      points: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      transport: {
        type: 'string',
        enum: ['driving', 'walking', 'bicycle', 'taxi', 'scooter', 'motorcycle', 'truck', 'emergency'],
      },
      alternatives: { type: 'integer', minimum: 0, maximum: 5 },
      include_steps: { type: 'boolean' },
      include_geometry: { type: 'boolean' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['points'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      points: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            ref: { type: 'string' },
            name: { type: 'string' },
            address: { type: 'string' },
            coordinates: {
              type: 'object',
              properties: { lat: { type: 'number' }, lon: { type: 'number' } },
              required: ['lat', 'lon'],
            },
            match: {
              type: 'string',
              enum: [
                'exact',
                'street',
                'area',
                'house_variant',
                'other_house',
                'other_city',
                'similar_name',
                'coordinates',
                'unverified',
              ],
            },
            address_distance_meters: { type: 'number' },
            settled_by: { type: 'string', enum: ['city', 'other_places'] },
          },
          required: ['match'],
        },
      },
      transport: { type: 'string' },
      link: { type: 'string' },
      routes: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            distance_meters: { type: 'number' },
            duration_seconds: { type: 'number' },
            steps: {
              type: 'array',
              items: {
                type: 'object',
                properties: {
                  instruction: { type: 'string' },
                  street: { type: 'string' },
                  distance_meters: { type: 'number' },
                  duration_seconds: { type: 'number' },
                },
              },
            },
            geometry: {
              type: 'object',
              properties: {
                type: { type: 'string', enum: ['LineString'] },
                coordinates: { type: 'array', items: { type: 'array', items: { type: 'number' } } },
              },
              required: ['type', 'coordinates'],
            },
          },
          required: ['distance_meters', 'duration_seconds'],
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
    required: ['points', 'transport', 'link', 'routes', 'source'],
  },
};
