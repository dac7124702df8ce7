import { valueAt } from '../src/json.ts';

const mapObjects = (document, map) =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    value && typeof value === 'object' && !Array.isArray(value) ? map(value, key) : value,
  );
const replacing = (pattern, replacement) => (document) =>
  JSON.parse(JSON.stringify(document).replaceAll(pattern, replacement));

/** Other ways to write the same document, as 2GIS's own files may be written. */
export const REWRITES = {
  reversed: (document) =>
    mapObjects(document, (object) =>
      Object.fromEntries(
        Object.entries(object)
          .reverse()
          .map(([key, value]) => [
            key,
            ['enum', 'required', 'parameters'].includes(key) && Array.isArray(value)
              ? value.toReversed()
              : value,
          ]),
      ),
    ),
  renamed: (document) =>
    mapObjects(replacing('#/components/schemas/', '#/components/schemas/Their')(document), (object, key) =>
      key === 'schemas'
        ? Object.fromEntries(Object.entries(object).map(([name, schema]) => [`Their${name}`, schema]))
        : object,
    ),
  inlined: ({ components, ...document }) => {
    const inline = (part) =>
      mapObjects(part, ({ $ref, ...own }) =>
        $ref ? { ...inline(valueAt(components, $ref.split('/').slice(2))), ...own } : own,
      );
    return inline(document);
  },
  wildcard: replacing('"application/json"', '"*/*"'),
  'OpenAPI 3.1': (document) => ({
    ...mapObjects(document, ({ nullable, ...schema }) => {
      if (!nullable) return schema;
      return schema.type ? { ...schema, type: [schema.type, 'null'] } : { anyOf: [schema, { type: 'null' }] };
    }),
    openapi: '3.1.0',
  }),
  allOf: (document) =>
    mapObjects(document, (schema) => {
      const { properties, ...rest } = schema;
      const [first, ...others] = Object.entries(properties ?? {});
      if (schema.type !== 'object' || others.length === 0) return schema;
      return {
        ...rest,
        allOf: [{ properties: Object.fromEntries([first]) }, { properties: Object.fromEntries(others) }],
      };
    }),
  prefixed(document) {
    const [[path, item]] = Object.entries(document.paths);
    const [, prefix, rest] = /^(\/[^/]*)(.*)$/.exec(path);
    return rest
      ? { ...document, servers: [{ url: document.servers[0].url + prefix }], paths: { [rest]: item } }
      : document;
  },
};

/** Our routing spec with two shapes of 2GIS's reference: a body of one route or of pairs, and `filters` of three types. */
export function withBranches(routing) {
  const spec = structuredClone(routing);
  const media = spec.paths['/routing/7.0.0/global'].post.requestBody.content['application/json'];
  const { points, filters, route_mode } = media.schema.properties;
  media.schema.properties.filters = { nullable: true, anyOf: [filters, structuredClone(filters.items)] };
  const pair = { ...points, minItems: 2, maxItems: 2 };
  spec.components.schemas.OneRoute = media.schema;
  spec.components.schemas.Pairs = {
    type: 'object',
    required: ['points'],
    properties: structuredClone({
      points: { type: 'array', minItems: 1, maxItems: 50, items: pair },
      transport: { type: 'string', enum: ['driving', 'helicopter'] },
      route_mode,
    }),
  };
  media.schema = { oneOf: ['Pairs', 'OneRoute'].map((name) => ({ $ref: `#/components/schemas/${name}` })) };
  return spec;
}
