// How the effort is spent: in coolings, each of which first makes room for unplanned stops and then saves cost.
import { type Problem, type SolveOptions, sitesOf, sum, windowsOf } from '../problem.ts';
import { seeded } from '../random.ts';
import { Annealing, type Phase } from './annealing.ts';
import { bulkOf, isOverbooked } from './finishing.ts';
import { type Fleet, traitsOf } from './fleet.ts';
import type { Turns } from './turns.ts';

/** How much worse a plan may typically be and still be taken, as a share of the usual leg, at first and at last. */
const HOT = 2.5;
const COLD = 0.12;
/** The last share of a cooling goes back to the best plan, and cools on from there. */
const POLISHING_SHARE = 0.12;
const FROZEN = 0.02;
/** A plan to improve on is heated no more than this, or it would be lost. */
const WARM = 0.25;
/** For at most this share of a cooling, serving one stop more is worth any amount of travel. */
const ROOM_MAKING_SHARE = 0.5;
const FORCING_SHARE = 0.4;
const FEW_LEFT = 5;
/** A shorter cooling has no time to come back from broken rules. */
const STEPS_A_SITE_FOR_FINES = 500;
const COOLING_PER_PAIR = 300;
/** By the clock, the first cooling has to guess how many steps there will be. */
const STEPS_IN_A_SECOND = 1e6;

/** A longer cooling mostly ends where this one does. Starting hot again finds other kinds of plan. */
const stepsOfCooling = ({ stops }: Problem): number => 1000 + COOLING_PER_PAIR * stops.length ** 2;

/** The default effort. It grows with the problem, and is less where the rules make each step dearer. */
export function usualSteps(problem: Problem): number {
  const sites = problem.stops.flatMap(sitesOf);
  const { hasChoices, hasPickups } = traitsOf(problem);
  const count = sites.length;
  const steps = Math.min(400 * count ** 2, (8000 * count) / (hasChoices ? 4 : 1) / (hasPickups ? 4 : 1));
  const meanWindows = sum(sites.map((site) => windowsOf(site).length)) / (count || 1);
  return (steps + 2000 * Math.min(count, 10)) / Math.max(1, meanWindows ** 2 / 3);
}

/** How much of an effort is spent, from 0 to 1, after so many steps. */
type Spent = (steps: number) => number;

interface Cooling {
  /** The progress of a phase that starts now, and takes this share of what is left of the cooling. */
  phase(share: number): Spent;
  hot: number;
  mayUseFines: boolean;
}

async function cool(fleet: Fleet, annealing: Annealing, { phase, hot, mayUseFines }: Cooling): Promise<void> {
  const countLeft = (): number => fleet.unplanned().filter(({ isHopeless }) => !isHopeless).length;
  const makeRoom = async (share: number, way: Pick<Phase, 'absence' | 'usesFines'>): Promise<void> => {
    if (countLeft() > 0)
      await annealing.run({ progress: phase(share), heat: [hot, hot / 8], makesRoom: true, ...way });
  };
  const hasRoomForAll = !isOverbooked(fleet);
  // Where loads decide, leaving out heavier stops makes room for more.
  const heaviest = Math.max(...fleet.orders.map(bulkOf));
  if (!hasRoomForAll)
    await makeRoom(ROOM_MAKING_SHARE / 2, { absence: (order) => 1 - bulkOf(order) / heaviest / 100 });
  // Stops that have long been unplanned weigh more, so that the search leaves out others for a change.
  await makeRoom(ROOM_MAKING_SHARE, { absence: ({ absences }) => 1 + absences });
  // The last few are forced in, and the fines press the plan back into the rules.
  if (mayUseFines && hasRoomForAll && countLeft() <= FEW_LEFT)
    await makeRoom(FORCING_SHARE, { usesFines: true });
  const usesFines = mayUseFines && countLeft() === 0;
  await annealing.run({ progress: phase(1 - POLISHING_SHARE), heat: [hot, COLD], usesFines });
  await annealing.run({ progress: phase(1), heat: [COLD, FROZEN] });
}

/** Improves the fleet's plan. `began` is the moment from which `seconds` count. */
export async function search(
  fleet: Fleet,
  options: SolveOptions,
  began: number,
  turns: Turns,
): Promise<void> {
  const { problem, traits, drafts } = fleet;
  const { seconds, steps = usualSteps(problem), seed = 0, from = [] } = options;
  const share = (part: number, whole: number): number => (part < whole ? part / whole : 1);
  const spent: Spent =
    seconds === undefined
      ? (done) => share(done, steps)
      : () => share(performance.now() - began, 1000 * seconds);
  const annealing = new Annealing(fleet, seeded(seed), turns);
  // Neither a choice of times nor a reload has a measure of how badly it is broken.
  const hasFines = !traits.hasChoices && drafts.every(({ spareReload }) => !spareReload);
  let stepsInAll = seconds === undefined ? steps : seconds * STEPS_IN_A_SECOND;
  for (let count = 0; spent(annealing.steps) < 1; count++) {
    const done = spent(annealing.steps);
    if (count > 0) stepsInAll = annealing.steps / done;
    const end =
      done + (1 - done) / Math.max(1, Math.round(((1 - done) * stepsInAll) / stepsOfCooling(problem)));
    const isLong = (end - done) * stepsInAll >= STEPS_A_SITE_FOR_FINES * fleet.sites.length;
    const phase = (part: number): Spent => {
      const start = spent(annealing.steps);
      return (now) => share(spent(now) - start, (end - start) * part);
    };
    await cool(fleet, annealing, {
      phase,
      hot: from.length > 0 ? WARM : HOT,
      mayUseFines: hasFines && isLong && count % 3 !== 1,
    });
  }
}
