// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const geocodeAddressListing: ToolListing = {
  name: 'geocode_address',
  title: 'Geocode an address',
  description: 'Find an address or a named place. Check `match` before using it: only `exact` is what you asked for. Other tools take addresses directly; no need to geocode first.',
  instead: {
    search_places: 'For a kind of place, use search_places.',
    verify_places: 'For a list, use verify_places.',
  },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      address: { type: 'string' },
      limit: { type: 'integer', minimum: 1, maximum: 10 },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['address'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      match: {
        type: 'string',
        description: 'The best item\'s match, or `ambiguous` where several are equally good, or `none`.',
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
          'ambiguous',
          'none',
        ],
      },
      items: {
        type: 'array',
        description: 'The matches, best first.',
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
    required: ['match', 'items', 'source'],
  },
};
