const nextLoopTurn = (): Promise<void> => new Promise(setImmediate);

/**
 * Lets each user's new calls and replies go on one at a time, a turn of the event loop apart. Both take CPU, and come
 * in bursts. Node hears no cancel and serves no other caller during a turn, and accepts only one connection in each.
 */
export class TurnQueue {
  readonly #lastInLine = new Map<string, Promise<void>>();

  async wait(user: string): Promise<void> {
    const place = this.#lastInLine.get(user)?.then(nextLoopTurn) ?? nextLoopTurn();
    this.#lastInLine.set(user, place);
    await place;
    if (this.#lastInLine.get(user) === place) this.#lastInLine.delete(user);
  }
}
