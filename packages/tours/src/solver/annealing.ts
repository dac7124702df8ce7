import { at, type Plan } from '../problem.ts';
import type { Random } from '../random.ts';
import type { Fleet } from './fleet.ts';
import { move } from './moves.ts';
import { isBetter, type Score } from './score.ts';
import type { Node } from './tour.ts';

/** How much worse a plan may typically be and still be taken, as a share of the mean leg, at first and at last. */
const HOT = 0.8;
const COLD = 0.03;
/** For this share of a cooling, serving one stop more is worth any amount of travel. */
const ROOM_MAKING_SHARE = 0.5;

const absencesOf = (nodes: readonly Node[]): number =>
  nodes.reduce((total, node) => total + node.absences, 0);

const loadOf = (nodes: readonly Node[]): number => nodes.reduce((total, node) => total + node.load, 0);

/** Simulated annealing: takes worse plans too, ever more rarely, and remembers the best. */
export class Annealing {
  #best: { plan: Plan; score: Score; cost: number; meanLeg: number };
  #unplanned: Node[];
  #cost: number;

  constructor(
    private readonly fleet: Fleet,
    private readonly random: Random,
  ) {
    this.#unplanned = fleet.unplanned();
    this.#cost = fleet.cost();
    this.#best = this.#current(fleet.score());
  }

  get bestPlan(): Plan {
    return this.#best.plan;
  }

  /** `progress` runs from 0 to 1 over one cooling. */
  run(steps: number, progress: number): void {
    const { fleet, random } = this;
    const temperature = this.#best.meanLeg * HOT * (COLD / HOT) ** progress;
    const mayMakeRoom = progress < ROOM_MAKING_SHARE && at(this.#best.score, 0) > fleet.tooHeavy;
    const goesByLoad = progress < ROOM_MAKING_SHARE / 2 && fleet.tooHeavy > 0;
    for (let step = 0; step < steps; ) {
      step += move(fleet, random, this.#unplanned);
      const cost = fleet.cost();
      const missing = fleet.countUnplanned();
      const missingBefore = this.#unplanned.length;
      const isMakingRoom = mayMakeRoom && missingBefore > 0 && missing >= missingBefore;
      const harm =
        isMakingRoom && (goesByLoad ? this.#fallInLoadLeftOut(missing) : this.#riseInAbsences(missing));
      const worsening = harm || missing - missingBefore;
      const isTaken = worsening === 0 ? cost <= this.#cost - temperature * Math.log(random()) : worsening < 0;
      if (isTaken && cost < Infinity) this.#take(cost, missing);
      else fleet.takeBack();
    }
  }

  /** Where there is more load than the vehicles take, leaving out heavier stops makes room for more. */
  #fallInLoadLeftOut(missing: number): number {
    return missing > this.#unplanned.length ? 1 : loadOf(this.#unplanned) - loadOf(this.fleet.unplanned());
  }

  /** Stops that have long been unplanned weigh more, so that the search leaves out others for a change. */
  #riseInAbsences(missing: number): number {
    if (missing > at(this.#best.score, 0) + 2) return 1;
    const rise = absencesOf(this.fleet.unplanned()) - absencesOf(this.#unplanned);
    for (const node of this.#unplanned) node.absences++;
    return rise;
  }

  #take(cost: number, missing: number): void {
    const { fleet } = this;
    fleet.keep();
    if (missing > 0 || this.#unplanned.length > 0) this.#unplanned = fleet.unplanned();
    const isNew = cost !== this.#cost;
    this.#cost = cost;
    const fewest = at(this.#best.score, 0);
    // With `balance` the score puts the last finish first, so a plan that costs more may score better.
    const mayBeBest =
      missing === fewest &&
      (fleet.problem.balance ? isNew : cost <= this.#best.cost && (isNew || fleet.tracksTime));
    if (missing < fewest || mayBeBest) {
      const score = fleet.score();
      if (isBetter(score, this.#best.score)) this.#best = this.#current(score);
    }
  }

  #current(score: Score): { plan: Plan; score: Score; cost: number; meanLeg: number } {
    const { plan, tours } = this.fleet;
    const travel = tours.reduce((total, tour) => total + (tour.size > 0 ? tour.travel : 0), 0);
    return { plan, score, cost: this.#cost, meanLeg: travel / (plan.flat().length + 1) };
  }
}
