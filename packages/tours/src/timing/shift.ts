import type { Problem, Vehicle } from '../problem.ts';

/** What waiting and leaving late cost, where travel costs 1. */
export const WEIGHTS = { waiting: 0.8, leavingLate: 0.1 };

/** Sums of the same fractions in another order differ by less than this. */
export const ROUNDING = 1e-9;

/** A vehicle's rules of time, with every default filled in. */
export class Shift {
  // Fields that hold a number from the first are stored as numbers, which makes the search much quicker.
  readonly earliest: number = 0;
  readonly leaveBy: number = Infinity;
  readonly latest: number = Infinity;
  readonly maxDuration: number = Infinity;
  readonly maxDurationWithWaiting: number = Infinity;
  readonly break: { duration: number; earliest: number; latest: number } | undefined;
  readonly lateStartWeight: number = WEIGHTS.leavingLate;
  readonly countsWaiting: boolean;
  readonly finishesEarly: boolean;

  constructor(
    vehicle: Vehicle,
    { minimise, lateStartWeight, balance = false }: Pick<Problem, 'minimise' | 'lateStartWeight' | 'balance'>,
  ) {
    this.earliest = vehicle.earliest ?? 0;
    this.leaveBy = vehicle.leaveBy ?? Infinity;
    this.latest = vehicle.latest ?? Infinity;
    this.maxDuration = vehicle.maxDuration ?? Infinity;
    this.maxDurationWithWaiting = vehicle.maxDurationWithWaiting ?? Infinity;
    const { duration = 0, earliest = -Infinity, latest = Infinity } = vehicle.break ?? {};
    this.break = vehicle.break && latest >= this.earliest ? { duration, earliest, latest } : undefined;
    this.lateStartWeight = lateStartWeight ?? WEIGHTS.leavingLate;
    this.countsWaiting = minimise !== 'travel';
    this.finishesEarly = balance;
  }
}
