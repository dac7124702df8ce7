import { expect, test } from 'vitest';
import * as z from 'zod';
import { optional, text } from '../src/client/lenient.ts';

const item = z.object({ name: optional(text), point: optional(z.object({ lat: z.number() })) });

test.each([{}, { name: null, point: null }, { name: 5, point: 'here' }, { point: [] }])(
  '%j has neither field',
  (reply) => {
    expect(item.parse(reply)).toEqual({});
  },
);

test('an object that is there must hold what it requires', () => {
  expect(item.safeParse({ point: { lat: '55' } }).error.issues[0].path).toEqual(['point', 'lat']);
});
