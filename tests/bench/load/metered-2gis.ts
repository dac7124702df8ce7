import { catalogItems, type Responder, type Script } from '@mcp-2gis/sandbox/stand-in';
import { cells } from '../../support/samples.ts';
import { building } from '../../support/town-data.ts';
import { faultsEvery } from '../faults.ts';

export const ROUND_TRIP_MS = 50;
const FAULT_EVERY = 100;
const MINUTE_MS = 60_000;

interface Charge {
  at: number;
  units: number;
}

/** A stand-in for 2GIS that keeps its own bill, so that the server's count of units is not taken on trust. */
export class Metered2gis {
  readonly #charges = { geocoder: [] as Charge[], matrix: [] as Charge[] };
  readonly #houseAtLatitude = new Map<number, number>();
  readonly #nextFault = faultsEvery(FAULT_EVERY);
  faults = 0;

  /** `onRequest` hears which house each request is about. That tells whose call sent it. */
  constructor(private readonly onRequest: (house: number) => void) {}

  readonly script: Script = {
    geocoder: (response, request) => {
      const house = Number(/\d+$/.exec(request.query.q ?? '')?.[0]);
      const item = building(house);
      this.#houseAtLatitude.set(item.point.lat, house);
      this.onRequest(house);
      this.#billed(this.#charges.geocoder, 1, catalogItems([item]))(response, request);
    },
    matrix: (response, request) => {
      const { points, sources, targets } = request.body;
      this.onRequest(this.#houseAtLatitude.get(points[0].lat) ?? Number.NaN);
      const reply = cells(() => ({ distance: 1000, duration: 60 }));
      this.#billed(this.#charges.matrix, sources.length * targets.length, reply)(response, request);
    },
  };

  /** The most units that any 60 s were billed, for each service. */
  busiestMinutes(): [service: string, units: number][] {
    return Object.entries(this.#charges).map(([service, charges]) => [service, busiestMinute(charges)]);
  }

  #billed(charges: Charge[], units: number, reply: Responder): Responder {
    const fault = this.#nextFault();
    if (fault) this.faults++;
    if (!fault || fault.isBilled) charges.push({ at: performance.now(), units });
    return (response, request) => setTimeout(fault?.play ?? reply, ROUND_TRIP_MS, response, request);
  }
}

function busiestMinute(charges: Charge[]): number {
  let [first, units, most] = [0, 0, 0];
  for (const charge of charges) {
    units += charge.units;
    while ((charges[first]?.at ?? charge.at) <= charge.at - MINUTE_MS) units -= charges[first++]?.units ?? 0;
    most = Math.max(most, units);
  }
  return most;
}
