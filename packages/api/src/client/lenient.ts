import * as z from 'zod';
import { plainText } from './plain-text.ts';

/** Every string of every reply passes through here, so no handler can forget to clean one. */
export const text: z.ZodString = z.string().overwrite(plainText);

const isObject = (value: unknown): boolean => typeof value === 'object' && !!value && !Array.isArray(value);

/**
 * A field that is missing, null or of another type is absent. An object or list that is there must still hold
 * what it requires: a point with no latitude is a broken reply, not a place without a position.
 */
export function optional<T extends z.ZodType>(schema: T): z.ZodOptional<z.ZodType<z.output<T> | undefined>> {
  const kind = schema.def.type;
  if (kind !== 'object' && kind !== 'array') return z.optional(z.catch(z.optional(schema), undefined));
  const fits = kind === 'array' ? Array.isArray : isObject;
  return z.optional(z.preprocess((value) => (fits(value) ? value : undefined), z.optional(schema)));
}
