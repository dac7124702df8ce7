// A web page can reach a private port, by its address or through a DNS name of its own. These guards stop it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { HttpError } from './send.ts';

/** The names and origins that may call, besides loopback. */
export interface Allowed {
  allowedHosts: ReadonlySet<string>;
  allowedOrigins: ReadonlySet<string>;
}

export const isLoopback = (hostname: string | undefined): boolean =>
  /^(localhost|\[?::1\]?|127(\.\d+){3})$/.test(hostname ?? '');

export const webAddress = (address: string): URL | undefined =>
  /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;

export const hostnameOf = (host: string): string | undefined =>
  (webAddress(host) ?? webAddress(`http://${host}`))?.hostname;

/** As a browser sends it. An app or an extension has a scheme of its own, such as `vscode-file://vscode-app`. */
export function originOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, host } = new URL(address);
  return host ? `${protocol}//${host.toLowerCase()}` : undefined;
}

/** Known names pass, and so do bare addresses where other machines can reach the port. */
export function checkHost({ headers }: IncomingMessage, { allowedHosts }: Allowed, isLocal: boolean): void {
  const hostname = hostnameOf(headers.host ?? '') ?? '';
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  if (isLoopback(hostname) || allowedHosts.has(hostname) || (isAddress && !isLocal)) return;
  throw new HttpError(
    403,
    "This Host is not allowed. The server's operator can add it to DGIS_ALLOWED_HOSTS.",
  );
}

/** A page on a listed origin gets CORS. A loopback origin passes unlisted, but gets none. */
export function checkOrigin(
  { headers }: IncomingMessage,
  response: ServerResponse,
  { allowedOrigins }: Allowed,
): void {
  const { origin } = headers;
  if (origin === undefined) return;
  if (allowedOrigins.has(originOf(origin) ?? '')) {
    response.setHeader('vary', 'origin');
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-allow-methods', 'GET, POST, DELETE');
    response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
    response.setHeader('access-control-expose-headers', 'retry-after, www-authenticate, mcp-session-id');
    return;
  }
  const asksForCors = headers['access-control-request-method'] !== undefined;
  if (asksForCors || !isLoopback(webAddress(origin)?.hostname)) {
    throw new HttpError(
      403,
      "This Origin is not allowed. The server's operator can add it to DGIS_ALLOWED_ORIGINS.",
    );
  }
}
