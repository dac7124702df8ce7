import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PublishedSchema } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { mapValues, unlessEmpty, valueAt, withoutUndefined } from '../json.ts';
import { handlerPath } from '../layout.ts';
import { type Shape, toShape } from '../specs/shape.ts';
import { inclusiveBounds } from './input-schema.ts';

/** What the runtime adds to every result. */
const ENVELOPE: Record<string, PublishedSchema> = {
  source: { type: 'string', enum: ['2GIS', 'sandbox'] },
  warnings: {
    type: 'array',
    items: {
      type: 'object',
      properties: { code: { type: 'string' }, message: { type: 'string' } },
      required: ['code', 'message'],
    },
  },
};

export async function importOutput(root: string, toolName: string): Promise<z.ZodType> {
  const module: unknown = await import(pathToFileURL(join(root, handlerPath(toolName))).href);
  const output = valueAt(module, ['default', 'output']);
  if (output instanceof z.ZodType) return output;
  throw new Error(
    'The default export must be the result of the stub\'s define function, with a zod "output".',
  );
}

/** Throws, naming each field, where the schema holds something that not every client takes. */
export function outputSchema(output: z.ZodType): PublishedSchema {
  const problems: string[] = [];
  const json = z.toJSONSchema(output, { unrepresentable: 'any', cycles: 'throw' });
  const { type, properties = {}, required = [] } = publish(toShape(json), 'output', problems);
  if (type !== 'object') problems.push('output must be a z.object');
  for (const name of Object.keys(ENVELOPE)) {
    if (name in properties) problems.push(`output.${name} is added by the runtime: remove it`);
  }
  if (problems.length > 0) throw new Error(`The output schema cannot be published. ${problems.join('; ')}.`);
  return { type: 'object', properties: { ...properties, ...ENVELOPE }, required: [...required, 'source'] };
}

function publish(shape: Shape, path: string, problems: string[]): PublishedSchema {
  const problem = whyUnpublishable(shape);
  if (problem) problems.push(`${path} ${problem}`);
  const { type = 'object', description, properties, items, minItems, maxItems } = shape;
  return withoutUndefined({
    type,
    description,
    enum: type === 'string' ? shape.enum?.map(String) : undefined,
    ...inclusiveBounds(shape, type),
    properties:
      properties && mapValues(properties, (field, name) => publish(field, `${path}.${name}`, problems)),
    required: unlessEmpty(shape.required ?? []),
    items: items && !problem ? publish(items, `${path}[]`, problems) : undefined,
    minItems: minItems || undefined,
    maxItems,
  });
}

function whyUnpublishable(shape: Shape): string | undefined {
  if (shape.nullable) return 'may be null: make it optional instead';
  if (shape.anyOf) return 'is a union of types: give each its own optional field';
  if (!shape.type) return 'has no JSON type, as with z.unknown, z.date or a transform: give it one';
  if (shape.items && !unlessEmpty(shape.items))
    return 'is a tuple or a list of anything: use z.array of one type';
  if (unlessEmpty(shape.additionalProperties ?? {})) return 'is a record: use a list of objects';
  return undefined;
}
