import { type Cell, isBlank, textOf } from './cell.ts';

/** How surely a text is the name of a wanted column: 0 is not at all, 1 is perhaps, and more is surer. */
export type WeighHeading = (text: string) => number;

export interface HeaderRow {
  index: number;
  score: number;
}

/** How far down a header may stand. */
export const TOP_ROWS = 50;
/** Below this many rows as full as itself, a doubtful heading is more likely a remark in the data. */
const MAX_FULL_ROWS_ABOVE = 2;
const HOUSE_NUMBER = /(?<![\p{L}\d])\d{1,3}(?!\d)/u;

export const looksLikeAddress = (text: string): boolean =>
  text.includes(',') && /\p{L}/u.test(text) && HOUSE_NUMBER.test(text);

export const filledCount = (row: readonly Cell[]): number => row.filter((cell) => !isBlank(cell)).length;

/** The row that names the wanted columns. A title may name one too, but it fills fewer cells. */
export function findNamedHeader(rows: readonly Cell[][], weigh: WeighHeading): HeaderRow | undefined {
  const top = rows.slice(0, TOP_ROWS);
  const counts = top.map(filledCount);
  let best: HeaderRow | undefined;
  for (const [index, row] of top.entries()) {
    const count = counts[index] ?? 0;
    const weight = row.reduce<number>((sum, cell) => sum + weigh(textOf(cell)), 0);
    const fullAbove = counts.slice(0, index).filter((other) => other >= count).length;
    if (weight === 1 && fullAbove > MAX_FULL_ROWS_ABOVE) continue;
    const score = weight > 0 && holdsOnlyLabels(row, weigh) ? 1 : weight * count;
    if (score > (best?.score ?? 0)) best = { index, score };
  }
  return best;
}

/** Above its table a form names the depot, as `Address` with the address itself in the next cell. */
function holdsOnlyLabels(row: readonly Cell[], weigh: WeighHeading): boolean {
  const texts = row.flatMap((cell) => (isBlank(cell) ? [] : textOf(cell)));
  return texts.every((text, index) => weigh(text) === 0 || looksLikeAddress(texts[index + 1] ?? ''));
}

/**
 * Whether `lower` is the second row of a header, such as `from` and `to` under one `Delivery time`. It names a column
 * that `upper` does not, and has no value under a wanted heading.
 */
export function continuesHeader(
  upper: readonly Cell[],
  lower: readonly Cell[],
  weigh: WeighHeading,
): boolean {
  const filled = [...lower.entries()].filter(([, cell]) => !isBlank(cell));
  const isName = ([column, cell]: [number, Cell]): boolean =>
    weigh(textOf(cell)) > 0 || (!/\d/.test(textOf(cell)) && weigh(textOf(upper[column])) === 0);
  const splitsHeading = ([column]: [number, Cell]): boolean =>
    isBlank(upper[column]) && !isBlank(upper[column - 1]) && !isBlank(lower[column - 1]);
  return filled.every(isName) && filled.some(splitsHeading);
}

/**
 * In a header of two rows, a name that is not split stands in the upper one. A lower name that repeats, or says little
 * alone, is followed by the one that it splits, as in `с (Обед)`.
 */
export function withUpperRow(names: string[], upper: readonly Cell[], lower: readonly Cell[]): string[] {
  // A title fills one cell.
  if (filledCount(upper) < 2) return names;
  const hasUnsplit = upper.some((cell, column) => !isBlank(cell) && isBlank(lower[column]));
  let group = '';
  return names.map((name, column) => {
    const above = textOf(upper[column]).trim();
    group = isBlank(lower[column]) ? '' : above || group;
    const saysLittle =
      names.indexOf(name) !== names.lastIndexOf(name) ||
      (hasUnsplit && /^(\p{Ll}[^_]*|С|До|По|From|To)$/u.test(name));
    return group && group !== name && saysLittle ? `${name} (${group})` : name || above;
  });
}

/** Where the table starts, past any title: the first row that fills over half as many cells as the fullest. */
export function firstFullRow(rows: readonly Cell[][]): number {
  const counts = rows.slice(0, TOP_ROWS).map(filledCount);
  const most = Math.max(0, ...counts);
  return Math.max(
    0,
    counts.findIndex((count) => count > most / 2),
  );
}

/** Names of columns seldom hold digits, and addresses nearly always do. */
export function looksLikeData(row: readonly Cell[]): boolean {
  return row.filter((cell) => /\d/.test(textOf(cell))).length * 4 >= filledCount(row);
}
