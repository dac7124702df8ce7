import fc from 'fast-check';
import { expect, test } from 'vitest';
import { didYouMean, editDistance } from '../src/index.ts';

/** The textbook's whole table, with no limit and no short cut. */
function byTable(a, b) {
  const table = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        isSwap ? table[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return table[a.length][b.length];
}

test('the edit distance is that of the whole table, up to its limit', () => {
  const word = fc.string({ unit: fc.constantFrom('а', 'б', 'в'), maxLength: 7 });
  fc.assert(
    fc.property(word, word, fc.nat(4), (a, b, limit) => {
      expect(editDistance(a, b, limit)).toBe(Math.min(byTable(a, b), limit + 1));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['raduis', ' Did you mean radius?'],
  ['Include-Steps', ' Did you mean include_steps?'],
  ['steps', ' Did you mean include_steps?'],
  ['colour', ''],
])('%j gets the hint %j', (given, hint) => {
  expect(didYouMean(given, ['radius', 'include_steps', 'city'])).toBe(hint);
});
