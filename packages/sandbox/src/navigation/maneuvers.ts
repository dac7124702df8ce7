import { bearing, type Point, wktPositions } from '../geometry.ts';
import { idOf } from '../world/ids.ts';
import { type Phrases, shownDistance, type Turn } from './phrases.ts';
import { type Step, secondsAlong, sumOver, type Travel } from './travel.ts';

type Run = [Step, ...Step[]];

export function lineString(points: Point[]): string {
  return `LINESTRING(${wktPositions(points)})`;
}

const metresOf = (steps: Step[]) => Math.round(sumOver(steps, (edge) => edge.metres));

function runsOf(steps: Step[], continues: (previous: Step, next: Step) => boolean): Run[] {
  const runs: Run[] = [];
  for (const step of steps) {
    const previous = runs.at(-1)?.at(-1);
    if (previous && continues(previous, step)) runs.at(-1)?.push(step);
    else runs.push([step]);
  }
  return runs;
}

/** Negative to the left. */
function angleBetween(previous: Step, next: Step): number {
  return Math.round(((bearing(next.from, next.to) - bearing(previous.from, previous.to) + 540) % 360) - 180);
}

function turnOf(angle: number): Turn {
  const size = Math.abs(angle);
  if (size < 20) return 'straight';
  const manner = size < 50 ? 'slightly_' : size < 120 ? '' : size < 170 ? 'sharply_' : 'uturn_';
  return `${manner}${angle < 0 ? 'left' : 'right'}`;
}

function outcomingPath(run: Run, travel: Travel): object {
  return {
    distance: metresOf(run),
    duration: Math.round(sumOver(run, (edge) => secondsAlong(travel, edge))),
    names: [run[0].edge.name],
    geometry: runsOf(run, (a, b) => a.edge.bridge === b.edge.bridge).map((piece) => ({
      length: metresOf(piece),
      selection: lineString([piece[0].from, ...piece.map((step) => step.to)]),
      style: piece[0].edge.bridge ? 'bridge' : 'normal',
    })),
  };
}

/** One manoeuvre for each stretch of one street, and a last one with no stretch. */
export function maneuversOf(steps: Step[], travel: Travel, phrases: Phrases): object[] {
  const prefix = travel.transport === 'walking' ? 'pedestrian_' : '';
  const runs = runsOf(steps, (a, b) => a.edge.name === b.edge.name && a.edge !== b.edge);
  const action = (previous: Step | undefined, next: Step) => {
    if (!previous) return { type: `${prefix}begin`, icon: 'start', comment: 'start' };
    const angle = angleBetween(previous, next);
    const turn = turnOf(angle);
    return {
      type: `${prefix}crossroad`,
      icon: `crossroad_${turn}`,
      comment: `${phrases.turns[turn]} ${phrases.onto} ${next.edge.name}`,
      turn_angle: angle,
      turn_direction: turn,
    };
  };
  const stretches = runs.map((run, index) => {
    const { value, unit } = shownDistance(metresOf(run), phrases);
    return {
      id: idOf('maneuver', String(index), run[0].edge.name),
      ...action(runs[index - 1]?.at(-1), run[0]),
      outcoming_path: outcomingPath(run, travel),
      outcoming_path_comment: `${value} ${unit} ${phrases.ahead}`,
    };
  });
  const finish = { id: idOf('finish'), type: `${prefix}end`, icon: 'finish', comment: 'finish' };
  return [...stretches, { ...finish, outcoming_path_comment: phrases.arrived }];
}
