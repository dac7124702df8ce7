import { at, mayTake, type Problem, prioritiesOf, type Stop, sitesOf, sum, type Tour } from '../problem.ts';
import { isBetter, type Score, scoreOf } from '../score.ts';
import { Shift } from '../timing/shift.ts';
import { type Common, Draft, type Traits } from './draft.ts';
import type { Network } from './network.ts';
import { Cargo, Node, nearestTo, Order } from './node.ts';
import { Prices } from './prices.ts';
import type { Turns } from './turns.ts';

/** Each vehicle's nodes. */
export type Snapshot = readonly (readonly Node[])[];

export function traitsOf({ stops, vehicles, balance }: Problem): Traits {
  const sites = stops.flatMap(sitesOf);
  const mostWindows = sites.reduce((most, { windows = [] }) => Math.max(most, windows.length), 0);
  const hasBreaks = vehicles.some((vehicle) => vehicle.break);
  const hasShifts = vehicles.some(
    ({ latest = Infinity, maxDuration = Infinity }) => Math.min(latest, maxDuration) < Infinity,
  );
  const hasPickups = stops.some(({ pickup }) => pickup);
  const volumes = sum(stops.map(({ volume = 0 }) => volume));
  return {
    tracksTime: mostWindows > 0 || hasBreaks || hasShifts || balance === true,
    hasChoices: mostWindows > 1 || hasBreaks,
    tracksCargo: hasPickups || vehicles.some(({ reload }) => reload !== undefined),
    hasPickups,
    sharesPlaces: new Set(sites.map(({ place }) => place)).size < sites.length,
    volumeScale: (volumes > 0 && sum(stops.map(({ load = 0 }) => load)) / volumes) || 1,
  };
}

/** The plan that the search is working on. */
export class Fleet implements Common {
  readonly traits: Traits;
  readonly prices: Prices;
  readonly orders: Order[] = [];
  /** The nodes of all orders, pick-ups included. */
  readonly sites: Node[] = [];
  readonly drafts: Draft[] = [];
  /** For each kind of vehicle, those that are idle. */
  readonly idle: Draft[][] = [];
  readonly changed: Draft[] = [];
  readonly priorities: readonly number[];
  #keptBalance = 0;

  private constructor(
    readonly problem: Problem,
    readonly network: Network,
  ) {
    this.traits = traitsOf(problem);
    this.prices = new Prices(problem, network, this.traits.sharesPlaces);
    this.priorities = prioritiesOf(problem);
  }

  static async of(problem: Problem, network: Network, turns: Turns): Promise<Fleet> {
    const fleet = new Fleet(problem, network);
    const permits = new Map<string, Uint8Array>();
    const starts = [...new Set(problem.vehicles.map(({ start }) => network.numberOf(start)))];
    for (const stop of problem.stops) {
      if (turns.isOver) await turns.next();
      fleet.#addOrder(stop, permits, starts);
    }
    const kinds = new Map<string, Draft[]>();
    for (const [index, vehicle] of problem.vehicles.entries()) {
      if (turns.isOver) await turns.next();
      const shift = new Shift(vehicle, problem);
      const { start, end, capacity, volume, reload } = vehicle;
      const permitted = [...permits.values()].map((allowed) => allowed[index]).join('');
      const kind = JSON.stringify([start, end, capacity, volume, reload, shift, permitted]);
      const idle = kinds.get(kind) ?? [];
      kinds.set(kind, idle);
      fleet.drafts.push(new Draft(index, vehicle, shift, idle, fleet));
    }
    // The last of a list is taken first.
    for (const idle of kinds.values()) fleet.idle.push(idle.reverse());
    return fleet;
  }

  draftOf(node: Node): Draft {
    return this.drafts[node.vehicle] as Draft;
  }

  neighboursOf(node: Node): readonly Node[] {
    node.neighbours ??= nearestTo(node, this.sites);
    return node.neighbours;
  }

  used(): Draft[] {
    return this.drafts.filter(({ size }) => size > 0);
  }

  unplanned(): Order[] {
    return this.orders.filter(({ placed }) => !placed);
  }

  tours(): Tour[] {
    return this.used().map((draft) => ({ vehicle: draft.vehicle, visits: draft.visits() }));
  }

  snapshot(): Snapshot {
    return this.drafts.map(({ kept }) => kept);
  }

  async load(snapshot: Snapshot, turns: Turns): Promise<void> {
    for (const draft of this.drafts) draft.release();
    for (const draft of this.drafts) {
      if (turns.isOver) await turns.next();
      draft.assign(at(snapshot, draft.vehicle));
    }
    this.keep();
  }

  /** How many stops of each priority are unplanned, from the highest down. */
  countByLevel(unplanned: readonly Order[]): number[] {
    const counts = this.priorities.map(() => 0);
    for (const { level } of unplanned) counts[level] = at(counts, level) + 1;
    return counts;
  }

  score(unplanned: readonly number[] = this.countByLevel(this.unplanned())): Score {
    return scoreOf(this.problem, this.prices.charge, unplanned, this.used());
  }

  /** By how much the changes have raised the price of the plan. */
  rise(): number {
    let rise = 0;
    for (const draft of this.changed) rise += this.#priceOf(draft) - draft.keptPrice;
    return this.problem.balance ? rise + this.#balance() - this.#keptBalance : rise;
  }

  /** Must follow a change of the fines. */
  reprice(): void {
    for (const draft of this.drafts) draft.keptPrice = this.#priceOf(draft);
  }

  areChangesSound(): boolean {
    for (const draft of this.changed) if (!draft.isSound) return false;
    return true;
  }

  /** False where the changes have come to nothing. */
  keep(): boolean {
    let isNew = false;
    for (let draft = this.changed.pop(); draft; draft = this.changed.pop()) {
      if (draft.keep()) isNew = true;
      draft.keptPrice = this.#priceOf(draft);
    }
    if (this.problem.balance) this.#keptBalance = this.#balance();
    return isNew;
  }

  takeBack(): void {
    for (const draft of this.changed) draft.release();
    for (let draft = this.changed.pop(); draft; draft = this.changed.pop()) draft.restore();
  }

  /** Keeps the changes if the plan is sound and scores better than before. */
  keepIfBetter(before: Score): boolean {
    const isKept = this.areChangesSound() && isBetter(this.score(), before);
    if (isKept) this.keep();
    else this.takeBack();
    return isKept;
  }

  /** With `balance`, a draft's cost counts through the balance of all. */
  #priceOf(draft: Draft): number {
    return this.prices.of(draft) - (this.problem.balance && draft.hasWay ? draft.cost : 0);
  }

  #balance(): number {
    let squares = 0;
    let finish = -Infinity;
    for (const draft of this.drafts) {
      if (draft.size === 0) continue;
      squares += (draft.cost + draft.stay) ** 2;
      finish = Math.max(finish, draft.finish);
    }
    return finish === -Infinity ? 0 : finish + Math.sqrt(squares * this.drafts.length);
  }

  #addOrder(stop: Stop, permits: Map<string, Uint8Array>, starts: readonly number[]): void {
    const { problem, network, traits } = this;
    const { load = 0, volume = 0, priority = 1, needs = [], vehicle, pickup, alternatives = [] } = stop;
    const permit = JSON.stringify([needs, vehicle]);
    if ((needs.length > 0 || vehicle !== undefined) && !permits.has(permit)) {
      permits.set(
        permit,
        Uint8Array.from(problem.vehicles, (_, index) => Number(mayTake(problem, index, stop))),
      );
    }
    const index = this.orders.length;
    const cargo = new Cargo().set(load, volume * traits.volumeScale);
    const order = new Order(index, cargo, this.priorities.indexOf(priority), permits.get(permit));
    order.sites = [stop, ...alternatives].map((site, choice) => {
      const visit = choice === 0 ? { stop: index } : { stop: index, alternative: choice - 1 };
      return new Node(network, traits.hasChoices, site, order, visit);
    });
    order.pickup =
      pickup && new Node(network, traits.hasChoices, pickup, order, { stop: index, pickup: true });
    order.remoteness = Math.min(...starts.map((start) => at(at(order.sites, 0).inbound, start)));
    this.orders.push(order);
    this.sites.push(...order.sites, ...(order.pickup ? [order.pickup] : []));
  }
}
