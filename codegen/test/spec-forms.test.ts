import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { operationFiles } from '../src/emit/operations.ts';
import { Mistakes } from '../src/mistakes.ts';
import { readOperations } from '../src/specs/load.ts';
import { folded, toShape } from '../src/specs/shape.ts';
import { parseYaml } from '../src/yaml.ts';

const [string, integer] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties, required) => ({ type: 'object', properties, required });

test.each([
  [{ type: ['string', 'null'] }, { ...string, nullable: true }],
  [{ oneOf: [string, { type: 'null' }] }, { ...string, nullable: true }],
  [
    { nullable: true, allOf: [string] },
    { ...string, nullable: true },
  ],
  [{ type: ['string', 'integer'] }, { anyOf: [string, integer] }],
  [{ anyOf: [{ const: 'a' }, { const: 'b' }] }, { ...string, enum: ['a', 'b'] }],
  [{ anyOf: [string, {}] }, {}],
  [
    { ...integer, minimum: 0, exclusiveMinimum: true },
    { ...integer, minimum: 1 },
  ],
  [{ allOf: [{ ...integer, maximum: 5 }, { maximum: 9 }] }, { ...integer, maximum: 5 }],
  [
    { allOf: [object({ a: string }, ['a']), { properties: { b: integer } }, { required: ['b'] }] },
    object({ a: string, b: integer }, ['a', 'b']),
  ],
  [
    { oneOf: [object({ a: string, b: string }, ['a', 'b']), object({ a: integer }, ['a'])] },
    object({ a: { anyOf: [string, integer] }, b: string }, ['a']),
  ],
  [{ type: 'array' }, { type: 'array', items: {} }],
  [true, {}],
])('the shape of %j', (schema, shape) => {
  expect(folded(toShape(schema))).toEqual(shape);
});

const node = { $ref: '#/components/schemas/Tree%20node' };
const SPEC = {
  openapi: '3.0.1',
  paths: {
    '/unused': { get: { responses: { 200: { $ref: 'other.yaml#/Reply' } } } },
    '/trees/{id}': {
      parameters: [
        { name: 'id', in: 'path', schema: string },
        { name: 'tags', in: 'query', schema: string },
      ],
      post: {
        parameters: [
          { name: 'tags', in: 'query', schema: { type: 'array', items: { ...string, enum: ['old'] } } },
        ],
        requestBody: { content: { '*/*': { schema: node } } },
        responses: { 200: { content: { '*/*': { schema: node } } } },
      },
    },
  },
  components: {
    schemas: {
      'Tree node': object(
        { age: { ...integer, maximum: 9 }, name: { ...string, nullable: true }, parent: node },
        ['age', 'name'],
      ),
    },
  },
};

function operationText(text) {
  const mistakes = new Mistakes();
  const operations = new Map([['plant', parseYaml('sources', 'POST /trees/{id}', mistakes)]]);
  const source = { name: 'trees', host: 'catalog', service: 'places', operations };
  const [file] = operationFiles([
    { source, operations: readOperations(source, parseYaml('spec', text, mistakes)) },
  ]);
  expect(mistakes.lines()).toEqual([]);
  return file.text;
}

test('path-level parameters, */* bodies, cycles and an unused broken operation are all read', () => {
  const text = operationText(JSON.stringify(SPEC, null, '\t'));
  expect(text).toContain("path: NonNullable<Operation['parameters']['path']>;");
  expect(text).toContain('query?: ');
  expect(text).toContain("plantEnums = { tags: ['old'] }");
  expect(text).toContain("repeatedParameters: ['tags']");
  expect(text).toContain(
    'z.object({ age: z.number(), name: optional(text), parent: optional(z.unknown()) })',
  );
});

test('YAML with anchors and merge keys gives what JSON gives', () => {
  const yaml = stringify(SPEC).replace('openapi: 3.0.1', '<<: { openapi: 3.0.1 }');
  expect(yaml).toContain('*a1');
  expect(operationText(yaml)).toBe(operationText(JSON.stringify(SPEC)));
});
