import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { connect, forThisTest, SERVERS } from '../support/index.ts';
import { SAMPLE_CALLS } from '../support/samples.ts';

// Some client refuses each of the rest: $schema, $ref, unions, tuples, const, format, exclusive bounds.
const KEYWORDS = [
  ...['type', 'description', 'default', 'enum', 'properties', 'required', 'additionalProperties', 'items'],
  ...['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'pattern'],
];

function nodesOf(schema, path) {
  const children = [
    ...Object.entries(schema.properties ?? {}),
    ...(schema.items ? [['[]', schema.items]] : []),
  ];
  return [[path, schema], ...children.flatMap(([name, child]) => nodesOf(child, `${path}.${name}`))];
}

const servers = await Promise.all(
  SERVERS.map(async (server) => {
    const { tools, client, close } = await connect({ server, sandbox: true });
    const instructions = client.getInstructions();
    await close();
    return { server, tools, instructions };
  }),
);

describe.each(servers)('$server', ({ server, tools, instructions }) => {
  it('has instructions and a tool count that no client cuts', () => {
    expect(instructions.length).toBeGreaterThan(0);
    expect(instructions.length).toBeLessThanOrEqual(2048);
    expect(tools.length).toBeLessThanOrEqual(40);
  });

  describe.each(tools)('$name', ({ name, title, description, annotations, inputSchema, outputSchema }) => {
    const schemas = Object.entries({ inputSchema, outputSchema }).filter(([, schema]) => schema);

    it('has a name and a description that no client cuts', () => {
      expect(name).toMatch(/^[a-z0-9_]{1,30}$/);
      expect(server.length + name.length).toBeLessThanOrEqual(60);
      expect(description).toMatch(/^.{1,1024}$/s);
      expect({ title, ...annotations }).toMatchObject({
        title: expect.any(String),
        readOnlyHint: true,
        destructiveHint: false,
      });
    });

    it('describes every argument to the model, and no result field', () => {
      const described = (schema) =>
        nodesOf(schema, name)
          .filter(([, node]) => node.description)
          .map(([path]) => path);
      const fields = nodesOf(inputSchema, name)
        .slice(1)
        .map(([path]) => path)
        .filter((path) => !path.endsWith('[]'));
      expect(described(inputSchema)).toEqual(fields);
      expect(described(outputSchema ?? {})).toEqual([]);
    });

    it.runIf(inputSchema.properties.trust_coordinates)('teaches refs, match and warnings by itself', () => {
      for (const word of ['`ref`', '`match`', '`warnings`']) expect(description).toContain(word);
    });

    it('publishes an output schema, unless it draws', async () => {
      if (outputSchema) return expect(outputSchema.type).toBe('object');
      const { call } = await forThisTest(connect({ server, sandbox: true }));
      expect((await call(name, SAMPLE_CALLS[name])).content[0].type).toBe('image');
    });

    it.each(schemas)('%s compiles as JSON Schema 2020-12', (_, schema) => {
      expect(new Ajv2020({ strict: true }).compile(schema)).toBeTypeOf('function');
    });

    // LangChain checks a call against the schema before the server can convert anything.
    it('has a sample that fits its published schema', () => {
      const fits = new Ajv2020().compile(inputSchema);
      expect(fits(SAMPLE_CALLS[name]), JSON.stringify(fits.errors)).toBe(true);
    });

    it.each(schemas)('%s uses only what every client takes', (kind, schema) => {
      expect(schema.type).toBe('object');
      for (const [path, node] of nodesOf(schema, kind)) {
        expect(
          Object.keys(node).filter((keyword) => !KEYWORDS.includes(keyword)),
          path,
        ).toEqual([]);
        expect(['object', 'array', 'string', 'number', 'integer', 'boolean'], path).toContain(node.type);
        if (node.enum)
          expect(new Set(node.enum.map((value) => typeof value)), path).toEqual(new Set(['string']));
        if (node.type === 'array') expect(node.items?.type, path).toBeTypeOf('string');
        if (node.type === 'object') expect(node.properties, path).toBeTypeOf('object');
        if (node.type === 'object' && kind === 'inputSchema')
          expect(node.additionalProperties, path).toBe(false);
      }
    });

    it('states the limit of each list in words too', () => {
      const unstated = nodesOf(inputSchema, name).filter(
        ([, node]) =>
          node.maxItems && !new RegExp(`\\b${node.maxItems}\\b`).test(`${description} ${node.description}`),
      );
      expect(unstated.map(([path]) => path)).toEqual([]);
    });
  });
});

it.each(Object.entries(SAMPLE_CALLS))(
  '%s takes the nulls that strict mode sends for unset arguments',
  async (name, args) => {
    const { tools, data } = await forThisTest(
      connect({ sandbox: true, now: () => new Date('2027-01-11T09:00:00Z') }),
    );
    const { properties } = tools.find((tool) => tool.name === name).inputSchema;
    const nulls = Object.fromEntries(Object.keys(properties).map((key) => [key, null]));
    expect(await data(name, { ...nulls, ...args })).toEqual(await data(name, args));
  },
);
