// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const reverseGeocodeListing: ToolListing = {
  name: 'reverse_geocode',
  title: 'Addresses at a point',
  description: 'List the addresses nearest to a point, and the areas that hold it.',
  instead: { search_places: 'For businesses, use search_places.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      point: { type: 'string', description: 'lat=..,lon=.. or any place' },
      radius: { type: 'integer', minimum: 0, maximum: 2000, description: 'Metres, default 300' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['point'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      point: {
        type: 'object',
        description: 'The point that was asked about.',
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
      items: {
        type: 'array',
        description: 'The addresses within the radius, nearest first.',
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
            type: { type: 'string', description: '2GIS\'s kind of object, such as `building` or `street`.' },
            distance_meters: {
              type: 'number',
              description: 'To the object\'s own point, or 0 for the building that holds the point.',
            },
          },
          required: ['type'],
        },
      },
      areas: {
        type: 'array',
        description: 'The areas that hold the point.',
        items: {
          type: 'object',
          properties: {
            ref: { type: 'string', description: 'Names this very object. Any tool takes it as a place.' },
            name: { type: 'string', description: 'The area\'s name.' },
            type: { type: 'string', description: 'Its kind, such as `region`, `city` or `district`.' },
          },
          required: ['name'],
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
    required: ['point', 'items', 'areas', 'source'],
  },
};
