// What the sheet says of an order, as its driver reads it.
import { type DecimalMark, type Table, textOf, undefused } from '@mcp-2gis/sheets';
import { ownColumns } from '../columns/find.ts';
import { anyOf, ORDER_ROLES, type OrderRole, wordsOf } from '../columns/roles.ts';
import type { OrderColumns } from '../plan/columns/index.ts';

export interface Field {
  /** Empty for a column with no heading. */
  name: string;
  text: string;
  /** Whether it says when to be there. */
  isTime: boolean;
  isPhone: boolean;
}

export interface OrderCells {
  fields: Field[];
  /** Of an order of several rows, what each has for itself. */
  lines: Field[][];
}

const PHONE = anyOf(
  'тел|телефон\\S*|моб\\S*|сот(овый)?|контакт\\S*|\\S*phone|tel|mobile|contact|whats ?app|(ال)?(هاتف|جوال)',
);
/** Two lines with the same sum are twice that sum. */
const MONEY = anyOf(
  'цена|стоимость|сумма|оплате|price|cost|amount|sum|total|cod|баға\\S*|сома\\S*|(ال)?(سعر|مبلغ)',
);
const DOOR = anyOf(
  'кв|квартира|офис|подъезд|этаж|домофон|apt|apartment|flat|suite|floor|entrance|пәтер|қабат|(ال)?(شقة|طابق)',
);
const OF_A_LINE: OrderRole[] = ['goods', 'quantity', 'pieces', 'load', 'volume'];
const TIMES: OrderRole[] = ['window', 'earliest', 'latest', 'hours'];

export class SheetCells {
  readonly #columns: number[];
  readonly #phones: Set<number>;
  readonly #ofLines: Set<number>;

  constructor(
    private readonly table: Table,
    private readonly taken: OrderColumns['taken'],
    private readonly decimalMark: DecimalMark,
  ) {
    const points = this.#of(['lat', 'lon', 'point']);
    const all = ownColumns(table).filter((column) => !points.includes(column));
    const named = (pattern: RegExp): number[] =>
      all.filter((column) => pattern.test(wordsOf(table.nameOf(column))));
    this.#phones = new Set(named(PHONE));
    // What a driver needs at the door comes first.
    this.#columns = [...new Set([...named(DOOR), ...this.#phones, ...all])];
    // By their headings too, since a driver counts what the plan did not.
    const counted = OF_A_LINE.flatMap((role) => named(ORDER_ROLES[role].name));
    this.#ofLines = new Set([...this.#of(OF_A_LINE), ...counted, ...named(MONEY)]);
  }

  textAt(row: number, column: number): string {
    return undefused(textOf(this.table.cell(row, column), this.decimalMark)).trim();
  }

  /** Every filled cell, but for those that `isShown` elsewhere. */
  of(
    rows: readonly number[],
    isPickup: boolean,
    isShown: (column: number, text: string) => boolean,
  ): OrderCells {
    const times = this.#of(isPickup ? ['pickupWindow'] : TIMES);
    const cells: OrderCells = { fields: [], lines: rows.map(() => []) };
    for (const column of this.#columns) {
      const field = (text: string): Field => ({
        // From a header of two rows, `с (Время)` reads better as `Время с`.
        name: (this.table.header[column] ?? '').replace(/^(\p{Ll}+) \((\p{Lu}.*)\)$/u, '$2 $1'),
        text,
        isTime: times.includes(column),
        isPhone: this.#phones.has(column),
      });
      // A cell that is merged over an order's lines counts once.
      const texts = rows.map((row, line) =>
        line > 0 && !this.table.rows[row]?.[column] ? '' : this.textAt(row, column),
      );
      const filled = texts.filter((text) => text && !isShown(column, text));
      const [first] = filled;
      if (first === undefined) continue;
      const isOfLines =
        filled.some((text) => text !== first) || (filled.length > 1 && this.#ofLines.has(column));
      if (!isOfLines && (filled.length === rows.length || texts[0] === first))
        cells.fields.push(field(first));
      else for (const [line, text] of texts.entries()) if (text) cells.lines[line]?.push(field(text));
    }
    return {
      fields: cells.fields.sort((a, b) => Number(b.isTime) - Number(a.isTime)),
      lines: cells.lines.filter((line) => line.length > 0),
    };
  }

  #of(roles: OrderRole[]): number[] {
    return roles.flatMap((role) => this.taken.get(role) ?? []);
  }
}
