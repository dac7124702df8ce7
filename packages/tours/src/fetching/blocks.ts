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

/** Blocks that hold the pairs, neighbours in the list together. The fewer the requests, the more units. */
export function blocksOfPairs(pairs: readonly Pair[], requests: number): Block[] {
  const count = Math.max(Math.min(requests, pairs.length), Math.ceil(pairs.length / MAX_SIDE));
  return inParts(pairs, count).map((part) => ({
    sources: [...new Set(part.map(([from]) => from))],
    targets: [...new Set(part.map(([, to]) => to))],
  }));
}

/** As `blocksOfPairs`, in more requests than allowed only where the units demand it. */
export function blocksWithinUnits(
  pairs: readonly Pair[],
  { units, requests }: Allowance,
): Block[] | undefined {
  for (let count = Math.max(requests, 1); ; count++) {
    const blocks = blocksOfPairs(pairs, count);
    if (unitsIn(blocks) <= units) return blocks;
    if (count >= pairs.length) return undefined;
  }
}
