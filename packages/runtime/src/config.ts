import type { Host } from './upstream/types.ts';

export type Env = Record<string, string | undefined>;

/** A mistake in a flag or variable. Its message is all that the user needs to see. */
export class StartupError extends Error {}

export interface BaseUrl {
  origin: string;
  /** Empty, or a path with no trailing slash. */
  path: string;
}

export type Keys = Record<Host, string>;

export interface Limits {
  timeoutMs: number;
  /** 0 where the budget is off. */
  unitsPerMinute: Record<Host, number>;
  maxUnitsPerCall: number;
}

export interface Settings extends Limits {
  checkCoordinates: boolean;
}

/** Where requests go, and with which keys. */
export interface Account {
  urls: Record<Host, BaseUrl>;
  keys?: Keys;
}

const MAIN_KEY_VARIABLES = ['DGIS_API_KEY', 'MAPGL_API_KEY'];
const ROUTING_KEY_VARIABLES = ['DGIS_ROUTING_API_KEY', 'ROUTING_API_KEY'];
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const BOOLEAN_WORDS = new Map([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

export function readBoolean(word: string): boolean | undefined {
  return BOOLEAN_WORDS.get(word.toLowerCase());
}

export function perHost<T>(valueFor: (host: Host) => T): Record<Host, T> {
  return { catalog: valueFor('catalog'), routing: valueFor('routing'), static: valueFor('static') };
}

export function readSettings(env: Env): Settings {
  const unitsPerMinute = wholeNumber(env, 'DGIS_UNITS_PER_MINUTE', 0);
  return {
    timeoutMs: wholeNumber(env, 'DGIS_TIMEOUT_MS', 1) ?? 30_000,
    unitsPerMinute: perHost((host) => unitsPerMinute ?? (host === 'static' ? 3000 : 600)),
    maxUnitsPerCall: wholeNumber(env, 'DGIS_MAX_UNITS_PER_CALL', 1) ?? 600,
    checkCoordinates: flag(env, 'DGIS_CHECK_COORDINATES') ?? true,
  };
}

export function readAccount(env: Env): Account {
  const variables = keyVariables(env);
  return {
    urls: {
      catalog: baseUrl(env, 'DGIS_CATALOG_URL', 'https://catalog.api.2gis.com'),
      routing: baseUrl(env, 'DGIS_ROUTING_URL', 'https://routing.api.2gis.com'),
      static: baseUrl(env, 'DGIS_STATIC_URL', 'https://static.maps.2gis.com'),
    },
    keys: variables && perHost((host) => text(env, variables[host]) ?? ''),
  };
}

/** The variable that holds each host's key. Either key stands in for the other. */
export function keyVariables(env: Env): Record<Host, string> | undefined {
  const isSet = (name: string): boolean => text(env, name) !== undefined;
  const routing = ROUTING_KEY_VARIABLES.find(isSet);
  const main = MAIN_KEY_VARIABLES.find(isSet) ?? routing;
  return main === undefined ? undefined : { catalog: main, routing: routing ?? main, static: main };
}

export function toBaseUrl(address: string): BaseUrl {
  const { origin, pathname } = new URL(address);
  return { origin, path: pathname.replace(/\/+$/, '') };
}

function text(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

// No message repeats a value: it may be a key pasted into the wrong variable.

function wholeNumber(env: Env, name: string, minimum: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= minimum && Number(value) <= LONGEST_TIMER_MS)
    return Number(value);
  throw new StartupError(
    `${name} must be a whole number from ${minimum} to ${LONGEST_TIMER_MS}, in digits only.`,
  );
}

function flag(env: Env, name: string): boolean | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const meaning = readBoolean(value);
  if (meaning === undefined) throw new StartupError(`${name} must be true or false.`);
  return meaning;
}

function baseUrl(env: Env, name: string, standard: string): BaseUrl {
  const value = text(env, name) ?? standard;
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new StartupError(`${name} must be an http:// or https:// address, such as ${standard}.`);
  }
  const { username, password, search, hash } = new URL(value);
  if (username || password || search || hash) {
    throw new StartupError(
      `${name} may have a port and a path, but no user name, password, query or fragment.`,
    );
  }
  return toBaseUrl(value);
}
