import { Agent, EnvHttpProxyAgent, request } from 'undici';
import type { ProxySettings } from './config.ts';
import { VERSION } from './version.ts';

/** Resolves to undefined where the address holds no JSON. It follows no redirect. */
export type ReadJson = (url: string, signal: AbortSignal) => Promise<unknown>;

const HEADERS = { accept: 'application/json', 'user-agent': `mcp-2gis/${VERSION}` };

/** For the public documents of a server that is not 2GIS. Node's own `fetch` would ignore the proxy. */
export function jsonReader(proxy: ProxySettings | undefined): ReadJson {
  const direct = new Agent();
  const proxied = proxy ? new EnvHttpProxyAgent(proxy) : direct;
  return async (url, signal) => {
    // Plain http is taken only on loopback, and must not leave this machine for a proxy.
    const dispatcher = url.startsWith('https:') ? proxied : direct;
    const { statusCode, body } = await request(url, { dispatcher, signal, headers: HEADERS });
    const document = await body.json().catch(() => undefined);
    return statusCode === 200 ? document : undefined;
  };
}
