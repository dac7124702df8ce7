import { refuse } from '../check-problem.ts';
import { at, type Problem, sitesOf, sum, windowsOf } from '../problem.ts';
import type { Turns } from './turns.ts';

/** A longer leg is taken for one with no way, as some matrices write it. */
const LONGEST_LEG = 1e15;

/** The travel times among the places that a problem uses, numbered afresh. One more stands for the open end. */
export class Network {
  readonly outbound: Float64Array[] = [];
  /** The same times by destination, so that placing a stop reads two rows and no column. */
  inbound: Float64Array[] = [];
  /** More than any tour costs. */
  span = 0;
  /** Stands in for Infinity, so that a leg with no way can be subtracted again. It outweighs every cost. */
  noWay = 0;
  hasGaps = false;
  readonly #numbers = new Map<number, number>();

  static async of(problem: Problem, turns: Turns): Promise<Network> {
    const network = new Network();
    await network.#read(problem, turns);
    return network;
  }

  numberOf(place: number | undefined): number {
    return this.#numbers.get(place ?? -1) ?? this.#numbers.size;
  }

  async #read({ times, vehicles, stops }: Problem, turns: Turns): Promise<void> {
    const sites = stops.flatMap(sitesOf);
    const ends = vehicles.flatMap(({ start, end = start }) => [start, end]);
    const places = [...new Set([...ends, ...sites.map(({ place }) => place)])];
    let longest = 0;
    for (const [number, from] of places.entries()) {
      if (turns.isOver) await turns.next();
      this.#numbers.set(from, number);
      longest = Math.max(longest, this.#addRow(times[from], from, places));
    }
    this.outbound.push(new Float64Array(places.length + 1));

    const starts = vehicles.map(({ earliest = 0 }) => earliest);
    const windows = [...sites.flatMap(windowsOf), ...vehicles.flatMap((vehicle) => vehicle.break ?? [])];
    const lastOpening = windows.reduce(
      (last, { earliest = last }) => Math.max(last, earliest),
      Math.max(...starts),
    );
    const waiting = lastOpening - Math.min(...starts);
    const halts = Math.max(
      ...vehicles.map((vehicle) => (vehicle.reload ?? 0) + (vehicle.break?.duration ?? 0)),
    );
    this.span =
      1 + waiting + (2 * longest + halts) * (sites.length + 1) + sum(sites.map(({ stay = 0 }) => stay));
    this.noWay = 32 * (vehicles.length + 2) * this.span;

    let isSymmetric = true;
    for (const [from, row] of this.outbound.entries()) {
      if (turns.isOver) await turns.next();
      if (this.hasGaps) this.#closeGaps(row);
      isSymmetric &&= this.#mirrorsEarlierRows(from);
    }
    if (isSymmetric) this.inbound = this.outbound;
    while (this.inbound.length < this.outbound.length) {
      if (turns.isOver) await turns.next();
      this.inbound.push(this.#column(this.inbound.length));
    }
  }

  /** Returns its longest leg. */
  #addRow(given: ArrayLike<number> | undefined, from: number, places: readonly number[]): number {
    if (!given || typeof given !== 'object') refuse(`times[${from}]`, 'a row of numbers', given);
    const row = new Float64Array(places.length + 1);
    let longest = 0;
    for (let number = 0; number < places.length; number++) {
      const to = places[number] as number;
      const time = to === from ? 0 : given[to];
      if (typeof time !== 'number' || !(time >= 0)) {
        refuse(`times[${from}][${to}]`, 'a number of 0 or more, or Infinity for no way', time);
      }
      row[number] = time;
      if (time > LONGEST_LEG) this.hasGaps = true;
      else if (time > longest) longest = time;
    }
    this.outbound.push(row);
    return longest;
  }

  #closeGaps(row: Float64Array): void {
    for (let to = 0; to < row.length; to++) if ((row[to] as number) > LONGEST_LEG) row[to] = this.noWay;
  }

  #mirrorsEarlierRows(from: number): boolean {
    const row = at(this.outbound, from);
    for (let to = 0; to < from; to++) if (row[to] !== (this.outbound[to] as Float64Array)[from]) return false;
    return true;
  }

  #column(to: number): Float64Array {
    const column = new Float64Array(this.outbound.length);
    for (let from = 0; from < column.length; from++)
      column[from] = (this.outbound[from] as Float64Array)[to] as number;
    return column;
  }
}
