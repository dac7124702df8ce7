// The role that one column seems to have, by its heading and its cells.
import type { Table } from '@mcp-2gis/sheets';
import { readLeadingDate, readWindows } from '@mcp-2gis/time';
import { amountsIn, unitOfCell } from '../../cells/amount.ts';
import { asLocal, dayReader, isPlainDate } from '../../cells/day.ts';
import { minutesReader } from '../../cells/duration.ts';
import { isDegrees, isExactPoint, readPoint } from '../../cells/point.ts';
import { isKnownSkill, readPlainStatus, readYesOrNo } from '../../cells/words.ts';
import { mostCells, sampleOf, textsOf } from '../../columns/find.ts';
import {
  anyOf,
  isOfThePast,
  isRemark,
  ORDER_ROLES,
  type OrderRole,
  rolesOf,
  wordsOf,
} from '../../columns/roles.ts';

type Test = (table: Table, column: number) => boolean;

const most =
  (test: (text: string) => unknown): Test =>
  (table, column) =>
    mostCells(table, column, test);
export const dateIn = (text: string) => readLeadingDate(asLocal(text), Date.now());
const hoursOf = (text: string): string => dateIn(text)?.rest ?? text;
export const isWindow = (text: string): boolean => readWindows(hoursOf(text), 'Mon') !== undefined;
const RANGE = /\d[\d:.]* ?(?:\p{Pd}|до|по|to) ?\d/iu;
export const isRange = (text: string): boolean => RANGE.test(hoursOf(text)) && isWindow(text);
/** A size or an age may be `10-12` too. */
const isPlainRange = (text: string): boolean => isRange(text) && /:\d\d|\p{L}/u.test(text);
/** Times alone could be anything that happened. */
const holdsWindows: Test = (table, column) =>
  !isRemark(table.nameOf(column)) &&
  sampleOf(table, column).some(isPlainRange) &&
  mostCells(table, column, (text) => isWindow(text) && !/^[\d:.]+$/.test(text));
const isAmount: Test = (table, column) => mostCells(table, column, amountsIn(table, column).read);
const isDuration: Test = (table, column) =>
  mostCells(table, column, minutesReader(table.nameOf(column), sampleOf(table, column)));
const isDay: Test = (table, column) =>
  mostCells(table, column, dayReader(sampleOf(table, column), Date.now(), Date.now()));
/** A time to the second is when a record was made, unless the heading says otherwise. */
export const holdsStamps: Test = (table, column) =>
  !/достав|отгруз|план|deliver|ship|scheduled/i.test(table.nameOf(column)) &&
  mostCells(table, column, (text) => /\d{4}.* \d\d?:\d\d:(?!00)\d\d/.test(text));
/** `Доставить до` may hold a day, and `Open` a yes. */
const holdsEnds: Test = (table, column) =>
  sampleOf(table, column).some((text) => /\p{N}/u.test(text) || isWindow(text)) &&
  !mostCells(table, column, (text) => isPlainDate(text) && !hoursOf(text));
const hasDecimals: Test = (table, column) =>
  mostCells(table, column, isDegrees) &&
  (table.nameOf(column).length > 4 || sampleOf(table, column).some((text) => /[.,]\d/.test(text)));

/** What the cells must be like under a heading that names the role. */
const FITS: Partial<Record<OrderRole, Test>> = {
  lat: hasDecimals,
  lon: hasDecimals,
  point: most((text) => readPoint([text])),
  earliest: holdsEnds,
  latest: holdsEnds,
  collected: most((text) => readYesOrNo(text) !== undefined),
  delivered: most((text) => isPlainDate(text) || readYesOrNo(text) !== undefined),
  pickupStay: isDuration,
  pickupWindow: most(isWindow),
  stay: isDuration,
  // Single times under `Время разгрузки` could be minutes and seconds.
  window: (table, column) =>
    mostCells(
      table,
      column,
      rolesOf(ORDER_ROLES, table.nameOf(column)).includes('stay') ? isRange : isWindow,
    ),
  date: (table, column) => isDay(table, column) && !holdsStamps(table, column),
  volume: isAmount,
  pieces: isAmount,
  quantity: isAmount,
};
/** A column that only its heading gives one of these roles keeps it, since its bad cells must not pass unread. */
const BY_HEADING_ALONE: OrderRole[] = ['stay', 'window', 'pickupWindow'];
/** Cells that tell the role under any heading. */
const SIGNS: [OrderRole, Test][] = [
  ['point', most((text) => isExactPoint(readPoint([text]) ?? {}))],
  ['window', holdsWindows],
  [
    'date',
    (table, column) =>
      !isOfThePast(table.nameOf(column)) &&
      !holdsStamps(table, column) &&
      mostCells(table, column, isPlainDate),
  ],
  ['load', most((text) => unitOfCell(text)?.measure === 'weight')],
  ['volume', most((text) => unitOfCell(text)?.name === 'm³')],
  ['order', most((text) => /^#\d+$|^(заказ|реализация) .*\d от \d/i.test(text))],
  [
    'needs',
    (table, column) =>
      isKnownSkill(table.nameOf(column)) &&
      mostCells(table, column, (text) => readYesOrNo(text) !== undefined),
  ],
];
const ACTUAL = anyOf('факт\\S*|actual');

/** `evidence` is 2 for the heading and the cells, 1 for the heading alone and 0 for the cells alone. */
export function roleOf(table: Table, column: number): { role: OrderRole; evidence: number } | undefined {
  // When the order did arrive is no window.
  const isActual = ACTUAL.test(wordsOf(table.nameOf(column)));
  const named = rolesOf(ORDER_ROLES, table.nameOf(column)).filter(
    (role) => table.header[column] && !(isActual && role === 'window'),
  );
  const fitting = named.find((each) => FITS[each]?.(table, column) ?? true);
  if (fitting) return { role: fitting, evidence: 2 };
  const isAnswer = mostCells(table, column, (text) => /\p{L}/u.test(text) && readYesOrNo(text) !== undefined);
  const byHeading = named.find((each) => BY_HEADING_ALONE.includes(each) && !isAnswer);
  if (byHeading) return { role: byHeading, evidence: 1 };
  const [sign] = SIGNS.find(([, test]) => test(table, column)) ?? [];
  return sign && { role: sign, evidence: 0 };
}

/** A column with no known heading, such as `Этап`, that holds a few words of which one cancels an order. */
export function holdsOnlyStatuses(table: Table, column: number, found: { column: number }[]): boolean {
  if (found.some((each) => each.column === column) || /оплат|платеж|pay/i.test(table.nameOf(column)))
    return false;
  return [...new Set(textsOf(table, column))].some((text) => readPlainStatus(text));
}
