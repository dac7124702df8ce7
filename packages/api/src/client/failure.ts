import {
  type Failure,
  Fault,
  personalStep,
  Refusal,
  type RefusalDetails,
  words,
} from '@mcp-2gis/upstream/failures';

/** What 2GIS said when it did not answer, whichever API's form it came in. */
export interface Rejection {
  service: string;
  /** `meta.code` where the reply has one, or else the HTTP status. */
  status: number;
  type?: string;
  reason?: string;
  retryAfterSeconds?: number;
  isWebPage: boolean;
}

const KEY_PAGE = 'https://platform.2gis.ru';
const PLAN_LIMIT = /demo-keys|permissible dimension|'page(?:_size)?' should be from/i;
/** 2GIS publishes no words for a spent quota, so these are the usual ones, in either order. */
const QUOTA = /limit|quota|лимит|квот/i;
const SPENT = /exceed|exhaust|reached|spent|used up|превыш|исчерпа|достигн|израсход/i;
const BAD_KEY = /invalid_key|empty_key|incorrect key|key ?is ?blocked/i;

/** Whether the text is one of a key's plan limits, which 2GIS sends under 400, 403 and even 200. */
export const isPlanLimit = (reason: string | undefined): boolean => PLAN_LIMIT.test(reason ?? '');

interface KeyLimitDetails extends RefusalDetails {
  limit?: number;
}

/** The key's plan forbids the request. */
export class KeyLimit extends Refusal {
  declare readonly details: KeyLimitDetails;
  /** What `details.limit` bounds, where 2GIS says: a side of a matrix, or the kilometres between its points. */
  readonly bounds?: 'side' | 'km';

  constructor(said: string, reason = '') {
    const details: KeyLimitDetails = { limit: Number(/\d+(?=\D*$)/.exec(reason)?.[0]) || undefined };
    super(
      'key_limit',
      `The key's plan does not allow this. ${said}`,
      words`Repeat the call within that limit. ${personalStep(`get a key with a subscription at ${KEY_PAGE}`)} to lift it.`,
      details,
    );
    this.bounds = reason.includes('dimension') ? 'side' : reason.includes('distance') ? 'km' : undefined;
  }
}

export function failureOf(rejection: Rejection): Failure {
  const { service, status, type, reason, retryAfterSeconds, isWebPage } = rejection;
  const said = `2GIS (${service}) answered ${status}${reason ? `: ${reason}` : ''}`;

  if (status === 408 || status === 504) return new Fault('upstream_timeout', said);
  if (status >= 500) return new Fault('upstream_unavailable', said, true);
  if (status === 429) {
    return new Refusal('rate_limited', said, 'Wait for retry_after_seconds, then repeat the call.', {
      retry_after_seconds: retryAfterSeconds,
    });
  }
  const told = `${type} ${reason}`;
  if (status === 402 || (status === 403 && QUOTA.test(told) && SPENT.test(told) && !isPlanLimit(reason))) {
    // It is no `KeyLimit`, since a smaller request would not help.
    return new Refusal(
      'key_limit',
      `The key's quota for ${service} is spent. ${said}`,
      words`Do not retry. ${personalStep(`top up the quota or raise the key's limit at ${KEY_PAGE}, or wait until it renews.`)}`,
    );
  }
  if (isWebPage || status < 400) {
    return new Refusal(
      'upstream_rejected',
      `The address for ${service} answered HTTP ${status} with a ${isWebPage ? 'web page' : 'redirect'}, not a 2GIS reply.`,
      personalStep('check the proxy and the DGIS_*_URL settings.'),
    );
  }
  if (isPlanLimit(reason)) return new KeyLimit(said, reason);
  if (BAD_KEY.test(told) || status === 401) {
    return new Refusal(
      'invalid_api_key',
      `The key is wrong or blocked, or this service is switched off for it. ${said}`,
      words`Do not retry. ${personalStep(`check the key (DGIS_API_KEY) and its services at ${KEY_PAGE}.`)}`,
    );
  }
  if (status === 403) {
    return new Refusal(
      'access_denied',
      `The key may not use this service. ${said}`,
      words`Do not retry. ${personalStep(`enable ${service} for the key at ${KEY_PAGE}.`)}`,
    );
  }
  return new Refusal('upstream_rejected', said, 'Change or leave out what 2GIS objects to, then call again.');
}
