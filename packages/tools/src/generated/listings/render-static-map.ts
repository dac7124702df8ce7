// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const renderStaticMapListing: ToolListing = {
  name: 'render_static_map',
  title: 'Draw a map',
  description: 'Draw a PNG map fitted to up to 50 numbered markers, a real route through 2-10 places and 1-5 zones, with a legend. Places are addresses, names or refs. Use it only to show the user something.',
  instead: {},
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      markers: { type: 'array', items: { type: 'string' }, maxItems: 50 },
      route_points: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      isochrone_origin: { type: 'string' },
      isochrone_minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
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
      },
      departure_time: { type: 'string', description: 'ISO 8601 or 08:30; local at the place' },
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
      center: { type: 'string' },
      zoom: { type: 'integer', minimum: 1, maximum: 18 },
      width: { type: 'integer', minimum: 120, maximum: 1280 },
      height: { type: 'integer', minimum: 90, maximum: 1280 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    additionalProperties: false,
  },
};
