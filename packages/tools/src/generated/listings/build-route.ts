// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const buildRouteListing: ToolListing = {
  name: 'build_route',
  title: 'Build a route',
  description: 'Distance, time, toll and directions or transit legs through 2-10 places in order (5 on foot). A place is an address, a name, a ref, a 2GIS link or lat=..,lon=..; never guess coordinates.',
  instead: {
    render_static_map: 'To draw it, use render_static_map.',
    calculate_distance_matrix: 'To compare many trips, use calculate_distance_matrix.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      points: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
          'emergency',
          'public_transport',
        ],
      },
      departure_time: { type: 'string', description: 'ISO 8601 or 08:30; local at the place' },
      arrive_by: { type: 'string', description: 'Finds when to leave; e.g. Monday 03:40' },
      route_mode: { type: 'string', enum: ['fastest', 'shortest'] },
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
      alternatives: { type: 'integer', minimum: 0, maximum: 5, description: 'Extra routes' },
      include_steps: { type: 'boolean' },
      include_geometry: { type: 'boolean' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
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
      },
      transport: { type: 'string' },
      traffic_mode: { type: 'string', enum: ['live', 'statistics', 'timetable', 'none'] },
      route_mode: { type: 'string' },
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
      link: { type: 'string' },
      routes: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            distance_meters: { type: 'number' },
            duration_seconds: { type: 'number' },
            toll: {
              type: 'object',
              properties: {
                cost: { type: 'number' },
                currency: { type: 'string' },
                distance_meters: { type: 'number' },
                other_currencies: {
                  type: 'array',
                  items: { type: 'object', properties: { cost: { type: 'number' }, currency: { type: 'string' } } },
                },
              },
            },
            not_avoided: { type: 'array', items: { type: 'string' } },
            changes: { type: 'number' },
            legs: {
              type: 'array',
              items: {
                type: 'object',
                properties: {
                  mode: { type: 'string' },
                  lines: { type: 'array', items: { type: 'string' } },
                  from: { type: 'string' },
                  to: { type: 'string' },
                  duration_seconds: { type: 'number' },
                  distance_meters: { type: 'number' },
                  stops: { type: 'number' },
                  hint: { type: 'string' },
                },
                required: ['mode', 'lines', 'duration_seconds'],
              },
            },
            departure_time: { type: 'string' },
            arrival_time: { type: 'string' },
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
    required: ['points', 'transport', 'traffic_mode', 'link', 'routes', 'source'],
  },
};
