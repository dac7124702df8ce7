import type { Random } from '../random.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';
import { bidForPair, bidForSingle } from './gaps.ts';
import type { Node, Order } from './node.ts';
import { Offer } from './offer.ts';

/** The tours of at most so many neighbours are looked at. */
const NEAR = 40;
/** After so many, the look ends at a neighbour that is this many times farther than the offer costs. */
const NEAREST = 5;
const REACH = 0.7;
/** In a tour with more nodes than this, only the gaps beside a neighbour and at its ends are looked at. */
const LONG_TOUR = 120;
/** So few tours are looked at sooner than neighbours would tell which. */
const FEW_TOURS = 6;
const SHARE_OF_FULL_LOOKS = 0.03;

/** Decides which gaps of the plan are worth a look for an order. */
export class Placing {
  readonly #offer: Offer;
  /** For each vehicle, the last look that saw all of its tour or, below 0, its ends. */
  readonly #seen: Float64Array;
  #look = 0;

  constructor(private readonly fleet: Fleet) {
    this.#offer = new Offer(fleet);
    this.#seen = new Float64Array(fleet.drafts.length);
  }

  /** Whether an idle vehicle could take the order. */
  fitsAlone(order: Order): boolean {
    this.#open(order, Infinity);
    return this.#offer.draft !== undefined;
  }

  /** Puts the order where it costs least of all. False where it fits nowhere. */
  anywhere(order: Order): boolean {
    this.#open(order, Infinity);
    this.#considerRest(order);
    return this.#offer.accept();
  }

  /** Puts the order where it costs least among its neighbours, if that is less than `limit`. */
  nearby(order: Order, limit: number, random: Random): boolean {
    const { drafts, sites } = this.fleet;
    this.#open(order, limit, random);
    const isSmall = drafts.length <= FEW_TOURS && sites.length <= LONG_TOUR;
    if (!isSmall) {
      for (const node of order.sites) this.#considerNeighbours(order, node);
      if (order.pickup) this.#considerNeighbours(order, order.pickup);
    }
    const isStuck = !this.#offer.draft && limit === Infinity;
    if (isSmall || isStuck || random() < SHARE_OF_FULL_LOOKS) this.#considerRest(order);
    return this.#offer.accept();
  }

  #open(order: Order, limit: number, random?: Random): void {
    this.#look++;
    this.#offer.open(limit, random);
    // Where stops were just taken out there is room, and a good first offer rules out most other tours at once.
    for (const draft of this.fleet.changed)
      if (draft.size > 0 && draft.size <= LONG_TOUR) this.#considerTour(order, draft);
    for (const idle of this.fleet.idle)
      if (idle.length > 0) this.#considerTour(order, idle[idle.length - 1] as Draft);
  }

  #considerNeighbours(order: Order, node: Node): void {
    const { fleet } = this;
    const neighbours = fleet.neighboursOf(node);
    const count = Math.min(NEAR, neighbours.length);
    for (let rank = 0; rank < count; rank++) {
      const neighbour = neighbours[rank] as Node;
      if (neighbour.vehicle < 0 || this.#seen[neighbour.vehicle] === this.#look) continue;
      if (rank >= NEAREST && this.#offer.isFarBeyond(node.timeTo(neighbour) / REACH)) return;
      const draft = fleet.draftOf(neighbour);
      if (draft.size <= LONG_TOUR || order.pickup) {
        this.#considerTour(order, draft);
        continue;
      }
      this.#consider(order, draft, neighbour.previous, neighbour.next);
      if (this.#seen[draft.vehicle] === -this.#look) continue;
      this.#seen[draft.vehicle] = -this.#look;
      this.#consider(order, draft, draft.head, draft.head.next);
      this.#consider(order, draft, draft.tail.previous, draft.tail);
    }
  }

  #considerRest(order: Order): void {
    for (const draft of this.fleet.drafts) {
      if (draft.size > 0 && this.#seen[draft.vehicle] !== this.#look) this.#considerTour(order, draft);
    }
  }

  #considerTour(order: Order, draft: Draft): void {
    this.#seen[draft.vehicle] = this.#look;
    this.#consider(order, draft, draft.head, draft.tail);
  }

  #consider(order: Order, draft: Draft, first: Node, end: Node): void {
    if (!order.allows(draft.vehicle)) return;
    const offer = this.#offer;
    const { sites, pickup } = order;
    for (let choice = 0; choice < sites.length; choice++) {
      const node = sites[choice] as Node;
      if (!offer.enter(draft, order, node)) continue;
      if (pickup) bidForPair(offer, draft, order, pickup, node);
      else bidForSingle(offer, draft, order, node, first, end);
    }
  }
}
