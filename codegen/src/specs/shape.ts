import { isObject, type JsonObject, mapValues, unlessEmpty, withoutUndefined } from '../json.ts';
import { EXCLUSIVE } from '../schema/bounds.ts';
import { BrokenRef, SchemaReader } from '../schema/reader.ts';
import type { Variant } from '../schema/variant.ts';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
export type Bounds = Partial<Record<(typeof LOWER_BOUNDS | typeof UPPER_BOUNDS)[number], number>>;

const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean'] as const;

/**
 * What the generator needs of a schema's meaning, as a tree. It has a `type`, or `anyOf` with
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

/** Anything but an object gives an empty one. Throws `BrokenRef` at a `$ref` that could not be inlined. */
export function inlinedObject(value: unknown): JsonObject {
  if (!isObject(value)) return {};
  if (typeof value.$ref === 'string') throw new BrokenRef(value.$ref);
  return value;
}

/** Of a schema whose `$ref`s are inlined. */
export const toShape = (schema: unknown): Shape => shapeOf(new SchemaReader({}), [schema]);

function shapeOf(reader: SchemaReader, schemas: unknown[]): Shape {
  const { variants, nullable, description } = reader.meaning(schemas);
  const shape = either(variants.map((variant) => variantShape(reader, variant)));
  return withoutUndefined({
    ...shape,
    nullable: nullable || undefined,
    description: description ?? shape.description,
  });
}

function variantShape(reader: SchemaReader, variant: Variant): Shape {
  const { bounds, rules, properties, inner } = variant;
  const type = TYPES.find((each) => each === variant.type);
  const others = inner.get('*');
  const limits = [...bounds]
    .filter(([keyword]) => !keyword.endsWith('Properties'))
    .flatMap(([keyword, { value, isExclusive }]) =>
      (isExclusive ? [keyword, EXCLUSIVE[keyword]] : [keyword]).map((name) => [name, value]),
    );
  return withoutUndefined({
    type,
    enum: unlessEmpty([...(variant.enum ?? [])].map((value): unknown => JSON.parse(value))),
    ...Object.fromEntries(limits),
    pattern: rules.get('pattern')?.[0],
    required: unlessEmpty([...variant.required]),
    items: type === 'array' ? shapeOf(reader, inner.get('[]') ?? []) : undefined,
    properties:
      type === 'object'
        ? mapValues(Object.fromEntries(properties), (schemas) => shapeOf(reader, schemas))
        : undefined,
    additionalProperties: others && shapeOf(reader, others),
    description: variant.description,
  });
}

function eitherProperties(a: Shape, b: Shape): Shape['properties'] {
  if (!a.properties || !b.properties) return a.properties ?? b.properties;
  const merged = new Map(Object.entries(a.properties));
  for (const [name, shape] of Object.entries(b.properties)) {
    const earlier = merged.get(name);
    merged.set(name, earlier ? either([earlier, shape]) : shape);
  }
  return Object.fromEntries(merged);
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
    properties: eitherProperties(a, b),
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
