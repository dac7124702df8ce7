import type { Fault, FaultCode } from '../failures.ts';
import type { Obstacle } from '../obstacles.ts';
import type { Sending } from './pace.ts';

/** More than two calls' worth of resends, so that one request which 2GIS cannot answer is no outage. */
const FAILURES_OF_AN_OUTAGE = 8;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 5000;

/** Counts a service's failures in a row. Once they make an outage, each further one doubles the time between tries. */
export class Outage {
  #failures = 0;
  #backoff: { from: number; ms: number; code: FaultCode; cause: string } | undefined;

  constructor(private readonly service: string) {}

  get isOn(): boolean {
    return this.#backoff !== undefined;
  }

  /** When the service may be tried again. */
  get until(): number {
    return this.#backoff ? this.#backoff.from + this.#backoff.ms : 0;
  }

  /** The outage as an obstacle of this length, if there is one. */
  lasting(waitMs: number): Obstacle | undefined {
    if (!this.#backoff) return undefined;
    const { code, cause } = this.#backoff;
    const reason = `The last ${this.#failures} ${this.service} requests failed, so this one was not sent. ${cause}`;
    return { waitMs, reason, fault: code };
  }

  /** `status` is undefined where no reply came. */
  failed({ sentAt }: Sending, { code, message }: Fault, status: number | undefined, now: number): void {
    if (++this.#failures < FAILURES_OF_AN_OUTAGE) return;
    // A request that was already on its way says nothing new.
    if (this.#backoff && sentAt <= this.#backoff.from) return;
    const ms = this.#backoff ? Math.min(this.#backoff.ms * 2, LONGEST_BACKOFF_MS) : FIRST_BACKOFF_MS;
    // A reply may quote its request, which other callers must not see.
    const cause =
      status === undefined ? message : `2GIS answered with an error${status === 200 ? '' : ` (${status})`}.`;
    this.#backoff = { from: now, ms, code, cause };
  }

  replied(): void {
    this.#failures = 0;
    this.#backoff = undefined;
  }
}
