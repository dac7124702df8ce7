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
        description: 'One for each claim, in order.',
        items: {
          type: 'object',
          properties: {
            field: {
              type: 'string',
              description: 'The part of the claim that is wrong.',
              enum: ['address', 'coordinates'],
            },
            true_value: { type: 'string', description: 'What 2GIS has for that part.' },
            distance_meters: { type: 'number', description: 'How far the claimed position is from the true one.' },
            verdict: {
              type: 'string',
              description: 'What 2GIS says of the claim. See [Places](places.md).',
              enum: ['confirmed', 'contradicted', 'ambiguous', 'not_found', 'unchecked'],
            },
            place: {
              type: 'object',
              description: 'The place that the claim is about.',
              properties: {
                ref: { type: 'string', description: 'Names this very object. Any tool takes it as a place.' },
                name: { type: 'string', description: 'Its own name. A plain building has none.' },
                station: {
                  type: 'string',
                  description: 'The kind of a station, such as `metro`, since it may bear the name of a street or a park.',
                },
                address: { type: 'string', description: 'The address, with its town.' },
                coordinates: {
                  type: 'object',
                  description: 'Where it is.',
                  properties: {
                    lat: { type: 'number', description: 'Latitude in degrees.' },
                    lon: { type: 'number', description: 'Longitude in degrees.' },
                  },
                  required: ['lat', 'lon'],
                },
                temporarily_closed: { type: 'boolean', description: 'True where 2GIS lists it as closed for now.' },
                postcode: { type: 'string', description: 'The postcode, where 2GIS has one.' },
                match: {
                  type: 'string',
                  description: 'How it stands to what was asked. See [Places](places.md).',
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
                reason: {
                  type: 'string',
                  description: 'Why the match is doubtful, such as which word or number differs.',
                },
                address_distance_meters: {
                  type: 'number',
                  description: 'For coordinates, how far the address is from them. It is 0 inside the building.',
                },
                settled_by: {
                  type: 'string',
                  description: 'What chose the town, where the place named none.',
                  enum: ['city', 'other_places'],
                },
              },
              required: ['match'],
            },
            also: {
              type: 'object',
              description: 'The coordinates, where they are wrong as well as the address.',
              properties: {
                field: {
                  type: 'string',
                  description: 'The part of the claim that is wrong.',
                  enum: ['address', 'coordinates'],
                },
                true_value: { type: 'string', description: 'What 2GIS has for that part.' },
                distance_meters: { type: 'number', description: 'How far the claimed position is from the true one.' },
              },
              required: ['field'],
            },
            candidates: {
              type: 'array',
              description: 'The places that could be meant. They have no coordinates, so that a miss is not taken for a find.',
              items: {
                type: 'object',
                properties: {
                  ref: { type: 'string', description: 'Names this very object. Any tool takes it as a place.' },
                  name: { type: 'string', description: 'Its own name. A plain building has none.' },
                  station: {
                    type: 'string',
                    description: 'The kind of a station, such as `metro`, since it may bear the name of a street or a park.',
                  },
                  address: { type: 'string', description: 'The address, with its town.' },
                  temporarily_closed: { type: 'boolean', description: 'True where 2GIS lists it as closed for now.' },
                  postcode: { type: 'string', description: 'The postcode, where 2GIS has one.' },
                  match: {
                    type: 'string',
                    description: 'How it stands to what was asked. See [Places](places.md).',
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
                  reason: {
                    type: 'string',
                    description: 'Why the match is doubtful, such as which word or number differs.',
                  },
                  region: { type: 'string', description: 'The region, which tells namesakes apart.' },
                },
                required: ['match'],
              },
            },
            cause: { type: 'string', description: 'Why the claim is unchecked: an error code, or `unverified`.' },
            message: { type: 'string', description: 'The cause in words.' },
            index: { type: 'number', description: 'The claim\'s position, from 0.' },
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
