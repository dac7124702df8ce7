import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { SheetError } from '../error.ts';
import type { Gauge } from '../limits.ts';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefix. `text` is all the text since the last tag opened. */
export interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

export interface Relation {
  id?: string;
  /** The last word of its type, such as `worksheet`. */
  kind: string;
  part: string;
}

const MAX_PARTS = 10_000;
const MAX_DEPTH = 100;
/** A real sheet packs to about a tenth. A part this large that packs far better is one thing repeated. */
const SUSPECT = { bytes: 32 * 2 ** 20, ratio: 100 };

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The ZIP file that a workbook is. Its parts are read as streams, and never held whole. */
export class Archive {
  #unpackedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly gauge: Gauge,
  ) {}

  static async open(bytes: Buffer, gauge: Gauge): Promise<Archive> {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_PARTS)
      throw new SheetError(`${gauge.file} has too many parts to be a workbook.`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    // The library stops at a part that turns out larger than it claims to be.
    const xmlParts = [...entries].filter(([name]) => name.endsWith('.xml'));
    gauge.check(
      'unpackedBytes',
      xmlParts.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0),
    );
    return new Archive(zip, entries, gauge);
  }

  /** The parts that `part` refers to. The empty name stands for the file itself. */
  async relationsOf(part: string): Promise<Relation[]> {
    const folder = posix.dirname(part);
    const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
    const relations: Relation[] = [];
    if (!this.has(list)) return relations;
    await this.read(list, {
      open(name, { Id: id, Type: type = '', Target: target = '' }) {
        if (name !== 'Relationship') return;
        relations.push({ id, kind: posix.basename(type), part: posix.resolve('/', folder, target).slice(1) });
      },
    });
    return relations;
  }

  has(part: string): boolean {
    return this.entries.has(part.toLowerCase());
  }

  /** The part's bytes, unparsed. */
  bytesOf(part: string): Promise<Readable> {
    return this.zip.openReadStreamPromise(this.#entryOf(part));
  }

  async read(part: string, listener: XmlListener): Promise<void> {
    const entry = this.#entryOf(part);
    // Counted again, since one part can be referred to many times.
    this.#unpackedBytes += entry.uncompressedSize;

    let text = '';
    let depth = 0;
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          if (++depth > MAX_DEPTH) throw new Error(`${part} is nested too deeply`);
          text = '';
          listener.open?.(localName(name), attributes);
        },
        ontext(piece) {
          text += piece;
        },
        onclosetag(name) {
          depth--;
          listener.close?.(localName(name), text);
        },
      },
      { xmlMode: true },
    );
    const stream = await this.zip.openReadStreamPromise(entry);
    for await (const piece of stream.setEncoding('utf8')) parser.write(piece);
    if (depth > 0) throw new Error(`${part} is cut short`);
    parser.end();
  }

  #entryOf(part: string): Entry {
    const entry = this.entries.get(part.toLowerCase());
    if (!entry) throw new Error(`${part} is missing`);
    this.gauge.check('unpackedBytes', this.#unpackedBytes + entry.uncompressedSize);
    if (entry.uncompressedSize > Math.max(SUSPECT.bytes, entry.compressedSize * SUSPECT.ratio))
      throw new SheetError(
        `${this.gauge.file} unpacks to more than ${SUSPECT.ratio} times its size, which is the limit.`,
      );
    return entry;
  }
}
