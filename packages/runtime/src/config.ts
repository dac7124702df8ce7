import { type Env, flag, StartupError, text, wholeNumber } from './env.ts';
import type { Host } from './upstream/types.ts';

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
  urls: Record<Host, BaseUrl>;
  keys?: Keys;
}

/** An empty string is no proxy, or no exception. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

const MAIN_KEY_VARIABLES = ['DGIS_API_KEY', 'MAPGL_API_KEY'];
const ROUTING_KEY_VARIABLES = ['DGIS_ROUTING_API_KEY', 'ROUTING_API_KEY'];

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

/** The lower-case name comes first, as with curl, and a bare host:port is a plain HTTP proxy. */
function proxyUrl(env: Env, name: string): string {
  const value = text(env, name.toLowerCase()) ?? text(env, name);
  const url = value && !value.includes('://') ? `http://${value}` : value;
  if (url && !(/^(https?|socks5):/i.test(url) && URL.canParse(url))) {
    throw new StartupError(`${name} must be an http://, https:// or socks5:// address.`);
  }
  return url ?? '';
}

export function readProxy(env: Env): ProxySettings | undefined {
  const [httpProxy, httpsProxy] = [proxyUrl(env, 'HTTP_PROXY'), proxyUrl(env, 'HTTPS_PROXY')];
  const noProxy = text(env, 'no_proxy') ?? text(env, 'NO_PROXY') ?? '';
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy } : undefined;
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
