import { Socket } from 'node:net';
import { Pool } from './pool.ts';

/** A socket that is never connected. It answers each request that is written to it. */
class AnsweringSocket extends Socket {
  constructor(private readonly response: string) {
    super();
  }

  override _read(): void {}

  override _write(_chunk: unknown, _encoding: unknown, done: () => void): void {
    setImmediate(() => this.push(this.response));
    done();
  }
}

/** A real pool whose every GET is answered from memory with `body`. */
export function poolAnswering(body: string): Pool {
  const response = `HTTP/1.1 200 OK\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  return new Pool(undefined, (_, connected) =>
    process.nextTick(connected, null, new AnsweringSocket(response)),
  );
}
