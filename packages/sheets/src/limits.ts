import type { Cell } from './cell.ts';
import { SheetError } from './error.ts';

const MIB = 2 ** 20;

export interface Limits {
  fileBytes: number;
  /** What the parts of a workbook may unpack to. */
  unpackedBytes: number;
  rows: number;
  columns: number;
  cells: number;
  characters: number;
}

export const LIMITS: Limits = {
  fileBytes: 64 * MIB,
  unpackedBytes: 200 * MIB,
  rows: 250_000,
  columns: 1000,
  cells: 5_000_000,
  characters: 64 * MIB,
};

/** For a file that we wrote: it holds the added columns too, and may be in a wordier format than its input. */
export const OUTPUT_LIMITS: Limits = {
  fileBytes: 480 * MIB,
  unpackedBytes: 1024 * MIB,
  rows: LIMITS.rows + 1,
  columns: LIMITS.columns + 30,
  cells: 2 * LIMITS.cells,
  characters: 256 * MIB,
};

const UNITS: Record<keyof Limits, (limit: number) => string> = {
  fileBytes: (limit) => `is larger than ${limit / MIB} MiB`,
  unpackedBytes: (limit) => `unpacks to more than ${limit / MIB} MiB`,
  rows: (limit) => `has more than ${limit.toLocaleString('en')} rows`,
  columns: (limit) => `has more than ${limit.toLocaleString('en')} columns`,
  cells: (limit) => `has more than ${limit.toLocaleString('en')} cells`,
  characters: (limit) => `holds more than ${limit / MIB} MiB of text`,
};

/** Gives, for each sheet, the function that sees its rows in order and says what to keep of each. */
export type Thinner = () => (row: Cell[]) => Cell[];

/** Measures a file while it is read, and refuses it as soon as it passes a limit. */
export class Gauge {
  #cells = 0;
  #characters = 0;

  constructor(
    readonly file: string,
    private readonly limits: Limits,
    readonly thinner?: Thinner,
  ) {}

  check(what: keyof Limits, amount: number): void {
    const limit = this.limits[what];
    if (amount > limit)
      throw new SheetError(
        `${this.file} ${UNITS[what](limit)}, which is the limit. Split it into smaller files.`,
      );
  }

  /** `number` counts from 1. */
  addRow(number: number, row: readonly Cell[]): void {
    this.#cells += row.length;
    for (const cell of row) this.#characters += typeof cell === 'string' ? cell.length : 1;
    this.check('rows', number);
    this.check('columns', row.length);
    this.check('cells', this.#cells);
    this.check('characters', this.#characters);
  }
}
