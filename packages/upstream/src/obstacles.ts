// What can keep a request from being sent, and the words for each. Every message says whose limit it is.

import type { Shortage } from './budget/shares.ts';
import { HOSTS } from './config.ts';
import { type Failure, Fault, type FaultCode, personalStep, Refusal, type Words, words } from './failures.ts';
import type { BilledService } from './types.ts';

export interface Obstacle {
  /** How long until it is out of the way, if nothing else changes. */
  waitMs: number;
  reason: string;
  /** A smaller call that would pass at once. */
  alternative?: string;
  /** Set where the service is down, and the call fails with a fault and not a refusal. */
  fault?: FaultCode;
}

export const secondsOf = ({ waitMs }: Obstacle): number => Math.max(1, Math.ceil(waitMs / 1000));

export function failureAt(obstacle: Obstacle): Failure {
  const { reason, alternative, fault } = obstacle;
  const seconds = secondsOf(obstacle);
  if (fault) return new Fault(fault, `${reason} It will be tried again in ${seconds} s.`);
  const nextStep = `Call again in ${seconds} s${alternative ? `, or ${alternative}` : ''}.`;
  return new Refusal('rate_limited', reason, nextStep, { retry_after_seconds: seconds });
}

export const pausedReason = (service: string): string =>
  `2GIS has rate-limited this key, so ${service} requests are paused.`;

const SERVER_BUDGET = "this server's own budget";
const TOKEN_BUDGET = "this caller's token";

export function shortOfUnits({ ask, cause, waitMs, freeUnits, replicas }: Shortage): Obstacle {
  const { service } = ask;
  if (cause === 'pause') return { waitMs, reason: pausedReason(service) };
  const needs = `This call needs ${ask.units} more ${service} ${ask.units === 1 ? 'unit' : 'units'}`;
  const ofServer = `${SERVER_BUDGET} of ${ask.limit} a minute (DGIS_UNITS_PER_MINUTE)`;
  const reasons = {
    limit: `${needs}, and ${ofServer} has ${freeUnits} left.`,
    other_callers: `${needs}, and has ${freeUnits} left of its caller's fair share of ${ofServer}.`,
    caller_limit: `${needs}, and the ${ask.callerLimit} a minute of ${TOKEN_BUDGET} (units_per_minute) have ${freeUnits} left.`,
  };
  const alternative = freeUnits > 0 ? `make a call of at most ${freeUnits} ${service} units` : undefined;
  const divided = replicas > 1 ? ` While Redis is down, each of ${replicas} replicas has an equal part.` : '';
  return { waitMs, reason: reasons[cause] + divided, alternative };
}

const CAPS = {
  call: (most: number) => `one call may spend ${most} (DGIS_MAX_UNITS_PER_CALL)`,
  server: (most: number) => `${SERVER_BUDGET} allows ${most} a minute (DGIS_UNITS_PER_MINUTE)`,
  caller: (most: number) => `${TOKEN_BUDGET} allows ${most} a minute (units_per_minute)`,
};

export const SPLIT_ADVICE = 'Split the work into smaller calls.';

/** For a call that no wait would let through. */
export function tooManyUnits(
  service: string,
  units: number,
  cap: { of: keyof typeof CAPS; units: number },
  nextStep: Words,
): Refusal {
  const message = `This call needs ${units} ${service} units, and ${CAPS[cap.of](cap.units)}.`;
  return new Refusal('invalid_argument', message, nextStep);
}

export function tooManyRequests(service: string, requests: number, pace: number, nextStep: Words): Refusal {
  const message = `This call needs ${requests} ${service} requests, and 2GIS has been taking only ${pace} a minute from this key.`;
  return new Refusal('key_limit', message, nextStep);
}

export function serviceOff({ host, service }: BilledService): Refusal {
  const { urlVariable, url } = HOSTS[host];
  return new Refusal(
    'access_denied',
    `The ${service} service is off: ${urlVariable} is not set, and another base address is. The key was not sent.`,
    words`Do not retry. ${personalStep(`set ${urlVariable} to a private address for it, or to ${url} if the key may go to 2GIS's public host.`)}`,
  );
}
