import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressAt } from '../../support/town-data.ts';
import type { Call } from '../peer.ts';
import type { Client } from './client.ts';
import { ROUND_TRIP_MS } from './metered-2gis.ts';

/** Each lane asks about its own hundred houses, so that a request to 2GIS shows which lane it is for. */
export const HOUSES_OF_A_LANE = 100;
const PLACES_OF_A_CALL = 50;
/** Long enough for a call that did not stop to send the rest of its requests. */
const WATCH_MS = 6 * ROUND_TRIP_MS;
/** A refused lane does not heed `retry_after_seconds`. */
const REFUSED_MS = 100;

/** One large call after another: 50 claims, then a 10×40 matrix by address. */
export class Lane {
  calls = 0;
  refusals = 0;
  stoppedCalls = 0;
  requestsAfterStop = 0;
  #isStopped = false;
  #onRequest: (() => void) | undefined;

  constructor(
    private readonly client: Client,
    private readonly number: number,
    private readonly standInUrl: string,
  ) {}

  hearRequest(): void {
    if (this.#isStopped) this.requestsAfterStop++;
    this.#onRequest?.();
  }

  async finishCall(): Promise<void> {
    await this.#ended(await this.client.start(this.#nextCall()).code);
  }

  /** Stops a call while it is spending, at another request each time, and in either way by turns. */
  async stopCall(): Promise<void> {
    const call = this.client.start(this.#nextCall());
    let requestsLeft = 1 + ((this.calls * 7) % PLACES_OF_A_CALL);
    const isSpending = new Promise<undefined>((resolve) => {
      this.#onRequest = () => --requestsLeft === 0 && resolve(undefined);
    });
    const code = await Promise.race([call.code, isSpending]);
    if (code) return this.#ended(code);

    await (this.stoppedCalls++ % 4 < 2 ? call.cancel() : call.hangUp());
    await this.#readEarlierRequests();
    this.#isStopped = true;
    await sleep(WATCH_MS);
    this.#isStopped = false;
  }

  /** What the server sent before it heard may still lie unread. A new connection queues behind all of it. */
  async #readEarlierRequests(): Promise<void> {
    const [response] = await once(get(this.standInUrl, { agent: false }), 'response');
    response.resume();
  }

  async #ended(code: string): Promise<void> {
    if (code === 'ok' || code.startsWith('upstream_')) return;
    if (code !== 'rate_limited') throw new Error(`A large call ended with ${code}.`);
    this.refusals++;
    await sleep(REFUSED_MS);
  }

  #nextCall(): Call {
    const first = this.number * HOUSES_OF_A_LANE + 1;
    const places = Array.from({ length: PLACES_OF_A_CALL }, (_, index) => addressAt(first + index));
    if ((this.number + this.calls++) % 2 === 0) {
      return ['verify_places', { claims: places.map((address) => ({ address })) }];
    }
    const [origins, destinations] = [places.slice(0, 10), places.slice(10)];
    return ['calculate_distance_matrix', { origins, destinations, transport: 'driving' }];
  }
}
