import { expect, test } from 'vitest';
import * as z from 'zod';
import { outputSchema } from '../src/tools/output-schema.ts';

const published = (field) => outputSchema(z.object({ field })).properties.field;

test.each([
  [z.int(), { type: 'integer' }],
  [z.int().positive(), { type: 'integer', minimum: 1 }],
  [z.iso.datetime().describe('When'), { type: 'string', description: 'When' }],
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
  const { properties, required } = outputSchema(z.object({}));
  expect([Object.keys(properties), required]).toEqual([['source', 'warnings'], ['source']]);
  expect(() => outputSchema(z.object({ source: z.string() }))).toThrow('added by the runtime');
});
