import { type Table, textOf } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { AddressColumn } from '../columns/address-columns.ts';
import { describeColumn, hasValues, listColumns, namedColumn } from '../columns/find.ts';
import { anyOf, wordsOf } from '../columns/headings.ts';
import type { CommandContext } from '../command.ts';

const FIELDS = ['stay', 'earliest', 'latest', 'window', 'load'] as const;

export type OrderField = (typeof FIELDS)[number];

export interface OrderColumns {
  /** What the user calls each order. It is only shown. */
  id: number | undefined;
  fields: Map<OrderField, number>;
}

const ID = /^(#|id|no?|номер|((no?|номер|id) )?заказа?( no)?|order( (id|no|number))?)$/;

const TIME =
  'время|времени|окн[оа]|интервала?|доставк[аи]|доставить|прибытия|(раз|вы)грузки|приема|приемки|работы|time|window|tw|delivery|deliver|arrival|slot';
const endOfWindow = (words: string): RegExp => new RegExp(`^((${TIME}) )*(${words})( (${TIME}))*$`);

/** `Место разгрузки` and `Окно разгрузки` say where and when, not for how long. */
const NO_LENGTH = anyOf(
  'адрес|место|пункт|город|точка|дата|тип|вид|способ|окн[оа]|интервал|начало|конец|окончание|до|по|address|place|date|type|window|start|end',
);
/** When a customer is open is the window only where no column names one. */
const OPENING_HOURS = /^((время|часы|режим|график) (работы|приемки)|(opening|working|business) hours)$/;
const DAY = /^(дата( (доставки|(раз|вы)грузки))?|(delivery )?date)$/;

/** A heading belongs to the first field whose name it fits, so that `Время разгрузки` is no window. */
const NAMES: Record<OrderField, RegExp> = {
  stay: anyOf(
    '(раз|вы)грузк[аиу]|стоянк[аи]|простоя|обслуживани[ея]|на (точке|адресе|месте)|длительность|продолжительность|^мин(ут|уты)?$|' +
      'stay|service (time|min(ute)?s?|duration)|^service$|stop (time|min(ute)?s?)|time (at|on) (stop|site)|duration|unload(ing)?|dwell|^min(ute)?s$',
  ),
  earliest: endOfWindow('с|c|от|начало|не ран(ьше|ее)|from|start|earliest|ready(?= time)|not before|after'),
  latest: endOfWindow(
    'до|по|конец|окончание|не поз(же|днее)|to|end|until|latest|not after|before|by|deadline|due(?= time)',
  ),
  window:
    /окно|интервал|(период|слот) доставки|window|(^| )slot|^((желаемое|удобное|часы|дата( и)?(?= время доставки)|preferred|delivery|arrival) )?(время|time|часы|hours)( (доставки|прибытия|приема))?$/,
  load: anyOf('вес|масса|груз|загрузка|объем|^кг$|load|weight|volume|demand|^kg$'),
};

function fieldOf(heading: string): OrderField | undefined {
  const spellings = [wordsOf(heading.replace(/[(,].*/s, '')), wordsOf(heading)];
  const fitting = FIELDS.filter((field) => spellings.some((words) => NAMES[field].test(words)));
  return fitting.find((field) => field !== 'stay' || !NO_LENGTH.test(spellings[0] ?? ''));
}

/** The columns that say when to come, how long to stay and how much to carry. Loads matter only with a capacity. */
export function orderColumns(
  table: Table,
  address: readonly AddressColumn[],
  flags: CommandContext['flags'],
): OrderColumns {
  const fields = table.header.map((name, column) =>
    name.startsWith('dgis_') || address.some((part) => part.column === column) ? undefined : fieldOf(name),
  );
  const columns: OrderColumns['fields'] = new Map();
  for (const field of FIELDS) {
    const flag = `${field}-column`;
    const [named] = flags[flag] ?? [];
    if (named === '' || (field === 'load' && !flags.capacity)) continue;
    const found = [...fields.keys()].filter((column) => fields[column] === field && hasValues(table, column));
    if (named === undefined && found.length > 1) {
      const names = found.map((column) => describeColumn(table, column)).join(' or ');
      throw new StartupError(`The ${field} could be in ${names}. Name it with --${flag}.`);
    }
    const column = named === undefined ? found[0] : namedColumn(table, `--${flag}`, named);
    if (column !== undefined) columns.set(field, column);
  }
  const hours = table.header.findIndex((name) => OPENING_HOURS.test(wordsOf(name)));
  if (hours >= 0 && !hasWindows(columns) && !flags['window-column']) columns.set('window', hours);
  if (flags.capacity && !columns.has('load'))
    throw new StartupError(
      `--capacity needs the orders' loads. Name their column with --load-column. ${listColumns(table)}`,
    );
  const id = table.header.findIndex((name) => ID.test(wordsOf(name) || name));
  return { id: id < 0 ? undefined : id, fields: columns };
}

const hasWindows = (fields: OrderColumns['fields']): boolean =>
  fields.has('window') || fields.has('earliest') || fields.has('latest');

/** Says which columns were taken, so that one which was missed is noticed. */
export function describeOrderColumns(table: Table, { fields }: OrderColumns): string {
  const taken = [...fields].map(([field, column]) => `${field} in ${describeColumn(table, column)}`);
  return [
    ...(taken.length > 0 ? [`Took ${taken.join(', ')}.`] : []),
    ...(hasWindows(fields) ? [] : ['Found no delivery windows. If there are some, add --window-column.']),
  ].join(' ');
}

/** A plan is for one day, which a column of dates does not choose. */
export function describeDays(table: Table, rows: readonly number[]): string[] {
  const column = table.header.findIndex((name) => DAY.test(wordsOf(name)));
  const days = new Set(rows.flatMap((row) => textOf(table.cell(row, column)).trim() || []));
  if (days.size === 0) return [];
  const name = describeColumn(table, column);
  return [
    days.size > 1
      ? `Warning: ${name} holds ${days.size} different dates, but all orders are planned for one day. Split the sheet by day.`
      : `${name} is not read: --departure-time chooses the day.`,
  ];
}
