import type { PublishedSchema } from '@mcp-2gis/client/schema';

type Side = 'input' | 'output';

/** What is used of a `z.object` from the program's own zod, so that these types need no copy of it. */
export interface ZodObject<Value> {
  readonly shape: object;
  readonly '~standard': {
    readonly types?: { readonly output: Value } | undefined;
    readonly jsonSchema: Record<Side, (options: { target: 'draft-2020-12' }) => object>;
  };
  safeParse(value: unknown, options?: object): unknown;
}

/** The keywords of JSON Schema that are read here. */
interface JsonSchema extends Omit<PublishedSchema, 'type' | 'properties' | 'items' | 'enum'> {
  type?: PublishedSchema['type'] | 'null';
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  enum?: unknown[];
  const?: unknown;
  anyOf?: JsonSchema[];
  prefixItems?: unknown;
  propertyNames?: unknown;
}

/** Keeps what every client takes. zod still checks the rest, such as a format. */
export function publishedSchemaOf(schema: ZodObject<unknown>, side: Side, toolName: string): PublishedSchema {
  const convert = schema['~standard']?.jsonSchema?.[side];
  if (!convert || !schema.shape)
    throw new TypeError(`${toolName}: ${side} must be a z.object of zod 4.2 or later.`);

  function publish(given: JsonSchema, path: string): PublishedSchema {
    // A null argument counts as not given, so it need not be published.
    const [only, other] = given.anyOf?.filter(({ type }) => type !== 'null' || side === 'output') ?? [];
    const node = other ? given : { ...only, ...given };
    const { type, description, properties, required, items, minItems, maxItems, minimum, maximum } = node;
    if (!type || type === 'null' || Array.isArray(type) || node.prefixItems || node.propertyNames) {
      throw new TypeError(
        `${toolName}: ${path} needs one JSON type, because some clients refuse unions, records, tuples and nulls.`,
      );
    }
    const fields = Object.entries(properties ?? {}).map(([name, field]) => [
      name,
      publish(field, `${path}.${name}`),
    ]);
    const choices = node.enum ?? (node.const === undefined ? undefined : [node.const]);
    const bound = (value?: number): number | undefined =>
      Math.abs(value ?? 0) < Number.MAX_SAFE_INTEGER ? value : undefined;
    return {
      type,
      description,
      properties: properties && Object.fromEntries(fields),
      required,
      additionalProperties: properties && side === 'input' ? false : undefined,
      items: items && publish(items, `${path}[]`),
      enum: type === 'string' ? choices?.map(String) : undefined,
      minimum: bound(minimum),
      maximum: bound(maximum),
      minItems,
      maxItems,
    };
  }
  return publish(convert({ target: 'draft-2020-12' }), side);
}
