import type { Finding } from '@mcp-2gis/client/tables';
import { type Cell, isDate, type Table, textOf } from '@mcp-2gis/sheets';
import {
  endsBeforeItStarts,
  mayBeNightOrAfternoon,
  readWindow,
  readWindowEnd,
  type Window,
} from '@mcp-2gis/time';
import { describeColumn, quoted } from '../columns/find.ts';
import type { Input } from '../input.ts';
import { decimalMarkOf, readLoad } from './load.ts';
import type { OrderColumns, OrderField } from './order-columns.ts';
import { readStay } from './stay.ts';

/** One of the `stops` of `plan_trip`. */
interface Stop extends Window {
  place: string;
  id: string;
  stay_minutes?: number;
  load?: number;
}

export interface Order {
  row: number;
  stop: Stop;
}

export interface Orders {
  orders: Order[];
  /** By row, why the other rows cannot be planned. */
  setAside: Map<number, Finding>;
}

const MAX_ID_LENGTH = 64;
const NOT_GIVEN = /^([\p{Pd}:\s]*|нет|н\/д|n\/a|none|null)$/iu;
const EXAMPLES: Record<OrderField, string> = {
  window: '10:00-12:00',
  earliest: '10:00',
  latest: '12:00',
  stay: '15 or 0:15',
  load: '12 or 12.5',
};

/** Undefined for a cell that cannot be read. */
type Reader = (cell: Cell) => Partial<Stop> | undefined;

interface Field {
  name: OrderField;
  column: number;
  read: Reader;
}

function readerOf(table: Table, name: OrderField, column: number): Reader {
  const heading = table.nameOf(column);
  if (name === 'window') return (cell) => readWindow(textOf(cell));
  if (name === 'earliest' || name === 'latest') return (cell) => readWindowEnd(textOf(cell), name);
  if (name === 'stay') return (cell) => asField('stay_minutes', readStay(textOf(cell), heading));
  const cells = table.rows.map((row) => row[column] ?? '');
  const decimalMark = decimalMarkOf(cells, table.workbook.dialect?.decimalMark);
  return (cell) => asField('load', readLoad(cell, heading, decimalMark));
}

const asField = (key: 'stay_minutes' | 'load', value: number | undefined): Partial<Stop> | undefined =>
  value === undefined ? undefined : { [key]: value };

export function readOrders({ table, addresses }: Input, { id, fields: columns }: OrderColumns): Orders {
  const fields = [...columns].map(([name, column]) => ({
    name,
    column,
    read: readerOf(table, name, column),
  }));
  const result: Orders = { orders: [], setAside: new Map() };
  for (const [row, place] of addresses.entries()) {
    const name = id === undefined ? '' : textOf(table.cell(row, id)).trim().slice(0, MAX_ID_LENGTH);
    const read =
      typeof place === 'string'
        ? withFields({ place, id: name || `row ${table.numberOf(row)}` }, table, row, fields)
        : place;
    if ('status' in read) result.setAside.set(row, read);
    else result.orders.push({ row, stop: read });
  }
  return result;
}

/** An order with a cell that cannot be read is set aside, since a plan that ignored the cell might break its promise. */
function withFields(bare: Stop, table: Table, row: number, fields: Field[]): Stop | Finding {
  const stop = { ...bare };
  for (const { name, column, read: readCell } of fields) {
    const cell = table.cell(row, column);
    if (NOT_GIVEN.test(textOf(cell).trim())) continue;
    const read = readCell(cell);
    if (!read) {
      const where = `${quoted(textOf(cell))} in ${describeColumn(table, column)}`;
      return notPlanned(`${where} cannot be read. ${adviceOn(cell, name)}`);
    }
    Object.assign(stop, Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined)));
  }
  return endsBeforeItStarts(stop)
    ? notPlanned(`its window ends at ${stop.latest}, before it starts at ${stop.earliest}.`)
    : stop;
}

function adviceOn(cell: Cell, name: OrderField): string {
  const isTime = name !== 'stay' && name !== 'load';
  if (isTime && mayBeNightOrAfternoon(textOf(cell)))
    return 'It could be the night or the afternoon. Write the hours in full, as 02:00 or 14:00.';
  return `${isDate(cell) ? 'Excel may have turned it into a date. ' : ''}Write it as ${EXAMPLES[name]}.`;
}

const notPlanned = (why: string): Finding => ({ status: 'check', note: `Not planned: ${why}` });
