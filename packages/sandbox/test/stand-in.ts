// The tests' one fake of 2GIS besides the sandbox: it answers as scripted, and records each request.
import { once } from 'node:events';
import { createServer, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const PATHS = {
  places: '/3.0/items',
  byId: '/3.0/items/byid',
  geocoder: '/3.0/items/geocode',
  routing: '/routing/7.0.0/global',
  isochrone: '/isochrone/2.0.0',
  transit: '/public_transport/2.0',
  permits: '/truck_passes/1.0.0/global',
  matrix: '/get_dist_matrix',
  static: '/2.0',
  tiles: '.png',
};

type Endpoint = keyof typeof PATHS;

interface SeenRequest {
  endpoint?: Endpoint;
  /** The path and query, as sent. */
  url: string;
  query: Record<string, string>;
  body?: ReturnType<typeof JSON.parse>;
  /** Resolves when the reply has ended or its connection has closed. */
  ended: Promise<unknown>;
}

/** One that writes nothing is a stall. */
export type Responder = (response: ServerResponse, request: SeenRequest) => void;

export type Script = Partial<Record<Endpoint | 'otherwise', Responder>>;

export interface StandIn {
  url: string;
  key: string;
  requests: SeenRequest[];
  /** May be changed between calls. */
  script: Script;
  close(): Promise<void>;
}

export function raw(status: number, body: string | Uint8Array, headers: OutgoingHttpHeaders = {}): Responder {
  return (response) => void response.writeHead(status, headers).end(body);
}

export function json(body: unknown, status = 200, headers: OutgoingHttpHeaders = {}): Responder {
  return raw(status, JSON.stringify(body), { 'content-type': 'application/json', ...headers });
}

/** The search APIs send their errors inside HTTP 200. */
export function catalogError(code: number, type: string, message: string): Responder {
  return json({ meta: { code, error: { type, message } } });
}

export const nothingFound: Responder = catalogError(404, 'itemNotFound', 'Results not found');

export function catalogItems(items: object[], total: number = items.length): Responder {
  return json({ meta: { code: 200 }, result: { items, total } });
}

const unscripted: Responder = (response, request) =>
  raw(400, `The stand-in has no reply for ${request.endpoint ?? 'this path'}.`)(response, request);

/** Asks another server, such as a sandbox, and gives the responder that repeats its reply, after `tamper` if it is JSON. */
export async function replyOf(
  url: string | URL,
  { body }: SeenRequest,
  tamper = (text: string) => text,
): Promise<Responder> {
  const reply = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const isJson = reply.headers.get('content-type')?.includes('json');
  return raw(reply.status, isJson ? tamper(await reply.text()) : new Uint8Array(await reply.arrayBuffer()));
}

export async function startStandIn(script: Script = {}): Promise<StandIn> {
  const server = createServer({ maxHeaderSize: 2 ** 18 }, async (message, response) => {
    const { url = '' } = message;
    const { pathname, searchParams } = new URL(url, standIn.url);
    const endpoint = (Object.keys(PATHS) as Endpoint[]).find((name) => pathname.endsWith(PATHS[name]));
    const ended = new Promise((resolve) => response.once('close', resolve));
    // A client may give up while it is still sending.
    const body = await text(message).catch(() => undefined);
    if (body === undefined) return;
    const request = {
      endpoint,
      url,
      query: Object.fromEntries(searchParams),
      body: body ? JSON.parse(body) : undefined,
      ended,
    };
    standIn.requests.push(request);
    (standIn.script[endpoint ?? 'otherwise'] ?? standIn.script.otherwise ?? unscripted)(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const standIn: StandIn = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    key: 'c0ffee00-5ec2-4e70-9a11-0123456789ab',
    requests: [],
    script,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return standIn;
}
