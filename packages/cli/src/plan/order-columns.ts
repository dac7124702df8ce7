// Which column of an order sheet is for what: by a flag, by its heading, or by its cells.
import type { Table } from '@mcp-2gis/sheets';
import { readLeadingDate, readWindows } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn, type Unit, unitOfCell } from '../cells/amount.ts';
import { asLocal, dayReader, isPlainDate } from '../cells/day.ts';
import { minutesReader } from '../cells/duration.ts';
import { isDegrees, isExactPoint, readPoint } from '../cells/point.ts';
import { isKnownSkill, readPlainStatus, readStatus, readYesOrNo } from '../cells/words.ts';
import { type AddressColumn, addressOfParty, namedAddress } from '../columns/address-columns.ts';
import {
  describeColumn,
  hasValues,
  listColumns,
  mostCells,
  namedColumn,
  ownColumns,
  sampleOf,
  textAt,
  textsOf,
  weekdayColumns,
} from '../columns/find.ts';
import { partyOf } from '../columns/headings.ts';
import {
  anyOf,
  CLOSING_ROLES,
  endOf,
  isOfThePast,
  isRemark,
  keysOf,
  ORDER_ROLES,
  type OrderRole,
  rolesOf,
  wordsOf,
} from '../columns/roles.ts';
import type { Flags } from '../command.ts';
import type { Input } from '../input.ts';
import type { Fleet } from './fleet.ts';

/** What the vehicles are limited by. A column that no limit needs is not read. */
interface Limits {
  hasCapacity: boolean;
  hasVolume: boolean;
  hasSkills: boolean;
  /** Of the capacity, where the fleet names its unit. */
  measure?: Unit['measure'];
  volumeMeasure?: Unit['measure'];
}

export interface OrderColumns {
  /** The columns that were taken. Most roles have one at most. */
  taken: Map<OrderRole, number[]>;
  pickup: AddressColumn[];
  /** Its latitude and longitude, or one column with both. */
  pickupPoint: number[];
  /** Whether a flag has turned the days off. */
  ignoresDays: boolean;
  /** All that the fleet has. */
  skills: Set<string>;
  /** Columns that look as if they mattered, each with why it is not used. */
  unused: Map<number, string>;
}

type Test = (table: Table, column: number) => boolean;

const most =
  (test: (text: string) => unknown): Test =>
  (table, column) =>
    mostCells(table, column, test);
const dateIn = (text: string) => readLeadingDate(asLocal(text), Date.now());
const hoursOf = (text: string): string => dateIn(text)?.rest ?? text;
const isWindow = (text: string): boolean => readWindows(hoursOf(text), 'Mon') !== undefined;
const RANGE = /\d[\d:.]* ?(?:\p{Pd}|до|по|to) ?\d/iu;
const isRange = (text: string): boolean => RANGE.test(hoursOf(text)) && isWindow(text);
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
const holdsStamps: Test = (table, column) =>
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
/** What a capacity may limit, in the order of preference. */
const LOADS: Record<Unit['measure'] | 'any', OrderRole[]> = {
  any: ['load', 'volume', 'pieces'],
  weight: ['load', 'pieces'],
  volume: ['volume'],
  pallets: ['pieces'],
  pieces: ['pieces', 'quantity'],
};
/** Every column of these roles counts. */
const SEVERAL: OrderRole[] = ['status', ...CLOSING_ROLES, 'needs', 'goods'];
/** They change no plan, so the first will do. */
const FIRST_WILL_DO: OrderRole[] = ['order', 'number', 'quantity'];
const ACTUAL = anyOf('факт\\S*|actual');
const FETCHING = /^(забор( груза)?|погрузка|pick ?up|collection)$/i;
const FOR_EACH_PIECE = anyOf('ед|единицы|за шт|1 шт|штуки|unit|each|per item');
const OF_ANOTHER_PLACE = anyOf(
  'склада|забора|погрузки|отправ\\S+|откуда|warehouse|depot|pick ?up|origin|from|sender|billing',
);

const flagOf = (role: OrderRole): string =>
  `${role.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}-column`;

/** `evidence` is 2 for the heading and the cells, 1 for the heading alone and 0 for the cells alone. */
function roleOf(table: Table, column: number): { role: OrderRole; evidence: number } | undefined {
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

function limitsOf(flags: Flags, fleet: Fleet | undefined): Limits {
  const { vehicles = [], units } = fleet ?? {};
  return {
    hasCapacity: flags.capacity !== undefined || vehicles.some(({ capacity }) => capacity !== undefined),
    hasVolume: vehicles.some(({ volume }) => volume !== undefined),
    hasSkills: vehicles.some(({ skills }) => skills.length > 0),
    measure: units?.capacity?.measure,
    volumeMeasure: units?.volume?.measure,
  };
}

export function orderColumns({ table, columns: address }: Input, flags: Flags, fleet?: Fleet): OrderColumns {
  const limits = limitsOf(flags, fleet);
  const unused: OrderColumns['unused'] = new Map();
  const pickup = pickupColumns(table, address, flags, unused);
  const flagged = new Map<OrderRole, number[]>();
  for (const role of keysOf(ORDER_ROLES)) {
    const names = flags[flagOf(role)]?.filter(Boolean);
    if (names && role !== 'vehicle')
      flagged.set(
        role,
        names.map((name) => namedColumn(table, `--${flagOf(role)}`, name)),
      );
  }
  const spoken = new Set(
    [...address, ...pickup].map(({ column }) => column).concat(...flagged.values(), [...unused.keys()]),
  );
  const week = [...weekdayColumns(table).values()];
  const free = ownColumns(table).filter(
    (column) => !spoken.has(column) && !week.includes(column) && hasValues(table, column),
  );
  const found = free.flatMap((column) => {
    const role = roleOf(table, column);
    return role ? [{ column, ...role }] : [];
  });

  const taken: OrderColumns['taken'] = new Map();
  const columnsOf = (role: OrderRole): number[] => {
    const all = found.filter((each) => each.role === role);
    const best = SEVERAL.includes(role) ? 0 : Math.max(...all.map(({ evidence }) => evidence));
    return all.filter(({ evidence }) => evidence >= best).map(({ column }) => column);
  };
  const take = (role: OrderRole, candidates = columnsOf(role)): boolean => {
    const chosen = flagged.get(role) ?? choose(table, role, candidates);
    if (chosen.length > 0) taken.set(role, chosen);
    return chosen.length > 0;
  };

  for (const role of [
    'order',
    'number',
    'goods',
    'quantity',
    'stay',
    'earliest',
    'latest',
    'priority',
  ] as const)
    take(role);
  const ofSender = (role: OrderRole): number[] =>
    flags['pickup-column']
      ? []
      : columnsOf(role)
          .filter((column) => partyOf(table.nameOf(column)) === 'sender')
          .slice(0, 1);
  const pair = [...ofSender('lat'), ...ofSender('lon')];
  const pickupPoint = pair.length === 2 ? pair : ofSender('point');
  if (pickup.length + pickupPoint.length > 0)
    for (const role of ['pickupWindow', 'pickupStay'] as const) take(role);
  if (!flagged.has('status')) for (const role of CLOSING_ROLES) take(role);
  take('status', [
    ...columnsOf('status'),
    ...free.filter((column) => holdsOnlyStatuses(table, column, found)),
  ]);

  const hasEnds = taken.has('earliest') || taken.has('latest');
  const dates = columnsOf('date').filter((column) => !isOfClosedOrders(table, column, taken.get('status')));
  const due = dates.filter((column) => isOfDelivery(table, column));
  const isDated = (column: number): boolean =>
    mostCells(table, column, (text) => isPlainDate(text) && dateIn(text)?.rest);
  // Beside the day of the delivery, a bare `Время` with a date of its own is when the order was made.
  const isMoment = (column: number): boolean =>
    due.length > 0 && isDated(column) && !isOfDelivery(table, column) && !mostCells(table, column, isRange);
  take(
    'window',
    columnsOf('window').filter(
      (column) =>
        !isMoment(column) && (!hasEnds || found.some((each) => each.column === column && each.evidence > 0)),
    ),
  );
  // A window's own dates say more than `Дата начала`.
  const times = (['window', 'earliest', 'latest'] as const).flatMap((role) => taken.get(role) ?? []);
  if (!take('date', times.some(isDated) ? due : dates) && !flagged.has('date') && week.length > 0)
    taken.set('date', week);
  const holdsRanges = (column: number): boolean => mostCells(table, column, isRange);
  // `Дата доставки` may hold the hours too.
  if (times.length === 0)
    take(
      'window',
      (taken.get('date') ?? []).filter((column) => !week.includes(column) && holdsRanges(column)),
    );
  if (
    !take('hours', flagged.has('window') ? [] : undefined) &&
    !flagged.has('hours') &&
    week.some(holdsRanges)
  )
    taken.set('hours', week);

  const here = (role: OrderRole): number[] =>
    columnsOf(role).filter((column) => !OF_ANOTHER_PLACE.test(wordsOf(table.nameOf(column))));
  if (!flagged.has('point') && !(take('lat', here('lat')) && take('lon', here('lon')))) taken.delete('lat');
  if (!taken.has('lat') && !flagged.has('lat')) take('point', here('point'));

  // A limit in tonnes says nothing of pallets.
  const amountsFor = (measure: Unit['measure'] | undefined, roles: OrderRole[]): number[] =>
    roles
      .map((role) =>
        columnsOf(role).filter(
          (column) =>
            !taken.get('volume')?.includes(column) &&
            [undefined, measure ?? amountsIn(table, column).unit?.measure].includes(
              amountsIn(table, column).unit?.measure,
            ),
        ),
      )
      .find((columns) => columns.length > 0) ?? [];
  if (limits.hasVolume)
    take('volume', amountsFor(limits.volumeMeasure, LOADS[limits.volumeMeasure ?? 'volume']));
  if (limits.hasSkills) take('needs');
  if (limits.hasCapacity) {
    if (!take('load', amountsFor(limits.measure, LOADS[limits.measure ?? 'any'])) && flags.capacity)
      throw new StartupError(
        `--capacity needs the orders' loads. Name their column with --load-column. ${listColumns(table)}`,
      );
  }

  const weighed = [...(taken.get('load') ?? []), ...(taken.get('volume') ?? [])];
  const [pieces] = taken.get('quantity') ?? [];
  if (
    !flagged.has('quantity') &&
    !weighed.some((column) => FOR_EACH_PIECE.test(wordsOf(table.nameOf(column))))
  ) {
    taken.delete('quantity');
    if (pieces !== undefined && weighed.length > 0 && !weighed.includes(pieces))
      unused.set(
        pieces,
        "each load is taken as its whole row's; if it is of one piece, add --quantity-column",
      );
  }

  const used = new Set([...taken.values(), pickupPoint].flat());
  const asked = [...flagged].flatMap(([role, columns]) => columns.map((column) => ({ column, role })));
  for (const { column, role } of [...found, ...asked]) {
    const why = flagged.get(role)?.length === 0 ? undefined : whyUnused(role, limits);
    if (why && !used.has(column) && table.nameOf(column) !== flags['vehicle-column']?.[0])
      unused.set(column, why);
  }
  for (const column of free.filter(
    (each) => !used.has(each) && !found.some((other) => other.column === each),
  )) {
    const why = whyLikely(table, column);
    if (why) unused.set(column, why);
  }
  const skills = new Set(fleet?.vehicles.flatMap((vehicle) => vehicle.skills));
  return { taken, pickup, pickupPoint, unused, skills, ignoresDays: flagged.has('date') };
}

const isOfDelivery = (table: Table, column: number): boolean =>
  PREFERRED.date?.some((words) => words.test(wordsOf(table.nameOf(column)))) ?? false;

/** A marketplace fills in `Дата доставки` once the order has been delivered. */
function isOfClosedOrders(table: Table, column: number, statuses: number[] = []): boolean {
  const isClosed = (row: number): boolean => statuses.some((each) => readStatus(textAt(table, row, each)));
  return [...table.rows.keys()].every((row) => !textAt(table, row, column) || isClosed(row));
}

/** A column with no known heading, such as `Этап`, that holds a few words of which one cancels an order. */
function holdsOnlyStatuses(table: Table, column: number, found: { column: number }[]): boolean {
  if (found.some((each) => each.column === column) || /оплат|платеж|pay/i.test(table.nameOf(column)))
    return false;
  return [...new Set(textsOf(table, column))].some((text) => readPlainStatus(text));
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

function pickupColumns(
  table: Table,
  address: AddressColumn[],
  flags: Flags,
  unused: OrderColumns['unused'],
): AddressColumn[] {
  const named = flags['pickup-column'];
  if (named) return namedAddress(table, '--pickup-column', named.filter(Boolean));
  const sender = addressOfParty(table, 'sender', address);
  const depot = sender.length > 0 ? [] : addressOfParty(table, 'depot', address);
  const [first] = depot;
  if (!first) return sender;
  if (new Set(sampleOf(table, ...depot.map(({ column }) => column))).size > 1) {
    const name = describeColumn(table, first.column);
    throw new StartupError(
      `${name} holds several addresses. If each order is fetched from its own, add --pickup-column ${name}. If all are loaded at the start, add --pickup-column=.`,
    );
  }
  unused.set(first.column, 'orders are loaded at the start; for pick-ups there, add --pickup-column');
  return [];
}

function whyUnused(role: OrderRole, { hasCapacity }: Limits): string | undefined {
  const other = `another column was taken; see --${flagOf(role)}`;
  const unlimited = 'no vehicle has a limit; add --capacity or --fleet';
  const reasons: Partial<Record<OrderRole, string>> = {
    load: hasCapacity ? other : unlimited,
    pieces: hasCapacity ? 'the vehicles are limited by something else; see --load-column' : unlimited,
    volume: hasCapacity ? 'no vehicle of a --fleet has a volume' : unlimited,
    needs: 'no vehicle of a --fleet has skills',
    vehicle: 'to keep orders with these vehicles, add --vehicle-column',
    pickupWindow: 'there are no pick-ups; see --pickup-column',
    pickupStay: 'there are no pick-ups; see --pickup-column',
    lat: 'see --lat-column',
    lon: 'see --lon-column',
    window: other,
    hours: 'see --hours-column',
    date: other,
  };
  return reasons[role];
}

function whyLikely(table: Table, column: number): string | undefined {
  const texts = sampleOf(table, column);
  if (texts.some((text) => FETCHING.test(text)))
    return "each row is planned as a delivery; a pick-up needs a column of its own in its order's row, see --pickup-column";
  if (isOfThePast(table.nameOf(column)) || holdsStamps(table, column))
    return mostCells(table, column, isPlainDate) && new Set(texts.map((text) => text.slice(0, 10))).size > 1
      ? 'if it holds the days of delivery, add --date-column'
      : undefined;
  if (
    mostCells(table, column, (text) => isRange(text) || (/:|\p{L}/u.test(text) && isWindow(text))) ||
    texts.some((text) =>
      /(?<!\p{L})(до|после|с|before|after|by) \d\d?(:\d\d|(?![\d\p{L}]| ?(кг|эт|мин|шт)))/iu.test(text),
    )
  )
    return 'it seems to hold times; if they are windows, add --window-column';
  return texts.some((text) => readStatus(text) === 'cancelled')
    ? 'it speaks of cancelling; see --status-column'
    : undefined;
}
