// A later release must read this format: see docs/sheets.md.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fchmod,
  fstatSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { type Finding, findingSchema } from '@mcp-2gis/client/tables';
import { fileError } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import * as z from 'zod';
import type { Findings } from './columns.ts';
import { type Trip, type Trips, tripSchema } from './trips.ts';

const HEADER = { format: 'mcp-2gis journal', version: 1 };
const headerSchema = z.object({ format: z.literal(HEADER.format), version: z.number() });
const entrySchema = findingSchema.extend({ fingerprint: z.string() });
const tripEntrySchema = z.object({ fingerprint: z.string(), trip: tripSchema });

/** Holds each finding from the moment it is paid for until the output is written, so that a kill loses none. */
export class Journal {
  readonly file: string;
  #descriptor: number | undefined;

  constructor(
    output: string,
    private readonly mode: number,
  ) {
    this.file = `${output}.journal`;
  }

  /** What a run that was killed left. A line that it did not finish is skipped. */
  read(): Findings {
    return new Map(this.#entries(entrySchema).map(({ fingerprint, ...finding }) => [fingerprint, finding]));
  }

  readTrips(): Trips {
    return new Map(this.#entries(tripEntrySchema).map(({ fingerprint, trip }) => [fingerprint, trip]));
  }

  #entries<Entry>(schema: z.ZodType<Entry>): Entry[] {
    const text = this.#orFail('read', () => (existsSync(this.file) ? readFileSync(this.file, 'utf8') : ''));
    if (text === '') return [];
    const [first = '', ...lines] = text.split('\n');
    const version = headerSchema.safeParse(parseJson(first)).data?.version;
    if (version !== HEADER.version) {
      const what = version === undefined ? 'is not a journal of this program' : 'is from a later release';
      throw new StartupError(`${this.file} ${what}. Choose another --output, or remove it.`);
    }
    return lines.flatMap((line) => schema.safeParse(parseJson(line)).data ?? []);
  }

  /** Writes at once, so that a folder which takes no file is noticed before anything is spent. */
  open(): void {
    const { mode } = this;
    const descriptor = this.#orFail('write', () => openSync(this.file, 'a', mode));
    this.#descriptor = descriptor;
    // A killed run may have left it more open. Some disks have no permissions to change.
    if (fstatSync(descriptor).mode & 0o077 & ~mode) fchmod(descriptor, mode, () => {});
    // The line break ends a line that a kill cut short.
    this.#append(fstatSync(descriptor).size > 0 ? '\n' : `${JSON.stringify(HEADER)}\n`);
  }

  add(fingerprint: string, found: Finding | { trip: Trip }): void {
    if (this.#descriptor === undefined) this.open();
    this.#append(`${JSON.stringify({ fingerprint, ...found })}\n`);
  }

  remove(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    rmSync(this.file, { force: true });
  }

  #append(text: string): void {
    this.#orFail('write', () => appendFileSync(this.#descriptor ?? this.file, text));
  }

  #orFail<T>(action: 'read' | 'write', work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(action, this.file, error);
    }
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
