const nextLoopTurn = (): Promise<void> => new Promise(setImmediate);

/**
 * Hands each user's replies to their tools one at a time, a turn of the event loop apart. Judging a reply takes CPU,
 * and replies come in bursts. Node hears no cancel and serves no other caller during a turn, and accepts only one
 * connection in each.
 */
export class ReplyQueue {
  readonly #lastInLine = new Map<string, Promise<void>>();

  async wait(user: string): Promise<void> {
    const place = this.#lastInLine.get(user)?.then(nextLoopTurn) ?? nextLoopTurn();
    this.#lastInLine.set(user, place);
    await place;
    if (this.#lastInLine.get(user) === place) this.#lastInLine.delete(user);
  }
}
