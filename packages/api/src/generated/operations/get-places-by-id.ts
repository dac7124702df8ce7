// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/places-by-id.ts';

type Operation = paths['/3.0/items/byid']['get'];

export type GetPlacesByIdRequest = {
  query: NonNullable<Operation['parameters']['query']>;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type GetPlacesByIdReply = Operation['responses'][200]['content']['application/json'];

export const getPlacesByIdEnums = {
  locale: [
    'ru_RU',
    'en_RU',
    'ar_RU',
    'cs_RU',
    'es_RU',
    'it_RU',
    'uk_RU',
    'az_AZ',
    'ru_AZ',
    'hy_AM',
    'ru_AM',
    'ar_BH',
    'en_BH',
    'ru_BY',
    'ka_GE',
    'ru_GE',
    'en_EG',
    'ar_EG',
    'it_IT',
    'en_IQ',
    'ar_IQ',
    'kk_KZ',
    'ru_KZ',
    'en_QA',
    'ar_QA',
    'en_CY',
    'es_CL',
    'ky_KG',
    'ru_KG',
    'en_CN',
    'zh_CN',
    'ru_CN',
    'en_KW',
    'ar_KW',
    'en_MA',
    'ar_MA',
    'en_AE',
    'ar_AE',
    'en_OM',
    'ar_OM',
    'en_SA',
    'ar_SA',
    'ru_UZ',
    'uz_UZ',
    'cs_CZ',
    'ru_UA',
    'uk_UA',
    'tg_TJ',
    'ru_TJ',
  ],
} as const;

export const getPlacesById = defineJsonOperation<GetPlacesByIdRequest, GetPlacesByIdReply>({
  host: 'catalog',
  service: 'places',
  method: 'get',
  path: '/3.0/items/byid',
  repeatedParameters: [],
  reply: () => z.object({
    meta: z.object({
      code: z.number(),
      error: optional(z.object({ type: optional(text), message: optional(text) })),
    }),
    result: z.object({
      total: optional(z.number()),
      items: z.array(z.object({
        id: optional(text),
        type: text,
        subtype: optional(text),
        name: optional(text),
        full_name: optional(text),
        address_name: optional(text),
        address_comment: optional(text),
        full_address_name: optional(text),
        building_name: optional(text),
        purpose_name: optional(text),
        point: optional(z.object({ lat: z.number(), lon: z.number() })),
        address: optional(z.object({ postcode: optional(text), building_id: optional(text) })),
        geometry: optional(z.object({ hover: optional(text) })),
        adm_div: optional(z.array(z.object({ id: optional(text), name: optional(text), type: optional(text) }))),
        rubrics: optional(z.array(z.object({ name: optional(text), kind: optional(text) }))),
        reviews: optional(z.object({
          general_rating: optional(z.union([z.number(), text])),
          general_review_count: optional(z.union([z.number(), text])),
          general_review_count_with_stars: optional(z.union([z.number(), text])),
        })),
        flags: optional(z.object({ temporary_closed: optional(text) })),
        timezone_offset: optional(z.number()),
        schedule: optional(z.object({
          Mon: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Tue: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Wed: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Thu: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Fri: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Sat: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          Sun: optional(z.object({ working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))) })),
          is_24x7: optional(z.boolean()),
          comment: optional(text),
          date_from: optional(text),
          date_to: optional(text),
        })),
        schedule_special: optional(z.array(z.object({
          date: optional(text),
          working_hours: optional(z.array(z.object({ from: optional(text), to: optional(text) }))),
        }))),
        contact_groups: optional(z.array(z.object({
          contacts: optional(z.array(z.object({ type: optional(text), value: optional(text), text: optional(text), url: optional(text) }))),
        }))),
        attribute_groups: optional(z.array(z.object({ attributes: optional(z.array(z.object({ name: optional(text) }))) }))),
        org: optional(z.object({ id: optional(text), name: optional(text), branch_count: optional(z.number()) })),
        brand: optional(z.object({ id: optional(text), name: optional(text), branch_count: optional(z.number()) })),
        is_paid: optional(z.boolean()),
        capacity: optional(z.object({ total: optional(text) })),
        routes: optional(z.array(z.object({ name: optional(text), subtype: optional(text) }))),
        links: optional(z.object({
          entrances: optional(z.array(z.object({
            is_primary: optional(z.boolean()),
            entity_name: optional(text),
            entity_number: optional(z.union([text, z.number()])),
            geometry: optional(z.object({ points: optional(z.array(text)) })),
          }))),
          database_entrances: optional(z.array(z.object({
            is_primary: optional(z.boolean()),
            entity_name: optional(text),
            entity_number: optional(z.union([text, z.number()])),
            geometry: optional(z.object({ points: optional(z.array(text)) })),
          }))),
          nearest_stations: optional(z.array(z.object({
            id: optional(text),
            name: optional(text),
            distance: optional(z.number()),
            comment: optional(text),
            route_types: optional(z.array(text)),
          }))),
        })),
      })),
    }),
  }),
});
