import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { HttpRefusal } from './refusal.ts';
import { type HttpSettings, hostnameOf } from './settings.ts';

export const isLoopback = (hostname: string | undefined): boolean =>
  /^(localhost|\[?::1\]?|127(\.\d+){3})$/.test(hostname ?? '');

/** A web page can reach a private port through a DNS name of its own, so only known names and bare addresses pass. */
export function checkHost(
  { headers }: IncomingMessage,
  { allowedHosts }: HttpSettings,
  isLocal: boolean,
): void {
  const hostname = hostnameOf(headers.host ?? '') ?? '';
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  if (isLoopback(hostname) || allowedHosts.has(hostname) || (isAddress && !isLocal)) return;
  throw new HttpRefusal(
    403,
    "This Host is not allowed. The server's operator can add it to DGIS_ALLOWED_HOSTS.",
  );
}

/** A page on a listed origin may also read the answers. */
export function checkOrigin(
  { headers }: IncomingMessage,
  response: ServerResponse,
  { allowedOrigins }: HttpSettings,
): void {
  const { origin } = headers;
  if (origin === undefined) return;
  if (allowedOrigins.has(origin)) {
    response.setHeader('vary', 'origin');
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
    response.setHeader('access-control-expose-headers', 'retry-after, www-authenticate');
  } else if (!origin.includes('://') || !isLoopback(hostnameOf(origin))) {
    throw new HttpRefusal(
      403,
      "This Origin is not allowed. The server's operator can add it to DGIS_ALLOWED_ORIGINS.",
    );
  }
}
