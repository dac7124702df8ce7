import { WINDOW_MS } from '../budget/rate-budget.ts';

/** A request that was sent. */
export interface Sending {
  sentAt: number;
  /** Infinite while it is in flight. 2GIS may have counted it at any time up to its end. */
  endedAt: number;
  isRateLimited: boolean;
}

/** A refusal after fewer requests than this has another cause than their pace. */
const SLOWEST_PACE = 4;
/** Above this, the budget of units is the better guide. */
const FASTEST_PACE = 1000;
/** A refusal may have come from another program on the key, so a pace is forgotten: later, each time it is confirmed. */
const FIRST_MEMORY_MS = 10 * 60_000;
const LONGEST_MEMORY_MS = 24 * 60 * 60_000;

const counted = (sendings: Sending[], since: number): Sending[] =>
  sendings.filter(({ isRateLimited, endedAt }) => !isRateLimited && endedAt > since);

/** How many requests a minute 2GIS takes from one key for one service. It publishes no figure for demo keys. */
export class Pace {
  readonly #recent: Sending[] = [];
  /** The minute before the last refusal. Replies to some may still be on their way, so they are counted when asked. */
  #beforeRefusal: Sending[] = [];
  #memoryMs = 0;
  #forgetAt = 0;

  record(sending: Sending): void {
    if (this.#recent.push(sending) > FASTEST_PACE) this.#recent.shift();
  }

  learnFromRefusal(now: number): void {
    this.#beforeRefusal = counted(this.#recent, now - WINDOW_MS);
    this.#memoryMs = Math.min(this.#memoryMs * 4 || FIRST_MEMORY_MS, LONGEST_MEMORY_MS);
    this.#forgetAt = now + this.#memoryMs;
  }

  /** Undefined while none is known. */
  perMinute(now: number): number | undefined {
    if (now >= this.#forgetAt) return undefined;
    const { length } = counted(this.#beforeRefusal, Number.NEGATIVE_INFINITY);
    return length >= SLOWEST_PACE && length < FASTEST_PACE - 1 ? length : undefined;
  }

  /** How long until this many requests, at most a minute's, can all be sent. */
  waitMs(requests: number, now: number): number {
    const perMinute = this.perMinute(now);
    if (perMinute === undefined) return 0;
    const times = counted(this.#recent, now - WINDOW_MS).map(({ endedAt }) => Math.min(endedAt, now));
    const mustExpire = times.sort((a, b) => b - a)[perMinute - Math.min(requests, perMinute)];
    return mustExpire === undefined ? 0 : WINDOW_MS - (now - mustExpire);
  }
}
