import {
  type Env,
  filledText,
  flag,
  requireEncodedCredentials,
  StartupError,
  text,
  wholeNumber,
} from './env.ts';
import { HOSTS, type Host } from './generated/hosts.ts';

export { HOSTS };

export interface BaseUrl {
  origin: string;
  /** Empty, or a path with no trailing slash. */
  path: string;
}

export type Keys = Record<Host, string>;

/** What one call may take. Either may be infinite, as for a shell command that runs for hours. */
export interface CallLimits {
  timeoutMs: number;
  maxUnitsPerCall: number;
}

export interface Limits extends CallLimits {
  /** 0 where the budget is off. */
  unitsPerMinute: Record<Host, number>;
}

export interface Settings extends Limits {
  checkCoordinates: boolean;
}

/** Where requests go, and with which keys. */
export interface Account {
  /** A host with no address is off. */
  urls: Record<Host, BaseUrl | undefined>;
  keys?: Keys;
}

/** An empty string is no proxy, or no exception. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** Requests in flight to 2GIS, from all calls together, as a `FairShare`. */
export const CONNECTIONS = { capacity: 256, reserve: 128, leastShare: 1 };

const MAIN_KEY_VARIABLES = ['DGIS_API_KEY', 'MAPGL_API_KEY'];

export function perHost<T>(valueFor: (host: Host) => T): Record<Host, T> {
  const hosts = Object.keys(HOSTS) as Host[];
  return Object.fromEntries(hosts.map((host) => [host, valueFor(host)])) as Record<Host, T>;
}

export function readSettings(env: Env): Settings {
  const unitsPerMinute = wholeNumber(env, 'DGIS_UNITS_PER_MINUTE', 0);
  return {
    timeoutMs: wholeNumber(env, 'DGIS_TIMEOUT_MS', 1) ?? 30_000,
    unitsPerMinute: perHost((host) => unitsPerMinute ?? HOSTS[host].unitsPerMinute),
    maxUnitsPerCall: wholeNumber(env, 'DGIS_MAX_UNITS_PER_CALL', 1) ?? 600,
    checkCoordinates: flag(env, 'DGIS_CHECK_COORDINATES') ?? true,
  };
}

/** For a caller that can wait, such as a program: the defaults serve a model's client, so only what is set holds. */
export function limitsSetIn(env: Env): CallLimits {
  return {
    timeoutMs: wholeNumber(env, 'DGIS_TIMEOUT_MS', 1) ?? Number.POSITIVE_INFINITY,
    maxUnitsPerCall: wholeNumber(env, 'DGIS_MAX_UNITS_PER_CALL', 1) ?? Number.POSITIVE_INFINITY,
  };
}

/** Variables that make one key serve every host, whatever others were set. */
export function keyVariablesOf(key: string): Env {
  const names = [...MAIN_KEY_VARIABLES, ...Object.values(HOSTS).flatMap((host) => host.keyVariables)];
  return Object.fromEntries(names.map((name) => [name, key]));
}

export function readAccount(env: Env): Account {
  const variables = keyVariables(env);
  const given = perHost((host) => baseUrl(env, host));
  return {
    // A key for the operator's own installation must never reach 2GIS's public hosts.
    urls: Object.values(given).some(Boolean) ? given : perHost((host) => toBaseUrl(HOSTS[host].url)),
    keys: variables && perHost((host) => text(env, variables[host]) ?? ''),
  };
}

/** The variable that holds each host's key. Where only one key is set, it serves every host. */
export function keyVariables(env: Env): Record<Host, string> | undefined {
  const isSet = (name: string): boolean => text(env, name) !== undefined;
  const ofHosts = Object.values(HOSTS).flatMap((host) => host.keyVariables);
  const main = [...MAIN_KEY_VARIABLES, ...ofHosts].find(isSet);
  return main === undefined ? undefined : perHost((host) => HOSTS[host].keyVariables.find(isSet) ?? main);
}

export function toBaseUrl(address: string): BaseUrl {
  const { origin, pathname } = new URL(address);
  return { origin, path: pathname.replace(/\/+$/, '') };
}

/** The lower-case name comes first, as with curl, and a bare host:port is a plain HTTP proxy. */
function proxyUrl(env: Env, name: string): string {
  const value = text(env, name.toLowerCase()) ?? text(env, name);
  const url = value && !value.includes('://') ? `http://${value}` : value;
  if (url && !(/^(https?|socks5):/i.test(url) && URL.canParse(url))) {
    throw new StartupError(`${name} must be an http://, https:// or socks5:// address.`);
  }
  if (url) requireEncodedCredentials(name, url);
  return url ?? '';
}

export function readProxy(env: Env): ProxySettings | undefined {
  const [httpProxy, httpsProxy] = [proxyUrl(env, 'HTTP_PROXY'), proxyUrl(env, 'HTTPS_PROXY')];
  const noProxy = text(env, 'no_proxy') ?? text(env, 'NO_PROXY') ?? '';
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy } : undefined;
}

function baseUrl(env: Env, host: Host): BaseUrl | undefined {
  const { urlVariable: name, url: standard } = HOSTS[host];
  const value = filledText(env, name);
  if (value === undefined) return undefined;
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
