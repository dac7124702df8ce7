import { between, metresBetween, type Point, rounded, shareAlong } from '../geometry.ts';
import type { Edge } from '../world/types.ts';
import { world } from '../world/world.ts';
import { ClosedGround } from './exclusions.ts';
import { type Cost, MODES, mayUse, type Step, type Transport, type Truck } from './travel.ts';

export interface Arrival {
  cost: number;
  by?: Step;
}

const SNAP_METRES = 10_000;

/** The way by which a search reached `goal`, if it did. */
export function stepsTo(arrivals: Map<Point, Arrival>, goal: Point): Step[] | undefined {
  if (!arrivals.has(goal)) return undefined;
  const steps: Step[] = [];
  for (let step = arrivals.get(goal)?.by; step; step = arrivals.get(step.from)?.by) steps.push(step);
  return steps.reverse();
}

/** The roads open to one mode, for one request, with that request's points joined to them. */
export class Network {
  readonly #edges: Edge[];
  readonly #obeysOneWay: boolean;
  readonly #closed: ClosedGround;

  constructor(transport: Transport, truck?: Truck, closed = new ClosedGround()) {
    this.#closed = closed;
    this.#edges = world.edges.filter((edge) => mayUse(edge, transport, truck));
    this.#obeysOneWay = MODES[transport].obeysOneWay;
  }

  /** Makes a node at the nearest point on a road, unless every road is too far. */
  attach(point: Point): Point | undefined {
    const nearest = this.#edges
      .map((edge) => {
        const onRoad = between(edge.from, edge.to, shareAlong(point, edge.from, edge.to));
        return { edge, onRoad, metres: metresBetween(point, onRoad) };
      })
      .reduce((best, next) => (next.metres < best.metres ? next : best));
    if (nearest.metres > SNAP_METRES) return undefined;
    const { edge } = nearest;
    const node = rounded(nearest.onRoad);
    const existing = [edge.from, edge.to].find((end) => metresBetween(end, node) < 1);
    if (existing) return existing;
    this.#edges.splice(
      this.#edges.indexOf(edge),
      1,
      { ...edge, to: node, metres: metresBetween(edge.from, node) },
      { ...edge, from: node, metres: metresBetween(node, edge.to) },
    );
    return node;
  }

  /** Every allowed step; with `reverse`, turned round, to search towards a point. */
  steps(reverse = false): Step[] {
    return this.#edges.flatMap((edge) => {
      if (this.#closed.blocks(edge)) return [];
      const along = { from: edge.from, to: edge.to, edge };
      const against = { from: edge.to, to: edge.from, edge };
      if (edge.oneWay && this.#obeysOneWay) return reverse ? against : along;
      return [along, against];
    });
  }

  /** Dijkstra's search: the cheapest arrival at every node that can be reached from the starts. */
  explore(starts: [node: Point, cost: number][], cost: Cost, reverse = false): Map<Point, Arrival> {
    const exits = new Map<Point, Step[]>();
    for (const step of this.steps(reverse)) exits.set(step.from, [...(exits.get(step.from) ?? []), step]);
    const settled = new Map<Point, Arrival>();
    const frontier = new Map<Point, Arrival>();
    for (const [node, spent] of starts) {
      frontier.set(node, { cost: Math.min(spent, frontier.get(node)?.cost ?? Infinity) });
    }
    while (frontier.size > 0) {
      const [node, arrival] = [...frontier].reduce((best, next) =>
        next[1].cost < best[1].cost ? next : best,
      );
      frontier.delete(node);
      settled.set(node, arrival);
      for (const step of exits.get(node) ?? []) {
        const total = arrival.cost + cost(step.edge);
        if (!settled.has(step.to) && total < (frontier.get(step.to)?.cost ?? Infinity)) {
          frontier.set(step.to, { cost: total, by: step });
        }
      }
    }
    return settled;
  }

  /** The cheapest way through the nodes in order. */
  path(nodes: Point[], cost: Cost): Step[] | undefined {
    const [start, goal] = nodes;
    if (!start || !goal) return [];
    const first = stepsTo(this.explore([[start, 0]], cost), goal);
    const rest = first && this.path(nodes.slice(1), cost);
    return rest && [...first, ...rest];
  }
}
