// The one normaliser of JSON Schema as OpenAPI 3.0 and 3.1 write it. It reads one level at a time, so that cycles and
// shared parts cost nothing extra, and it keeps every keyword that it does not know.
import { canonical, entriesIn, group, isObject, type JsonObject, listOf } from '../json.ts';
import { DOCUMENTATION, linkedObject } from './openapi.ts';

const MAX_VARIANTS = 1024;

/** To state one of these is to say nothing. */
const DEFAULTS = new Map<string, unknown>([
  ...['nullable', 'required', 'deprecated', 'readOnly', 'writeOnly'].map((flag) => [flag, false] as const),
  ...['uniqueItems', 'exclusiveMinimum', 'exclusiveMaximum'].map((flag) => [flag, false] as const),
  ...['minLength', 'minItems', 'minProperties'].map((bound) => [bound, 0] as const),
  ['additionalProperties', true],
]);

const BOUNDS = [
  { inclusive: 'minimum', exclusive: 'exclusiveMinimum', inward: (n: number) => Math.floor(n) + 1 },
  { inclusive: 'maximum', exclusive: 'exclusiveMaximum', inward: (n: number) => Math.ceil(n) - 1 },
];

export const isLowerBound = (keyword: string): boolean => /^(min|exclusiveMin)/.test(keyword);
const isBound = (keyword: string): boolean => /^(min|max|exclusiveM)/.test(keyword);

/** Whether every value of the `other` type is of this type too. An absent type allows anything. */
export const covers = (type: unknown, other: unknown): boolean =>
  type === other || type === undefined || (type === 'number' && other === 'integer');

export function typeOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** The keywords of one schema, each in one spelling. */
function keywordsOf(schema: unknown): [string, unknown][] {
  if (schema === undefined || schema === true) return [];
  if (schema === false) return [['not', {}]];
  if (!isObject(schema)) return [['value', schema]];
  return Object.entries(schema).flatMap(([keyword, value]): [string, unknown][] => {
    if (DEFAULTS.get(keyword) === value || (keyword === 'allOf' && Array.isArray(value))) return [];
    if (keyword === 'const') return [['enum', [value]]];
    // OpenAPI 3.0 makes a bound exclusive with a flag beside it.
    const flagged = BOUNDS.find(
      ({ inclusive, exclusive }) =>
        schema[exclusive] === true && inclusive in schema && [inclusive, exclusive].includes(keyword),
    );
    return flagged ? [[flagged.exclusive, schema[flagged.inclusive]]] : [[keyword, value]];
  });
}

const pairs = new WeakMap<object, WeakMap<object, JsonObject>>();

/** The same two schemas give the same object, which is how a walk through a cycle ends. */
function both(a: unknown, b: unknown): unknown {
  if (a === b) return a;
  if (!isObject(a) || !isObject(b)) return { allOf: [a, b] };
  const withA = pairs.get(a) ?? new WeakMap();
  if (!withA.has(b)) pairs.set(a, withA.set(b, { allOf: [a, b] }));
  return withA.get(b);
}

/** One value of a keyword that says what two say, or undefined where there is none. */
function joined(keyword: string, a: unknown, b: unknown): unknown {
  if (a === b || DOCUMENTATION.has(keyword)) return a;
  if (keyword === 'items') return both(a, b);
  if (keyword === 'type') {
    const lists = [[a].flat(), [b].flat()];
    return [...new Set(lists.flat())].filter((type) =>
      lists.every((list) => list.some((each) => covers(each, type))),
    );
  }
  if (isBound(keyword) && typeof a === 'number' && typeof b === 'number')
    return isLowerBound(keyword) ? Math.max(a, b) : Math.min(a, b);
  if (keyword === 'properties' && isObject(a) && isObject(b)) {
    const byName = [...group([...entriesIn(a), ...entriesIn(b)])];
    return Object.fromEntries(byName.map(([name, schemas]) => [name, schemas.reduce(both)]));
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return undefined;
  if (keyword === 'required') return [...new Set([...a, ...b])];
  const others = new Set(keyword === 'enum' ? b.map(canonical) : []);
  return keyword === 'enum' ? a.filter((value) => others.has(canonical(value))) : undefined;
}

/** A schema with its `allOf` folded in. Only what cannot be joined, such as a second pattern, stays under `allOf`. */
export function flatten(schema: unknown): JsonObject {
  const parts = new Set([schema]);
  const keywords = new Map<string, unknown>();
  const unjoined: JsonObject[] = [];
  for (const part of parts) {
    for (const inner of isObject(part) ? listOf(part.allOf) : []) parts.add(inner);
    for (const [keyword, value] of keywordsOf(part)) {
      const whole = keywords.has(keyword) ? joined(keyword, keywords.get(keyword), value) : value;
      if (whole === undefined) unjoined.push({ [keyword]: value });
      else keywords.set(keyword, whole);
    }
  }
  if (unjoined.length > 0) keywords.set('allOf', unjoined);
  return Object.fromEntries(keywords);
}

const meaningful = (schema: JsonObject): [string, unknown][] =>
  Object.entries(schema).filter(([keyword]) => !DOCUMENTATION.has(keyword));

/** OpenAPI 3.0 has no type for null, so there a choice of `nullable: true` alone stands for one. */
function isOnlyNull(choice: unknown): boolean {
  const keywords = meaningful(flatten(choice));
  return (
    keywords.length > 0 &&
    keywords.every(([keyword, value]) =>
      keyword === 'nullable' ? value === true : keyword === 'type' && value === 'null',
    )
  );
}

function withInclusiveBounds(integer: JsonObject): JsonObject {
  const variant = { ...integer };
  for (const { inclusive, exclusive, inward } of BOUNDS) {
    const bound = variant[exclusive];
    if (typeof bound !== 'number') continue;
    variant[inclusive] = joined(inclusive, inward(bound), variant[inclusive] ?? inward(bound));
    delete variant[exclusive];
  }
  return variant;
}

/** One variant for each type that a schema without choices allows. */
function byType(schema: JsonObject): JsonObject[] {
  const ofValues = Array.isArray(schema.enum) ? [...new Set(schema.enum.map(typeOfValue))] : [undefined];
  const types: unknown[] = schema.type === undefined ? ofValues : [schema.type].flat();
  const isNullable = types.includes('null') && types.length > 1;
  return types
    .filter((type) => !(isNullable && type === 'null'))
    .map((type) => ({ ...schema, type, ...(isNullable && { nullable: true }) }))
    .map((variant) => (variant.type === 'integer' ? withInclusiveBounds(variant) : variant));
}

/** A choice between constants is one enum. */
function withEnumsJoined(variants: JsonObject[]): JsonObject[] {
  const agrees = (a: JsonObject, b: JsonObject): boolean =>
    Array.isArray(a.enum) && meaningful(a).every(([key, value]) => key === 'enum' || value === b[key]);
  const distinct: JsonObject[] = [];
  for (const variant of variants) {
    const twin = distinct.find((other) => agrees(other, variant) && agrees(variant, other));
    if (twin) twin.enum = [...new Set([twin.enum, variant.enum].flat())];
    else distinct.push({ ...variant });
  }
  return distinct;
}

/**
 * The variants of which a value must fit one: flat schemas of at most one type, with `nullable` in place of a variant
 * for null. Throws at a `$ref` that leads nowhere.
 */
export function variantsOf(schema: unknown, taken: unknown[] = []): JsonObject[] {
  const flat = linkedObject(flatten(schema));
  const keyword = ['oneOf', 'anyOf'].find((each) => listOf(flat[each]).length > 0);
  if (!keyword) return byType(flat);
  const { [keyword]: choices, ...shared } = flat;
  if (taken.includes(choices)) return variantsOf(shared, taken);

  const others = listOf(choices).filter((choice) => !isOnlyNull(choice));
  if (others.length < listOf(choices).length) shared.nullable = true;
  const found: JsonObject[] = [];
  for (const choice of others.length > 0 ? others : [{ type: 'null' }]) {
    found.push(...variantsOf({ allOf: [shared, choice] }, [...taken, choices]));
    if (found.length > MAX_VARIANTS) throw new Error(`A schema has more than ${MAX_VARIANTS} variants.`);
  }
  const variants = withEnumsJoined(found);
  // Only where a value could fit two variants does `oneOf` say more than `anyOf`.
  const mayOverlap = variants.some((a) => variants.some((b) => a !== b && covers(a.type, b.type)));
  return keyword === 'oneOf' && mayOverlap ? variants.map((each) => ({ ...each, oneOf: true })) : variants;
}
