import type { Random } from '../random.ts';
import type { Fleet } from './fleet.ts';
import type { Node, Order } from './node.ts';
import { Offer } from './offer.ts';

/** The tours of so many neighbours are looked at. */
const NEAR = 40;
/** In a tour with more nodes than this, only the gaps beside a neighbour and at its ends are looked at. */
const LONG_TOUR = 120;
const SHARE_OF_FULL_LOOKS = 0.05;

/** Decides which gaps of the plan are worth a look for an order. */
export class Placing {
  readonly #offer: Offer;

  constructor(private readonly fleet: Fleet) {
    this.#offer = new Offer(fleet);
  }

  /** Puts the order where it costs least of all. False where it fits nowhere. */
  anywhere(order: Order): boolean {
    this.#offer.open(Infinity);
    this.#considerIdle(order);
    this.#considerRest(order, this.fleet.newStamp());
    return this.#offer.accept();
  }

  /** Puts the order where it costs least among its neighbours, if that is less than `limit`. */
  nearby(order: Order, limit: number, random: Random): boolean {
    const { fleet } = this;
    const offer = this.#offer;
    const stamp = fleet.newStamp();
    offer.open(limit, random);
    // Where stops were just taken out there is room, and a good first offer rules out most other tours at once.
    for (const draft of fleet.changed) {
      if (draft.size > LONG_TOUR || draft.size === 0) continue;
      draft.stamp = stamp;
      offer.consider(order, draft, draft.head, draft.tail);
    }
    this.#considerIdle(order);
    const isFullLook = fleet.drafts.length * 2 < NEAR && fleet.sites.length <= LONG_TOUR;
    if (!isFullLook) this.#considerNeighbours(order, order.pickup ?? (order.sites[0] as Node), stamp);
    const isStuck = !offer.draft && limit === Infinity;
    if (isFullLook || isStuck || order.sites.length > 1 || random() < SHARE_OF_FULL_LOOKS)
      this.#considerRest(order, stamp);
    return offer.accept();
  }

  #considerNeighbours(order: Order, node: Node, stamp: number): void {
    const { fleet } = this;
    const offer = this.#offer;
    const neighbours = fleet.neighboursOf(node);
    const count = Math.min(NEAR, neighbours.length);
    for (let rank = 0; rank < count; rank++) {
      const neighbour = neighbours[rank] as Node;
      if (neighbour.vehicle < 0) continue;
      const draft = fleet.draftOf(neighbour);
      if (draft.stamp === stamp) continue;
      const { head, tail } = draft;
      if (draft.size <= LONG_TOUR) {
        draft.stamp = stamp;
        offer.consider(order, draft, head, tail);
        continue;
      }
      offer.consider(order, draft, neighbour.previous, neighbour.next);
      if (draft.stamp === -stamp) continue;
      draft.stamp = -stamp;
      offer.consider(order, draft, head, head.next);
      offer.consider(order, draft, tail.previous, tail);
    }
  }

  #considerIdle(order: Order): void {
    for (const idle of this.fleet.idle) {
      if (idle.length === 0) continue;
      const draft = idle[idle.length - 1] as (typeof idle)[number];
      this.#offer.consider(order, draft, draft.head, draft.tail);
    }
  }

  #considerRest(order: Order, stamp: number): void {
    for (const draft of this.fleet.drafts) {
      if (draft.size > 0 && draft.stamp !== stamp) this.#offer.consider(order, draft, draft.head, draft.tail);
    }
  }
}
