/** Why a request failed, as far as the user can do something about it. */
export type Trouble =
  'no_key' | 'no_access' | 'limit' | 'no_route' | 'outage' | 'refused' | 'not_relayed' | 'unreachable';

const TROUBLES: [message: RegExp, trouble: Trouble][] = [
  [/\bmissing_api_key:/, 'no_key'],
  // 2GIS may call a key wrong when only one of its services is switched off.
  [/\b(invalid_api_key|access_denied|key_limit):/, 'no_access'],
  [/\brate_limited:/, 'limit'],
  [/\broute_not_found:/, 'no_route'],
  [/\b(upstream_\w+|internal_error):/, 'outage'],
  [/\b(invalid_argument|place_\w+):|Resource not found/, 'refused'],
  [/Method not found/, 'not_relayed'],
];

/** A chat may pass on only an error's message, so the server starts that with the code. */
export const troubleOf = (error: unknown): Trouble =>
  TROUBLES.find(([message]) => message.test(String(error)))?.[1] ?? 'unreachable';

export const unsetVariableIn = (error: unknown): string | undefined =>
  /\baccess_denied:.*?\b(DGIS_[A-Z]+_URL)\b/.exec(String(error))?.[1];

/** Whether the same request may work later. */
export const mayPass = (trouble: Trouble): boolean => ['limit', 'outage', 'unreachable'].includes(trouble);

/** Whether the other requests of its kind would fail too. */
export const stopsAll = (trouble: Trouble): boolean =>
  ['no_key', 'no_access', 'limit', 'not_relayed'].includes(trouble);

/** The code with which the server starts the message of an outage. */
export const errorCodeIn = (message: string): string =>
  /\b(upstream_\w+|internal_error):/.exec(message)?.[1] ?? '';
