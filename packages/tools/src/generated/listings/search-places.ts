// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const searchPlacesListing: ToolListing = {
  name: 'search_places',
  title: 'Search for places',
  description: 'Find businesses and places by kind or name. Give `near` or `city`. It filters by travel time and opening hours itself. `total` counts all matches; `complete` says if all are listed.',
  instead: {
    geocode_address: 'For an address, use geocode_address.',
    get_place: 'For hours and contacts, pass a ref to get_place.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string' },
      near: {
        type: 'string',
        description: 'Address, name, ref, 2GIS link or lat=..,lon=... Alone it only ranks; an area is searched whole',
      },
      radius: { type: 'integer', minimum: 1, maximum: 40000, description: 'Metres' },
      within_minutes: {
        type: 'number',
        minimum: 1,
        maximum: 120,
        description: 'Real travel time from near, by transport (default driving)',
      },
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
      open_at: { type: 'string', description: 'now, arrival or a local time' },
      sort: { type: 'string', enum: ['relevance', 'distance', 'rating', 'name'] },
      limit: { type: 'integer', minimum: 1, maximum: 50 },
      page: { type: 'integer', minimum: 1, maximum: 100 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['query'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      center: {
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
      departure_time: { type: 'string' },
      open_at: { type: 'string' },
      total: { type: 'number' },
      complete: { type: 'boolean' },
      items: {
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
            distance_meters: { type: 'number' },
            duration_seconds: { type: 'number' },
            arrival_time: { type: 'string' },
            open: { type: 'boolean' },
            open_until: { type: 'string' },
            hours_unknown: { type: 'boolean' },
            rating: { type: 'number' },
          },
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
    required: ['total', 'complete', 'items', 'source'],
  },
};
