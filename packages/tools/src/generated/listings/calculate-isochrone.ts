// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { ToolListing } from '@mcp-2gis/runtime/tool';

export const calculateIsochroneListing: ToolListing = {
  name: 'calculate_isochrone',
  title: 'Area reachable in a time',
  description: 'The zones reachable from a place within 1-5 travel times, and which of up to 100 places (`contains`) lie in them.',
  instead: { build_route: 'For one trip, use build_route.' },
  annotations: { readOnlyHint: true, openWorldHint: true, destructiveHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      origin: { type: 'string' },
      minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
      },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      reverse: { type: 'boolean', description: 'Travel to the origin' },
      departure_time: { type: 'string', description: 'ISO 8601 or 08:30; local at the place' },
      contains: { type: 'array', items: { type: 'string' }, maxItems: 100 },
      include_geometry: { type: 'boolean' },
      city: { type: 'string', description: 'For places that name none' },
      trust_coordinates: { type: 'boolean', description: 'Skip the lat/lon swap check' },
      locale: { type: 'string', description: 'As ru_KZ; usually omit' },
    },
    required: ['origin', 'minutes'],
    additionalProperties: false,
  },
  outputSchema: {
    type: 'object',
    properties: {
      origin: {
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
          address_distance_meters: { type: 'number' },
          settled_by: { type: 'string', enum: ['city', 'other_places'] },
        },
        required: ['match'],
      },
      transport: { type: 'string' },
      traffic_mode: { type: 'string', enum: ['live', 'statistics', 'timetable', 'none'] },
      reverse: { type: 'boolean' },
      departure_time: { type: 'string' },
      zones: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            minutes: { type: 'number' },
            area_km2: { type: 'number' },
            reach_meters: { type: 'number' },
            geometry: {
              type: 'object',
              properties: {
                type: { type: 'string', enum: ['MultiPolygon'] },
                coordinates: {
                  type: 'array',
                  items: {
                    type: 'array',
                    items: { type: 'array', items: { type: 'array', items: { type: 'number' } } },
                  },
                },
              },
              required: ['type', 'coordinates'],
            },
          },
          required: ['minutes', 'area_km2', 'reach_meters'],
        },
      },
      counts: {
        type: 'object',
        properties: { inside: { type: 'number' }, outside: { type: 'number' }, unresolved: { type: 'number' } },
        required: ['inside', 'outside', 'unresolved'],
      },
      places: {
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
            address_distance_meters: { type: 'number' },
            settled_by: { type: 'string', enum: ['city', 'other_places'] },
            input: { type: 'string' },
            error: {
              type: 'object',
              properties: {
                code: { type: 'string' },
                message: { type: 'string' },
                suggestion: { type: 'string' },
                candidates: {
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
                      address_distance_meters: { type: 'number' },
                      settled_by: { type: 'string', enum: ['city', 'other_places'] },
                    },
                    required: ['match'],
                  },
                },
              },
              required: ['code', 'message'],
            },
            status: { type: 'string', enum: ['inside', 'outside', 'unresolved'] },
            within_minutes: { type: 'number' },
          },
          required: ['status'],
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
    required: ['origin', 'transport', 'traffic_mode', 'zones', 'source'],
  },
};
