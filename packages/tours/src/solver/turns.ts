const TURN_MS = 5;

/** Cuts long work into turns, between which the process answers other calls and the signal is heeded. */
export class Turns {
  #end = performance.now() + TURN_MS;

  constructor(private readonly signal?: AbortSignal) {
    signal?.throwIfAborted();
  }

  get isOver(): boolean {
    return performance.now() >= this.#end;
  }

  async next(): Promise<void> {
    await new Promise(setImmediate);
    this.signal?.throwIfAborted();
    this.#end = performance.now() + TURN_MS;
  }
}
