import { below, pick, type Random } from '../random.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';
import type { Node, Order } from './node.ts';
import { Placing } from './placing.ts';

const MEAN_REMOVED = 13;
const MAX_RUN_LENGTH = 12;
/** About this many unplanned stops are tried again in one move. */
const RETRIED = 6;
/** Up to this many sites, gaps drawn at random are likely to hit on a plan that no cheapest gap leads to. */
export const FEW_SITES = 16;
/** Timing a long tour with choices is so dear that a move of the usual size would outlast a turn. */
const DEAR_TOUR = { size: 150, runLength: 4 };
const MOST_CLEARED = 60;
const NODES_IN_A_STEP = 80;
/** How often each choice is made. Tuned on the benchmark's kinds of instance. */
const SHARES = {
  splitRun: 0.5,
  sparedGrows: 0.9,
  sameTourAgain: 0.1,
  retryOthers: 0.3,
  clearTour: 0.02,
  idleVehicle: 0.02,
  scatter: 0.4,
  byPriority: 0.8,
};

/** Orders in which stops are put back, each as often as it is listed. Those that are hard to place do best early. */
const RANKINGS: ((order: Order) => number)[] = [
  () => 0,
  () => 0,
  () => 0,
  () => 0,
  ({ cargo }) => -cargo.load - cargo.volume,
  ({ cargo }) => -cargo.load - cargo.volume,
  ({ cargo }) => -cargo.load - cargo.volume,
  ({ remoteness }) => -remoteness,
  ({ remoteness }) => -remoteness,
  ({ remoteness }) => remoteness,
];
const RANKINGS_BY_TIME: typeof RANKINGS = [
  ...RANKINGS,
  ({ sites }) => (sites[0] as Node).closes - (sites[0] as Node).opens,
  ({ sites }) => (sites[0] as Node).closes - (sites[0] as Node).opens,
  ({ sites }) => (sites[0] as Node).opens,
  ({ sites }) => -(sites[0] as Node).closes,
];

/**
 * The search's main move. It takes runs of stops that lie near each other out of their tours, and puts them
 * back one by one, as Christiaens and Vanden Berghe (2020) do. The new plan may not hold.
 */
export class Rebuilding {
  /** The orders that the last move took out, or tried again. */
  loose: Order[] = [];
  /** The work of all moves. Placing one order is a step, or several in a long tour or a large mixed fleet. */
  steps = 0;
  readonly #placing: Placing;
  /** Whether a stop that is put back can only raise the price, so that a move may give up halfway. */
  readonly #onlyRises: boolean;

  constructor(
    private readonly fleet: Fleet,
    private readonly random: Random,
  ) {
    const { problem, traits, network, sites } = fleet;
    this.#placing = new Placing(fleet);
    const mayFillWaiting = traits.tracksTime && problem.minimise !== 'travel';
    this.#onlyRises = !problem.balance && !mayFillWaiting && !network.hasGaps && sites.length > FEW_SITES;
  }

  /** False where it gave up, since the plan would serve fewer stops or cost more than `allowedRise`. */
  move(unplanned: readonly Order[], allowedRise: number): boolean {
    const { fleet, random } = this;
    const isForUnplanned = unplanned.length > 0 && random() < 0.5;
    const chosen = pick(random, isForUnplanned ? unplanned : fleet.orders) as Order;
    const center =
      chosen.pickup && random() < 0.5
        ? chosen.pickup
        : (chosen.placed ?? (pick(random, chosen.sites) as Node));
    this.loose = chosen.placed ? [] : [chosen];
    // Where the vehicles are full, a stop that is tried again mostly takes the room of two others.
    if (unplanned.length > 0 && random() < SHARES.retryOthers) this.#retry(unplanned, center);
    const retried = this.loose.length;
    if (isForUnplanned && random() < SHARES.clearTour) this.#clearTourFor(chosen);
    this.#ruin(center);
    for (const draft of fleet.changed) {
      draft.refresh();
      draft.dropNeedlessReloads();
    }
    this.#arrange();
    if (!this.#recreate(retried, allowedRise)) return false;
    for (const draft of fleet.changed) draft.dropNeedlessReloads();
    return true;
  }

  #retry(unplanned: readonly Order[], center: Node): void {
    const { loose, random } = this;
    const add = (order: Order | undefined): void => {
      if (order && !order.placed && loose.length < RETRIED && !loose.includes(order)) loose.push(order);
    };
    if (unplanned.length > RETRIED)
      for (const { order } of this.fleet.neighboursOf(center)) if (random() < 0.5) add(order);
    const offset = below(random, unplanned.length);
    for (let index = 0; index < RETRIED; index++) add(unplanned[(offset + index) % unplanned.length]);
  }

  /** A stop of a high priority may need the room of many others. */
  #clearTourFor(order: Order): void {
    const draft = pick(this.random, this.fleet.drafts) as Draft;
    if (!order.allows(draft.vehicle)) return;
    for (const node of draft.nodes().slice(0, MOST_CLEARED)) this.#takeOut(draft, node);
  }

  #ruin(center: Node): void {
    const { fleet, random } = this;
    const neighbours = fleet.neighboursOf(center);
    const mayRepeat = fleet.drafts.length === 1 || random() < SHARES.sameTourAgain;
    let runs = 0;
    for (let rank = -1; rank < neighbours.length; rank++) {
      const node = rank < 0 ? center : (neighbours[rank] as Node);
      if (node.vehicle < 0) continue;
      const draft = fleet.draftOf(node);
      if (draft.isChanged && !mayRepeat) continue;
      if (fleet.traits.hasChoices && draft.size > DEAR_TOUR.size) {
        this.#takeRun(draft, node, 1 + below(random, DEAR_TOUR.runLength));
        return;
      }
      const longest = Math.min(MAX_RUN_LENGTH, draft.size);
      runs ||= 1 + Math.floor(random() * ((4 * MEAN_REMOVED) / (1 + Math.max(longest, 3)) - 1));
      this.#takeRun(draft, node, 1 + below(random, longest));
      if (--runs === 0) return;
    }
  }

  /** Takes out so many nodes in a row around this one. Now and then some in the middle are spared. */
  #takeRun(draft: Draft, through: Node, length: number): void {
    const { random } = this;
    let spared = 0;
    if (length > 1 && length < draft.size && random() < SHARES.splitRun) {
      for (spared = 1; length + spared < draft.size && random() < SHARES.sparedGrows; ) spared++;
    }
    let [first, last] = [through, through];
    let back = below(random, length + spared);
    for (let count = 1; count < length + spared; count++) {
      if ((back-- > 0 && first.previous !== draft.head) || last.next === draft.tail) first = first.previous;
      else last = last.next;
    }
    const firstSpared = 1 + below(random, length - 1);
    // A node that is taken out still leads to what came after it.
    for (
      let node = first, index = 0;
      index < length + spared && node !== draft.tail;
      node = node.next, index++
    ) {
      if (index < firstSpared || index >= firstSpared + spared) this.#takeOut(draft, node);
    }
  }

  #takeOut(draft: Draft, node: Node): void {
    const { order, previous, next } = node;
    if (!order?.placed) return;
    draft.detach(order.placed);
    if (order.pickup) draft.detach(order.pickup);
    this.loose.push(order);
    if (!this.fleet.problem.balance) return;
    // Stops at one door can only move together.
    if (previous.place === node.place) this.#takeOut(draft, previous);
    if (next.place === node.place) this.#takeOut(draft, next);
  }

  /** An insertion sort from a random order: for a dozen stops it is far quicker than the built-in sort. */
  #arrange(): void {
    const { loose, random, fleet } = this;
    const ranking = pick(random, fleet.traits.tracksTime ? RANKINGS_BY_TIME : RANKINGS) as (
      order: Order,
    ) => number;
    const isByPriority = fleet.priorities.length > 1 && random() < SHARES.byPriority;
    for (let end = 0; end < loose.length; end++) {
      const order = loose[end] as Order;
      order.rank =
        Math.max(-1e9, Math.min(1e9, ranking(order))) +
        random() * 1e-4 +
        (isByPriority ? order.level * 4e9 : 0);
      let index = end;
      for (; index > 0 && (loose[index - 1] as Order).rank > order.rank; index--)
        loose[index] = loose[index - 1] as Order;
      loose[index] = order;
    }
  }

  #recreate(retried: number, allowedRise: number): boolean {
    const { fleet, random, loose } = this;
    const scattered =
      fleet.sites.length <= FEW_SITES && random() < SHARES.scatter ? 1 + below(random, loose.length) : 0;
    const vehiclesSeen = fleet.problem.balance ? fleet.drafts.length : fleet.idle.length;
    const step = Math.max(1, ((fleet.changed[0]?.size ?? 0) + vehiclesSeen) / NODES_IN_A_STEP);
    const mayGiveUp = retried === 0 && this.#onlyRises;
    let spareMisses = retried === 0 ? 0 : fleet.priorities.length > 1 ? Infinity : retried + 1;
    for (let index = 0; index < loose.length; index++) {
      const order = loose[index] as Order;
      this.steps += step;
      if (index < scattered && this.#scatter(order)) continue;
      if (index === 0 && random() < SHARES.idleVehicle && this.#sendIdle(order)) continue;
      const limit = mayGiveUp ? allowedRise - fleet.rise() : Infinity;
      if (!this.#placing.nearby(order, limit, random) && spareMisses-- === 0) return false;
    }
    return true;
  }

  /** One stop alone seldom pays for a vehicle, so an idle one has to be sent on trial. */
  #sendIdle(order: Order): boolean {
    const draft = pick(this.random, this.fleet.idle)?.at(-1);
    return draft !== undefined && this.#putAtRandom(order, draft);
  }

  #scatter(order: Order): boolean {
    return this.#putAtRandom(order, pick(this.random, this.fleet.drafts) as Draft);
  }

  #putAtRandom(order: Order, draft: Draft): boolean {
    const { random } = this;
    if (!order.allows(draft.vehicle)) return false;
    const gaps = draft.nodes(draft.head);
    const last = below(random, gaps.length);
    const node = pick(random, order.sites) as Node;
    draft.attach(gaps[last] as Node, node);
    if (order.pickup) draft.attach(gaps[below(random, last + 1)] as Node, order.pickup);
    draft.refresh();
    if (draft.overload > 0 && draft.spareReload) {
      draft.attach(pick(random, draft.nodes()) as Node, draft.takeReload());
      draft.refresh();
    }
    return true;
  }
}
