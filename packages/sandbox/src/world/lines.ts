import { consecutive, type Point } from '../geometry.ts';
import { type Ground, spotsBetween } from './ground.ts';
import { idOf } from './ids.ts';
import type { LinePlan, TownPlan } from './plan.ts';
import type { Landmark, Line, Town } from './types.ts';

const KEYWORDS = { bus: 'остановка bus stop', metro: 'станция метро metro station' };

/** A town's lines and their stops. Lines that name the same stop share it. */
export function townLines(plan: TownPlan, town: Town, ground: Ground): { lines: Line[]; stops: Landmark[] } {
  const stops = new Map<string, Landmark>();
  const lineOf = ({ stops: rows, ...line }: LinePlan): Line => ({
    ...line,
    town,
    stops: rows.map(([name, spot]) => {
      const id = idOf(town.name, line.kind, name);
      const stop = stops.get(id) ?? {
        id,
        type: 'station',
        subtype: line.kind === 'bus' ? 'stop' : 'metro',
        town,
        name,
        point: ground.node(spot),
        keywords: KEYWORDS[line.kind],
      };
      stops.set(id, stop);
      return stop;
    }),
    stretches: consecutive(rows).map(([[, from], [, to]]): Point[] =>
      spotsBetween(from, to).map((spot) => ground.at(spot)),
    ),
  });
  const lines = plan.lines.map(lineOf);
  return { lines, stops: [...stops.values()] };
}
