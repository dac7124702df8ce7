/** A sentence, with a leading space, naming the choice that `given` most likely meant. Empty if none is close. */
export function didYouMean(given: string, choices: Iterable<string>): string {
  const choice = nearest(given, choices);
  return choice === undefined ? '' : ` Did you mean ${choice}?`;
}

function nearest(given: string, choices: Iterable<string>): string | undefined {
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
  if (Math.abs(a.length - b.length) <= maxEdits) {
    const edits = editDistance(a, b);
    if (edits <= maxEdits) return edits;
  }
  const nested = Math.min(a.length, b.length) >= 4 && (a.includes(b) || b.includes(a));
  return nested ? maxEdits + 1 : Number.POSITIVE_INFINITY;
}

/** Two swapped neighbours count as one edit. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const table: number[] = [];
  const at = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      if (i === 0 || j === 0) {
        table.push(i + j);
        continue;
      }
      const edits = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
      );
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table.push(swapped ? Math.min(edits, at(i - 2, j - 2) + 1) : edits);
    }
  }
  return at(a.length, b.length);
}
