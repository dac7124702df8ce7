import { expect, test } from 'vitest';
import { serializeQuery } from '../src/client/operation.ts';

test('lists are joined by commas unless the spec repeats them', () => {
  const query = { fields: ['a', 'b'], pt: ['1,2~n:1', '3,4~n:2'], ls: [], type: [], z: undefined };
  expect(serializeQuery(query, ['pt', 'ls'])).toBe('fields=a,b&pt=1,2~n:1&pt=3,4~n:2');
});

test("a user's text stays one parameter", () => {
  const q = 'H&M &key=other #1 + 50% ?';
  expect([...new URLSearchParams(serializeQuery({ q }, []))]).toEqual([['q', q]]);
});

test('half an emoji does not break the request', () => {
  expect(serializeQuery({ q: 'a\ud83d' }, [])).toBe('q=a%EF%BF%BD');
});
