// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const calculateIsochroneListing: ToolListing = {
  name: 'calculate_isochrone',
  title: 'Area reachable in a time',
  description: 'The zones reachable from a place within 1-5 travel times, and which of up to 100 places (`contains`) lie in them.',
  instead: { build_route: 'For one trip, use build_route.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      origin: { type: 'string' },
      minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
      },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      reverse: { type: 'boolean', description: 'Travel to the origin' },
      departure_time: { type: 'string', description: 'ISO 8601 or 08:30; local at the place' },
      contains: { type: 'array', items: { type: 'string' }, maxItems: 100 },
      include_geometry: { type: 'boolean' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['origin', 'minutes'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      origin: {
        type: 'object',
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
      transport: { type: 'string' },
      traffic_mode: { type: 'string', enum: ['live', 'statistics', 'timetable', 'none'] },
      reverse: { type: 'boolean' },
      departure_time: { type: 'string' },
      zones: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            minutes: { type: 'number' },
            area_km2: { type: 'number' },
            reach_meters: { type: 'number' },
            geometry: {
              type: 'object',
              properties: {
                type: { type: 'string', enum: ['MultiPolygon'] },
                coordinates: {
                  type: 'array',
                  items: {
                    type: 'array',
                    items: { type: 'array', items: { type: 'array', items: { type: 'number' } } },
                  },
                },
              },
              required: ['type', 'coordinates'],
            },
          },
          required: ['minutes', 'area_km2', 'reach_meters'],
        },
      },
      counts: {
        type: 'object',
        properties: { inside: { type: 'number' }, outside: { type: 'number' }, unresolved: { type: 'number' } },
        required: ['inside', 'outside', 'unresolved'],
      },
      places: {
        type: 'array',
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
            input: { type: 'string', description: 'The place as it was given, where it could not be resolved.' },
            error: {
              type: 'object',
              description: 'Why the place took no part.',
              properties: {
                code: { type: 'string', description: 'An [error code](errors.md).' },
                message: { type: 'string', description: 'What went wrong.' },
                suggestion: { type: 'string', description: 'What to pass instead, such as the swapped pair.' },
                candidates: {
                  type: 'array',
                  description: 'The places that could be meant.',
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
                      region: { type: 'string', description: 'The region, which tells namesakes apart.' },
                    },
                    required: ['match'],
                  },
                },
              },
              required: ['code', 'message'],
            },
            status: { type: 'string', enum: ['inside', 'outside', 'unresolved'] },
            within_minutes: { type: 'number' },
          },
          required: ['status'],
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
    required: ['origin', 'transport', 'traffic_mode', 'zones', 'source'],
  },
};
