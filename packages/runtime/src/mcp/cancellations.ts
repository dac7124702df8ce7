import { EventEmitter } from 'node:events';

/** A request's id means something only within its caller's session. */
export type CallAddress = [callerId: string, session: string, requestId: unknown];

/**
 * Before 2026-07-28 a client cancels with a second HTTP request, which gets an MCP server of its own. This carries
 * the cancel to the call. It holds nothing but the calls in flight.
 */
export class Cancellations {
  readonly #calls = new EventEmitter().setMaxListeners(0);

  /** `work` gets a signal that aborts on a cancel, and when `connection` does. */
  async during<T>(
    address: CallAddress,
    connection: AbortSignal,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    connection.throwIfAborted();
    const key = JSON.stringify(address);
    const call = new AbortController();
    const abort = (): void => call.abort();
    connection.addEventListener('abort', abort);
    this.#calls.on(key, abort);
    try {
      return await work(call.signal);
    } finally {
      this.#calls.off(key, abort);
    }
  }

  cancel(address: CallAddress): void {
    this.#calls.emit(JSON.stringify(address));
  }
}
