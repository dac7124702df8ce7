import type { Host, Upstream, UpstreamReply } from '@mcp-2gis/upstream/types';
import createClient from 'openapi-fetch';
import * as z from 'zod';
import { readJson, readPng } from './reply.ts';

type Method = 'get' | 'put' | 'post' | 'delete' | 'options' | 'head' | 'patch' | 'trace';

interface Endpoint {
  host: Host;
  service: string;
  method: Method;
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

/** Any operation of any spec. Each generated operation checks its request against its own spec's types. */
interface AnyOperation {
  parameters: { query?: object; path?: object };
  requestBody?: { content: { 'application/json': unknown } };
}

/** A request needs a whole URL. The pool puts the host's address in place of this one. */
const NO_HOST = 'https://2gis.invalid';
/** What openapi-fetch is given in place of the reply. It has no body to use up, so one serves every request. */
const NO_CONTENT = new Response(null, { status: 204 });
const client = createClient<Record<string, Record<Method, AnyOperation>>>({ baseUrl: NO_HOST });

/** The Static API's samples leave these separators bare, and whether it takes them encoded is unknown. */
const BARE_SEPARATORS = /%(?:2C|3A|40)/g;

function encode(value: unknown): string {
  const text = String(value);
  if (/^[\w.,:@-]*$/.test(text)) return text;
  // encodeURIComponent would throw on a lone surrogate.
  return encodeURIComponent(text.toWellFormed()).replace(BARE_SEPARATORS, decodeURIComponent);
}

/** 2GIS wants lists joined by commas, but for the parameters in `repeated`. */
export function serializeQuery(query: object, repeated: readonly string[]): string {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    if (!Array.isArray(value)) pairs.push(`${name}=${encode(value)}`);
    else if (repeated.includes(name)) pairs.push(...value.map((item) => `${name}=${encode(item)}`));
    else if (value.length > 0) pairs.push(`${name}=${encode(value.join(','))}`);
  }
  return pairs.join('&');
}

/**
 * openapi-fetch builds the request, and its `fetch` option hands it to the pool. The reply is read there and
 * not by openapi-fetch, because what it says decides whether the pool sends the request again.
 */
function send<T>(
  { host, service, method, path, repeatedParameters }: Endpoint,
  upstream: Upstream,
  request: OperationRequest,
  read: (reply: UpstreamReply) => T,
): Promise<T> {
  return new Promise((resolve, reject) => {
    async function throughPool(built: Request): Promise<Response> {
      const path = built.url.slice(NO_HOST.length);
      const body = built.body ? await built.text() : undefined;
      const units = request.units ?? 1;
      resolve(upstream.exchange({ host, service, units, method: built.method, path, body }, read));
      return NO_CONTENT;
    }
    client
      .request(method, path, {
        params: { query: request.query, path: request.path },
        body: request.body,
        querySerializer: (query) => serializeQuery(query, repeatedParameters),
        fetch: throughPool,
      })
      .catch(reject);
  });
}

export function defineJsonOperation<Request extends OperationRequest, Reply>(
  endpoint: Endpoint & { reply(): z.ZodType },
): (upstream: Upstream, request: Request) => Promise<Reply | undefined> {
  let schema: z.ZodType | undefined;
  function read(reply: UpstreamReply): Reply | undefined {
    schema ??= z.compile(endpoint.reply());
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
