import type { Host, Upstream, UpstreamReply } from '@mcp-2gis/runtime/upstream';
import createClient from 'openapi-fetch';
import * as z from 'zod';
import { serializeQuery } from './query.ts';
import { readJson, readPng } from './reply.ts';

interface Endpoint {
  host: Host;
  service: string;
  method: string;
  path: string;
  repeatedParameters: readonly string[];
}

interface OperationRequest {
  query?: object;
  path?: object;
  body?: unknown;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
}

/** All that the pool needs of a request. A WHATWG Request costs more to build than the rest of a call. */
class BuiltRequest {
  readonly method: string;
  readonly body?: string;

  constructor(
    readonly url: string,
    init: { method: string; body?: string },
  ) {
    this.method = init.method;
    this.body = init.body;
  }
}

/** openapi-fetch as we call it: the generated request types have already done the checking that its own do. */
interface Client {
  request<T>(method: string, path: string, options: object): Promise<{ data: T }>;
}

const client = createClient({ Request: BuiltRequest as unknown as typeof Request }) as unknown as Client;
const NO_HEADERS = new Map<string, string>();

async function send<T>(
  endpoint: Endpoint,
  upstream: Upstream,
  request: OperationRequest,
  read: (reply: UpstreamReply) => T,
): Promise<T> {
  const { host, service } = endpoint;
  const { data } = await client.request<T>(endpoint.method, endpoint.path, {
    params: { query: request.query, path: request.path },
    body: request.body,
    querySerializer: (query: Record<string, unknown>) => serializeQuery(query, endpoint.repeatedParameters),
    // "stream" hands `body` back untouched, and by then `read` has made a value of it.
    parseAs: 'stream',
    fetch: async ({ url, method, body }: BuiltRequest) => ({
      ok: true,
      headers: NO_HEADERS,
      body: await upstream.exchange(
        { host, service, units: request.units ?? 1, method, path: url, body },
        read,
      ),
    }),
  });
  return data;
}

export function defineJsonOperation<Request extends OperationRequest, Reply>(
  endpoint: Endpoint & { reply: z.ZodType },
): (upstream: Upstream, request: Request) => Promise<Reply | undefined> {
  let schema: z.ZodType | undefined;
  function read(reply: UpstreamReply): Reply | undefined {
    schema ??= z.compile(endpoint.reply);
    return readJson<Reply>(endpoint.service, schema, reply);
  }
  return (upstream, request) => send(endpoint, upstream, request, read);
}

export function defineImageOperation<Request extends OperationRequest>(
  endpoint: Endpoint,
): (upstream: Upstream, request: Request) => Promise<Uint8Array> {
  return (upstream, request) =>
    send(endpoint, upstream, request, (reply) => readPng(endpoint.service, reply));
}
