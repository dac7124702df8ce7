// The page speaks one language, from codes. A code that it does not know still gets a plain sentence.
import { WARNINGS } from '@mcp-2gis/client/warning-codes';
import { caveatLines, failureHeadline, sayerOf, wordsFor } from '@mcp-2gis/map-view/without-browser';
import { describe, expect, test } from 'vitest';

const UNKNOWN = ['a_later_code', 'constructor'];
const WARNING_CODES = Object.values(WARNINGS).flatMap(Object.keys);
// The compiler makes each language word every error code.
const ERROR_CODES = Object.keys(wordsFor('en').failures);
const REASONS = [
  ...['closed', 'window', 'capacity', 'skills', 'shift', 'finish_by', 'unreachable', 'stopped'],
  ...['window_over', 'later_day', 'temporarily_closed', 'too_large'],
  ...[
    'unreadable',
    'faulty',
    'no_address',
    'no_lookup',
    'other_day',
    'cancelled',
    'delivered',
    'collected',
    'hidden',
  ],
];

describe.each([
  ['ru', /^[А-ЯЁ2][^A-Za-z_]+$/],
  ['en', /^[A-Z2][^А-Яа-я_]+$/],
])('in %s', (language, sentence) => {
  const words = wordsFor(language);
  const reason = (code) => sayerOf(words)({ say: 'reason', code });

  test('every warning is a sentence', () => {
    for (const code of [...WARNING_CODES, ...UNKNOWN])
      expect(caveatLines([{ code }], words), code).toEqual([expect.stringMatching(sentence)]);
  });

  test('every error and every reason for leaving a stop out has words of its own', () => {
    for (const code of [...ERROR_CODES, ...UNKNOWN])
      expect(failureHeadline(code, words), code).toMatch(sentence);
    const reasons = [...REASONS, ...ERROR_CODES, UNKNOWN[0]].map(reason);
    for (const text of reasons) expect(text).toMatch(sentence);
    expect(new Set(reasons).size).toBe(reasons.length);
  });
});

test('warnings of one kind are one line, which names their places', () => {
  const caveats = ['A', 'B', 'A'].map((about) => ({ code: 'other_town', about }));
  expect(caveatLines(caveats, wordsFor('en'))).toEqual(['A place was found only far from the others: A; B.']);
});
