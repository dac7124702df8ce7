// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const geocodeAddressListing: ToolListing = {
  name: 'geocode_address',
  title: 'Geocode an address',
  description: 'Find an address or a named place. Check `match` before using it: only `exact` is what you asked for. Other tools take addresses directly; no need to geocode first.',
  instead: {
    search_places: 'For a kind of place, use search_places.',
    verify_places: 'For a list, use verify_places.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      address: { type: 'string' },
      limit: { type: 'integer', minimum: 1, maximum: 10 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['address'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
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
          'ambiguous',
          'none',
        ],
      },
      items: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            ref: { type: 'string' },
            name: { type: 'string' },
            station: { type: 'string' },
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
    required: ['match', 'items', 'source'],
  },
};
