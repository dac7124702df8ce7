import { isObject, type JsonObject, mapValues, withoutUndefined } from '../json.ts';

export const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
export const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
export type Bounds = Partial<Record<(typeof LOWER_BOUNDS | typeof UPPER_BOUNDS)[number], number>>;

const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean'] as const;

/**
 * A schema with the many spellings of OpenAPI 3.0 and 3.1 reduced to one. It has a `type`, or `anyOf` with
 * at most one variant of each type, or neither when it allows anything.
 */
export interface Shape extends Bounds {
  type?: (typeof TYPES)[number];
  anyOf?: Shape[];
  nullable?: true;
  description?: string;
  enum?: unknown[];
  pattern?: string;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape;
}

export class BrokenRef extends Error {
  constructor(readonly ref: string) {
    super(
      `The $ref "${ref}" leads nowhere. It must point into this file, such as #/components/schemas/Item.`,
    );
  }
}

/** Anything but an object gives an empty one. Throws `BrokenRef` at a `$ref` that could not be inlined. */
export function inlinedObject(value: unknown): JsonObject {
  if (!isObject(value)) return {};
  if (typeof value.$ref === 'string') throw new BrokenRef(value.$ref);
  return value;
}

export function toShape(value: unknown): Shape {
  const schema = inlinedObject(value);
  const variants = (key: string) => listOf(schema[key]).map(toShape);
  const choices = [variants('oneOf'), variants('anyOf')].filter((list) => list.length > 0).map(either);
  const shape = [ownShape(schema), ...variants('allOf'), ...choices].reduce(both);
  const nullable = schema.nullable === true || listOf(schema.type).includes('null') || shape.nullable;
  const description = typeof schema.description === 'string' ? schema.description : shape.description;
  return withoutUndefined({ ...shape, nullable: nullable || undefined, description });
}

function listOf(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

function ownShape(schema: JsonObject): Shape {
  const values = (schema.const === undefined ? listOf(schema.enum) : [schema.const]).filter(
    (v) => v !== null,
  );
  const declared = TYPES.filter((type) => listOf(schema.type).includes(type));
  const implied = schema.properties ? 'object' : schema.items ? 'array' : typeof values[0];
  const types = declared.length > 0 ? declared : TYPES.filter((type) => type === implied);
  const required = listOf(schema.required).filter((name) => typeof name === 'string');
  const common = withoutUndefined({
    enum: values.length > 0 ? values : undefined,
    ...boundsOf(schema),
    pattern: typeof schema.pattern === 'string' ? schema.pattern : undefined,
    required: required.length > 0 ? required : undefined,
  });
  if (types.length === 0) return common;
  return either(
    types.map((type): Shape => {
      if (type === 'array') return { type, ...common, items: toShape(schema.items) };
      if (type !== 'object') return { type, ...common };
      const { properties, additionalProperties: others } = schema;
      return withoutUndefined({
        type,
        ...common,
        properties: mapValues(isObject(properties) ? properties : {}, toShape),
        additionalProperties: isObject(others) ? toShape(others) : undefined,
      });
    }),
  );
}

function boundsOf(schema: JsonObject): Bounds {
  const bounds: Bounds = {};
  for (const key of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
    const bound = schema[key];
    if (typeof bound === 'number') bounds[key] = bound;
  }
  // OpenAPI 3.0 marks a bound as exclusive with a flag.
  if (schema.exclusiveMinimum === true) bounds.exclusiveMinimum = bounds.minimum;
  if (schema.exclusiveMaximum === true) bounds.exclusiveMaximum = bounds.maximum;
  return bounds;
}

function mergeProperties(a: Shape, b: Shape, merge: (a: Shape, b: Shape) => Shape): Shape['properties'] {
  if (!a.properties || !b.properties) return a.properties ?? b.properties;
  const merged = new Map(Object.entries(a.properties));
  for (const [name, shape] of Object.entries(b.properties)) {
    const earlier = merged.get(name);
    merged.set(name, earlier ? merge(earlier, shape) : shape);
  }
  return Object.fromEntries(merged);
}

/** `allOf`: the tighter of each limit. */
function both(a: Shape, b: Shape): Shape {
  const [union, other] = a.anyOf ? [a, b] : [b, a];
  if (union.anyOf) {
    const fitting = union.anyOf.filter((variant) => !other.type || variant.type === other.type);
    if (other.anyOf || fitting.length === 0) return other;
    return { ...either(fitting.map((variant) => both(variant, other))), nullable: union.nullable };
  }
  const shape: Shape = { ...a, ...b, properties: mergeProperties(a, b, both) };
  if (a.type === 'integer' && b.type === 'number') shape.type = 'integer';
  if (a.required && b.required) shape.required = [...new Set([...a.required, ...b.required])];
  if (a.enum && b.enum) shape.enum = a.enum.filter((value) => b.enum?.includes(value));
  if (a.items && b.items) shape.items = both(a.items, b.items);
  for (const key of LOWER_BOUNDS) shape[key] = pick(Math.max, a[key], b[key]) ?? shape[key];
  for (const key of UPPER_BOUNDS) shape[key] = pick(Math.min, a[key], b[key]) ?? shape[key];
  return withoutUndefined(shape);
}

/** `oneOf` and `anyOf`. Variants of one type fold into one, so a field of any object variant can be read. */
function either(variants: Shape[]): Shape {
  const byType = new Map<Shape['type'], Shape>();
  for (const variant of variants.flatMap((shape) => shape.anyOf ?? [shape])) {
    if (variant.nullable && !variant.type) continue;
    const earlier = byType.get(variant.type);
    byType.set(variant.type, earlier ? widest(earlier, variant) : variant);
  }
  const folded = byType.has(undefined) ? [] : [...byType.values()];
  const shape = folded.length > 1 ? { anyOf: folded } : (folded[0] ?? {});
  return variants.some((variant) => variant.nullable) ? { ...shape, nullable: true } : shape;
}

function widest(a: Shape, b: Shape): Shape {
  const shape: Shape = {
    type: a.type,
    description: a.description,
    enum: a.enum && b.enum && [...new Set([...a.enum, ...b.enum])],
    items: a.items && b.items && either([a.items, b.items]),
    properties: mergeProperties(a, b, (first, second) => either([first, second])),
    required: b.required && a.required?.filter((name) => b.required?.includes(name)),
  };
  for (const key of LOWER_BOUNDS) shape[key] = pick(Math.min, a[key], b[key]);
  for (const key of UPPER_BOUNDS) shape[key] = pick(Math.max, a[key], b[key]);
  return withoutUndefined(shape);
}

function pick(choose: (a: number, b: number) => number, a?: number, b?: number): number | undefined {
  return a === undefined || b === undefined ? undefined : choose(a, b);
}

/** Rebuilds a shape from its leaves up. */
export function mapShape(shape: Shape, map: (shape: Shape) => Shape): Shape {
  const child = (inner: Shape) => mapShape(inner, map);
  return withoutUndefined(
    map({
      ...shape,
      anyOf: shape.anyOf?.map(child),
      items: shape.items && child(shape.items),
      properties: shape.properties && mapValues(shape.properties, child),
      additionalProperties: shape.additionalProperties && child(shape.additionalProperties),
    }),
  );
}
