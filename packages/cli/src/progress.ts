import type { Wait } from '@mcp-2gis/upstream/types';
import { duration } from './terminal.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** A progress bar where stderr is a terminal. Elsewhere only the waits are said, each reason once. */
export class Progress {
  readonly #started = performance.now();
  readonly #reasons = new Set<string>();
  #drawn = Number.NEGATIVE_INFINITY;
  #bar = '';

  constructor(private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr) {}

  show(done: number, total: number): void {
    const now = performance.now();
    if (!this.stream.isTTY || now - this.#drawn < REDRAW_MS) return;
    this.#drawn = now;
    const filled = '#'.repeat(Math.floor((done / total) * BAR_WIDTH));
    const left =
      done > 0 ? `, ${duration((((now - this.#started) / done) * (total - done)) / 1000)} left` : '';
    this.#bar = `[${filled.padEnd(BAR_WIDTH, '-')}] ${done}/${total}`;
    this.stream.write(CLEAR_LINE + this.#bar + left);
  }

  wait({ seconds, reason }: Wait): void {
    const kind = reason.replace(/\d+/g, '');
    const isNew = !this.#reasons.has(kind);
    this.#reasons.add(kind);
    this.clear();
    if (isNew) this.stream.write(`Waiting ${duration(seconds)}. ${reason}\n`);
    if (this.stream.isTTY) this.stream.write(`${this.#bar} waiting ${duration(seconds)}`);
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }
}
