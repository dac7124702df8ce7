import { Fault } from '@mcp-2gis/upstream/failures';
import type { UpstreamReply } from '@mcp-2gis/upstream/types';
import * as z from 'zod';
import { failureOf, isPlanLimit, type Rejection } from './failure.ts';
import { impossibleValueIn } from './impossible-values.ts';
import { optional, text } from './lenient.ts';
import { plainText } from './plain-text.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const MAX_REASON_LENGTH = 1000;
const utf8 = new TextDecoder();

/** Search puts its status in `meta`; navigation says `message` or `error_message`. */
const envelope = z.object({
  meta: optional(
    z.object({
      code: optional(z.number()),
      error: optional(z.object({ type: optional(text), message: optional(text) })),
    }),
  ),
  type: optional(text),
  message: optional(text),
  error_message: optional(text),
});

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function rejectionIn(
  service: string,
  reply: UpstreamReply,
  body: string,
  json: unknown,
): Rejection | undefined {
  if (reply.status === 200 && Object(json).meta?.code === 200 && Object(json).result) return undefined;
  const { meta, type, message, error_message } = envelope.safeParse(json).data ?? {};
  const stated = meta?.error?.message ?? message ?? error_message;
  const ownStatus = meta?.code === 200 ? undefined : meta?.code;
  const isRefusalUnder200 = reply.status === 200 && (type === 'forbidden' || isPlanLimit(stated));
  const status = ownStatus ?? (isRefusalUnder200 ? 403 : reply.status);
  if (status >= 200 && status < 300) return undefined;

  const isWebPage = body.trimStart().startsWith('<');
  const reason = stated ?? (isWebPage ? undefined : plainText(body));
  return {
    service,
    status,
    type: meta?.error?.type ?? type,
    // Left out whole when long: a cut could split an echoed key, which could then not be scrubbed.
    reason: reason && reason.length <= MAX_REASON_LENGTH ? reason : undefined,
    retryAfterSeconds: reply.retryAfterSeconds,
    isWebPage,
  };
}

function malformed(service: string, what: string): Fault {
  return new Fault('upstream_malformed', `The reply from 2GIS (${service}) ${what}.`);
}

/** Gives undefined for 2GIS's two ways of saying "nothing": `itemNotFound` and HTTP 204. */
export function readJson<Reply>(service: string, schema: z.ZodType, reply: UpstreamReply): Reply | undefined {
  if (reply.status === 204) return undefined;
  const body = utf8.decode(reply.body);
  const json = parseJson(body);
  const rejection = rejectionIn(service, reply, body, json);
  if (rejection?.type === 'itemNotFound') return undefined;
  if (rejection) throw failureOf(rejection);
  if (json === undefined) throw malformed(service, 'is not JSON: it was cut short, or a proxy answered');

  const checked = schema.safeParse(json);
  if (!checked.success)
    throw malformed(
      service,
      `has a missing or mistyped ${checked.error.issues[0]?.path.join('.') || 'body'}`,
    );
  const impossible = impossibleValueIn(checked.data);
  if (impossible) throw malformed(service, `has an impossible ${impossible}`);
  // The generator derives the schema and the Reply type from the same place in the spec.
  return checked.data as Reply;
}

export function readPng(service: string, reply: UpstreamReply): Uint8Array {
  if (reply.status === 200 && PNG_SIGNATURE.every((byte, index) => reply.body[index] === byte)) {
    if (Buffer.from(reply.body.subarray(-64)).includes('IEND')) return reply.body;
    throw malformed(service, 'is a PNG that was cut short');
  }
  const body = utf8.decode(reply.body);
  const rejection = rejectionIn(service, reply, body, parseJson(body));
  throw rejection ? failureOf(rejection) : malformed(service, 'is not a PNG');
}
