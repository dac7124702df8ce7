// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const reverseGeocodeListing: ToolListing = {
  name: 'reverse_geocode',
  title: 'Addresses at a point',
  description: 'List the addresses nearest to a point, and the areas that hold it. Give a place as an address, name, 2GIS link, `ref` or lat=..,lon=.. (never guessed). Check `match`; tell the user of `warnings`.',
  instead: { search_places: 'For businesses, use search_places.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      point: { type: 'string', description: 'The place to look around' },
      radius: { type: 'integer', minimum: 0, maximum: 2000, description: 'Metres; default 300' },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the swap check' },
      locale: { type: 'string', description: 'Rarely, e.g. ru_KZ' },
    },
    required: ['point'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      point: {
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
        },
        required: ['match'],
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
            type: { type: 'string' },
            distance_meters: { type: 'number' },
          },
          required: ['type'],
        },
      },
      areas: {
        type: 'array',
        items: {
          type: 'object',
          properties: { ref: { type: 'string' }, name: { type: 'string' }, type: { type: 'string' } },
          required: ['name'],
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
    required: ['point', 'items', 'areas', 'source'],
  },
};
