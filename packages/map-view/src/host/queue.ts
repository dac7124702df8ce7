/** Runs a few requests at a time. Each costs a unit, so one that is no longer wanted by its turn is not sent. */
export class Queue {
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(private readonly atOnce: () => number) {}

  /** Resolves with undefined where the request was not sent. */
  async run<T>(isWanted: () => boolean, request: () => Promise<T>): Promise<T | undefined> {
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      this.#startNext();
    });
    try {
      return isWanted() ? await request() : undefined;
    } finally {
      this.#running--;
      this.#startNext();
    }
  }

  #startNext(): void {
    while (this.#running < this.atOnce() && this.#waiting.length > 0) {
      this.#running++;
      this.#waiting.shift()?.();
    }
  }
}
