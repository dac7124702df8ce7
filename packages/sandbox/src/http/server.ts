import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json as readJson } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CatalogRejection } from '../catalog/envelope.ts';
import { endpoints, matchOperation } from './endpoints.ts';
import { checkKey, DEFAULT_KEY, RequestCounter, type SandboxKey } from './keys.ts';
import { json, Rejection, type Reply } from './reply.ts';
import { checkBody, readQuery } from './validation.ts';

interface SandboxRequest {
  method: string;
  path: string;
  /** As sent, the key included. A repeated name gives its last value; `url` has them all. */
  query: Record<string, string>;
  url: URL;
  /** The parsed JSON of a POST. */
  body?: unknown;
}

export interface SandboxOptions {
  /** Keys besides the default one, which is paid and reaches every service. */
  keys?: Record<string, SandboxKey>;
  /** Sees every request, refused ones too. */
  onRequest?(request: SandboxRequest): void;
  /** A wait before each reply. */
  latencyMs?: number;
  now?(): Date;
  /** Lets the process end while the sandbox is open. */
  unref?: boolean;
}

export interface Sandbox {
  /** The base address of all the APIs. */
  url: string;
  key: string;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';
// A map's lines travel in its URL, and 2GIS documents no limit on it.
const MAX_HEADER_BYTES = 256 * 1024;
// A search's polygon does too. Its limit is unknown, so this is the usual one of a web server.
const MAX_SEARCH_URL_LENGTH = 8192;

async function receive(message: IncomingMessage): Promise<SandboxRequest> {
  const { method = 'GET' } = message;
  const url = new URL(`http://${HOST}${message.url}`);
  // A body that is not JSON stays undefined, and fails the spec check.
  const body = method === 'POST' ? await readJson(message).catch(() => undefined) : undefined;
  return { method, path: url.pathname, query: Object.fromEntries(url.searchParams), url, body };
}

function answer(
  { method, path, url, body }: SandboxRequest,
  keys: Map<string, SandboxKey>,
  counter: RequestCounter,
  now: Date,
): Reply {
  const { operation, inPath } = matchOperation(method, path);
  const endpoint = endpoints[operation];
  if (!endpoint) {
    if (method === 'GET') throw new CatalogRejection(404, 'methodNotFound', 'Method not found');
    return { status: 400, contentType: 'text/plain', body: '' };
  }
  if (endpoint.service === 'places' && url.href.length > MAX_SEARCH_URL_LENGTH) {
    return { status: 414, contentType: 'text/plain', body: 'URI too long' };
  }
  const key = checkKey(keys, url.searchParams.get('key'), endpoint.service);
  if (typeof key === 'string') throw endpoint.dialect.badKey(key);
  const limit = key.requestLimits?.[endpoint.service];
  if (limit) counter.count(`${url.searchParams.get('key')} ${endpoint.service}`, limit, now.getTime());
  const { query, violation = checkBody(operation, body) } = readQuery(operation, url.searchParams);
  if (violation) throw endpoint.dialect.badRequest(violation);
  return endpoint.answer((body ?? { ...query, ...inPath }) as never, key.plan, now);
}

/** Starts the stand-in for the 2GIS APIs on a free loopback port. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const keys = new Map<string, SandboxKey>([
    [DEFAULT_KEY, { plan: 'paid' }],
    ...Object.entries(options.keys ?? {}),
  ]);
  const counter = new RequestCounter();

  async function replyTo(message: IncomingMessage): Promise<Reply> {
    try {
      const request = await receive(message);
      options.onRequest?.(request);
      if (options.latencyMs) await sleep(options.latencyMs, undefined, { ref: false });
      return answer(request, keys, counter, options.now?.() ?? new Date());
    } catch (error) {
      return error instanceof Rejection ? error.reply : json(500, { type: 'error', message: String(error) });
    }
  }

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, async (message, response) => {
    const { status, contentType, body } = await replyTo(message);
    response
      .writeHead(status, { 'content-type': contentType, 'content-length': Buffer.byteLength(body) })
      .end(body);
  });
  if (options.unref) server.unref().on('connection', (socket) => socket.unref());
  await once(server.listen(0, HOST), 'listening');

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    key: DEFAULT_KEY,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
