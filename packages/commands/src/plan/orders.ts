import { type Cell, isBlank, isDate, type Table, textOf } from '@mcp-2gis/sheets';
import type { Finding } from '@mcp-2gis/tools/tables';
import { describeColumn, quoted } from '../columns/find.ts';
import type { Input } from '../input.ts';
import { readLoad } from './load.ts';
import type { OrderColumns, OrderField } from './order-columns.ts';
import { readStay } from './stay.ts';
import { endsBeforeItStarts, readWindow, readWindowEnd, type Window } from './times.ts';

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
const EXAMPLES: Record<OrderField, string> = {
  window: '10:00-12:00',
  earliest: '10:00',
  latest: '12:00',
  stay: '15 or 0:15',
  load: '12 or 12.5',
};

type Reader = (cell: Cell, heading: string, table: Table) => Partial<Stop> | undefined;

const READERS: Record<OrderField, Reader> = {
  window: (cell) => readWindow(textOf(cell)),
  earliest: (cell) => readWindowEnd(textOf(cell), 'earliest'),
  latest: (cell) => readWindowEnd(textOf(cell), 'latest'),
  stay(cell, heading) {
    const minutes = readStay(textOf(cell), heading);
    return minutes === undefined ? undefined : { stay_minutes: minutes };
  },
  load(cell, heading, { workbook }) {
    const load = readLoad(cell, heading, workbook.dialect?.decimalMark);
    return load === undefined ? undefined : { load };
  },
};

export function readOrders({ table, addresses }: Input, columns: OrderColumns): Orders {
  const result: Orders = { orders: [], setAside: new Map() };
  for (const [row, address] of addresses.entries()) {
    const read = typeof address === 'string' ? readStop(table, row, address, columns) : address;
    if ('status' in read) result.setAside.set(row, read);
    else result.orders.push({ row, stop: read });
  }
  return result;
}

/** An order with a cell that cannot be read is set aside, since a plan that ignored the cell might break its promise. */
function readStop(table: Table, row: number, place: string, { id, fields }: OrderColumns): Stop | Finding {
  const name = id === undefined ? '' : textOf(table.cell(row, id)).trim().slice(0, MAX_ID_LENGTH);
  const stop: Stop = { place, id: name || `row ${table.numberOf(row)}` };
  for (const [field, column] of fields) {
    const cell = table.cell(row, column);
    if (isBlank(cell) || /^\s*\p{Pd}+\s*$/u.test(textOf(cell))) continue;
    const read = READERS[field](cell, table.nameOf(column), table);
    if (!read) {
      const cause = isDate(cell) ? ' Excel may have turned it into a date.' : '';
      const where = `${quoted(textOf(cell))} in ${describeColumn(table, column)}`;
      return notPlanned(`${where} cannot be read.${cause} Write it as ${EXAMPLES[field]}.`);
    }
    Object.assign(stop, Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined)));
  }
  return endsBeforeItStarts(stop)
    ? notPlanned(`its window ends at ${stop.latest}, before it starts at ${stop.earliest}.`)
    : stop;
}

const notPlanned = (why: string): Finding => ({ status: 'check', note: `Not planned: ${why}` });
