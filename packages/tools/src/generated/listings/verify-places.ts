// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const verifyPlacesListing: ToolListing = {
  name: 'verify_places',
  title: 'Verify claims about places',
  description: 'Check claims about places, with one verdict each, in order. Use it to clean address lists and before repeating places from memory. Absence from 2GIS is not proof that a place does not exist. Give a place as an address, name, 2GIS link, earlier `ref` or lat=..,lon=.. (never guessed). Check its `match` and tell the user of `warnings`.',
  instead: {},
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      claims: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            id: { type: 'string', description: 'Yours; returned as given' },
            name: { type: 'string', description: 'Of a business or landmark' },
            address: { type: 'string', description: 'With its town' },
            coordinates: { type: 'string', description: 'lat=..,lon=..' },
          },
          additionalProperties: false,
        },
        minItems: 1,
        maxItems: 50,
        description: 'Up to 50, each with any of its fields',
      },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'E.g. ru_KZ; usually omit' },
    },
    required: ['claims'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      summary: {
        type: 'object',
        properties: {
          confirmed: { type: 'number' },
          contradicted: { type: 'number' },
          ambiguous: { type: 'number' },
          not_found: { type: 'number' },
          unchecked: { type: 'number' },
        },
        required: ['confirmed', 'contradicted', 'ambiguous', 'not_found', 'unchecked'],
      },
      results: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            field: { type: 'string', enum: ['address', 'coordinates'] },
            true_value: { type: 'string' },
            distance_meters: { type: 'number' },
            verdict: { type: 'string', enum: ['confirmed', 'contradicted', 'ambiguous', 'not_found', 'unchecked'] },
            place: {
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
            also: {
              type: 'object',
              properties: {
                field: { type: 'string', enum: ['address', 'coordinates'] },
                true_value: { type: 'string' },
                distance_meters: { type: 'number' },
              },
              required: ['field'],
            },
            candidates: {
              type: 'array',
              items: {
                type: 'object',
                properties: {
                  ref: { type: 'string' },
                  name: { type: 'string' },
                  station: { type: 'string' },
                  address: { type: 'string' },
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
                  region: { type: 'string' },
                  district: { type: 'string' },
                },
                required: ['match'],
              },
            },
            cause: { type: 'string' },
            message: { type: 'string' },
            index: { type: 'number' },
            id: { type: 'string' },
          },
          required: ['verdict', 'index'],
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
    required: ['summary', 'results', 'source'],
  },
};
