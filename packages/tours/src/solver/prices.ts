import type { Problem } from '../problem.ts';
import { vehicleCharge } from '../score.ts';
import type { Draft } from './draft.ts';
import type { Network } from './network.ts';

/** As a share of the span: too little to outweigh a difference in cost, and enough to settle a tie. */
const TIE_BREAK = 1e-13;

/** The score as one figure that the search can weigh, with fines for the rules that a draft breaks. */
export class Prices {
  /** What the score charges for a vehicle that leaves. */
  readonly charge: number = 0;
  readonly ofLeaving: number = 0;
  readonly ofDoor: number = 0;
  /** For each unit of overload and of overtime. */
  loadFine = 1;
  timeFine = 1;
  /** Added to every fine while the rules are strict, when it puts any breach out of reach. Otherwise 0. */
  barrier = 0;

  constructor(problem: Problem, { span, noWay }: Network, sharesPlaces: boolean) {
    this.charge = vehicleCharge(problem);
    this.ofLeaving = problem.balance ? 0 : this.charge + 4 * TIE_BREAK * span;
    this.ofDoor = sharesPlaces ? (problem.balance ? problem.vehicles.length + 2 : TIE_BREAK) * span : 0;
    this.barrier = noWay;
  }

  ofOverload(overload: number): number {
    return overload > 0 ? this.barrier + this.loadFine * overload : 0;
  }

  ofOvertime(overtime: number): number {
    return overtime > 0 ? this.barrier + this.timeFine * overtime : 0;
  }

  of(draft: Draft): number {
    if (draft.size === 0) return 0;
    const fines = this.ofOverload(draft.overload) + this.ofOvertime(draft.verdict.overtime);
    return draft.cost + this.ofLeaving + this.ofDoor * draft.doors + fines;
  }
}
