import { roomOf, type Vehicle, type Visit } from '../problem.ts';
import type { Totals } from '../score.ts';
import type { Shift } from '../timing/shift.ts';
import { Verdict } from '../timing/stretch.ts';
import type { Network } from './network.ts';
import { Cargo, NO_CARGO, Node } from './node.ts';

/** Which rules a problem has at all. The search skips the work for the others. */
export interface Traits {
  readonly tracksTime: boolean;
  /** A break, or a site with several windows. */
  readonly hasChoices: boolean;
  /** With pick-ups or reloads, a vehicle is not at its fullest when it leaves. */
  readonly tracksCargo: boolean;
  readonly hasPickups: boolean;
  readonly sharesPlaces: boolean;
  readonly volumeScale: number;
}

/** What all drafts of a fleet share. */
export interface Common {
  readonly network: Network;
  readonly traits: Traits;
  /** The drafts that differ from what they last kept. */
  readonly changed: Draft[];
}

const parcels = new Cargo();

/** One vehicle's tour while the search works on it. Every change can be kept or taken back. */
export class Draft implements Totals {
  size = 0;
  /** The most that is ever aboard. */
  readonly peak = new Cargo();
  readonly capacity: Cargo;
  overload = 0;
  travel = 0;
  stay = 0;
  doors = 0;
  readonly verdict = new Verdict();
  readonly head: Node;
  readonly tail: Node;
  /** The reload that it would add next. Undefined where the vehicle does not reload. */
  spareReload: Node | undefined;
  isChanged = false;
  /** The nodes as they were last kept. The list is replaced and never changed, so a plan may hold on to it. */
  kept: readonly Node[] = [];
  /** What the fleet priced it at before the change. */
  keptPrice = 0;
  readonly #common: Common;
  readonly #traits: Traits;
  readonly #given: Vehicle;
  #isIdle = false;

  constructor(
    readonly vehicle: number,
    given: Vehicle,
    readonly shift: Shift,
    /** The idle vehicles that are like it in every way. Trying one of them is enough. */
    readonly idleOfKind: Draft[],
    common: Common,
  ) {
    const { network, traits } = common;
    [this.#common, this.#traits, this.#given] = [common, traits, given];
    const leaving = [{ earliest: shift.earliest, latest: shift.leaveBy }];
    this.head = new Node(network, traits.hasChoices, { place: given.start, windows: leaving });
    this.tail = new Node(network, traits.hasChoices, {
      place: given.end,
      windows: [{ latest: shift.latest }],
    });
    this.head.departure = shift.earliest;
    this.tail.deadline = shift.latest;
    this.capacity = new Cargo().set(roomOf(given.capacity), roomOf(given.volume) * traits.volumeScale);
    this.spareReload = this.#newReload();
    this.restore();
  }

  get cost(): number {
    return this.travel + this.verdict.cost;
  }

  get finish(): number {
    return this.#traits.tracksTime ? this.verdict.finish : this.shift.earliest + this.travel + this.stay;
  }

  get hasWay(): boolean {
    return this.travel < this.#common.network.noWay;
  }

  /** Taking a stop out can break a tour too, where the way round it was the quicker one. */
  get isSound(): boolean {
    return this.overload === 0 && this.verdict.overtime === 0 && this.hasWay;
  }

  /** The nodes from `first` up to `end`, without that. */
  nodes(first = this.head.next, end = this.tail): Node[] {
    const nodes: Node[] = [];
    for (let node = first; node !== end; node = node.next) nodes.push(node);
    return nodes;
  }

  visits(): Visit[] {
    return this.nodes().flatMap(({ visit, previous }) => {
      const isAfterReload = !previous.order && previous !== this.head;
      return visit ? { ...visit, ...(isAfterReload && { reload: true as const }) } : [];
    });
  }

  takeReload(): Node {
    const reload = this.spareReload as Node;
    this.spareReload = this.#newReload();
    return reload;
  }

  /** Links the node in after `gap`. Like `detach`, it leaves the totals to `refresh`. */
  attach(gap: Node, node: Node): void {
    this.#touch();
    link(node, gap.next);
    link(gap, node);
    this.#own(node);
    this.size++;
  }

  detach(node: Node): void {
    this.#touch();
    link(node.previous, node.next);
    release(node);
    this.size--;
  }

  /** Like `attach` and `refresh`, but works out only what the one node changes. */
  insert(gap: Node, node: Node): void {
    const isPlain = !this.#traits.tracksCargo && !this.#traits.sharesPlaces && this.hasWay;
    const { leg } = gap;
    this.attach(gap, node);
    if (isPlain) {
      this.travel += gap.leg + node.leg - leg;
      this.stay += node.stay;
      this.peak.add(this.peak, node.order?.cargo ?? NO_CARGO, 1);
    } else this.#addUp();
    this.#settle(node, node);
  }

  /** Makes these nodes the tour. They may come from another draft, which must then be assigned to as well. */
  assign(nodes: readonly Node[]): void {
    this.#touch();
    this.#link(nodes);
  }

  refresh(): void {
    this.#addUp();
    this.#settle(this.head.next, this.tail.previous);
  }

  /** Drops each reload whose two loads would fit the vehicle together. */
  dropNeedlessReloads(): void {
    if (!this.spareReload) return;
    for (let node = this.head.next; node !== this.tail; node = node.next) {
      if (node.order || this.capacity.overloadOf(node.previous.peak, node.due) > 0) continue;
      this.detach(node);
      this.refresh();
    }
  }

  /** False where the changes have come to nothing. */
  keep(): boolean {
    this.isChanged = false;
    // Summed afresh, so that rounding errors cannot pile up.
    this.#addUp();
    let node = this.head.next;
    for (const kept of this.kept) if (kept === node) node = node.next;
    if (node === this.tail && this.size === this.kept.length) return false;
    this.kept = this.nodes();
    return true;
  }

  /** Comes before `restore`, for all changed drafts, since nodes may have passed among them. */
  release(): void {
    for (let node = this.head.next; node !== this.tail; node = node.next) release(node);
  }

  restore(): void {
    this.#link(this.kept);
    this.isChanged = false;
  }

  #newReload(): Node | undefined {
    const { start: place, reload: stay } = this.#given;
    return stay === undefined
      ? undefined
      : new Node(this.#common.network, this.#traits.hasChoices, { place, stay });
  }

  #touch(): void {
    if (!this.isChanged) this.#common.changed.push(this);
    this.isChanged = true;
  }

  #own(node: Node): void {
    node.vehicle = this.vehicle;
    if (node.order && node !== node.order.pickup) node.order.placed = node;
  }

  #link(nodes: readonly Node[]): void {
    let last = this.head;
    for (const node of nodes) {
      link(last, node);
      this.#own(node);
      last = node;
    }
    link(last, this.tail);
    this.size = nodes.length;
    this.refresh();
  }

  #addUp(): void {
    const { head, tail } = this;
    // An idle vehicle does not drive from its start to its end.
    if (this.size === 0) head.leg = 0;
    let travel = head.leg;
    let stay = 0;
    let load = 0;
    let volume = 0;
    let doors = 0;
    let place = -1;
    let position = 0;
    for (let node = head.next; node !== tail; node = node.next) {
      travel += node.leg;
      stay += node.stay;
      node.position = ++position;
      if (!node.order) continue;
      load += node.order.cargo.load;
      volume += node.order.cargo.volume;
      node.delivered = load;
      if (node.place !== place) doors++;
      place = node.place;
    }
    this.travel = travel;
    this.stay = stay;
    this.doors = doors;
    if (this.#traits.tracksCargo) this.#weigh();
    else this.peak.set(load, volume);
  }

  #weigh(): void {
    const { head, tail, peak } = this;
    for (let node = tail; node !== head; node = node.previous) {
      if (node.order) node.previous.due.add(node.due, node.order.cargo, node.order.pickup ? 0 : 1);
      else node.previous.due.set(0, 0);
    }
    parcels.set(0, 0);
    peak.set(0, 0);
    let count = 0;
    for (let node = head; node !== tail; node = node.next) {
      const { order } = node;
      if (order?.pickup) {
        const change = node === order.pickup ? 1 : -1;
        count += change;
        parcels.add(parcels, order.cargo, change);
      }
      node.parcels = count;
      node.aboard.add(node.due, parcels, 1);
      node.peak.most(node.aboard, order ? node.previous.peak : NO_CARGO);
      peak.most(peak, node.aboard);
    }
  }

  /** The timings change from `first` onward, and from `last` back. */
  #settle(first: Node, last: Node): void {
    const { head, tail, shift, verdict } = this;
    this.overload = this.capacity.overloadOf(this.peak, NO_CARGO);
    if (this.#isIdle !== (this.size === 0)) {
      this.#isIdle = this.size === 0;
      if (this.#isIdle) this.idleOfKind.push(this);
      else this.idleOfKind.splice(this.idleOfKind.lastIndexOf(this), 1);
    }
    if (this.size === 0) verdict.cost = verdict.overtime = 0;
    if (this.size === 0 || !this.#traits.tracksTime) return;
    for (let node = first.previous; node !== tail; node = node.next) {
      const { next } = node;
      next.before.join(node.before, node.leg, next.own, shift);
      next.departure = next.before.soonestEnd();
    }
    for (let node = last; node !== head; node = node.previous) {
      node.after.join(node.own, node.leg, node.next.after, shift);
      node.deadline = node.after.lastStart();
    }
    tail.before.judge(shift, this.travel + this.stay, verdict);
  }
}

function link(from: Node, to: Node): void {
  from.next = to;
  to.previous = from;
  from.leg = from.timeTo(to);
}

function release(node: Node): void {
  node.vehicle = -1;
  if (node.order?.placed === node) node.order.placed = undefined;
}
