import { isDate, type Table } from '@mcp-2gis/sheets';
import type { Closed } from '../cells/words.ts';
import { describeColumn, quoted, textAt } from '../columns/find.ts';
import type { RowFinding } from '../output/columns.ts';

/** Why a row never reaches the planner. A plan that ignored a bad cell might break the promise in it. */
export class LeftOut extends Error {
  constructor(
    readonly kind: Closed | 'otherDay' | 'hidden' | 'unreadable',
    why: string,
    /** The cell that is the cause, with its column's name. */
    readonly source?: { column?: string; cell: string },
  ) {
    super(`Not planned: ${why}`);
  }

  /** Whether the user has to mend something. */
  get isFault(): boolean {
    return this.kind === 'unreadable';
  }

  get finding(): RowFinding {
    return { status: this.isFault ? 'check' : 'skipped', note: this.message };
  }
}

export function unreadable(table: Table, row: number, column: number, advice: string): LeftOut {
  const hint = isDate(table.cell(row, column)) ? 'Excel may have turned it into a date. ' : '';
  const cell = `${quoted(textAt(table, row, column))} in ${describeColumn(table, column)}`;
  return new LeftOut('unreadable', `${cell} cannot be read. ${hint}${advice}`, {
    column: table.nameOf(column),
    cell: textAt(table, row, column),
  });
}
