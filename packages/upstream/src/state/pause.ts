import type { Obstacle } from '../obstacles.ts';
import type { Sending } from './pace.ts';

/** What follows the first, second and later 429s in a row that name no time. Asking sooner may prolong a lock-out. */
const LOCK_OUTS = [
  { ms: 30_000, explanation: '' },
  {
    ms: 4 * 60_000,
    explanation:
      ' It did so again after a pause: a demo key is locked out for minutes, and also has a daily cap.',
  },
  {
    ms: 15 * 60_000,
    explanation:
      " It still does after minutes of pause, so the key's daily cap or monthly quota is probably spent.",
  },
] as const;
const LONGEST_RETRY_AFTER_MS = 24 * 60 * 60_000;

/** The time after a 429 in which nothing is sent. A lock-out is a 429 that does not say how long that is. */
export class Pause {
  #from = 0;
  #until = 0;
  #explanation = '';
  #lockOuts = 0;

  constructor(private readonly reason: string) {}

  get until(): number {
    return this.#until;
  }

  /** True from a lock-out until 2GIS answers again, which is later than the end of the pause. */
  get isLockedOut(): boolean {
    return this.#lockOuts > 0;
  }

  /** The pause as an obstacle of this length. */
  lasting(waitMs: number): Obstacle {
    return { waitMs, reason: this.reason + this.#explanation };
  }

  retryAfter(seconds: number, now: number): void {
    this.#extend(Math.min(seconds * 1000, LONGEST_RETRY_AFTER_MS), '', now);
  }

  lockOut({ sentAt }: Sending, now: number): void {
    // Requests that were already on their way meet the same lock-out.
    if (this.isLockedOut && sentAt <= this.#from) return;
    const { ms, explanation } = LOCK_OUTS[this.#lockOuts++] ?? LOCK_OUTS[2];
    this.#extend(ms, explanation, now);
  }

  answered({ sentAt }: Sending): void {
    if (sentAt > this.#from) this.#lockOuts = 0;
  }

  #extend(ms: number, explanation: string, now: number): void {
    if (now + ms < this.#until) return;
    this.#from = now;
    this.#until = now + ms;
    this.#explanation = explanation;
  }
}
