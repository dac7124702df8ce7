import * as z from 'zod';
import { withoutUndefined } from '../json.ts';
import { suggest } from '../mistakes.ts';
import type { YamlValue } from '../yaml.ts';
import { readKeys } from '../yaml.ts';
import { enumOf, innermost, type ScalarValue, type Value } from './model.ts';

export const count = z.int().min(0);

const LIMIT_KEYS = {
  minimum: z.number(),
  maximum: z.number(),
  minLength: count,
  maxLength: count,
  minItems: count,
  maxItems: count,
  enum: z.array(z.string()).min(1),
};

const SCHEMA_KEYS = {
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array']),
  items: z.unknown(),
  ...LIMIT_KEYS,
};

const RANGES = [
  { low: 'minimum', high: 'maximum', types: ['number', 'integer'] },
  { low: 'minLength', high: 'maxLength', types: ['string'] },
  { low: 'minItems', high: 'maxItems', types: ['array'] },
] as const;

type Limits = Partial<z.output<z.ZodObject<typeof LIMIT_KEYS>>>;

/** An inline `schema:`. */
export function readSchema(yaml: YamlValue): Value | undefined {
  const { type, items, ...limits } = readKeys(yaml, SCHEMA_KEYS, ['type']);
  if (!type) return undefined;
  if (type !== 'array') {
    if (items !== undefined) yaml.at('items').report('"items" needs "type: array".');
    return applyLimits({ type }, limits, yaml);
  }
  if (items === undefined) return yaml.report('Add the key "items".');
  const itemValue = readSchema(yaml.at('items'));
  return itemValue && applyLimits({ type, items: itemValue }, limits, yaml);
}

/** `narrow:`. */
export function narrow(value: Value, yaml: YamlValue): Value {
  return applyLimits(value, readKeys(yaml, LIMIT_KEYS), yaml);
}

function applyLimits(original: Value, limits: Limits, yaml: YamlValue): Value {
  const value = structuredClone(original);
  for (const { low, high, types } of RANGES) {
    const target: Limits & { type: string } = low === 'minItems' ? value : innermost(value);
    for (const key of [low, high]) {
      const [limit, old] = [limits[key], target[key]];
      if (limit === undefined) continue;
      if (!types.some((type) => type === target.type)) {
        yaml.at(key).report(`"${key}" does not apply to the type ${target.type}. Remove it.`);
      } else if (old !== undefined && (key === low ? limit < old : limit > old)) {
        yaml.at(key).report(`${key} ${limit} is wider than the spec's ${old}. To widen it, use the overlay.`);
      } else target[key] = limit;
    }
    if ((target[low] ?? -Infinity) > (target[high] ?? Infinity)) {
      yaml.report(`No value fits: ${low} ${target[low]} is above ${high} ${target[high]}.`);
    }
  }
  if (limits.enum) narrowEnum(value, limits.enum, yaml.at('enum'));
  return value;
}

function narrowEnum(value: Value, values: string[], yaml: YamlValue): undefined {
  const target = innermost(value);
  if (target.type !== 'string')
    return yaml.report(`"enum" does not apply to the type ${target.type}. Remove it.`);
  for (const [index, name] of values.entries()) {
    if (target.enum && !target.enum.includes(name)) {
      yaml.at(index).report(`The spec does not allow "${name}". ${suggest(name, target.enum)}`);
    }
  }
  target.enum = values;
}

/** `also:`. */
export function extendEnum(value: Value, extra: string[], yaml: YamlValue): Value {
  const values = enumOf(value);
  if (!values) return yaml.report('"also" adds to an enum, and this field has none. Remove it.') ?? value;
  return mapScalar(value, (scalar) => ({ ...scalar, enum: [...new Set([...values, ...extra])] }));
}

/** `divide_by:`. Whole numbers round inwards, so that every allowed value is within the spec's bounds. */
export function divide(value: Value, divisor: number, yaml: YamlValue): Value {
  const { type } = innermost(value);
  if (type !== 'number' && type !== 'integer') {
    return yaml.report(`"divide_by" does not apply to the type ${type}. Remove it.`) ?? value;
  }
  const scale = (bound: number | undefined, round: (n: number) => number) =>
    bound === undefined ? undefined : type === 'integer' ? round(bound / divisor) : bound / divisor;
  return mapScalar(value, (scalar) =>
    withoutUndefined({
      type,
      minimum: scale(scalar.minimum, Math.ceil),
      maximum: scale(scalar.maximum, Math.floor),
      exclusiveMinimum: scale(scalar.exclusiveMinimum, Math.floor),
      exclusiveMaximum: scale(scalar.exclusiveMaximum, Math.ceil),
    }),
  );
}

function mapScalar(value: Value, map: (scalar: ScalarValue) => ScalarValue): Value {
  if (value.type === 'array') return { ...value, items: mapScalar(value.items, map) };
  return value.type === 'object' || value.type === 'shared' ? value : map(value);
}
