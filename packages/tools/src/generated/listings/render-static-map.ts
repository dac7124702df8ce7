// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const renderStaticMapListing: ToolListing = {
  name: 'render_static_map',
  title: 'Draw a map',
  description: 'Draw a PNG map of markers, a route or reachable zones, with a legend. Use it only to show the user something. Give a place as an address, name, 2GIS link, earlier `ref` or lat=..,lon=.. (never guessed). Check its `match` and tell the user of `warnings`.',
  instead: {},
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      markers: {
        type: 'array',
        items: { type: 'string' },
        maxItems: 50,
        description: 'Up to 50 places to number',
      },
      route_points: {
        type: 'array',
        items: { type: 'string' },
        minItems: 2,
        maxItems: 10,
        description: '2-10 places to route through',
      },
      isochrone_origin: { type: 'string', description: 'Where the zones start' },
      isochrone_minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
        description: '1-5 travel times',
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
      center: { type: 'string', description: 'A place; omit to fit everything' },
      zoom: { type: 'integer', minimum: 1, maximum: 18, description: 'Omit to fit everything' },
      width: { type: 'integer', minimum: 120, maximum: 1280, description: 'Pixels' },
      height: { type: 'integer', minimum: 90, maximum: 1280, description: 'Pixels' },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'E.g. ru_KZ; usually omit' },
    },
    additionalProperties: false,
  },
};
