import { canonical, entriesIn, group, isObject, type JsonObject, listOf } from '../json.ts';
import { type Bounds, boundsOf } from './bounds.ts';
import {
  isAnything,
  isBoolean,
  isNumber,
  isString,
  isStringList,
  joinUnread,
  type Readable,
  type Unread,
  unreadOf,
} from './keywords.ts';

/** The values of one type that a schema allows. Inner schemas stay as written, in lists that hold together. */
export interface Variant {
  /** `any` where the schema names none. */
  type: string;
  description?: string;
  /** Each as canonical JSON. */
  enum?: Set<string>;
  bounds: Bounds;
  /** Constraints with no order, by keyword: format, pattern, multipleOf, uniqueItems, no additional properties. */
  rules: Map<string, string[]>;
  required: Set<string>;
  properties: Map<string, unknown[]>;
  /** By step: `[]` for items, `[0]` for a tuple's, `*` for additional properties. */
  inner: Map<string, unknown[]>;
  unread: Unread;
}

/** One way through a schema's `oneOf` and `anyOf` lists. */
export interface Choice {
  /** The schemas that hold in every choice. */
  shared: JsonObject[];
  own: JsonObject[];
}

interface Allowed {
  variants: Variant[];
  nullable: boolean;
  /** Of the choices that have no variant to hold it. */
  unread: Unread;
}

const isFilledList = (value: unknown): boolean => listOf(value).length > 0;
const isFlagOrNumber = (value: unknown): boolean => isBoolean(value) || isNumber(value);

const OF_EVERY_TYPE: Readable = {
  $ref: isString,
  allOf: Array.isArray,
  oneOf: isFilledList,
  anyOf: isFilledList,
  type: (value) => isStringList([value].flat()),
  nullable: isBoolean,
  enum: Array.isArray,
  const: isAnything,
};

/** Read for a schema as a whole, and so not within one of its choices. */
const OF_THE_WHOLE: Readable = {
  default: isAnything,
  deprecated: isBoolean,
  readOnly: isBoolean,
  writeOnly: isBoolean,
};

const OF_NUMBERS: Readable = {
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isFlagOrNumber,
  exclusiveMaximum: isFlagOrNumber,
  multipleOf: (value) => isNumber(value) && value !== 0,
};
const OF_STRINGS: Readable = { minLength: isNumber, maxLength: isNumber, pattern: isString };
const OF_ARRAYS: Readable = {
  minItems: isNumber,
  maxItems: isNumber,
  uniqueItems: isBoolean,
  items: isAnything,
  prefixItems: Array.isArray,
};
const OF_OBJECTS: Readable = {
  minProperties: isNumber,
  maxProperties: isNumber,
  required: isStringList,
  properties: isObject,
  additionalProperties: (value) => isBoolean(value) || isObject(value),
};
const BY_TYPE = new Map([
  ['number', OF_NUMBERS],
  ['integer', OF_NUMBERS],
  ['string', OF_STRINGS],
  ['array', OF_ARRAYS],
  ['object', OF_OBJECTS],
  ['any', { ...OF_NUMBERS, ...OF_STRINGS, ...OF_ARRAYS, ...OF_OBJECTS }],
]);
const RULES = ['format', 'pattern', 'multipleOf', 'uniqueItems'];

const readableIn = (type: string): Readable => ({ format: isString, ...BY_TYPE.get(type) });

function typeOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** Whether every value of the `other` type is of this type too. */
export const covers = (type: string, other: string): boolean =>
  type === other || type === 'any' || (type === 'number' && other === 'integer');

function valuesOf(parts: JsonObject[]): unknown[] | undefined {
  const lists = parts.flatMap((part): unknown[][] => [
    ...('const' in part ? [[part.const]] : []),
    ...(Array.isArray(part.enum) ? [part.enum] : []),
  ]);
  const others = lists.slice(1).map((list) => new Set(list.map(canonical)));
  return lists[0]?.filter((value) => others.every((set) => set.has(canonical(value))));
}

function statedTypes(parts: JsonObject[], values: unknown[] | undefined): string[] | undefined {
  const declared = parts.flatMap(({ type }) => (type === undefined ? [] : [[type].flat().map(String)]));
  if (declared.length === 0) return values && [...new Set(values.map(typeOfValue))];
  return [...new Set(declared.flat())].filter((type) =>
    declared.every((list) => list.some((each) => covers(each, type))),
  );
}

/** Many specs leave out a type that the other keywords make plain. */
function impliedType(parts: JsonObject[]): string {
  if (parts.some((part) => part.properties || isFilledList(part.required) || part.additionalProperties))
    return 'object';
  return parts.some((part) => part.items) ? 'array' : 'any';
}

function variantOf(
  parts: JsonObject[],
  type: string,
  values: unknown[] | undefined,
  unread: Unread,
): Variant {
  const readable = readableIn(type);
  const stated = (keyword: string): unknown[] =>
    parts.map((part) => part[keyword]).filter((value) => value !== undefined && readable[keyword]?.(value));
  const others = stated('additionalProperties');
  const rules = RULES.flatMap((keyword) =>
    [...new Set(stated(keyword).filter(Boolean).map(String))]
      .sort()
      .map((value) => [keyword, value] as const),
  );
  return {
    type,
    enum: values && new Set(values.filter((value) => covers(type, typeOfValue(value))).map(canonical)),
    bounds: boundsOf(
      parts,
      Object.keys(readable).filter((keyword) => /^m(in|ax)/.test(keyword)),
    ),
    rules: group(others.includes(false) ? [...rules, ['additionalProperties', 'false']] : rules),
    required: new Set(stated('required').flatMap(listOf).map(String)),
    properties: group(stated('properties').flatMap(entriesIn)),
    inner: group([
      ...stated('items').map((schema) => ['[]', schema] as const),
      ...stated('prefixItems').flatMap((tuple) =>
        listOf(tuple).map((item, at) => [`[${at}]`, item] as const),
      ),
      ...others.filter(isObject).map((schema) => ['*', schema] as const),
    ]),
    unread,
  };
}

/** Where a variant takes a schema as its author likely meant it, and a validator would take it otherwise. */
function doubtsOf(parts: JsonObject[], types: string[], values: unknown[] | undefined): Unread {
  const doubts: [string, unknown][] = [];
  for (const value of values ?? []) {
    if (!types.some((type) => covers(type, typeOfValue(value)))) doubts.push(['enum', value]);
  }
  if (values && types.includes('null') && !values.includes(null)) doubts.push(['enum', 'leaves out null']);
  // `additionalProperties` knows only the properties beside it, and not those of the other parts.
  const names = new Set(parts.flatMap(({ properties }) => entriesIn(properties).map(([name]) => name)));
  for (const { properties, additionalProperties = true } of parts) {
    const beside = entriesIn(properties).map(([name]) => name);
    if (additionalProperties !== true && beside.length < names.size)
      doubts.push(['additionalProperties', beside.sort()]);
  }
  return group(doubts);
}

function allowedBy({ shared, own }: Choice): Allowed {
  const parts = [...shared, ...own];
  const values = valuesOf(parts);
  const stated = statedTypes(parts, values);
  const implied = stated ? undefined : impliedType(parts);
  // OpenAPI 3.0 has no type for null, so a choice of `nullable: true` alone stands for one.
  const isOnlyNull = implied === 'any' && own.some(({ nullable }) => nullable === true);
  const types = isOnlyNull ? [] : (implied ? [implied] : (stated ?? [])).filter((type) => type !== 'null');
  const nullable = parts.some((part) => part.nullable === true) || (stated?.includes('null') ?? false);

  const readable: Readable = Object.assign({}, OF_EVERY_TYPE, ...types.map(readableIn));
  const unread = joinUnread(
    unreadOf(shared, { ...readable, ...OF_THE_WHOLE }),
    unreadOf(own, readable),
    doubtsOf(parts, nullable ? [...types, 'null'] : types, values),
    group(implied && implied !== 'any' ? [['type', 'left out']] : []),
  );
  const description = own.map((part) => part.description).find(isString);
  const variants = types.map((type) => ({ ...variantOf(parts, type, values, unread), description }));
  return { variants, nullable, unread: variants.length > 0 ? new Map() : unread };
}

/** Two variants that differ in their enum alone are one. */
function isTwin(a: Variant, b: Variant): boolean {
  const restOf = ({ type, bounds, rules, required, properties, inner, unread }: Variant): string =>
    canonical([type, ...[bounds, rules, required, properties, inner, unread].map((each) => [...each])]);
  return a.enum !== undefined && b.enum !== undefined && restOf(a) === restOf(b);
}

/** A `oneOf` of constants is an enum, and a list of types is a `oneOf`. */
export function allowedByAny(choices: Choice[]): Allowed {
  const each = choices.map(allowedBy);
  const variants: Variant[] = [];
  for (const variant of each.flatMap((allowed) => allowed.variants)) {
    const twin = variants.find((other) => isTwin(other, variant));
    if (twin) twin.enum = new Set([...(twin.enum ?? []), ...(variant.enum ?? [])]);
    else variants.push(variant);
  }
  return {
    variants,
    nullable: each.some(({ nullable }) => nullable),
    unread: joinUnread(...each.map(({ unread }) => unread)),
  };
}
