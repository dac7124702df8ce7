import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { StartupError } from '@mcp-2gis/upstream/env';
import { isLoopback } from './origin.ts';
import { router, type Site } from './router.ts';

/** Where to listen. */
export interface Binding {
  /** As the user wrote it. */
  host: string;
  port: number;
  address: string;
  /** Whether only this machine can reach it. */
  isLocal: boolean;
}

/** What Node's parser turns away before any route sees it, by its error code. */
const UNREAD: Record<string, [status: number, reason: string]> = {
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request did not arrive in time.'],
  HPE_INVALID_EOF_STATE: [408, 'The request did not arrive in full.'],
  HPE_HEADER_OVERFLOW: [431, 'The headers are too large.'],
};

function cannotListen(host: string, port: number): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new StartupError(
      `Cannot listen on ${host}, port ${port} (${code}). Choose another ${code === 'EADDRINUSE' ? '--port' : '--host or --port'}.`,
    );
  };
}

/** `givenPort` is the value of `--port`. */
export async function bindingFor(host: string, givenPort: string): Promise<Binding> {
  const port = Number(givenPort);
  if (!/^\d+$/.test(givenPort) || port > 65_535)
    throw new StartupError('--port must be a whole number from 0 to 65535.');
  const { address } = await lookup(host).catch(cannotListen(host, port));
  return { host, port, address, isLocal: isLoopback(address) };
}

/** Answers what cannot be parsed as Node itself would, and reports it. */
function reportUnread(listener: Server, site: Site): void {
  const latest = new WeakMap<Duplex, ServerResponse>();
  listener.on('request', (request, response) => {
    latest.set(request.socket, response);
    // An idle connection must not keep its last request, and that request's body, in memory.
    response.once('close', () => request.complete && latest.delete(request.socket));
  });
  listener.on('clientError', ({ code = '' }: NodeJS.ErrnoException, socket: Duplex) => {
    const response = latest.get(socket);
    // Such as a sender that gives up its body on seeing the 413.
    const hasAnswer = response?.headersSent && !(response.req.complete && response.writableEnded);
    if (socket.writable && !hasAnswer) {
      const [status, reason] = UNREAD[code] ?? [400, 'The request is not HTTP.'];
      site.onTurnedAway?.(status, reason);
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy();
  });
}

/** Serves a site. A request's headers and body have `requestTimeoutMs` to arrive. */
export async function listen(
  site: Site,
  { host, port, address, isLocal }: Binding,
  requestTimeoutMs: number,
): Promise<{ listener: Server; origin: string }> {
  const listener = createServer(
    { requestTimeout: requestTimeoutMs, headersTimeout: requestTimeoutMs, connectionsCheckingInterval: 500 },
    router(site, isLocal),
  );
  // Longer than the 60 s that load balancers commonly keep a connection, or they would reuse one that we are closing.
  listener.keepAliveTimeout = 65_000;
  reportUnread(listener, site);
  await once(listener.listen(port, address), 'listening').catch(cannotListen(host, port));
  const bound = listener.address() as AddressInfo;
  return { listener, origin: `http://${bound.family === 'IPv6' ? `[${address}]` : address}:${bound.port}` };
}
