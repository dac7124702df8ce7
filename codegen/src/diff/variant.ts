import { isObject, type JsonObject } from '../json.ts';

/** The values of one type that a schema allows. Inner schemas stay unread, as lists that hold together. */
export interface Variant {
  type: string;
  /** Each as canonical JSON. */
  enum?: Set<string>;
  /** A higher `min…` or a lower `max…` is tighter. */
  bounds: Map<string, { value: number; isExclusive: boolean }>;
  /** Constraints with no order: pattern, multipleOf, uniqueItems, no additional properties. */
  rules: Map<string, string>;
  format?: string;
  required: Set<string>;
  properties: Map<string, unknown[]>;
  /** By step: `[]` for items, `[0]` for a tuple's, `*` for additional properties. */
  inner: Map<string, unknown[]>;
}

const NUMBER_KEYS = { bounds: ['minimum', 'maximum'], rules: ['multipleOf'] };
const KEYS: Record<string, { bounds: string[]; rules: string[] }> = {
  number: NUMBER_KEYS,
  integer: NUMBER_KEYS,
  string: { bounds: ['minLength', 'maxLength'], rules: ['pattern'] },
  array: { bounds: ['minItems', 'maxItems'], rules: ['uniqueItems'] },
  object: { bounds: ['minProperties', 'maxProperties'], rules: [] },
};

/** JSON that does not depend on key order. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

const typeOfValue = (value: unknown): string =>
  value === null
    ? 'null'
    : Array.isArray(value)
      ? 'array'
      : Number.isInteger(value)
        ? 'integer'
        : typeof value;

const covers = (type: string, other: string): boolean =>
  type === other || (type === 'number' && other === 'integer');

function valuesOf(parts: JsonObject[]): unknown[] | undefined {
  const lists = parts.flatMap((part): unknown[][] =>
    'const' in part ? [[part.const]] : Array.isArray(part.enum) ? [part.enum] : [],
  );
  const others = lists.slice(1).map((list) => new Set(list.map(canonical)));
  return lists[0]?.filter((value) => others.every((set) => set.has(canonical(value))));
}

function typesOf(parts: JsonObject[], values: unknown[] | undefined): string[] {
  const declared = parts.flatMap(({ type }) => (type === undefined ? [] : [[type].flat().map(String)]));
  if (declared.length > 0) {
    return [...new Set(declared.flat())].filter((type) =>
      declared.every((list) => list.some((each) => covers(each, type))),
    );
  }
  if (values) return [...new Set(values.map(typeOfValue))];
  if (parts.some((part) => part.properties || part.required || part.additionalProperties)) return ['object'];
  return [parts.some((part) => part.items) ? 'array' : 'any'];
}

function boundsOf(parts: JsonObject[], type: string, keys: string[]): Variant['bounds'] {
  const bounds: Variant['bounds'] = new Map();
  for (const key of keys) {
    const sign = key.startsWith('min') ? 1 : -1;
    const stated = parts.flatMap((part) => {
      // A flag in OpenAPI 3.0, and a number of its own in 3.1.
      const exclusive =
        key === 'minimum' ? part.exclusiveMinimum : key === 'maximum' ? part.exclusiveMaximum : undefined;
      const both = [
        { value: part[key], isExclusive: exclusive === true },
        { value: exclusive, isExclusive: true },
      ];
      return both.flatMap(({ value, isExclusive }) => {
        if (typeof value !== 'number') return [];
        return type === 'integer' && isExclusive && Number.isInteger(value)
          ? { value: value + sign, isExclusive: false }
          : { value, isExclusive };
      });
    });
    const [tightest] = stated.sort(
      (a, b) => sign * (b.value - a.value) || Number(b.isExclusive) - Number(a.isExclusive),
    );
    const isDefault = tightest?.value === 0 && sign === 1 && key !== 'minimum';
    if (tightest && !isDefault) bounds.set(key, tightest);
  }
  return bounds;
}

function group(entries: [string, unknown][]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>();
  for (const [name, schema] of entries) groups.set(name, [...(groups.get(name) ?? []), schema]);
  return groups;
}

function innerOf(
  { items, prefixItems, additionalProperties }: JsonObject,
  type: string,
): [string, unknown][] {
  if (type === 'object') return isObject(additionalProperties) ? [['*', additionalProperties]] : [];
  const tuple = Array.isArray(prefixItems) ? prefixItems : [];
  return type === 'array'
    ? [['[]', items], ...tuple.map((item, index): [string, unknown] => [`[${index}]`, item])]
    : [];
}

function variantOf(parts: JsonObject[], type: string, values: unknown[] | undefined): Variant {
  const { bounds = [], rules = [] } = KEYS[type] ?? {};
  const objects = type === 'object' ? parts : [];
  return {
    type,
    enum: values && new Set(values.filter((value) => covers(type, typeOfValue(value))).map(canonical)),
    bounds: boundsOf(parts, type, bounds),
    rules: new Map([
      ...rules.flatMap((key) =>
        parts.flatMap((part): [string, string][] => (part[key] ? [[key, String(part[key])]] : [])),
      ),
      ...objects.flatMap((part): [string, string][] =>
        part.additionalProperties === false ? [['additionalProperties', 'false']] : [],
      ),
    ]),
    format: parts.flatMap(({ format }) => (typeof format === 'string' ? [format] : []))[0],
    required: new Set(
      objects.flatMap(({ required }) => (Array.isArray(required) ? required.map(String) : [])),
    ),
    properties: group(
      objects.flatMap(({ properties }) => Object.entries(isObject(properties) ? properties : {})),
    ),
    inner: group(parts.flatMap((part) => innerOf(part, type))),
  };
}

/** A `oneOf` of constants is an enum, and a list of types is a `oneOf`. */
export function variantsOf(choices: JsonObject[][]): { variants: Variant[]; nullable: boolean } {
  const variants: Variant[] = [];
  let nullable = false;
  for (const parts of choices) {
    const values = valuesOf(parts);
    nullable ||= parts.some((part) => part.nullable === true);
    for (const type of typesOf(parts, values)) {
      if (type === 'null') {
        nullable = true;
        continue;
      }
      const variant = variantOf(parts, type, values);
      const twin = variant.enum && variants.find((other) => other.type === type && other.enum);
      if (twin) twin.enum = new Set([...(twin.enum ?? []), ...(variant.enum ?? [])]);
      else variants.push(variant);
    }
  }
  return { variants, nullable };
}
