import { Rejection } from './reply.ts';

export type Plan = 'demo' | 'paid';

export interface SandboxKey {
  plan: Plan;
  /** Any of places, geocoder, routing, matrix, isochrone, static and tiles. By default, all. */
  services?: string[];
  blocked?: boolean;
  /** By service. By default there are none. */
  requestLimits?: Record<string, RequestLimit>;
}

export type KeyProblem = 'missing' | 'unknown' | 'blocked' | 'service';

export const DEFAULT_KEY = 'sandbox-key-0000-0000';

export function checkKey(
  keys: Map<string, SandboxKey>,
  key: string | null,
  service: string,
): SandboxKey | KeyProblem {
  if (!key) return 'missing';
  const known = keys.get(key);
  if (!known) return 'unknown';
  if (known.blocked) return 'blocked';
  return known.services && !known.services.includes(service) ? 'service' : known;
}

/** What 2GIS does not publish of a key's use of one service, and developers have met on demo keys. */
export interface RequestLimit {
  perMinute: number;
  /** How long every request is refused after one too many. */
  lockOutSeconds?: number;
  perDay?: number;
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Counts the requests that were let through, by key and service. */
export class RequestCounter {
  readonly #uses = new Map<string, { times: number[]; lockedUntil: number }>();

  /** Throws 2GIS's bare 429, with no `Retry-After`. */
  count(keyAndService: string, limit: RequestLimit, now: number): void {
    const { perMinute, lockOutSeconds = 0, perDay = Number.POSITIVE_INFINITY } = limit;
    const use = this.#uses.get(keyAndService) ?? { times: [], lockedUntil: 0 };
    this.#uses.set(keyAndService, use);
    use.times = use.times.filter((time) => time > now - DAY_MS);

    const isTooFast = use.times.filter((time) => time > now - MINUTE_MS).length >= perMinute;
    if (isTooFast && now >= use.lockedUntil) use.lockedUntil = now + lockOutSeconds * 1000;
    if (isTooFast || now < use.lockedUntil || use.times.length >= perDay) {
      throw new Rejection({ status: 429, contentType: 'text/plain', body: 'too many requests' });
    }
    use.times.push(now);
  }
}
