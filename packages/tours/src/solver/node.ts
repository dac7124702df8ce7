import { at, type Site, type Visit, windowsOf } from '../problem.ts';
import { Stretch, type Timing } from '../timing/stretch.ts';
import { StretchSet } from '../timing/stretch-set.ts';
import type { Network } from './network.ts';

/** The two loads. Volumes are scaled to the size of the loads, so that one fine suits too much of either. */
export class Cargo {
  load = 0;
  volume = 0;

  set(load: number, volume: number): this {
    this.load = load;
    this.volume = volume;
    return this;
  }

  /** Becomes `base` and so many times `added`. */
  add(base: Cargo, added: Cargo, times: number): void {
    this.set(base.load + times * added.load, base.volume + times * added.volume);
  }

  most(one: Cargo, other: Cargo): void {
    this.set(Math.max(one.load, other.load), Math.max(one.volume, other.volume));
  }

  /** By how much the two together exceed this capacity, or 0. */
  overloadOf(one: Cargo, other: Cargo): number {
    const load = one.load + other.load - this.load;
    const volume = one.volume + other.volume - this.volume;
    const overload = Math.max(load, volume);
    return Math.max(overload, 0);
  }
}

export const NO_CARGO = new Cargo();

/** A stop while the search works on it. */
export class Order {
  /** Its own site and its alternatives, of which one is visited. */
  sites: Node[] = [];
  pickup: Node | undefined = undefined;
  /** The site that is visited. Undefined while it is unplanned. */
  placed: Node | undefined = undefined;
  /** Whether the plan that was last kept has it. */
  isKept = false;
  /** No vehicle could take it even alone. */
  isHopeless = false;
  /** How many moves it has spent unplanned. */
  absences = 0;
  /** Its turn among the stops that are being put back. */
  rank = 0;
  /** How far it is from the nearest start. */
  remoteness = 0;

  constructor(
    readonly stop: number,
    readonly cargo: Cargo,
    /** 0 for the highest priority, 1 for the next, and so on. */
    readonly level: number,
    /** 1 for each vehicle that may take it. Undefined where all may. */
    readonly allowed: Uint8Array | undefined,
  ) {}

  allows(vehicle: number): boolean {
    return this.allowed === undefined || this.allowed[vehicle] === 1;
  }
}

/** A site, a reload or one end of a tour, as a link in the list that the search rearranges. */
export class Node {
  // Fields that hold a number from the first are stored as numbers, which makes the search much quicker.
  readonly place: number = 0;
  next: Node = this;
  /** The travel time to `next`. */
  leg = 0;
  /** The soonest that the vehicle leaves it. */
  departure = 0;
  /** The last arrival that keeps its own window and all later ones. */
  deadline = Infinity;
  /** The index of the vehicle whose tour has it, or -1. */
  vehicle = -1;
  previous: Node = this;
  readonly stay: number = 0;
  /** The start of its first window, and the end of its last. */
  readonly opens: number = 0;
  readonly closes: number = Infinity;
  readonly outbound: Float64Array;
  readonly inbound: Float64Array;
  /** The timing of the node alone, of the tour up to and with it, and of the tour from it on. */
  readonly own: Timing;
  readonly before: Timing;
  readonly after: Timing;
  /** Its place in the tour, and the load delivered up to there. A lone insertion leaves both stale. */
  position = 0;
  delivered = 0;
  /** With pick-ups or reloads: what is aboard after it, the most since the last loading, and what is left of that. */
  readonly aboard = new Cargo();
  readonly peak = new Cargo();
  readonly due = new Cargo();
  /** How many picked-up loads are aboard after it. */
  parcels = 0;
  /** Other sites, nearest first. They are found when they are first needed. */
  neighbours: Node[] | undefined = undefined;

  /** `hasChoices` is the same for all nodes of a problem: whether it has a break, or a site with several windows. */
  constructor(
    network: Network,
    hasChoices: boolean,
    site: Omit<Site, 'place'> & { place: number | undefined },
    readonly order?: Order,
    readonly visit?: Visit,
  ) {
    const windows = windowsOf(site);
    this.place = network.numberOf(site.place);
    this.outbound = at(network.outbound, this.place);
    this.inbound = at(network.inbound, this.place);
    this.stay = site.stay ?? 0;
    this.opens = Math.min(...windows.map(({ earliest }) => earliest));
    this.closes = Math.max(...windows.map(({ latest }) => latest));
    const timing = (): Timing =>
      hasChoices ? StretchSet.of(this.stay, windows) : new Stretch().set(this.stay, this.opens, this.closes);
    this.own = timing();
    this.before = timing();
    this.after = timing();
  }

  timeTo(other: Node): number {
    return this.outbound[other.place] as number;
  }

  timeFrom(other: Node): number {
    return this.inbound[other.place] as number;
  }
}

const NEIGHBOURS = 80;
const distances = new Float64Array(NEIGHBOURS + 1);

/** The nearest of the sites, either way round. */
export function nearestTo(node: Node, sites: readonly Node[]): Node[] {
  const nearest: Node[] = [];
  for (const site of sites) {
    const distance = Math.min(node.timeTo(site), node.timeFrom(site));
    const isFull = nearest.length === NEIGHBOURS;
    if (site === node || (isFull && distance >= (distances[NEIGHBOURS - 1] as number))) continue;
    let index = isFull ? NEIGHBOURS - 1 : nearest.push(site) - 1;
    for (; index > 0 && (distances[index - 1] as number) > distance; index--) {
      distances[index] = distances[index - 1] as number;
      nearest[index] = nearest[index - 1] as Node;
    }
    distances[index] = distance;
    nearest[index] = site;
  }
  return nearest;
}
