import type { Readable } from 'node:stream';
import type { Gauge } from '../limits.ts';

/** The start of a row, with its number, or the end of a cell that has a value. */
const ROW_OR_VALUE = /<row r="(\d+)"|[^>]<\/(?:v|t><\/is)><\/c>/g;

/**
 * Refuses a sheet with too many rows or cells in a fraction of the time that parsing it takes. It may count too few,
 * which the parser then notices.
 */
export async function skim(sheet: Readable, gauge: Gauge): Promise<void> {
  let row = 0;
  let cells = 0;
  for await (const piece of sheet.setEncoding('latin1')) {
    for (const [, number] of piece.matchAll(ROW_OR_VALUE)) {
      if (number) row = Number(number);
      else {
        gauge.check('rows', row);
        gauge.check('cells', ++cells);
      }
    }
  }
}
