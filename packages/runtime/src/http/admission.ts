import type { IncomingMessage, ServerResponse } from 'node:http';
import { HttpError, readBody } from '@mcp-2gis/http';
import { messagesIn } from '../mcp/messages.ts';
import { FairShare } from './fair-share.ts';

const BODIES_MIB = 32;
/** An ordinary call is smaller, and so is a cancel, which must get through a server that is full. */
const UNCOUNTED_BYTES = 16 * 1024;

const full = (limit: string): HttpError =>
  new HttpError(503, `The server is full: it takes ${limit} at once.`, { 'retry-after': '1' });

/** Reads a request's body, and holds its memory and its slots until it is answered. Throws a 503 with no room. */
export type Admit = (request: IncomingMessage, response: ServerResponse, caller: string) => Promise<unknown>;

export function admission(maxInFlight: number): Admit {
  const slots = new FairShare(maxInFlight);
  const memory = new FairShare(BODIES_MIB * 2 ** 20);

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
