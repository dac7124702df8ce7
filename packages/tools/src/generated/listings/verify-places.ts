// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const verifyPlacesListing: ToolListing = {
  name: 'verify_places',
  title: 'Verify claims about places',
  description: 'Check up to 50 claims, each any mix of name, address and coordinates; one verdict each, in order. Use it to clean address lists and before repeating places from memory. Absence from 2GIS is not proof that a place does not exist.',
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
            name: { type: 'string' },
            address: { type: 'string' },
            coordinates: { type: 'string', description: 'lat=..,lon=..' },
          },
          additionalProperties: false,
        },
        minItems: 1,
        maxItems: 50,
      },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['claims'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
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
                },
                required: ['match'],
              },
            },
            cause: { type: 'string' },
            message: { type: 'string' },
            index: { type: 'number' },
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
    required: ['results', 'source'],
  },
};
