// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const searchPlacesListing: ToolListing = {
  name: 'search_places',
  title: 'Search for places',
  description: 'Find businesses and places by kind or name. Give `near` or `city`. `total` counts all matches.',
  instead: { geocode_address: 'For an address, use geocode_address.' },
  annotations: { readOnlyHint: true, openWorldHint: true },
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string' },
      near: { type: 'string', description: 'A place. Alone it only ranks; an area is searched whole' },
      radius: { type: 'integer', minimum: 1, maximum: 40000, description: 'Metres' },
      sort: { type: 'string', enum: ['relevance', 'distance', 'rating', 'name'] },
      limit: { type: 'integer', minimum: 1, maximum: 50 },
      page: { type: 'integer', minimum: 1, maximum: 100 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['query'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      center: {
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
      total: { type: 'number' },
      complete: { type: 'boolean' },
      items: {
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
            distance_meters: { type: 'number' },
            rating: { type: 'number' },
          },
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
    required: ['total', 'complete', 'items', 'source'],
  },
};
