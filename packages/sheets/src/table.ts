import { type Cell, isBlank, textOf } from './cell.ts';
import { filledCount, withUpperRow } from './header.ts';
import type { Range, Sheet, Workbook } from './workbook.ts';
import { lettersOf } from './workbook.ts';

/** How people write "as above". */
const DITTO = /^ ?(\p{Pd}+ ?(\/\/?|"|''|«|»|\|\|) ?\p{Pd}+|〃|т(о|ам|от) же|ditto) ?$/iu;

const isDitto = (cell: Cell): boolean => typeof cell === 'string' && cell.length < 9 && DITTO.test(cell);

/** One sheet of a workbook, seen as a header and the rows below it. */
export class Table {
  /** One name for each column, as wide as the widest row. A name may be empty or repeated. */
  readonly header: string[];
  /** Below the header, down to the last row that holds anything. */
  readonly rows: Cell[][];
  readonly #mergedDown = new Map<number, Map<number, Cell>>();
  readonly #repeated = new Map<number, Cell[]>();
  #banners: Set<number> | undefined;

  /** With `hasHeader` false, `headerIndex` is the first row of data. */
  constructor(
    readonly workbook: Workbook,
    readonly sheet: Sheet,
    private readonly headerIndex: number,
    readonly hasHeader: boolean = true,
  ) {
    const end = sheet.rows.findLastIndex((row) => !row.every(isBlank)) + 1;
    this.rows = sheet.rows.slice(this.#firstRowIndex, end);
    const width = sheet.rows.slice(headerIndex, end).reduce((most, row) => Math.max(most, row.length), 0);
    const names = Array.from({ length: width }, (_, column) =>
      hasHeader ? textOf(this.cell(-1, column)).trim() : '',
    );
    this.header = hasHeader
      ? withUpperRow(names, sheet.rows[headerIndex - 1] ?? [], sheet.rows[headerIndex] ?? [])
      : names;
  }

  get #firstRowIndex(): number {
    return this.headerIndex + Number(this.hasHeader);
  }

  /** Whatever stands above the header. */
  get titleRows(): Cell[][] {
    return this.sheet.rows.slice(0, this.headerIndex);
  }

  /** A cell that is merged over several rows belongs to each of them, and a ditto mark stands for the cell above. */
  cell(row: number, column: number): Cell {
    const index = this.#firstRowIndex + row;
    const own = this.#own(index, column);
    if (isDitto(own)) return this.#repeatedCells(column)[row] ?? own;
    return own === '' ? (this.#mergedCells(column).get(index) ?? '') : own;
  }

  /** Whether the row holds only a cell that is merged across its first columns, as the title of a group of rows is. */
  isBanner(row: number): boolean {
    this.#banners ??= this.#findBanners();
    return this.#banners.has(this.#firstRowIndex + row);
  }

  /** The column's name or, where it has none, its letter. */
  nameOf(column: number): string {
    return this.header[column] || lettersOf(column);
  }

  /** The row's number in a spreadsheet program. */
  numberOf(row: number): number {
    return this.#firstRowIndex + row + 1;
  }

  /** A copy in which these columns are filled. One that the header lacks is added after the last. */
  withColumns(names: readonly string[], cellsOf: (row: number) => readonly Cell[]): Table {
    let width = this.header.length;
    const columns = names.map((name) => (this.header.includes(name) ? this.header.indexOf(name) : width++));
    const fill = (row: readonly Cell[], cells: readonly Cell[]): Cell[] => {
      const filled = Array.from({ length: width }, (_, column) => row[column] ?? '');
      for (const [index, column] of columns.entries()) filled[column] = cells[index] ?? '';
      return filled;
    };
    const { rows: all, merges } = this.sheet;
    const header = this.hasHeader ? all[this.headerIndex] : undefined;
    const rows = this.titleRows.concat(
      [fill(header ?? [], names)],
      this.rows.map((row, index) => fill(row, cellsOf(index))),
      all.slice(this.#firstRowIndex + this.rows.length),
    );
    const shift = Number(!this.hasHeader);
    const moved = merges
      ?.map((range) => (range.top < this.headerIndex ? range : shifted(range, shift)))
      .filter(
        ({ bottom, left, right }) =>
          bottom < this.headerIndex || !columns.some((at) => left <= at && at <= right),
      );
    const sheet = { ...this.sheet, rows, merges: moved };
    const sheets = this.workbook.sheets.map((other) => (other === this.sheet ? sheet : other));
    return new Table({ ...this.workbook, sheets }, sheet, this.headerIndex);
  }

  #own(index: number, column: number): Cell {
    return this.sheet.rows[index]?.[column] ?? '';
  }

  #findBanners(): Set<number> {
    const named = [...this.header.keys()].filter((column) => this.header[column]);
    const [first = 0, second] = named;
    const across = (this.sheet.merges ?? []).filter(
      ({ top, left, right }) =>
        second !== undefined &&
        left <= first &&
        right >= second &&
        filledCount(this.sheet.rows[top] ?? []) === 1,
    );
    return new Set(across.map(({ top }) => top));
  }

  #repeatedCells(column: number): Cell[] {
    let above: Cell = '';
    const cells =
      this.#repeated.get(column) ??
      this.rows.map(({ [column]: cell = '' }) => (above = isDitto(cell) && above !== '' ? above : cell));
    this.#repeated.set(column, cells);
    return cells;
  }

  #mergedCells(column: number): Map<number, Cell> {
    let cells = this.#mergedDown.get(column);
    if (cells) return cells;
    cells = new Map();
    this.#mergedDown.set(column, cells);
    const ranges = this.sheet.merges?.filter(({ left }) => left === column) ?? [];
    let next = 0;
    for (const { top, bottom } of ranges.sort((a, b) => a.top - b.top)) {
      const end = Math.min(bottom, this.sheet.rows.length);
      for (next = Math.max(next, top); next <= end; next++) cells.set(next, this.#own(top, column));
    }
    return cells;
  }
}

function shifted(range: Range, rows: number): Range {
  return { ...range, top: range.top + rows, bottom: range.bottom + rows };
}
