import { editDistance } from './edit-distance.ts';

/** A sentence, with a leading space, naming the choice that `given` most likely meant. Empty if none is close. */
export function didYouMean(given: string, choices: Iterable<string>): string {
  const choice = nearest(given, choices);
  return choice === undefined ? '' : ` Did you mean ${choice}?`;
}

/** The choice that `given` most likely meant, if any is close. */
export function nearest(given: string, choices: Iterable<string>): string | undefined {
  const word = fold(given);
  const maxEdits = Math.min(3, Math.max(1, Math.floor(word.length / 3)));
  let best: string | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const score = unlikeness(word, fold(choice), maxEdits);
    if (score < bestScore) [best, bestScore] = [choice, score];
  }
  return best;
}

/** A word without what people vary in typing it: letter case and separators. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** A typo ranks above one word holding the other, as `include_steps` holds `steps`. */
function unlikeness(a: string, b: string, maxEdits: number): number {
  const edits = editDistance(a, b, maxEdits);
  if (edits <= maxEdits) return edits;
  const nested = Math.min(a.length, b.length) >= 4 && (a.includes(b) || b.includes(a));
  return nested ? maxEdits + 1 : Number.POSITIVE_INFINITY;
}
