/**
 * How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into the other.
 * Gives `limit + 1` for anything past `limit`. Made for typos: each allowed edit tries four ways, so keep `limit` small.
 */
export function editDistance(a: string, b: string, limit: number): number {
  function from(i: number, j: number, left: number): number {
    if (Math.abs(a.length - i - (b.length - j)) > left) return left + 1;
    while (i < a.length && a[i] === b[j]) {
      i++;
      j++;
    }
    if (i === a.length || j === b.length) return a.length - i + (b.length - j);
    if (left === 0) return 1;
    const swapped = a[i] === b[j + 1] && a[i + 1] === b[j] ? from(i + 2, j + 2, left - 1) : left;
    return (
      1 + Math.min(swapped, from(i + 1, j + 1, left - 1), from(i + 1, j, left - 1), from(i, j + 1, left - 1))
    );
  }
  return from(0, 0, limit);
}
