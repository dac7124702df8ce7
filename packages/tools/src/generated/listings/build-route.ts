// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const buildRouteListing: ToolListing = {
  name: 'build_route',
  title: 'Build a route',
  description: 'Find a route with its distance, time, toll, and directions or transit legs. Give a place as an address, name, 2GIS link, earlier `ref` or lat=..,lon=.. (never guessed). Check its `match` and tell the user of `warnings`.',
  instead: {
    render_static_map: 'To draw it, use render_static_map.',
    calculate_distance_matrix: 'To compare many trips, use calculate_distance_matrix.',
    plan_trip: 'For the time at each stop, use plan_trip with keep_order.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      points: {
        type: 'array',
        items: { type: 'string' },
        minItems: 2,
        maxItems: 10,
        description: '2-10 places in order; 5 on foot',
      },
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
        description: 'Default driving',
      },
      departure_time: { type: 'string', description: 'Local time, ISO 8601 or 08:30' },
      arrive_by: { type: 'string', description: 'Finds when to leave, e.g. for Monday 03:40' },
      route_mode: { type: 'string', enum: ['fastest', 'shortest'], description: 'Default fastest' },
      avoid: {
        type: 'array',
        items: {
          type: 'string',
          enum: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
        },
        description: 'Where possible',
      },
      truck: {
        type: 'object',
        properties: {
          mass: { type: 'number', minimum: 0, maximum: 200, description: 'Tonnes' },
          max_perm_mass: { type: 'number', minimum: 0, maximum: 200, description: 'Permitted tonnes' },
          axle_load: { type: 'number', minimum: 0, maximum: 200, description: 'Tonnes' },
          height: { type: 'number', minimum: 0, maximum: 60, description: 'Metres' },
          width: { type: 'number', minimum: 0, maximum: 60, description: 'Metres' },
          length: { type: 'number', minimum: 0, maximum: 60, description: 'Metres' },
          dangerous_cargo: { type: 'boolean', description: 'On board' },
          explosive_cargo: { type: 'boolean', description: 'On board' },
        },
        additionalProperties: false,
        description: 'For transport truck',
      },
      alternatives: { type: 'integer', minimum: 0, maximum: 5, description: 'How many extra routes' },
      include_steps: { type: 'boolean', description: 'Add directions' },
      include_geometry: { type: 'boolean', description: 'Add GeoJSON; long' },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'E.g. ru_KZ; usually omit' },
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
