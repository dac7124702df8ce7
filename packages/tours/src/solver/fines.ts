import { sum } from '../problem.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';

/** The share of the time for which the plan should keep each kind of rule. */
const SOUND_SHARE = 0.45;
/** Early in a cooling, this share of the tours may break a rule before its fine rises. Later none may. */
const BROKEN_SHARE = 0.15;
const LENIENT_UNTIL = 0.6;
/** A quicker change makes the fines swing widely. A short cooling needs one, and so does the end of any. */
const PACE = { usual: 0.01, inCooling: 100, most: 0.3 };
const HURRIED_FROM = 0.9;

/**
 * Lets the search pass through plans that break a capacity or a time, at a fine. Where vehicles are nearly
 * full, good plans are seldom a sound move apart. Each fine rises while its rule is broken, and falls otherwise.
 */
export class Fines {
  #areOn = false;
  #usualLoadFine = 1;
  #progress = 0;

  constructor(private readonly fleet: Fleet) {}

  get areOn(): boolean {
    return this.#areOn;
  }

  turnOn(usualLeg: number): void {
    const { prices, orders } = this.fleet;
    const meanLoad = sum(orders.map(({ cargo }) => Math.max(cargo.load, cargo.volume))) / orders.length;
    this.#usualLoadFine = usualLeg / (meanLoad || 1);
    this.#areOn = true;
    this.#progress = 0;
    prices.barrier = 0;
    prices.loadFine = 10 * this.#usualLoadFine;
    prices.timeFine = 10;
    this.fleet.reprice();
  }

  /** The fleet must then be given a sound plan. */
  turnOff(): void {
    const { prices, network } = this.fleet;
    this.#areOn = false;
    prices.barrier = network.noWay;
    prices.loadFine = prices.timeFine = 1;
  }

  /** `progress` is that of the cooling. */
  adapt(progress: number, isLenient: boolean): void {
    const { prices } = this.fleet;
    const used = this.fleet.used();
    const tolerated = isLenient ? BROKEN_SHARE * used.length * Math.max(0, 1 - progress / LENIENT_UNTIL) : 0;
    const pace = Math.min(PACE.most, Math.max(PACE.usual, PACE.inCooling * (progress - this.#progress)));
    const rise = 1 + pace * SOUND_SHARE * (progress > HURRIED_FROM ? 4 : 1);
    const adapted = (fine: number, usual: number, isBroken: (draft: Draft) => boolean): number => {
      const factor = used.filter(isBroken).length > tolerated ? rise : 1 - pace * (1 - SOUND_SHARE);
      return Math.min(1e4 * usual, Math.max(usual / 20, fine * factor));
    };
    prices.loadFine = adapted(prices.loadFine, this.#usualLoadFine, ({ overload }) => overload > 0);
    prices.timeFine = adapted(prices.timeFine, 1, ({ verdict }) => verdict.overtime > 0);
    this.#progress = progress;
    this.fleet.reprice();
  }
}
