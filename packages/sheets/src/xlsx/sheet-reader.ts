import { getFormatFromId, parseDate, parseTime } from 'numfmt';
import { type Cell, hasCalendarDate } from '../cell.ts';
import { type Gauge, LIMITS } from '../limits.ts';
import type { Range } from '../workbook.ts';
import { columnOf } from '../workbook.ts';
import type { Attributes, XmlListener } from './archive.ts';
import { fromXmlText, StringReader } from './strings.ts';

/** What the cells of every sheet refer to. */
export interface Shared {
  strings: string[];
  formats: (string | undefined)[];
  /** Old Mac workbooks count their days from 1904. */
  countsFrom1904: boolean;
}

const DAYS_FROM_1900_TO_1904 = 1462;

/** Builds a sheet from the tags of its part. A formula gives the value that was saved with it. */
export class SheetReader implements XmlListener {
  readonly rows: Cell[][] = [];
  readonly merges: Range[] = [];
  readonly widths = new Map<number, number>();
  readonly hiddenRows = new Set<number>();
  readonly #thin: ((row: Cell[]) => Cell[]) | undefined;
  readonly #inline = new StringReader();
  #row: Cell[] = [];
  #rowNumber = 0;
  #isHidden = false;
  #column = -1;
  #cell: Attributes = {};
  #value = '';
  #formula = '';

  constructor(
    private readonly shared: Shared,
    private readonly gauge: Gauge,
  ) {
    this.#thin = gauge.thinner?.();
  }

  open(name: string, attributes: Attributes): void {
    if (name === 'c') {
      this.#column = attributes.r ? columnOf(attributes.r) : this.#column + 1;
      [this.#cell, this.#value, this.#formula] = [attributes, '', ''];
    } else if (name === 'row') {
      this.#rowNumber = Number(attributes.r) || this.#rowNumber + 1;
      [this.#row, this.#column] = [[], -1];
      this.#isHidden = ['1', 'true'].includes(attributes.hidden ?? '');
    } else if (name === 'mergeCell') this.#addMerge(attributes.ref ?? '');
    else if (name === 'col') this.#addWidths(attributes);
    else this.#inline.open(name);
  }

  close(name: string, text: string): void {
    if (name === 'v') this.#value = text;
    else if (name === 'f') this.#formula = text;
    else if (name === 'c') this.#addCell(this.#readCell());
    else if (name === 'row') this.#addRow();
    else this.#inline.close(name, text);
  }

  /** Empty cells and rows are left out, since a style alone can stretch a sheet to its last row. */
  #addCell(cell: Cell): void {
    if (cell === '') return;
    this.gauge.check('columns', this.#column + 1);
    while (this.#row.length < this.#column) this.#row.push('');
    this.#row[this.#column] = cell;
  }

  #addRow(): void {
    if (this.#row.length === 0) return;
    this.gauge.addRow(this.#rowNumber, this.#row);
    while (this.rows.length < this.#rowNumber - 1) this.rows.push([]);
    this.rows[this.#rowNumber - 1] = this.#thin?.(this.#row) ?? this.#row;
    if (this.#isHidden) this.hiddenRows.add(this.#rowNumber);
  }

  #readCell(): Cell {
    const { t: type = 'n', s: style = '0' } = this.#cell;
    const value = this.#value;
    if (type === 'inlineStr') return this.#inline.take();
    // A program other than Excel may save a formula without working it out.
    if (value === '') return this.#formula && type !== 'str' ? `=${this.#formula}` : '';
    if (type === 's') return this.#sharedString(value);
    if (type === 'b') return value === '1' || value === 'true';
    if (type === 'd') return isoDateCell(value);
    if (type !== 'n' || !Number.isFinite(Number(value))) return fromXmlText(value);
    const format = this.shared.formats[Number(style)];
    const isShifted = this.shared.countsFrom1904 && format !== undefined && hasCalendarDate(format);
    return { digits: isShifted ? String(Number(value) + DAYS_FROM_1900_TO_1904) : value.trim(), format };
  }

  #sharedString(index: string): string {
    const text = this.shared.strings[Number(index)];
    if (text === undefined) throw new Error(`the text of a cell in row ${this.#rowNumber} is missing`);
    return text;
  }

  #addMerge(reference: string): void {
    const [, first = '', top, last = '', bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(reference) ?? [];
    if (!first) return;
    const range = {
      top: Number(top) - 1,
      left: columnOf(first),
      bottom: Number(bottom) - 1,
      right: columnOf(last),
    };
    this.gauge.check('cells', this.merges.push(range));
  }

  #addWidths({ min, max, width }: Attributes): void {
    if (!(Number(width) > 0 && Number(min) >= 1)) return;
    const last = Math.min(Number(max), LIMITS.columns);
    for (let number = Number(min); number <= last; number++) this.widths.set(number - 1, Number(width));
  }
}

/** Strict Open XML stores a date as ISO 8601 text. */
function isoDateCell(text: string): Cell {
  const plain = text
    .replace('T', ' ')
    .replace(/(\.\d+)?Z?$/, '')
    .replace(/^1899-12-3\d /, '');
  const parsed = parseDate(plain) ?? parseTime(plain);
  return parsed ? { digits: String(parsed.value), format: getFormatFromId(parsed.formatId ?? 0) } : text;
}
