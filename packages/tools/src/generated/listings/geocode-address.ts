// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const geocodeAddressListing: ToolListing = {
  name: 'geocode_address',
  title: 'Geocode an address',
  description: 'Find an address or a named place. Only `match: exact` is what you asked for. Other tools take addresses directly, so do not geocode first. Give a place as an address, name, 2GIS link, `ref` or lat=..,lon=.. (never guessed). Check `match`; tell the user of `warnings`.',
  instead: {
    search_places: 'For a kind of place, use search_places.',
    verify_places: 'For a list, use verify_places.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      address: { type: 'string', description: 'The place to find' },
      limit: { type: 'integer', minimum: 1, maximum: 10, description: 'Most matches; default 5' },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the swap check' },
      locale: { type: 'string', description: 'Rarely, e.g. ru_KZ' },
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
            line: { type: 'string' },
            paid: { type: 'boolean' },
            capacity: { type: 'number' },
            address: { type: 'string' },
            coordinates: {
              type: 'object',
              properties: { lat: { type: 'number' }, lon: { type: 'number' } },
              required: ['lat', 'lon'],
            },
            temporarily_closed: { type: 'boolean' },
            zones: { type: 'array', items: { type: 'string' } },
            postcode: { type: 'string' },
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
            reason: { type: 'string' },
            address_distance_meters: { type: 'number' },
            settled_by: { type: 'string', enum: ['city', 'other_places'] },
            region: { type: 'string' },
            district: { type: 'string' },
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
