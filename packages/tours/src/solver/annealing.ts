import { at, sum } from '../problem.ts';
import type { Random } from '../random.ts';
import { isBetter, type Score } from '../score.ts';
import { Fines } from './fines.ts';
import type { Fleet, Snapshot } from './fleet.ts';
import type { Order } from './node.ts';
import { Rebuilding } from './rebuilding.ts';
import { relink } from './relinking.ts';
import type { Turns } from './turns.ts';

const RELINKS_IN_A_ROUND = 4;
/** The temperature and the fines are set anew after this many rounds. */
const ROUNDS_IN_A_STAGE = 20;
/** While it makes room, the plan may leave out this many stops more than the best. */
const SPARE_ABSENTEES = 2;

/** What leaving a stop out weighs, against others of its priority. */
export type Absence = (order: Order) => number;

export interface Phase {
  /** How far the phase has come, from 0 to 1, after so many steps of the whole search. */
  progress(steps: number): number;
  /** How much worse a plan may typically be and still be taken, as a share of the mean leg, at first and at last. */
  heat: readonly [number, number];
  /** With this, the phase makes room: it takes any plan that lessens the absence, and ends when `isFull` says so. */
  absence?: Absence;
  isFull?(unplanned: readonly Order[], progress: number): boolean;
  /** The plan may break rules at a fine. Unplanned stops then stay out. */
  usesFines?: boolean;
}

/** Simulated annealing: takes worse plans too, ever more rarely, and remembers the best. */
export class Annealing {
  #best: { snapshot: Snapshot; score: Score; meanLeg: number };
  #unplanned: Order[];
  #absence: Absence | undefined;
  #temperature = 0;
  #rounds = 0;
  readonly #rebuilding: Rebuilding;
  readonly #fines: Fines;
  readonly #byLevel: Float64Array;

  constructor(
    private readonly fleet: Fleet,
    private readonly random: Random,
    private readonly turns: Turns,
  ) {
    this.#rebuilding = new Rebuilding(fleet, random);
    this.#fines = new Fines(fleet);
    this.#byLevel = new Float64Array(fleet.priorities.length);
    this.#unplanned = fleet.unplanned();
    this.#best = this.#current(fleet.score());
  }

  get steps(): number {
    return this.#rebuilding.placings + 2 * this.#rounds;
  }

  /** Starts from the fleet's plan, and leaves the fleet with the best plan that any phase has found. */
  async run(phase: Phase): Promise<void> {
    const { fleet, turns } = this;
    this.#unplanned = fleet.unplanned();
    for (const order of fleet.orders) order.isKept = order.placed !== undefined;
    this.#absence = phase.absence;
    this.#remember();
    if (phase.usesFines) this.#fines.turnOn(this.#best.meanLeg);
    while (this.#runTurn(phase)) await turns.next();
    this.#fines.turnOff();
    await fleet.load(this.#best.snapshot, turns);
  }

  /** False when the phase is over. */
  #runTurn({ progress, heat: [hot, cold], isFull }: Phase): boolean {
    for (;;) {
      const share = progress(this.steps);
      if (share >= 1 || isFull?.(this.#unplanned, share)) return false;
      if (this.#rounds % ROUNDS_IN_A_STAGE === 0 || this.#temperature === 0) {
        this.#temperature = this.#best.meanLeg * hot * (cold / hot) ** share;
        if (this.#fines.areOn) this.#fines.adapt();
      }
      this.#round();
      if (this.turns.isOver) return true;
    }
  }

  #allowedRise(): number {
    return -this.#temperature * Math.log(this.random());
  }

  #round(): void {
    const { fleet, random } = this;
    this.#rounds++;
    let allowedRise = this.#allowedRise();
    const isWhole = this.#rebuilding.move(this.#fines.areOn ? [] : this.#unplanned, allowedRise);
    const harm = isWhole ? this.#harm(this.#rebuilding.loose) : 1;
    if (harm <= 0 && this.#holds() && (harm < 0 || fleet.rise() <= allowedRise))
      this.#take(this.#rebuilding.loose);
    else fleet.takeBack();
    if (this.#absence) for (const order of this.#unplanned) order.absences++;

    allowedRise = this.#allowedRise();
    for (let count = 0; count < RELINKS_IN_A_ROUND; count++) {
      if (!relink(fleet, allowedRise, random)) continue;
      if (this.#holds() && fleet.rise() <= allowedRise) this.#take([]);
      else fleet.takeBack();
      break;
    }
  }

  #holds(): boolean {
    return this.#fines.areOn || this.fleet.areChangesSound();
  }

  /** Above 0 where the move serves the stops worse, by the highest priority at which it changes anything. */
  #harm(loose: readonly Order[]): number {
    const byLevel = this.#byLevel;
    let isSame = true;
    for (const order of loose) {
      if (order.isKept === (order.placed !== undefined)) continue;
      if (isSame) byLevel.fill(0);
      isSame = false;
      const weight = this.#absence ? this.#absence(order) : 1;
      byLevel[order.level] = at(byLevel, order.level) + (order.isKept ? weight : -weight);
    }
    if (isSame) return 0;
    if (this.#fines.areOn) return 1;
    const level = byLevel.findIndex((change) => change !== 0);
    if (level < 0) return 0;
    const isTooEmpty =
      this.#absence &&
      at(this.fleet.countByLevel(this.#unplannedAfter(loose)), level) >
        at(this.#best.score, level) + SPARE_ABSENTEES;
    return isTooEmpty ? 1 : at(byLevel, level);
  }

  #unplannedAfter(loose: readonly Order[]): Order[] {
    return [
      ...this.#unplanned.filter(({ placed }) => !placed),
      ...loose.filter(({ placed, isKept }) => isKept && !placed),
    ];
  }

  #take(loose: readonly Order[]): void {
    const { fleet } = this;
    const isOtherSet = loose.some(({ isKept, placed }) => isKept !== (placed !== undefined));
    if (isOtherSet) {
      this.#unplanned = this.#unplannedAfter(loose);
      for (const order of loose) order.isKept = order.placed !== undefined;
    }
    if (fleet.keep() && this.#mayBeBest()) this.#remember();
  }

  /** A quick test, which spares most plans the full score. */
  #mayBeBest(): boolean {
    const { drafts, problem, prices, priorities } = this.fleet;
    let cost = 0;
    for (const draft of drafts) {
      if (draft.size === 0) continue;
      if (!draft.isSound) return false;
      cost += draft.cost + prices.charge;
    }
    const { score } = this.#best;
    if (problem.balance || priorities.length > 1 || this.#unplanned.length < at(score, 0)) return true;
    return this.#unplanned.length === score[0] && cost <= at(score, 1) * (1 + 1e-12);
  }

  #remember(): void {
    const score = this.fleet.score(this.#unplanned);
    if (isBetter(score, this.#best.score)) this.#best = this.#current(score);
  }

  #current(score: Score): { snapshot: Snapshot; score: Score; meanLeg: number } {
    const used = this.fleet.used();
    const meanLeg = sum(used.map(({ cost }) => cost)) / (sum(used.map(({ size }) => size + 1)) || 1);
    return { snapshot: this.fleet.snapshot(), score, meanLeg: meanLeg || 1e-6 };
  }
}
