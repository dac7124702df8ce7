import { wktPositions } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { brandOf, orgOf } from '../world/features.ts';
import { idOf } from '../world/ids.ts';
import type { Building, MapObject } from '../world/types.ts';
import {
  attributeGroups,
  contactGroups,
  flags,
  links,
  owner,
  ROUTE_TYPES,
  routes,
  schedule,
  specialSchedule,
} from './details.ts';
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
    case 'station': {
      const { subtype } = object;
      return { id, type, name, full_name, subtype, route_type: subtype && ROUTE_TYPES[subtype] };
    }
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
    // Most people rate a place without writing about it.
    general_review_count_with_stars: object.reviews && object.reviews.count * 3,
  };
}

function shapeOf(object: MapObject): string {
  if (object.type === 'street') return `LINESTRING(${wktPositions(object.line)})`;
  if (!('outline' in object)) return `POINT(${wktPositions([object.point])})`;
  return `POLYGON((${wktPositions([...object.outline, ...object.outline.slice(0, 1)])}))`;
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
  'geometry.hover': (object) => ({ hover: shapeOf(object) }),
  name_ex: (object) =>
    object.type === 'branch' ? { primary: object.title, extension: object.rubric.kind } : undefined,
  rubrics,
  reviews,
  schedule,
  schedule_special: specialSchedule,
  flags,
  contact_groups: contactGroups,
  attribute_groups: attributeGroups,
  routes,
  links,
  org: (object) => owner(object, orgOf),
  brand: (object) => owner(object, brandOf),
  is_paid: (object) => (object.type === 'parking' ? object.carPark?.isPaid : undefined),
  capacity: (object) =>
    object.type === 'parking' && object.carPark?.places
      ? { total: String(object.carPark.places) }
      : undefined,
  city_alias: ({ town }) => town.slug,
  timezone: ({ town }) => town.timezone,
  timezone_offset: ({ town }) => town.timezoneOffset,
  search_attributes: addressDetails,
  'search_attributes.dgis_address_details': addressDetails,
};

const PAID_FIELD = 'contact_groups';

/** An object in wire form. Unknown fields, and on a demo key the paid one, are left out without a word. */
export function itemOf(object: MapObject, plan: Plan, fields: string[] = [], precision?: Precision): object {
  const item: Record<string, unknown> = { ...defaultFields(object) };
  for (const [field, read] of Object.entries(ON_REQUEST)) {
    if (!fields.includes(`items.${field}`) || (plan === 'demo' && field === PAID_FIELD)) continue;
    const [key = field] = field.split('.');
    const value = read(object, precision);
    // Several fields may fill one key, as those of `geometry` do.
    item[key] = item[key] ? Object.assign(item[key], value) : value;
  }
  return item;
}
