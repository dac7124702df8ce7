import { wktPositions } from '../geometry.ts';
import { idOf } from '../world/ids.ts';
import type { Building, MapObject } from '../world/types.ts';
import { areasAround } from './entries.ts';
import type { Precision } from './match.ts';

function defaultFields(object: MapObject): object {
  const { id, type, name, town } = object;
  const full_name = id === town.id ? name : `${town.name}, ${name}`;
  switch (object.type) {
    case 'branch':
      return { id, type, name, address_name: object.addressName };
    case 'building': {
      const { addressName, title, purpose } = object;
      return {
        id,
        type,
        name,
        full_name,
        address_name: addressName,
        building_name: title,
        purpose_name: purpose,
      };
    }
    case 'street':
      return { id, type, name, full_name };
    default:
      return { id, type, name, full_name, subtype: object.subtype };
  }
}

function buildingOf(object: MapObject): Building | undefined {
  if (object.type === 'branch') return object.building;
  return object.type === 'building' ? object : undefined;
}

function address(object: MapObject): object | undefined {
  const building = buildingOf(object);
  if (!building) return undefined;
  return {
    building_id: building.id,
    building_name: building.title,
    postcode: object.town.postcode,
    components: building.addresses.map(({ street, number }) => ({
      type: 'street_number',
      street,
      street_id: idOf(object.town.name, 'street', street),
      number,
    })),
  };
}

function admDiv(object: MapObject): object[] {
  const { country, region, slug } = object.town;
  return [
    { id: idOf(country), name: country, type: 'country' },
    { id: idOf(region), name: region, type: 'region' },
    ...areasAround(object).map(({ id, name, subtype }) => ({
      id,
      name,
      type: subtype,
      city_alias: subtype === 'city' ? slug : undefined,
    })),
  ];
}

function rubrics(object: MapObject): object[] | undefined {
  if (object.type !== 'branch') return undefined;
  const { id, alias, name } = object.rubric;
  return [{ id, alias, name, kind: 'primary', parent_id: '900', short_id: Number(id) }];
}

function reviews(object: MapObject): object | undefined {
  if (object.type !== 'branch') return undefined;
  return {
    is_reviewable: true,
    general_rating: object.reviews?.rating,
    general_review_count: object.reviews?.count,
  };
}

function addressDetails(object: MapObject, precision?: Precision): object | undefined {
  const details = { precision, address: buildingOf(object)?.addressName ?? '', entrance: '', apartment: '' };
  return precision && { dgis_address_details: details };
}

/** By the name in `fields`, less `items.`. The reply's key is the part before the first dot. */
const ON_REQUEST: Record<string, (object: MapObject, precision?: Precision) => unknown> = {
  point: ({ point }) => point,
  address,
  adm_div: admDiv,
  full_address_name: (object) =>
    buildingOf(object)
      ?.addressName.split(' / ')
      .map((part) => `${object.town.name}, ${part}`)
      .join(' / '),
  'geometry.centroid': ({ point }) => ({ centroid: `POINT(${wktPositions([point])})` }),
  name_ex: (object) =>
    object.type === 'branch' ? { primary: object.title, extension: object.rubric.kind } : undefined,
  rubrics,
  reviews,
  city_alias: ({ town }) => town.slug,
  timezone: ({ town }) => town.timezone,
  timezone_offset: ({ town }) => town.timezoneOffset,
  search_attributes: addressDetails,
  'search_attributes.dgis_address_details': addressDetails,
};

/** An object in wire form. Unknown field names are ignored; undefined values drop out of the JSON. */
export function itemOf(object: MapObject, fields: string[] = [], precision?: Precision): object {
  const asked = Object.entries(ON_REQUEST)
    .filter(([field]) => fields.includes(`items.${field}`))
    .map(([field, read]) => [field.split('.')[0], read(object, precision)]);
  return { ...defaultFields(object), ...Object.fromEntries(asked) };
}
