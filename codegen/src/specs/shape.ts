import {
  entriesIn,
  group,
  isObject,
  type JsonObject,
  listOf,
  mapValues,
  unlessEmpty,
  withoutUndefined,
} from '../json.ts';
import { BRANCH_NAME } from './openapi.ts';
import { covers, typeOfValue, variantsOf } from './schema.ts';

const OF_NUMBERS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'] as const;
const BOUNDS = {
  object: [],
  array: ['minItems', 'maxItems'],
  string: ['minLength', 'maxLength'],
  number: OF_NUMBERS,
  integer: OF_NUMBERS,
  boolean: [],
} as const;

type Type = keyof typeof BOUNDS;
export type Bounds = Partial<Record<(typeof BOUNDS)[Type][number], number>>;

/** What the generator needs of a schema, as a tree. It has a `type`, or `anyOf`, or neither when it allows anything. */
export interface Shape extends Bounds {
  type?: Type;
  anyOf?: Shape[];
  /** Its name in the spec, where it is a branch of an `anyOf`. */
  branch?: string;
  nullable?: true;
  description?: string;
  enum?: unknown[];
  pattern?: string;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const isType = (type: unknown): type is Type => Object.hasOwn(BOUNDS, String(type));

/** Of a schema in plain form. */
export function toShape(schema: unknown): Shape {
  const variants = variantsOf(schema);
  const shape = anyOf(variants.filter(({ type }) => type !== 'null').map(variantShape));
  const isNullable = variants.some(({ type, nullable }) => nullable === true || type === 'null');
  const description = textOf(variants[0]?.description);
  return withoutUndefined({ ...shape, nullable: isNullable || undefined, description });
}

/** Many specs leave out a type that the other keywords make plain. */
function impliedType({ properties, required, additionalProperties, items }: JsonObject): Type | undefined {
  if (properties || listOf(required).length > 0 || additionalProperties) return 'object';
  return items ? 'array' : undefined;
}

function variantShape(variant: JsonObject): Shape {
  const type = isType(variant.type) ? variant.type : impliedType(variant);
  if (!type) return {};
  const bounds = BOUNDS[type].filter((key) => typeof variant[key] === 'number');
  const { properties, required, additionalProperties: others } = variant;
  return withoutUndefined({
    type,
    branch: textOf(variant[BRANCH_NAME]),
    enum: unlessEmpty(listOf(variant.enum).filter((value) => covers(type, typeOfValue(value)))),
    ...Object.fromEntries(bounds.map((key) => [key, variant[key]])),
    ...(type === 'string' && { pattern: textOf(variant.pattern) }),
    ...(type === 'array' && { items: toShape(variant.items) }),
    ...(type === 'object' && {
      required: unlessEmpty(listOf(required).map(String)),
      properties: mapValues(Object.fromEntries(entriesIn(properties)), toShape),
      additionalProperties: isObject(others) ? toShape(others) : undefined,
    }),
  });
}

function anyOf(variants: Shape[]): Shape {
  if (variants.some(({ type }) => !type)) return {};
  return variants.length > 1 ? { anyOf: variants } : (variants[0] ?? {});
}

/** The shape with one variant for each type, which allows what any of that type does. So any field can be read. */
export function folded(root: Shape): Shape {
  return mapShape(root, ({ anyOf: variants, ...shape }) =>
    variants ? { ...either(variants), ...withoutUndefined(shape) } : shape,
  );
}

function either(shapes: Shape[]): Shape {
  const variants = shapes.flatMap((shape) => shape.anyOf ?? [shape]);
  const byType = group(variants.map((variant) => [String(variant.type), variant]));
  const shape = anyOf([...byType.values()].map((ofOneType) => ofOneType.reduce(widest)));
  return shapes.some(({ nullable }) => nullable) ? { ...shape, nullable: true } : shape;
}

function widest(a: Shape, b: Shape): Shape {
  const fields = group([a, b].flatMap(({ properties = {} }) => Object.entries(properties)));
  return withoutUndefined({
    type: a.type,
    description: a.description,
    enum: a.enum && b.enum && [...new Set([...a.enum, ...b.enum])],
    items: a.items && b.items && either([a.items, b.items]),
    properties: a.properties && mapValues(Object.fromEntries(fields), either),
    required: b.required && a.required?.filter((name) => b.required?.includes(name)),
  });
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

/** Ajv takes `nullable` only beside a `type`, and wants null in the enum too. */
export function forAjv(root: Shape): Shape {
  const allowNull = (shape: Shape): Shape => ({ ...shape, nullable: true, enum: shape.enum?.concat(null) });
  return mapShape(root, ({ description: _, branch: __, nullable, ...shape }) => {
    if (!nullable) return shape;
    return shape.type ? allowNull(shape) : { ...shape, anyOf: shape.anyOf?.map(allowNull) };
  });
}
