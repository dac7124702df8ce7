import type { PublishedSchema } from '@mcp-2gis/client/schema';
import * as z from 'zod';
import { mapValues, unlessEmpty, valueAt, withoutUndefined } from '../json.ts';
import { methodPath } from '../layout.ts';
import { importExport } from '../project.ts';
import { folded, type Shape, toShape } from '../specs/shape.ts';
import { inclusiveBounds } from './input-schema.ts';
import type { ToolDefinition } from './model.ts';

/** What the client adds to every result. */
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

/** A tool whose method has been loaded. */
export interface HandledTool extends ToolDefinition {
  /** The method's `output`, with its descriptions. For a picture it is the legend. */
  resultSchema: PublishedSchema;
}

export interface ResultField {
  /** Such as `routes[].distance_meters`. */
  path: string;
  /** For a list, that of its items. */
  schema: PublishedSchema;
  isRequired: boolean;
  description?: string;
}

export async function loadMethod(root: string, tool: ToolDefinition): Promise<HandledTool> {
  const output = valueAt(await importExport(root, methodPath(tool.name), 'default'), ['output']);
  if (output instanceof z.ZodType) return { ...tool, resultSchema: resultSchema(output, tool.result) };
  throw new Error(
    'The default export must be the result of the stub\'s define function, with a zod "output".',
  );
}

/** Throws, naming each field, where a schema that clients will get holds something that not all of them take. */
export function resultSchema(output: z.ZodType, result: ToolDefinition['result']): PublishedSchema {
  const problems: string[] = [];
  const json = z.toJSONSchema(output, { unrepresentable: 'any', cycles: 'throw' });
  const schema = publish(folded(toShape(json)), 'output', problems);
  if (schema.type !== 'object') problems.push('output must be a z.object');
  for (const name of Object.keys(ENVELOPE)) {
    if (schema.properties?.[name]) problems.push(`output.${name} is added by the client: remove it`);
  }
  if (problems.length === 0 || result === 'picture') return schema;
  throw new Error(`The output schema cannot be published. ${problems.join('; ')}.`);
}

/** What a listing publishes. It has no descriptions, because some clients send it with every request. */
export function outputSchema(result: PublishedSchema): PublishedSchema {
  const { properties, required = [] } = withoutDescriptions(result);
  return { type: 'object', properties: { ...properties, ...ENVELOPE }, required: [...required, 'source'] };
}

function withoutDescriptions(schema: PublishedSchema): PublishedSchema {
  const { properties, items } = schema;
  return withoutUndefined({
    ...schema,
    description: undefined,
    properties: properties && mapValues(properties, withoutDescriptions),
    items: items && withoutDescriptions(items),
  });
}

/** Every field, nested ones too, each before those that it holds. */
export function resultFields(object: PublishedSchema, prefix = ''): ResultField[] {
  return Object.entries(object.properties ?? {}).flatMap(([name, field]) => {
    let [path, schema] = [prefix + name, field];
    for (; schema.items; schema = schema.items) path += '[]';
    const isRequired = object.required?.includes(name) ?? false;
    const description = field.description ?? schema.description;
    return [{ path, schema, isRequired, description }, ...resultFields(schema, `${path}.`)];
  });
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
