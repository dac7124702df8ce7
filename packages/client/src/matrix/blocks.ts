import { KeyLimit } from '@mcp-2gis/api';
import { distanceMeters, type Point } from '@mcp-2gis/geo';
import type { Failure } from '@mcp-2gis/upstream/failures';

/** A point and its position in the caller's list. */
export interface Entry {
  index: number;
  point: Point;
}

export interface Block {
  sources: Entry[];
  targets: Entry[];
}

/** What one request may hold. */
export interface Limits {
  side: number;
  /** Between any two of its points, in a straight line. One pair past it fails the whole request. */
  km: number;
}

/** The side that a demo key allows, and the distance that any key does. */
export const USUAL_LIMITS: Limits = { side: 10, km: 2000 };
export const DEMO_KEY_KM = 50;

/** The limits that a key has named in refusing a block. */
export function tightened(limits: Limits, failure: Failure): Limits {
  if (!(failure instanceof KeyLimit && failure.bounds && failure.details.limit)) return limits;
  return { ...limits, [failure.bounds]: failure.details.limit };
}

const kmBetween = (a: Entry, b: Entry): number => distanceMeters(a.point, b.point) / 1000;

const spansAtMost = (entries: Entry[], km: number): boolean =>
  entries.every((a, index) => entries.every((b, other) => other <= index || kmBetween(a, b) <= km));

export const isWithinReach = ({ sources, targets }: Block, { km }: Limits): boolean =>
  spansAtMost([...sources, ...targets], km);

/** Those nearer to one end of the list's spread, and those nearer to the other. */
function halves(entries: Entry[]): Entry[][] {
  const farthest = (from: Entry): Entry =>
    entries.reduce((far, each) => (kmBetween(from, each) > kmBetween(from, far) ? each : far));
  const [end] = entries.slice(0, 1).map(farthest);
  if (!end) return [];
  const otherEnd = farthest(end);
  const near = entries.filter((each) => kmBetween(each, end) <= kmBetween(each, otherEnd));
  return [near, entries.filter((each) => !near.includes(each))].filter((half) => half.length > 0);
}

/** Neighbours side by side, so that a block spans little and seldom has to be split again. */
function byNeighbourhood(entries: Entry[], side: number): Entry[] {
  const parts = entries.length > side / 2 ? halves(entries) : [];
  return parts.length > 1 ? parts.flatMap((part) => byNeighbourhood(part, side)) : entries;
}

function splitByReach(block: Block, limits: Limits): Block[] {
  if (isWithinReach(block, limits)) return [block];
  const parts = halves(block.sources).flatMap((sources) =>
    halves(block.targets).map((targets) => ({ sources, targets })),
  );
  return parts.length > 1 ? parts.flatMap((part) => splitByReach(part, limits)) : [block];
}

/** Blocks within the limits, but for those whose every pair is too far apart. */
export function split({ sources, targets }: Block, limits: Limits): Block[] {
  const { side } = limits;
  function chunks(entries: Entry[]): Entry[][] {
    const needsGrouping = entries.length > side && !spansAtMost(entries, DEMO_KEY_KM);
    const ordered = needsGrouping ? byNeighbourhood(entries, side) : entries;
    return Array.from({ length: Math.ceil(ordered.length / side) }, (_, i) =>
      ordered.slice(i * side, (i + 1) * side),
    );
  }
  const columns = chunks(targets);
  return chunks(sources).flatMap((some) =>
    columns.flatMap((others) => splitByReach({ sources: some, targets: others }, limits)),
  );
}
