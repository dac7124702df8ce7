import type { Point } from '../geometry.ts';
import type { Edge } from '../world/types.ts';
import type { Network } from './network.ts';
import { type Cost, type Step, sumOver } from './travel.ts';

const REUSE_PENALTY = 1.6;
const MAX_DETOUR = 1.5;
const MAX_OVERLAP = 0.8;

/** The best path and up to `extra` others, found by making the roads already used dearer. */
export function withAlternatives(
  network: Network,
  nodes: Point[],
  best: Step[],
  cost: Cost,
  extra: number,
): Step[][] {
  const paths = [best];
  const used = new Set<Edge>();
  while (paths.length <= extra) {
    for (const { edge } of paths.at(-1) ?? []) used.add(edge);
    const next = network.path(nodes, (edge) => cost(edge) * (used.has(edge) ? REUSE_PENALTY : 1)) ?? [];
    const total = sumOver(next, cost);
    const shared = sumOver(next, (edge) => (used.has(edge) ? cost(edge) : 0));
    if (shared >= MAX_OVERLAP * total || total > MAX_DETOUR * sumOver(best, cost)) break;
    paths.push(next);
  }
  return paths.sort((a, b) => sumOver(a, cost) - sumOver(b, cost));
}
