import { expect, test } from 'vitest';
import * as z from 'zod';
import { outputSchema, resultFields, resultSchema } from '../src/tools/result-schema.ts';

const listed = (output) => outputSchema(resultSchema(output, 'data'));
const published = (field) => listed(z.object({ field })).properties.field;

test.each([
  [z.int(), { type: 'integer' }],
  [z.int().positive(), { type: 'integer', minimum: 1 }],
  [z.iso.datetime().describe('When'), { type: 'string' }],
  [z.literal('a'), { type: 'string', enum: ['a'] }],
  [z.union([z.literal('a'), z.enum(['b'])]), { type: 'string', enum: ['a', 'b'] }],
  [z.array(z.number()).length(2), { type: 'array', items: { type: 'number' }, minItems: 2, maxItems: 2 }],
  [z.object({ a: z.boolean().optional() }), { type: 'object', properties: { a: { type: 'boolean' } } }],
])('publishes case %#', (field, schema) => {
  expect(published(field)).toStrictEqual(schema);
});

test.each([
  [z.string().nullable(), 'may be null'],
  [z.union([z.string(), z.number()]), 'is a union'],
  [z.tuple([z.number(), z.number()]), 'is a tuple'],
  [z.record(z.string(), z.number()), 'is a record'],
  [z.date(), 'has no JSON type'],
])('refuses case %#, naming the field', (field, reason) => {
  expect(() => published(z.array(z.object({ inner: field })))).toThrow(`output.field[].inner ${reason}`);
});

test('source is required and warnings are not, and a handler may declare neither', () => {
  const { properties, required } = listed(z.object({}));
  expect([Object.keys(properties), required]).toEqual([['source', 'warnings'], ['source']]);
  expect(() => listed(z.object({ source: z.string() }))).toThrow('added by the client');
});

test('descriptions stay with the fields, wherever they are written, and none is published', () => {
  const output = z.object({
    rows: z.array(z.object({ description: z.string().describe('Inner').optional() }).describe('Item')),
    tags: z.array(z.string()).optional().describe('List'),
  });
  expect(
    resultFields(resultSchema(output, 'data')).map(({ path, description }) => [path, description]),
  ).toEqual([
    ['rows[]', 'Item'],
    ['rows[].description', 'Inner'],
    ['tags[]', 'List'],
  ]);
  expect(JSON.stringify(listed(output))).not.toMatch(/Item|Inner|List/);
  expect(listed(output).properties.rows.items.properties).toEqual({ description: { type: 'string' } });
});
