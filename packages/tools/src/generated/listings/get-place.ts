// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const getPlaceListing: ToolListing = {
  name: 'get_place',
  title: 'Details of a place',
  description: 'Get one place\'s hours, whether it is open, contacts, features, rating, postcode, entrances and nearest stations, or a stop\'s lines. Give a place as an address, name, 2GIS link, `ref` or lat=..,lon=.. (never guessed). Check `match`; tell the user of `warnings`.',
  instead: { search_places: 'To find one, use search_places.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      place: { type: 'string', description: 'Best as a ref' },
      open_at: {
        type: 'string',
        description: 'When to check that it is open, in local time, e.g. Monday 15:00; default now',
      },
      city: { type: 'string', description: 'Town for places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the swap check' },
      locale: { type: 'string', description: 'Rarely, e.g. ru_KZ' },
    },
    required: ['place'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      place: {
        type: 'object',
        properties: {
          ref: { type: 'string' },
          name: { type: 'string' },
          station: { type: 'string' },
          line: { type: 'string' },
          paid: { type: 'boolean' },
          capacity: { type: 'number' },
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
      postcode: { type: 'string' },
      address_comment: { type: 'string' },
      categories: { type: 'array', items: { type: 'string' } },
      rating: { type: 'number' },
      rating_count: { type: 'number' },
      review_count: { type: 'number' },
      local_time: { type: 'string' },
      open_at: { type: 'string' },
      open: { type: 'boolean' },
      open_until: { type: 'string' },
      opens_at: { type: 'string' },
      temporarily_closed: { type: 'boolean' },
      hours: { type: 'string' },
      hours_comment: { type: 'string' },
      special_hours: {
        type: 'array',
        items: {
          type: 'object',
          properties: { date: { type: 'string' }, hours: { type: 'string' } },
          required: ['date', 'hours'],
        },
      },
      contacts: {
        type: 'array',
        items: {
          type: 'object',
          properties: { type: { type: 'string' }, value: { type: 'string' } },
          required: ['value'],
        },
      },
      features: { type: 'array', items: { type: 'string' } },
      lines: {
        type: 'array',
        items: {
          type: 'object',
          properties: { name: { type: 'string' }, mode: { type: 'string' } },
          required: ['name'],
        },
      },
      entrances: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            name: { type: 'string' },
            main: { type: 'boolean' },
            coordinates: {
              type: 'object',
              properties: { lat: { type: 'number' }, lon: { type: 'number' } },
              required: ['lat', 'lon'],
            },
          },
          required: ['coordinates'],
        },
      },
      nearest_stations: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            ref: { type: 'string' },
            name: { type: 'string' },
            line: { type: 'string' },
            distance_meters: { type: 'number' },
            served_by: { type: 'array', items: { type: 'string' } },
          },
        },
      },
      link: { type: 'string' },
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
    required: ['place', 'local_time', 'link', 'source'],
  },
};
