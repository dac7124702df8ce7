import type { Host, Upstream, UpstreamReply } from '@mcp-2gis/upstream/types';
import { createFinalURL, defaultPathSerializer } from 'openapi-fetch';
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
  query?: Record<string, unknown>;
  path?: Record<string, unknown>;
  body?: unknown;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
}

/** The Static API's samples leave these separators bare, and whether it takes them encoded is unknown. */
const BARE_SEPARATORS = /%(?:2C|3A|40)/g;

function encode(value: unknown): string {
  const text = String(value);
  if (/^[\w.,:@-]*$/.test(text)) return text;
  // encodeURIComponent would throw on a lone surrogate.
  return encodeURIComponent(text.toWellFormed()).replace(BARE_SEPARATORS, decodeURIComponent);
}

/** 2GIS wants lists joined by commas, but for the parameters in `repeated`, and an object as `name[key]=value`. */
export function serializeQuery(query: object, repeated: readonly string[]): string {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    if (typeof value === 'object' && !Array.isArray(value))
      pairs.push(...Object.entries(value).map(([key, field]) => `${name}[${encode(key)}]=${encode(field)}`));
    else if (!Array.isArray(value)) pairs.push(`${name}=${encode(value)}`);
    else if (repeated.includes(name)) pairs.push(...value.map((item) => `${name}=${encode(item)}`));
    else if (value.length > 0) pairs.push(`${name}=${encode(value.join(','))}`);
  }
  return pairs.join('&');
}

/**
 * openapi-fetch writes the address, and the pool sends it. Its client is not used: that would read the reply too late to
 * decide on a resend, and its `Request` loads a second HTTP library.
 */
function send<T>(
  { host, service, method, path, repeatedParameters }: Endpoint,
  upstream: Upstream,
  request: OperationRequest,
  read: (reply: UpstreamReply) => T,
): Promise<T> {
  const address = createFinalURL(path, {
    baseUrl: '',
    params: request,
    querySerializer: (query) => serializeQuery(query, repeatedParameters),
    pathSerializer: defaultPathSerializer,
  });
  const { units = 1, body } = request;
  const json = body === undefined ? undefined : JSON.stringify(body);
  return upstream.exchange(
    { host, service, units, method: method.toUpperCase(), path: address, body: json },
    read,
  );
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
