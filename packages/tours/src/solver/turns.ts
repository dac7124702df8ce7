const TURN_MS = 5;

/** The searches that await their turn. All run before the process looks at its sockets again, so they share it. */
let waiting = 0;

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
    waiting++;
    await new Promise(setImmediate);
    this.#end = performance.now() + TURN_MS / waiting--;
    this.signal?.throwIfAborted();
  }
}
