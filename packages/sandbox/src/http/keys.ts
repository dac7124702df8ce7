import type { RequestLimit } from './request-limits.ts';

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
