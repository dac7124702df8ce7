import { between, consecutive, metresBetween, moved, type Point } from '../geometry.ts';
import { type Ground, spotsBetween } from './ground.ts';
import type { Spot, StreetRow, TownPlan } from './plan.ts';
import type { Edge, Toll } from './types.ts';

/** A street from one crossing to the next. */
interface Block {
  from: Spot;
  to: Spot;
  crossesRiver: boolean;
}

export interface GridStreet {
  name: string;
  trait: StreetRow[2];
  blocks: Block[];
}

export function gridStreets({ eastWest, northSouth, river }: TownPlan): GridStreet[] {
  const street = ([name, , trait]: StreetRow, crossings: Spot[]): GridStreet => ({
    name,
    trait,
    blocks: consecutive(crossings).map(([from, to]) => ({
      from,
      to,
      crossesRiver: river !== undefined && from[1] < river.y && river.y < to[1],
    })),
  });
  return [
    ...eastWest.map((row) =>
      street(
        row,
        northSouth.map(([, x]) => [x, row[1]]),
      ),
    ),
    ...northSouth.map((row) =>
      street(
        row,
        eastWest.map(([, y]) => [row[1], y]),
      ),
    ),
  ];
}

function edgesAlong(nodes: Point[], road: Omit<Edge, 'from' | 'to' | 'metres'>): Edge[] {
  return consecutive(nodes).map(([from, to]) => ({ from, to, metres: metresBetween(from, to), ...road }));
}

export function townEdges(plan: TownPlan, ground: Ground): Edge[] {
  const nodes = (from: Spot, to: Spot) => spotsBetween(from, to).map((spot) => ground.node(spot));
  const streets = gridStreets(plan).flatMap(({ name, trait, blocks }) =>
    blocks
      .filter((block) => !block.crossesRiver || plan.river?.bridges.includes(name))
      .flatMap(({ from, to, crossesRiver }) =>
        edgesAlong(nodes(from, to), {
          name,
          kind: trait === 'avenue' ? 'avenue' : 'street',
          bridge: crossesRiver,
          oneWay: trait === 'oneWay',
          ...plan.roadRules.find(([street, spot]) => street === name && spot.join() === from.join())?.[2],
        }),
      ),
  );
  const footpaths = plan.footpaths.flatMap(([name, from, to]) =>
    edgesAlong(nodes(from, to), { name, kind: 'footpath' }),
  );
  const closedLanes = (plan.closedLanes ?? []).flatMap(([name, from, to]) =>
    edgesAlong(nodes(from, to), { name, kind: 'street', closed: true }),
  );
  const lane = ({ lane: name, at: [x, y] }: NonNullable<TownPlan['island']>) =>
    edgesAlong(nodes([x - 60, y - 25], [x + 60, y - 25]), { name, kind: 'street' });
  return [...streets, ...footpaths, ...closedLanes, ...(plan.island ? lane(plan.island) : [])];
}

/** A winding toll road between two nodes of different towns. */
export function highwayEdges(name: string, from: Point, to: Point, toll: Toll): Edge[] {
  const pieces = 64;
  const bends = Array.from({ length: pieces - 1 }, (_, i) => {
    const share = (i + 1) / pieces;
    return moved(
      between(from, to, share),
      0,
      1100 * Math.sin(share * 2 * Math.PI) * Math.sin(share * Math.PI),
    );
  });
  return edgesAlong([from, ...bends, to], { name, kind: 'highway', toll });
}

export function ovalOutline([x, y]: Spot, width: number, depth: number, ground: Ground): Point[] {
  const corners = 32;
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return ground.at([x + (width / 2) * Math.cos(angle), y + (depth / 2) * Math.sin(angle)]);
  });
}

export function riverOutline(y: number, ground: Ground): Point[] {
  const bank = (side: number) =>
    spotsBetween([-6000, y], [6000, y], 80).map(([x]) =>
      ground.at([x, y + 55 * Math.sin(x / 380) + side * (62 + 14 * Math.cos(x / 610))]),
    );
  return [...bank(-1), ...bank(1).reverse()];
}
