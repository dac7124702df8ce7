// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/geocoder.ts';

type Operation = paths['/3.0/items/geocode']['get'];

export type GeocodeRequest = {
  query: NonNullable<Operation['parameters']['query']>;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type GeocodeReply = Operation['responses'][200]['content']['application/json'];

export const geocodeEnums = {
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
  type: [
    'building',
    'street',
    'road',
    'crossroad',
    'attraction',
    'parking',
    'gate',
    'station_entrance',
    'station_platform',
    'kilometer_road_sign',
    'coordinates',
    'adm_div',
    'adm_div.country',
    'adm_div.region',
    'adm_div.district_area',
    'adm_div.city',
    'adm_div.settlement',
    'adm_div.division',
    'adm_div.district',
    'adm_div.living_area',
    'adm_div.place',
  ],
  sort: ['relevance', 'distance', 'rating', 'name'],
} as const;

export const geocode = defineJsonOperation<GeocodeRequest, GeocodeReply>({
  host: 'catalog',
  service: 'geocoder',
  method: 'get',
  path: '/3.0/items/geocode',
  repeatedParameters: [],
  reply: () => z.object({
    meta: z.object({
      code: z.number(),
      error: optional(z.object({ type: optional(text), message: optional(text) })),
    }),
    result: z.object({
      total: z.number(),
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
        address: optional(z.object({ postcode: optional(text) })),
        geometry: optional(z.object({ hover: optional(text) })),
        adm_div: optional(z.array(z.object({ id: optional(text), name: optional(text), type: optional(text) }))),
        timezone_offset: optional(z.number()),
        search_attributes: optional(z.object({ dgis_address_details: optional(z.object({ precision: optional(text) })) })),
      })),
    }),
  }),
});
