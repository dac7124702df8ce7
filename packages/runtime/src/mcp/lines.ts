const NEWLINE = 0x0a;
/** Enough of either end of a long line to hold its id. */
const END_BYTES = 200;

interface Listener {
  onLine(line: string): void;
  /** Of a line over the limit, only the two ends are kept. */
  onLongLine(head: string, tail: string): void;
}

/** Cuts a stream of UTF-8 into lines, holding at most `maxBytes` of any one. */
export class LineSplitter {
  #pieces: Buffer[] = [];
  #size = 0;
  #head: string | undefined;

  constructor(
    readonly maxBytes: number,
    readonly listener: Listener,
  ) {}

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#add(chunk.subarray(start, end));
      this.endLine();
      start = end + 1;
    }
    if (start < chunk.length) this.#add(chunk.subarray(start));
  }

  /** At the end of the stream, this delivers a last line that has no newline. */
  endLine(): void {
    const [text, head] = [Buffer.concat(this.#pieces).toString(), this.#head];
    [this.#pieces, this.#size, this.#head] = [[], 0, undefined];
    if (head === undefined) this.listener.onLine(text);
    else this.listener.onLongLine(head, text);
  }

  #add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#size += piece.length;
    if (this.#size <= this.maxBytes) return;
    const held = Buffer.concat(this.#pieces);
    this.#head ??= held.toString('utf8', 0, END_BYTES);
    this.#pieces = [held.subarray(-END_BYTES)];
  }
}
