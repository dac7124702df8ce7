import type { Cell, DecimalMark } from './cell.ts';

/** Rows and columns count from 0, and both ends are included. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Sheet {
  name: string;
  /** Rows may differ in length. */
  rows: Cell[][];
  isHidden?: boolean;
  /** The numbers, from 1, of the rows that a filter or the user has hidden. */
  hiddenRows?: Set<number>;
  merges?: Range[];
  /** In characters, by column. */
  widths?: Map<number, number>;
}

/** How a text file is written, so that it opens where the one that we read did. */
export interface Dialect {
  separator: string;
  decimalMark: DecimalMark;
  lineEnd: string;
  encoding: 'utf8' | 'utf16le';
  hasBom: boolean;
  /** Whether a first line such as `sep=;` names the separator. */
  hasSeparatorLine: boolean;
}

/** A file of any format. A text file has one sheet. */
export interface Workbook {
  sheets: Sheet[];
  /** Whether a spreadsheet program saved it, so that it may hold colours, comments or formulas that we do not read. */
  mayHoldMore?: boolean;
  /** The rest is only for a text file. */
  dialect?: Dialect;
  encodingRead?: string;
}

const A = 'A'.charCodeAt(0);

/** 0 is A, and 26 is AA. */
export function lettersOf(column: number): string {
  const last = String.fromCharCode(A + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** The column of a reference such as `AB12`, from 0. */
export function columnOf(reference: string): number {
  let number = 0;
  for (const letter of reference.toUpperCase()) {
    if (letter < 'A' || letter > 'Z') break;
    number = number * 26 + letter.charCodeAt(0) - A + 1;
  }
  return number - 1;
}
