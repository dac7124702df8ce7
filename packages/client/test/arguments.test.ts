import { Refusal } from '@mcp-2gis/upstream/failures';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { takeArguments } from '../src/arguments/index.ts';

const MODES = ['driving', 'public_transport'];
const schema = {
  type: 'object',
  required: ['query'],
  properties: {
    query: { type: 'string' },
    near: { type: 'string' },
    radius: { type: 'integer', minimum: 1, maximum: 2000 },
    steps: { type: 'boolean' },
    mode: { type: 'string', enum: MODES },
    points: { type: 'array', items: { type: 'string' } },
    minutes: { type: 'array', items: { type: 'integer' } },
    claims: { type: 'array', items: { type: 'object', properties: { at: { type: 'string' } } } },
  },
};
const place = z.unknown().superRefine((value, context) => {
  if (typeof value !== 'number') return;
  context.addIssue({ code: 'custom', message: 'Lost digits.', params: { suggestion: 'quote it' } });
});
const tool = {
  input: z.strictObject({
    query: z.string().max(20),
    near: place.optional(),
    radius: z.int().min(1).max(2000).optional(),
    steps: z.boolean().optional(),
    mode: z.enum(MODES).optional(),
    points: z.array(place).optional(),
    minutes: z.array(z.int()).optional(),
    claims: z.array(z.strictObject({ at: place.optional() })).optional(),
  }),
  aliases: {
    near: { gathers: ['lat', 'lon'] },
    radius: { names: ['range'] },
    mode: { values: { car: 'driving' } },
    claims: { shorthand: 'at', fields: { at: { gathers: ['lat', 'lon'] } } },
  },
};
const take = (args: object) => takeArguments({ query: 'q', ...args }, { schema, ...tool }, 'model');
const point = { lat: 1, lon: 2 };

test.each([
  [
    { radius: ' 500', steps: 'False' },
    { radius: 500, steps: false },
  ],
  [
    {
      lat: null,
      lon: null,
      other: '',
      mode: ' ',
      points: [],
      minutes: '[]',
      near: { lat: null },
      toolCallId: 'x',
    },
    {},
  ],
  [
    { mode: 'Public-Transport', query: 25 },
    { mode: 'public_transport', query: '25' },
  ],
  [
    { mode: 'CAR', range: '5', radius: 5 },
    { mode: 'driving', radius: 5 },
  ],
  [point, { near: point }],
  [
    { Lat: 1, LON: 2, Radius: 5, RANGE: 5 },
    { near: point, radius: 5 },
  ],
  [{ near: 'null', mode: 'None', radius: 'undefined', points: ['null'], minutes: [null], lat: 'null' }, {}],
  [
    { query: 'null', near: 'Null', minutes: ['null', 5] },
    { query: 'null', near: 'Null', minutes: [5] },
  ],
  [{ near: 'a', lat: 0, lon: 0 }, { near: 'a' }],
  [
    { points: JSON.stringify([point, 'a']), minutes: '5, 10' },
    { points: [point, 'a'], minutes: [5, 10] },
  ],
  [
    { points: 'Москва, Тверская 7', minutes: 5 },
    { points: ['Москва, Тверская 7'], minutes: [5] },
  ],
  [{ claims: point }, { claims: [{ at: point }] }],
  [{ claims: 'Москва, Тверская 7' }, { claims: [{ at: 'Москва, Тверская 7' }] }],
  [{ claims: [' a ', { at: 'b' }, point] }, { claims: [{ at: 'a' }, { at: 'b' }, { at: point }] }],
])('takes %j', (given, taken) => {
  expect(take(given)).toEqual({ query: 'q', ...taken });
});

test.each([
  [
    { raduis: 5, mode: 'drivng', steps: 2 },
    /Did you mean radius\?.*\nsteps must be true or false.*\n.*Did you mean driving\?/,
  ],
  [{ query: '' }, 'query is required'],
  [{ query: 'x'.repeat(21) }, 'at most 20 characters'],
  [{ radius: '0x10' }, 'radius must be a whole number, 1 to 2000, not "0x10".'],
  [{ radius: 1, range: 2 }, 'given twice'],
  [{ near: 'a', ...point }, 'given twice'],
  [{ radius: 1, Radius: 2 }, 'given twice'],
  [{ points: ['a', '', 'b'] }, /^points\[1\] is blank[^\n]*$/],
  [{ points: [55.7, 37.6] }, 'bare numbers'],
  [{ claims: [55.7, 37.6] }, 'bare numbers'],
  [{ claims: ['a', ' '] }, /^claims\[1\] is blank[^\n]*$/],
  [{ points: "['a', 'b']" }, 'not valid JSON'],
  [{ claims: [{ att: 'a' }] }, '"att" is not a field of claims[0]. Did you mean at?'],
  [JSON.parse('{"__proto__": {"radius": 1}}'), '"__proto__" is not an argument'],
])('refuses %j', (given, message) => {
  expect(() => take(given)).toThrow(message);
});

test('refuses absurd input', () => {
  expect(() => take({ points: `${'['.repeat(5000)}${']'.repeat(5000)}` })).toThrow('nested');
  expect(() => take({ minutes: '1,'.repeat(20_000) })).toThrow('values');
  expect(() => take({ near: 'x'.repeat(600_000) })).toThrow('characters');
});

test("an unsafe integer reaches the tool's schema, whose message and suggestion are kept", () => {
  expect(() => take({ near: 2 ** 56 })).toThrow(
    expect.objectContaining({ message: 'near: Lost digits.', details: { suggestion: 'quote it' } }),
  );
});

test('any JSON is either refused or read to a stable form', () => {
  const key = fc.constantFrom(...Object.keys(schema.properties ?? {}), 'lat', 'range', 'constructor');
  fc.assert(
    fc.property(fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.json()), { maxKeys: 2 }), (given) => {
      let taken: object;
      try {
        taken = take(given);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      expect(take(taken)).toEqual(taken);
    }),
    { seed: 1, numRuns: 500 },
  );
});
