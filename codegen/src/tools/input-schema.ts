import type { PublishedSchema } from '@mcp-2gis/client/schema';
import { mapValues, unlessEmpty, withoutUndefined } from '../json.ts';
import type { Bounds } from '../specs/shape.ts';
import type { Inputs, Value } from './model.ts';

const NO_BOUNDS = { minimum: undefined, maximum: undefined };

export function inputSchema(inputs: Inputs): PublishedSchema {
  return withoutUndefined({
    type: 'object',
    properties: mapValues(inputs, ({ value, description, hideLimits }) =>
      withoutUndefined({ ...valueSchema(value), ...(hideLimits && NO_BOUNDS), description }),
    ),
    required: unlessEmpty(Object.keys(inputs).filter((name) => inputs[name]?.required)),
    additionalProperties: false,
  });
}

export function valueSchema(value: Value): PublishedSchema {
  if (value.type === 'shared') return { type: 'string' };
  if (value.type === 'object') return inputSchema(value.fields);
  if (value.type === 'array') {
    const { items, minItems, maxItems } = value;
    return withoutUndefined({
      type: 'array',
      items: valueSchema(items),
      minItems: minItems || undefined,
      maxItems,
    });
  }
  return withoutUndefined({ type: value.type, enum: value.enum, ...inclusiveBounds(value, value.type) });
}

/** Some clients refuse exclusive bounds. For a fraction the nearest inclusive bound is the excluded value. */
export function inclusiveBounds(bounds: Bounds, type: string): Pick<Bounds, 'minimum' | 'maximum'> {
  const { minimum = -Infinity, maximum = Infinity } = bounds;
  const { exclusiveMinimum: above = -Infinity, exclusiveMaximum: below = Infinity } = bounds;
  const low = Math.max(minimum, type === 'integer' ? Math.floor(above) + 1 : above);
  const high = Math.min(maximum, type === 'integer' ? Math.ceil(below) - 1 : below);
  return {
    minimum: low > Number.MIN_SAFE_INTEGER ? low : undefined,
    maximum: high < Number.MAX_SAFE_INTEGER ? high : undefined,
  };
}
