import type { Block, Source } from '../src/index.ts';

export type Point = [x: number, y: number];

/** Along a grid of streets, and slower uphill, which is east. */
export function townOf(points: Point[]) {
  return {
    distances: points.map(([x, y]) => points.map(([u, v]) => Math.hypot(x - u, y - v))),
    times: points.map(([x, y]) =>
      points.map(([u, v]) => Math.ceil((Math.abs(x - u) + Math.abs(y - v) + Math.max(0, u - x) / 2) / 10)),
    ),
  };
}

/** A source that answers from the whole matrix at any hour, and keeps its requests. */
export function sourceOf({ distances, times }: ReturnType<typeof townOf>, units: number, requests = 10) {
  const blocks: Block[] = [];
  const source: Source = {
    distances,
    units,
    requests,
    traffic: 'statistics',
    timeOfDay: 0,
    assumedPace: 0.2,
    async fetch(block) {
      blocks.push(block);
      return block.sources.map((from) =>
        block.targets.map((to) => {
          const seconds = times[from]?.[to] ?? Infinity;
          return seconds < Infinity ? { seconds, meters: seconds * 10 } : 'no_route';
        }),
      );
    },
  };
  const spent = () =>
    blocks.reduce((total, { sources, targets }) => total + sources.length * targets.length, 0);
  return { source, blocks, spent };
}
