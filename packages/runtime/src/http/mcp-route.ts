import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Route, Site } from '@mcp-2gis/http';
import { HttpError, readBody, sendReply } from '@mcp-2gis/http';
import { FairShare } from '@mcp-2gis/upstream/fair-share';
import type { McpEndpoint } from '../mcp/http.ts';
import { messagesIn } from '../mcp/json-rpc.ts';
import type { Authenticate } from './auth.ts';

export const MCP_PATH = '/mcp';
const MIB = 2 ** 20;
const BODIES_MIB = 32;
/** An ordinary call is smaller, and so is a cancel, which must get through a server that is full. */
const UNCOUNTED_BYTES = 16 * 1024;

const full = (limit: string): HttpError =>
  new HttpError(503, `The server is full: it takes ${limit} at once.`, { 'retry-after': '1' });

/** Reads a request's body, and holds its memory and its slots until it is answered. Throws a 503 with no room. */
type Admit = (request: IncomingMessage, response: ServerResponse, caller: string) => Promise<unknown>;

function admission(maxInFlight: number): Admit {
  const slots = new FairShare({ capacity: maxInFlight, reserve: maxInFlight });
  const memory = new FairShare({ capacity: BODIES_MIB * MIB, reserve: BODIES_MIB * MIB });

  return async (request, response, caller) => {
    const held = { calls: 0, bytes: 0 };
    response.once('close', () => {
      slots.giveBack(caller, held.calls);
      memory.giveBack(caller, held.bytes);
    });
    // Once the client has left, nothing would be given back.
    const take = (share: FairShare, amount: number): boolean => response.closed || share.take(caller, amount);

    let size = 0;
    const body = await readBody(request, (bytes) => {
      size += bytes;
      const counted = Math.max(0, size - UNCOUNTED_BYTES);
      if (!take(memory, counted - held.bytes)) throw full(`${BODIES_MIB} MiB of large requests`);
      held.bytes = counted;
    });
    const calls = messagesIn(body).filter(({ id }) => id !== undefined).length;
    if (!take(slots, calls)) throw full(`${maxInFlight} calls`);
    held.calls = calls;
    return body;
  };
}

interface Parts extends Required<Pick<Site, 'onTurnedAway'>> {
  authenticate: Authenticate;
  maxInFlight: number;
  endpoint: McpEndpoint;
}

/** The one way in for every revision: who is asking, whether there is room, and then MCP. */
export function mcpRoute({ authenticate, maxInFlight, endpoint, onTurnedAway }: Parts): Route {
  const admit = admission(maxInFlight);
  return {
    async serve(request, response) {
      const { method, headers } = request;
      if (method === 'OPTIONS') return void response.writeHead(204, { allow: 'POST' }).end();
      const { caller, authorize } = await authenticate(headers);
      if (method !== 'POST') {
        throw new HttpError(405, 'This server keeps no sessions or streams: use POST.', { allow: 'POST' });
      }
      const callerId = caller.name ?? caller.keys?.catalog ?? '';
      const body = await admit(request, response, callerId);
      if (response.closed) return;
      authorize?.(body);

      const reply = await endpoint.handle({
        headers,
        body,
        caller: { ...caller, trace: { traceparent: headers.traceparent, tracestate: headers.tracestate } },
        callerId,
        onClose: (listener) => response.once('close', listener),
        drop: () => response.destroy(),
      });
      if (response.closed) return;
      if (!reply.ok) onTurnedAway(reply.status, await reasonOf(reply));
      await sendReply(response, reply);
    },
  };
}

/** The SDK's own message may quote the request, so only its codes are told. */
async function reasonOf(reply: Response): Promise<string> {
  const { error } = Object(await reply.clone().json());
  return `${STATUS_CODES[reply.status]} (MCP error ${error?.code}).`;
}
