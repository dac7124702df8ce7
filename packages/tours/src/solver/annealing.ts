import { at, sum } from '../problem.ts';
import type { Random } from '../random.ts';
import { isBetter, type Score } from '../score.ts';
import { type Absence, Absentees } from './absentees.ts';
import type { Draft } from './draft.ts';
import { Fines } from './fines.ts';
import type { Fleet, Snapshot } from './fleet.ts';
import { Rebuilding } from './rebuilding.ts';
import { relink } from './relinking.ts';
import type { Turns } from './turns.ts';

const RELINKS_IN_A_ROUND = 10;
/** The temperature and the fines are set anew after this many rounds. */
const ROUNDS_IN_A_STAGE = 20;

const WEIGHT_OF_ENDS = 0.1;

interface Best {
  snapshot: Snapshot;
  score: Score;
  usualLeg: number;
  /** It leaves out only hopeless stops. */
  isFull: boolean;
}

export interface Phase {
  /** How far the phase has come, from 0 to 1, after so many steps of the whole search. */
  progress(steps: number): number;
  /** How much worse a plan may typically be and still be taken, as a share of the usual leg, at first and at last. */
  heat: readonly [number, number];
  /** It takes any plan that serves more, even at a fine, and ends when a sound plan serves all that can be served. */
  makesRoom?: boolean;
  /** What leaving a stop out weighs. By default 1. */
  absence?: Absence;
  /** The plan may break rules at a fine. */
  usesFines?: boolean;
}

/** Simulated annealing: takes worse plans too, ever more rarely, and remembers the best. */
export class Annealing {
  #best: Best;
  #absentees: Absentees;
  #temperature = 0;
  #rounds = 0;
  #stageEnd = 0;
  readonly #rebuilding: Rebuilding;
  readonly #fines: Fines;

  constructor(
    private readonly fleet: Fleet,
    private readonly random: Random,
    private readonly turns: Turns,
  ) {
    this.#rebuilding = new Rebuilding(fleet, random);
    this.#fines = new Fines(fleet);
    this.#absentees = new Absentees(fleet);
    this.#best = this.#current(fleet.score());
  }

  get steps(): number {
    return this.#rebuilding.steps + 2 * this.#rounds;
  }

  /** Starts from the best plan that any phase has found, and leaves the fleet with it. */
  async run(phase: Phase): Promise<void> {
    const { fleet, turns } = this;
    this.#absentees = new Absentees(fleet, phase.absence);
    this.#stageEnd = 0;
    if (phase.usesFines) this.#fines.turnOn(this.#best.usualLeg);
    while (this.#runTurn(phase)) await turns.next();
    this.#fines.turnOff();
    await fleet.load(this.#best.snapshot, turns);
  }

  /** False when the phase is over. */
  #runTurn({ progress, heat: [hot, cold], makesRoom = false }: Phase): boolean {
    do {
      if (this.#rounds >= this.#stageEnd) {
        const share = progress(this.steps);
        if (share >= 1 || (makesRoom && this.#best.isFull)) return false;
        this.#temperature = this.#best.usualLeg * hot * (cold / hot) ** share;
        this.#stageEnd = this.#rounds + ROUNDS_IN_A_STAGE;
        if (this.#fines.areOn) this.#fines.adapt(share, !makesRoom);
      }
      this.#rounds++;
      this.#rebuild(makesRoom);
      this.#relink();
      if (makesRoom) for (const order of this.#absentees.hopeful) order.absences++;
    } while (!this.turns.isOver);
    return true;
  }

  #allowedRise(): number {
    return -this.#temperature * Math.log(this.random());
  }

  #rebuild(makesRoom: boolean): void {
    const { fleet } = this;
    const rebuilding = this.#rebuilding;
    const allowedRise = this.#allowedRise();
    const isWhole = rebuilding.move(this.#absentees.hopeful, allowedRise);
    const harm = isWhole ? this.#absentees.harmOf(rebuilding.loose, this.#best.score) : 1;
    const isGain = harm < 0 && (fleet.areChangesSound() || (makesRoom && this.#fines.areOn));
    if (isGain || (harm === 0 && this.#isAffordable(allowedRise))) {
      this.#absentees.update(rebuilding.loose);
      this.#keep();
    } else fleet.takeBack();
  }

  #relink(): void {
    const allowedRise = this.#allowedRise();
    for (let count = 0; count < RELINKS_IN_A_ROUND; count++) {
      if (!relink(this.fleet, allowedRise, this.random)) continue;
      if (this.#isAffordable(allowedRise)) this.#keep();
      else this.fleet.takeBack();
      return;
    }
  }

  #isAffordable(allowedRise: number): boolean {
    return this.fleet.rise() <= allowedRise && (this.#fines.areOn || this.fleet.areChangesSound());
  }

  #keep(): void {
    if (!this.fleet.keep() || !this.#mayBeBest()) return;
    const score = this.fleet.score(this.#absentees.counts);
    if (isBetter(score, this.#best.score)) this.#best = this.#current(score);
  }

  /** A quick test, which spares most plans the full score. */
  #mayBeBest(): boolean {
    const { drafts, problem, prices, priorities } = this.fleet;
    const { score } = this.#best;
    let cost = 0;
    let lastFinish = -Infinity;
    let doors = 0;
    for (const draft of drafts) {
      if (draft.size === 0) continue;
      if (!draft.isSound) return false;
      cost += draft.cost + prices.charge;
      doors += draft.doors;
      lastFinish = Math.max(lastFinish, draft.finish);
    }
    const absence = this.#absentees.compareWith(score);
    if (absence !== 0) return absence < 0;
    const first = at(score, priorities.length);
    if (!problem.balance) return cost <= first * (1 + 1e-12);
    return doors < first || lastFinish <= at(score, priorities.length + 1) + 1e-9;
  }

  #current(score: Score): Best {
    const isFull = this.#absentees.hopeful.length === 0;
    return { snapshot: this.fleet.snapshot(), score, usualLeg: usualLegOf(this.fleet.used()), isFull };
  }
}

/** What a move is about: the legs between stops count, and those to and from a far depot hardly do. */
function usualLegOf(drafts: readonly Draft[]): number {
  const whole = sum(drafts.map(({ cost }) => cost));
  const ends = sum(drafts.map(({ head, tail }) => head.leg + tail.previous.leg));
  return (whole - (1 - WEIGHT_OF_ENDS) * ends) / (sum(drafts.map(({ doors }) => doors - 0.5)) || 1) || 1e-6;
}
