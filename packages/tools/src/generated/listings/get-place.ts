// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const getPlaceListing: ToolListing = {
  name: 'get_place',
  title: 'Details of a place',
  description: 'One place\'s hours, whether it is open now, contacts, categories, rating and nearest stations.',
  instead: { search_places: 'To find one, use search_places.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      place: { type: 'string' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['place'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      place: {
        type: 'object',
        description: 'What the place resolved to.',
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
      postcode: { type: 'string', description: 'The postcode, where 2GIS has one.' },
      address_comment: { type: 'string', description: 'A floor, an office or an entrance.' },
      categories: {
        type: 'array',
        description: '2GIS\'s categories of the business.',
        items: { type: 'string' },
      },
      rating: { type: 'number', description: 'From 1 to 5.' },
      rating_count: { type: 'number', description: 'How many people rated it, with a text or without.' },
      review_count: { type: 'number', description: 'How many of them wrote a review.' },
      local_time: { type: 'string', description: 'The time at the place, with its offset.' },
      open: { type: 'boolean', description: 'Whether it is open. Absent where the hours are unknown.' },
      open_until: { type: 'string', description: 'When it closes, if it is open.' },
      opens_at: { type: 'string', description: 'When it opens, if it is closed.' },
      temporarily_closed: { type: 'boolean', description: 'True where 2GIS lists it as closed for now.' },
      hours: { type: 'string', description: 'The usual week, in local time.' },
      hours_comment: { type: 'string', description: 'The business\'s own note on its hours.' },
      special_hours: {
        type: 'array',
        description: 'Days that differ from the usual week.',
        items: {
          type: 'object',
          properties: {
            date: { type: 'string', description: 'The day, as `YYYY-MM-DD`.' },
            hours: { type: 'string', description: 'The hours of that day.' },
          },
          required: ['date'],
        },
      },
      contacts: {
        type: 'array',
        description: 'A paid extra of the key.',
        items: {
          type: 'object',
          properties: {
            type: { type: 'string', description: 'Such as `phone` or `website`.' },
            value: { type: 'string', description: 'The number or the address.' },
          },
          required: ['value'],
        },
      },
      nearest_stations: {
        type: 'array',
        description: 'The nearest metro stations, or else a stop or a railway station.',
        items: {
          type: 'object',
          properties: {
            ref: { type: 'string', description: 'Names this very object. Any tool takes it as a place.' },
            name: { type: 'string', description: 'The station\'s name.' },
            distance_meters: { type: 'number', description: 'How far it is, as 2GIS gives it.' },
            served_by: {
              type: 'array',
              description: 'Kinds of transport, such as `metro` or `bus`.',
              items: { type: 'string' },
            },
          },
        },
      },
      link: { type: 'string', description: 'Opens the place in 2GIS.' },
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
