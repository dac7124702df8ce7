import { sum } from '../problem.ts';
import type { Fleet } from './fleet.ts';

/** The share of the time for which the plan should keep each kind of rule. */
const SOUND_SHARE = 0.3;
const PACE = 0.01;

/**
 * Lets the search pass through plans that break a capacity or a time, at a fine. Where vehicles are nearly
 * full, good plans are seldom a sound move apart. Each fine rises while its rule is broken, and falls otherwise.
 */
export class Fines {
  #areOn = false;
  #usualLoadFine = 1;

  constructor(private readonly fleet: Fleet) {}

  get areOn(): boolean {
    return this.#areOn;
  }

  turnOn(usualLeg: number): void {
    const { prices, orders } = this.fleet;
    const meanLoad = sum(orders.map(({ cargo }) => Math.max(cargo.load, cargo.volume))) / orders.length;
    this.#usualLoadFine = usualLeg / (meanLoad || 1);
    this.#areOn = true;
    prices.barrier = 0;
    prices.loadFine = 10 * this.#usualLoadFine;
    prices.timeFine = 10;
    this.fleet.reprice();
  }

  /** The plan must be sound. */
  turnOff(): void {
    const { prices, network } = this.fleet;
    this.#areOn = false;
    prices.barrier = network.noWay;
    prices.loadFine = prices.timeFine = 1;
  }

  adapt(): void {
    const { prices, drafts, traits, network } = this.fleet;
    const adapted = (fine: number, usual: number, isBroken: boolean): number =>
      Math.min(
        1e4 * usual,
        Math.max(usual / 20, fine * (1 + PACE * (isBroken ? SOUND_SHARE : SOUND_SHARE - 1))),
      );
    prices.loadFine = adapted(
      prices.loadFine,
      this.#usualLoadFine,
      drafts.some(({ overload }) => overload > 0),
    );
    prices.timeFine = adapted(
      prices.timeFine,
      1,
      drafts.some(({ verdict }) => verdict.overtime > 0),
    );
    if (traits.hasChoices) prices.timeFine = network.noWay;
    this.fleet.reprice();
  }
}
