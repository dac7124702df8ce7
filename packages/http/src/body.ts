import type { IncomingMessage } from 'node:http';
import { HttpError, INVALID_REQUEST, PARSE_ERROR } from './send.ts';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_DEPTH = 32;
const MAX_BATCH = 20;
/** About what one parsed value takes. A body of `{},{},…` grows twentyfold. */
const BYTES_PER_VALUE = 64;
const utf8 = new TextDecoder();

/** Is told of the memory that a body takes, as it grows, and throws where there is no room. */
type Hold = (bytes: number) => void;

const tooLarge = (): HttpError => new HttpError(413, `The body is over ${MAX_BODY_BYTES} bytes.`);

function readText(request: IncomingMessage, hold: Hold): Promise<string> {
  return new Promise((resolve, reject) => {
    if (request.errored) return reject(request.errored);
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return reject(tooLarge());
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      try {
        size += chunk.length;
        if (size > MAX_BODY_BYTES) throw tooLarge();
        hold(chunk.length);
        chunks.push(chunk);
      } catch (error) {
        // The rest of the body is read and dropped, so that the sender gets the answer and not a reset.
        request.off('data', keep);
        chunks.length = 0;
        reject(error);
      }
    };
    request.on('data', keep);
    // The request outlives this, so its listeners must not keep the chunks.
    request.on('end', () => resolve(utf8.decode(Buffer.concat(chunks.splice(0)))));
    request.on('error', reject);
  });
}

function countValues(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (depth === MAX_DEPTH) {
    throw new HttpError(400, `The body is nested more than ${MAX_DEPTH} levels deep.`, {}, INVALID_REQUEST);
  }
  return Object.values(value).reduce<number>((sum, field) => sum + countValues(field, depth + 1), 1);
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new HttpError(400, 'The body is not JSON.', {}, PARSE_ERROR);
  }
}

/** One JSON-RPC message or a batch, within the limits of size and nesting. */
export async function readBody(request: IncomingMessage, hold: Hold): Promise<unknown> {
  const body = parse(await readText(request, hold));
  const values = countValues(body);
  if (Array.isArray(body) && body.length > MAX_BATCH) {
    throw new HttpError(400, `A batch may hold ${MAX_BATCH} messages.`, {}, INVALID_REQUEST);
  }
  hold(values * BYTES_PER_VALUE);
  return body;
}
