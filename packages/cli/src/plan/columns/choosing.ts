// Gives each role its columns: those that a flag names, or the likeliest of those that fit.
import type { Table } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import {
  describeColumn,
  hasValues,
  namedColumn,
  ownColumns,
  textsOf,
  weekdayColumns,
} from '../../columns/find.ts';
import {
  anyOf,
  CLOSING_ROLES,
  endOf,
  keysOf,
  ORDER_ROLES,
  type OrderRole,
  wordsOf,
} from '../../columns/roles.ts';
import type { Flags } from '../../command.ts';

import { roleOf } from './evidence.ts';

/** Of several columns with one role, one with these words is meant. */
const PREFERRED: Partial<Record<OrderRole, RegExp[]>> = {
  date: [
    anyOf('доставки|прибытия|delivery|deliver|жеткізу|التوصيل|التسليم'),
    anyOf('(от|раз|вы)грузки|рейса|маршрута|ship|shipping|dispatch|due|scheduled|الشحن'),
  ],
  load: [
    anyOf('общ\\S+|итого|всего|total'),
    anyOf('брутто|gross'),
    /^(вес|масса) заказа|^order weight/,
    /^(?!.* (нетто|net|ед|шт|unit|объемный)( |$))(?!объемный|net |unit )/,
  ],
  volume: [anyOf('общ\\S+|итого|всего|total')],
  lat: [anyOf('доставки|получателя|delivery|shipping|drop ?off')],
  lon: [anyOf('доставки|получателя|delivery|shipping|drop ?off')],
  order: [anyOf('заказа?|order|тапсырыс|الطلب'), /^/],
  window: [anyOf('окно|интервал|слот|window|slot'), anyOf('доставки|delivery')],
};
/** Every column of these roles counts. */
const SEVERAL: OrderRole[] = ['status', ...CLOSING_ROLES, 'needs', 'goods'];
/** They change no plan, so the first will do. */
const FIRST_WILL_DO: OrderRole[] = ['order', 'number', 'quantity'];

export const flagOf = (role: OrderRole): string =>
  `${role.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}-column`;

export const isOfDelivery = (table: Table, column: number): boolean =>
  PREFERRED.date?.some((words) => words.test(wordsOf(table.nameOf(column)))) ?? false;

export class Choosing {
  readonly taken = new Map<OrderRole, number[]>();
  /** A role that its flag has turned off has no columns. */
  readonly flagged = new Map<OrderRole, number[]>();
  readonly week: number[];
  /** The columns with values that nothing has spoken for. */
  readonly free: number[];
  readonly found: { column: number; role: OrderRole; evidence: number }[];

  constructor(
    readonly table: Table,
    flags: Flags,
    spokenFor: number[],
  ) {
    for (const role of keysOf(ORDER_ROLES)) {
      const names = flags[flagOf(role)]?.filter(Boolean);
      if (!names || role === 'vehicle') continue;
      this.flagged.set(
        role,
        names.map((name) => namedColumn(table, `--${flagOf(role)}`, name)),
      );
    }
    this.week = [...weekdayColumns(table).values()];
    const spoken = new Set(spokenFor.concat(this.week, ...this.flagged.values()));
    this.free = ownColumns(table).filter((column) => !spoken.has(column) && hasValues(table, column));
    this.found = this.free.flatMap((column) => {
      const role = roleOf(table, column);
      return role ? [{ column, ...role }] : [];
    });
  }

  /** Those with the best evidence. */
  columnsOf(role: OrderRole): number[] {
    const all = this.found.filter((each) => each.role === role);
    const best = SEVERAL.includes(role) ? 0 : Math.max(...all.map(({ evidence }) => evidence));
    return all.filter(({ evidence }) => evidence >= best).map(({ column }) => column);
  }

  /** False where the role is left with no column. */
  take(role: OrderRole, candidates: number[] = this.columnsOf(role)): boolean {
    const chosen = this.flagged.get(role) ?? choose(this.table, role, candidates);
    if (chosen.length > 0) this.taken.set(role, chosen);
    return chosen.length > 0;
  }

  takenFor(...roles: OrderRole[]): number[] {
    return roles.flatMap((role) => this.taken.get(role) ?? []);
  }
}

/** Asks where two columns would give different plans. */
function choose(table: Table, role: OrderRole, candidates: number[]): number[] {
  if (candidates.length < 2 || SEVERAL.includes(role)) return candidates;
  const wordsAt = (column: number): string => wordsOf(table.nameOf(column));
  // `Окно 1` and `Окно 2` are two chances.
  if (
    role === 'window' &&
    new Set(candidates.map((column) => wordsAt(column).replace(/ ?\d$/, ''))).size === 1
  )
    return candidates;
  if (
    role === 'pickupWindow' &&
    new Set(candidates.map((column) => endOf(table.nameOf(column)))).size === candidates.length
  )
    return candidates;
  const preferred = PREFERRED[role]?.map((words) =>
    candidates.filter((column) => words.test(wordsAt(column))),
  );
  const best = preferred?.find((columns) => columns.length > 0) ?? candidates;
  const differ = new Set(best.map((column) => textsOf(table, column).join('\n'))).size > 1;
  if (!differ || FIRST_WILL_DO.includes(role)) return best.slice(0, 1);
  const names = best.map((column) => describeColumn(table, column)).join(' or ');
  throw new StartupError(
    `The ${flagOf(role).replace('-column', '').replace('-', ' ')} could be in ${names}. Name it with --${flagOf(role)}, or take neither with --${flagOf(role)}=.`,
  );
}
