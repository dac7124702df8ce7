import { range, sum } from '../problem.ts';
import { type Block, type Pair, unitsOf } from './known.ts';

/** What may be spent. */
export interface Allowance {
  units: number;
  requests: number;
}

/** The most sources, and the most targets, that a demo key takes in one request. */
export const MAX_SIDE = 10;

export const unitsIn = (blocks: readonly Block[]): number => sum(blocks.map(unitsOf));

/** The list in this many parts of nearly one length. */
function inParts<T>(items: readonly T[], count: number): T[][] {
  const edge = (part: number): number => Math.round((part * items.length) / count);
  return range(count).map((part) => items.slice(edge(part), edge(part + 1)));
}

/** Every cell, in as few requests as can hold them. */
export function blocksOfAll({ sources, targets }: Block): Block[] {
  const cut = (places: number[]): number[][] => inParts(places, Math.ceil(places.length / MAX_SIDE));
  return cut(sources).flatMap((some) => cut(targets).map((others) => ({ sources: some, targets: others })));
}

/** The smallest block that holds the pairs. */
export const blockOf = (pairs: readonly Pair[]): Block => ({
  sources: [...new Set(pairs.map(([from]) => from))],
  targets: [...new Set(pairs.map(([, to]) => to))],
});

/** The pairs that each request is to fetch. */
export type Groups = readonly (readonly Pair[])[];

export const unitsFor = (groups: Groups): number => unitsIn(groups.map(blockOf));

/** Neighbours in the list go together. The fewer the requests, the more units. */
export const groupsOf = (pairs: readonly Pair[], requests: number): Groups =>
  inParts(pairs, Math.max(Math.min(requests, pairs.length), Math.ceil(pairs.length / MAX_SIDE)));

/** As `groupsOf`, in more requests than allowed only where the units demand it. */
export function groupsWithinUnits(
  pairs: readonly Pair[],
  { units, requests }: Allowance,
): Groups | undefined {
  for (let count = Math.max(requests, 1); ; count++) {
    const groups = groupsOf(pairs, count);
    if (unitsFor(groups) <= units) return groups;
    if (count >= pairs.length) return undefined;
  }
}
