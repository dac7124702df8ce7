// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const calculateDistanceMatrixListing: ToolListing = {
  name: 'calculate_distance_matrix',
  title: 'Travel times between many places',
  description: 'Time and distance from 1-50 origins to 1-50 destinations, ranked in `nearest`. Each cell costs a 2GIS unit; 600 at most.',
  instead: { build_route: 'For directions, use build_route.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      origins: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 50 },
      destinations: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 50 },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'public_transport',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
        ],
      },
      departure_time: { type: 'string', description: 'ISO 8601 or 08:30; local at the place' },
      avoid: {
        type: 'array',
        items: {
          type: 'string',
          enum: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
        },
      },
      truck: {
        type: 'object',
        properties: {
          mass: { type: 'number', minimum: 0, maximum: 200 },
          max_perm_mass: { type: 'number', minimum: 0, maximum: 200 },
          axle_load: { type: 'number', minimum: 0, maximum: 200 },
          height: { type: 'number', minimum: 0, maximum: 60 },
          width: { type: 'number', minimum: 0, maximum: 60 },
          length: { type: 'number', minimum: 0, maximum: 60 },
          dangerous_cargo: { type: 'boolean' },
          explosive_cargo: { type: 'boolean' },
        },
        additionalProperties: false,
        description: 'Tonnes, metres',
      },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['origins', 'destinations', 'transport'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      origins: {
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
          },
        },
      },
      destinations: {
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
          },
        },
      },
      transport: { type: 'string' },
      traffic_mode: { type: 'string', enum: ['live', 'statistics', 'timetable', 'none'] },
      avoid: { type: 'array', items: { type: 'string' } },
      truck: {
        type: 'object',
        properties: {
          mass: { type: 'number' },
          max_perm_mass: { type: 'number' },
          axle_load: { type: 'number' },
          height: { type: 'number' },
          width: { type: 'number' },
          length: { type: 'number' },
          dangerous_cargo: { type: 'boolean' },
          explosive_cargo: { type: 'boolean' },
        },
      },
      departure_time: { type: 'string' },
      matrix: {
        type: 'array',
        items: {
          type: 'array',
          items: {
            type: 'object',
            properties: {
              status: { type: 'string' },
              distance_meters: { type: 'number' },
              duration_seconds: { type: 'number' },
            },
            required: ['status'],
          },
        },
      },
      nearest: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            origin: { type: 'number' },
            destination: { type: 'number' },
            from: { type: 'string' },
            to: { type: 'string' },
            duration_seconds: { type: 'number' },
            distance_meters: { type: 'number' },
          },
          required: ['origin', 'destination', 'duration_seconds'],
        },
      },
      origins_by_total_time: {
        type: 'array',
        items: {
          type: 'object',
          properties: { origin: { type: 'number' }, total_duration_seconds: { type: 'number' } },
          required: ['origin', 'total_duration_seconds'],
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
    required: ['origins', 'destinations', 'transport', 'traffic_mode', 'matrix', 'nearest', 'source'],
  },
};
