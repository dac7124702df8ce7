// A quote at the start of a cell runs on to the next quote, and takes in every cell and row on its way.
import type { Layout } from './separator.ts';

const LINE_END = /\r\n|\n|\r/;

/** Gives the function that tells, for each record of `text` in turn, whether a stray quote has merged cells in it. */
export function strayQuoteFinder(text: string, layout: Layout): (record: string[]) => boolean {
  const { separator, width = 1 } = layout;
  let offset = 0;
  /** The parser leaves the opening quote in a cell that was not closed as it should be. */
  const isBadlyClosed = (cell: string): boolean => {
    if (!cell.startsWith('"')) return false;
    offset = text.indexOf(`"${cell.replaceAll('"', '""')}"`, offset);
    return offset < 0;
  };
  return (record) => {
    const runOn = record.filter(
      (cell) => LINE_END.test(cell) || (record.length < width && cell.includes(separator)),
    );
    return runOn.length > 0 && (runOn.some(isBadlyClosed) || holdsSeveralRows(record, layout));
  };
}

/** Two stray quotes may pair up. Then each line of the record has the cells of a whole row. */
function holdsSeveralRows(record: string[], { separator, isSpaced, width = 1 }: Layout): boolean {
  // In running text a space follows each comma.
  const cellsIn = (line: string): number =>
    line.split(separator).filter((cell, index) => isSpaced || index === 0 || !cell.startsWith(' ')).length;
  const lines = record.join(separator).split(LINE_END);
  return width > 1 && lines.filter((line) => cellsIn(line) >= width && /\p{L}{2}/u.test(line)).length > 1;
}
