import type { IncomingMessage } from 'node:http';
import { INVALID_REQUEST, PARSE_ERROR } from '../mcp/rpc-error.ts';
import { HttpRefusal } from './refusal.ts';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_DEPTH = 32;
const MAX_BATCH = 20;
const utf8 = new TextDecoder();

function readText(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // The rest of the body is read and dropped, so that the sender gets the answer and not a reset.
    const refuse = (): void => reject(new HttpRefusal(413, `The body is over ${MAX_BODY_BYTES} bytes.`));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return refuse();
    const keep = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) return void chunks.push(chunk);
      request.off('data', keep);
      refuse();
    };
    request.on('data', keep);
    request.on('end', () => resolve(utf8.decode(Buffer.concat(chunks))));
    request.on('error', () => reject(new HttpRefusal(408, 'The body did not arrive in full.')));
  });
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((field) => isDeeperThan(field, levels - 1));
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new HttpRefusal(400, 'The body is not JSON.', {}, PARSE_ERROR);
  }
}

/** One JSON-RPC message or a batch, within the limits of size and nesting. */
export async function readMessage(request: IncomingMessage): Promise<unknown> {
  const message = parse(await readText(request));
  if (isDeeperThan(message, MAX_DEPTH)) {
    throw new HttpRefusal(400, `The body is nested more than ${MAX_DEPTH} levels deep.`, {}, INVALID_REQUEST);
  }
  if (Array.isArray(message) && message.length > MAX_BATCH) {
    throw new HttpRefusal(400, `A batch may hold ${MAX_BATCH} messages.`, {}, INVALID_REQUEST);
  }
  return message;
}
