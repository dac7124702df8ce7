// The SDK's own transport drops a line that it cannot read, and ends the server on a long one.
import { fstatSync } from 'node:fs';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { LineSplitter } from './lines.ts';
import { dropUnsetFields, type Unchecked } from './messages.ts';
import { INVALID_REQUEST, PARSE_ERROR } from './rpc-error.ts';

const MAX_LINE_MIB = 10;
const PROBE_MS = 20;
/** Clients write the id first or last, so it can be read from a line that is too long to parse. */
const ID_AT_HEAD = /^[^[{]*\{[^[{]*?"id"\s*:\s*(0|[1-9]\d*|"[\w-]*")\s*,/;
const ID_AT_TAIL = /"id"\s*:\s*(0|[1-9]\d*|"[\w-]*")[^\]}]*\}\s*$/;

/** One JSON-RPC message a line, on stdin and stdout. Every request gets an answer or an error. */
export class StdioTransport {
  onmessage?: (message: JSONRPCMessage) => void;
  /** Resolves once the input has ended and every request is answered, or nobody reads the answers. */
  readonly finished: Promise<void>;
  #finish = (): void => {};
  #hasEnded = false;
  /** How many requests with each id await an answer. A script may give them all the same one. */
  readonly #unanswered = new Map<unknown, number>();

  constructor() {
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    const lines = new LineSplitter(MAX_LINE_MIB * 2 ** 20, {
      // Trimming also removes a byte order mark.
      onLine: (line) => this.#read(line.trim()),
      onLongLine: (head, tail) => {
        const id = (ID_AT_HEAD.exec(head) ?? ID_AT_TAIL.exec(tail))?.[1];
        this.#sendError(id && JSON.parse(id), INVALID_REQUEST, `The message is over ${MAX_LINE_MIB} MiB.`);
      },
    });
    process.stdin.on('data', (chunk: Buffer) => lines.push(chunk));
    process.stdin.on('error', this.#finish).on('end', () => {
      lines.endLine();
      this.#endOfInput();
    });
    process.stdout.on('error', this.#finish);
  }

  send(message: Unchecked): void {
    this.#write(message);
    if (message.method === undefined) this.#settle(message.id);
  }

  #write(message: object): void {
    // The answers of one turn of the event loop are written together, in one system call.
    if (process.stdout.writableCorked === 0) {
      process.stdout.cork();
      setImmediate(() => process.stdout.uncork());
    }
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  #read(line: string): void {
    if (line === '') return;
    let parsed: Unchecked;
    try {
      parsed = Object(JSON.parse(line));
    } catch {
      // The line is never quoted: it may hold an address. Stray text is no request, so nobody awaits an answer.
      if (/^[[{]/.test(line)) this.#sendError(null, PARSE_ERROR, 'The line is not JSON.');
      else console.error('A line that is not JSON was skipped.');
      return;
    }
    dropUnsetFields(parsed);
    const { data: message } = JSONRPCMessageSchema.safeParse(parsed);
    if (!message) {
      const problem = Array.isArray(parsed)
        ? 'Send one message a line, not a batch.'
        : 'This is not a JSON-RPC 2.0 message.';
      this.#sendError(parsed.id, INVALID_REQUEST, problem);
      return;
    }
    const { id, method, params } = parsed;
    if (method === 'notifications/cancelled') this.#settle(params?.requestId);
    // A subscription is answered only when it is closed.
    if (method && id !== undefined && method !== 'subscriptions/listen') {
      this.#unanswered.set(id, (this.#unanswered.get(id) ?? 0) + 1);
    }
    this.onmessage?.(message);
  }

  #sendError(id: unknown, code: number, message: string): void {
    const known = typeof id === 'string' || typeof id === 'number' ? id : null;
    this.#write({ jsonrpc: '2.0', id: known, error: { code, message } });
  }

  #settle(id: unknown): void {
    const left = (this.#unanswered.get(id) ?? 0) - 1;
    if (left > 0) this.#unanswered.set(id, left);
    else this.#unanswered.delete(id);
    if (this.#hasEnded && this.#unanswered.size === 0) this.#finish();
  }

  #endOfInput(): void {
    this.#hasEnded = true;
    if (this.#unanswered.size === 0) this.#finish();
    else this.#watchReader();
  }

  /** The client may have closed stdout as well, and only a write finds that out. */
  #watchReader(): void {
    // A socket fails even an empty write. A pipe needs a byte, and JSON allows spaces before the next message.
    const filler = fstatSync(process.stdout.fd).isFIFO() ? ' ' : '';
    process.stdout.write(filler);
    const probe = setInterval(() => process.stdout.write(filler), PROBE_MS);
    void this.finished.then(() => clearInterval(probe));
  }
}
