// The SDK's own transport drops a line that it cannot read, and ends the server on a long one.
import { fstatSync } from 'node:fs';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import {
  dropUnsetFields,
  INVALID_REQUEST,
  messagesIn,
  PARSE_ERROR,
  SERVER_ERROR,
  type Unchecked,
} from './json-rpc.ts';

const MAX_LINE_MIB = 10;
const MAX_LINE_BYTES = MAX_LINE_MIB * 2 ** 20;
const PROBE_MS = 20;
/** The only revision that has batches. */
const WITH_BATCHES = '2025-03-26';

/** Is called once for each message, with nothing for one that gets no answer. */
type Respond = (answer?: object) => void;

function errorFor(id: unknown, code: number, message: string): object {
  const known = typeof id === 'string' || typeof id === 'number' ? id : null;
  return { jsonrpc: '2.0', id: known, error: { code, message } };
}

/** One JSON-RPC message a line, on stdin and stdout. Every request gets an answer or an error. */
export class StdioTransport {
  onmessage?: (message: JSONRPCMessage) => void;
  /** Resolves once the input has ended and every request is answered, or nobody reads the answers. */
  readonly finished: Promise<void>;
  #finish = (): void => {};
  #hasEnded = false;
  #takesBatches = false;
  #line = { text: '', bytes: 0 };
  /** By id. A script may give all its requests the same one. */
  readonly #unanswered = new Map<unknown, Respond[]>();

  /** Our own requests, by id, that the client has yet to answer. */
  readonly #asked = new Set<unknown>();

  constructor() {
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
      for (const [index, piece] of chunk.split('\n').entries()) {
        if (index > 0) this.#endLine();
        this.#line.bytes += Buffer.byteLength(piece);
        if (this.#line.bytes <= MAX_LINE_BYTES) this.#line.text += piece;
      }
    });
    process.stdin.on('error', this.#finish).on('end', () => {
      this.#endLine();
      this.#hasEnded = true;
      this.#giveUpAsking();
      if (this.#unanswered.size === 0) this.#finish();
      else this.#watchReader();
    });
    process.stdout.on('error', this.#finish);
  }

  send(message: Unchecked): void {
    if (message.method === undefined) this.#settle(message.id, message);
    else if (message.id === undefined) this.#write(message);
    else {
      this.#asked.add(message.id);
      if (this.#hasEnded) this.#giveUpAsking();
      else this.#write(message);
    }
  }

  #giveUpAsking(): void {
    for (const id of this.#asked) this.#take(errorFor(id, SERVER_ERROR, 'The input has ended.'), this.#write);
  }

  readonly #write: Respond = (message) => {
    if (!message) return;
    // The answers of one turn of the event loop are written together, in one system call.
    if (process.stdout.writableCorked === 0) {
      process.stdout.cork();
      setImmediate(() => process.stdout.uncork());
    }
    process.stdout.write(`${JSON.stringify(message)}\n`);
  };

  #endLine(): void {
    const { text, bytes } = this.#line;
    this.#line = { text: '', bytes: 0 };
    // Trimming also removes a byte order mark.
    if (bytes <= MAX_LINE_BYTES) this.#read(text.trim());
    else this.#write(errorFor(null, INVALID_REQUEST, `The message is over ${MAX_LINE_MIB} MiB.`));
  }

  #read(line: string): void {
    let body: unknown;
    try {
      body = JSON.parse(line);
    } catch {
      // The line is never quoted: it may hold an address. Stray text is no request, so nobody awaits an answer.
      if (/^[[{]/.test(line)) this.#write(errorFor(null, PARSE_ERROR, 'The line is not JSON.'));
      else if (line !== '') console.error('A line that is not JSON was skipped.');
      return;
    }
    if (this.#takesBatches && Array.isArray(body) && body.length > 0) this.#takeBatch(messagesIn(body));
    else this.#take(Object(body), this.#write);
  }

  #takeBatch(messages: Unchecked[]): void {
    const answers: (object | undefined)[] = [];
    const collect: Respond = (answer) => {
      const isLast = answers.push(answer) === messages.length;
      if (isLast && answers.some(Boolean)) this.#write(answers.filter(Boolean));
    };
    for (const message of messages) this.#take(message, collect);
  }

  #take(unchecked: Unchecked, respond: Respond): void {
    dropUnsetFields(unchecked);
    const { id, method, params } = unchecked;
    const { data: message } = JSONRPCMessageSchema.safeParse(unchecked);
    if (!message) {
      respond(errorFor(id, INVALID_REQUEST, 'Send one JSON-RPC 2.0 message a line.'));
      return;
    }
    if (!method) this.#asked.delete(id);
    if (method === 'initialize') this.#takesBatches = params?.protocolVersion === WITH_BATCHES;
    if (method === 'notifications/cancelled') this.#settle(params?.requestId);
    // A subscription is answered only when it is closed.
    if (!method || id === undefined || method === 'subscriptions/listen') respond();
    else if (!this.#unanswered.get(id)?.push(respond)) this.#unanswered.set(id, [respond]);
    this.onmessage?.(message);
  }

  #settle(id: unknown, answer?: object): void {
    const waiting = this.#unanswered.get(id);
    (waiting?.shift() ?? this.#write)(answer);
    if (waiting?.length === 0) this.#unanswered.delete(id);
    if (this.#hasEnded && this.#unanswered.size === 0) this.#finish();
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
