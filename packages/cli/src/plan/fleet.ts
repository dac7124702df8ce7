// The table of vehicles that `--fleet` names. It is short and every plan rests on it, so a bad cell stops the run.
import { formatPoint } from '@mcp-2gis/geo';
import { isBlank, readTable, type Table } from '@mcp-2gis/sheets';
import { type DayWindow, formatMinutes, readLeadingDate, readWindows, type Weekday } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn, type Unit, unitBelow } from '../cells/amount.ts';
import { dayReader } from '../cells/day.ts';
import { minutesReader } from '../cells/duration.ts';
import { isDegrees, pointIn } from '../cells/point.ts';
import { isGiven, isKnownSkill, isOutOfService, isTotal, readSkills, readYesOrNo } from '../cells/words.ts';
import {
  describeColumn,
  describeRows,
  hasValues,
  listColumns,
  mostCells,
  ownColumns,
  quoted,
  textAt,
  textsOf,
  weekdayColumns,
} from '../columns/find.ts';
import { endOf, FLEET_ROLES, type FleetRole, rolesOf } from '../columns/roles.ts';
import { count } from '../terminal.ts';

export interface Vehicle {
  name: string;
  /** Its plate, its driver and whatever else an order may call it. */
  aliases: string[];
  capacity?: number;
  volume?: number;
  start?: string;
  end?: string;
  /** Whether it ends where it starts. */
  returns?: boolean;
  /** In a roster of several days, the one that this row is for, as typed. */
  day?: string;
  skills: string[];
  /** As typed, since it may differ by the weekday. */
  shift?: string;
  /** Of a week's table, each day's hours. They are empty where the usual shift holds. */
  week: Map<Weekday, string>;
  maxHours?: number;
  /** The minutes, and the times between which it is taken. */
  break?: DayWindow & { minutes: number };
  reload?: number;
}

export interface Fleet {
  file: string;
  vehicles: Vehicle[];
  /** Of `capacity` and `volume`, where the file names them. */
  units: { capacity?: Unit; volume?: Unit };
  /** Says how the file was understood. */
  summary: string[];
}

const MAX_VEHICLES = 500;
const MAX_NAME_LENGTH = 56;
const NAMES: FleetRole[] = ['name', 'plate', 'driver', 'model'];
/** A depot's name or number, which no map knows. */
const NO_PLACE =
  /^((основной|главный|центральный|склад|база|гараж|main|depot|warehouse|[№#]|\d{1,6}\b) ?)+$/iu;
/** A break of `13-14` fills its hours, and one of `12-15` is taken within them. */
const LONGEST_BREAK = 90;
const LENGTH_IN_TEXT = /\(?(?<![\d:.-])(\d+ ?(?:мин\p{L}*|min\p{L}*))\.?\)?/iu;

const LABELS: Partial<Record<FleetRole, string>> = {
  shiftStart: 'start of the shift',
  shiftEnd: 'end of the shift',
  maxHours: 'longest tour',
  breakMinutes: 'length of the break',
  returns: 'return to the start',
  off: 'status',
};

const weigh = (text: string): number => (!/\d\d/.test(text) && rolesOf(FLEET_ROLES, text).length > 0 ? 2 : 0);
const hoursOf = (text: string): string => readLeadingDate(text, Date.now())?.rest || text;
const isTime = (text: string): boolean => readWindows(hoursOf(text), 'Mon') !== undefined;
const isRange = (text: string): boolean => /\d.*(\p{Pd}|до|to).*\d/u.test(hoursOf(text));

/** `Начало` may be a time or a place, and `Рефрижератор` holds a yes or a no. */
function roleOf(table: Table, column: number): FleetRole | undefined {
  const heading = table.header[column] ?? '';
  const isYesOrNo = mostCells(table, column, (text) => /^\D/.test(text) && readYesOrNo(text) !== undefined);
  const fits = (role: FleetRole): boolean => {
    const most = (test: (text: string) => boolean): boolean => mostCells(table, column, test);
    if (role === 'shiftStart' || role === 'shiftEnd') return most(isTime) && !most(isRange);
    if (role === 'start' || role === 'end') return !most((text) => isTime(text) || NO_PLACE.test(text));
    if (role === 'shift') return !most((text) => /^[1-7]\/[1-7]$|^\d\d?$/.test(text));
    if (role === 'maxHours') return !most(isRange) && !(endOf(heading) && !/макс|max/i.test(heading));
    if (role === 'returns' || role === 'off') return most((text) => readYesOrNo(text) !== undefined);
    return ['status', 'skills', 'reload', 'break'].includes(role) || !isYesOrNo;
  };
  return (
    rolesOf(FLEET_ROLES, heading).find(fits) ?? (isYesOrNo || isKnownSkill(heading) ? 'skills' : undefined)
  );
}

export async function readFleet(file: string, sheet: string | undefined): Promise<Fleet> {
  const table = await readTable(file, { weigh, sheet });
  const roles = new Map(
    ownColumns(table)
      .filter((column) => hasValues(table, column))
      .map((column) => [column, roleOf(table, column)]),
  );
  const week = weekdayColumns(table);
  for (const column of week.values()) roles.set(column, 'shift');
  const columnsOf = (role: FleetRole): number[] =>
    [...roles.keys()].filter((column) => roles.get(column) === role);
  if (table.rows.length > 0 && ![...roles.values()].some(Boolean))
    throw new StartupError(
      `${file} has no column with a usual name, such as Машина, Грузоподъёмность or Смена. ${listColumns(table)}`,
    );

  /** One column, or the two that hold a break's ends or a point. */
  function only(role: FleetRole): number[] {
    const all = columnsOf(role).filter((column) => ![...week.values()].includes(column));
    const isPair =
      role === 'break'
        ? String(all.map((column) => endOf(table.nameOf(column)))) === 'earliest,latest'
        : (role === 'start' || role === 'end') && all.every((column) => mostCells(table, column, isDegrees));
    if (all.length < 2 || (all.length === 2 && isPair)) return all;
    // Beside a capacity in kilograms, one in pallets is the second limit, unless a volume is.
    const weights = columnsOf(role).filter((each) => amountsIn(table, each).unit?.measure === 'weight');
    if (role === 'capacity' && weights.length === 1) {
      for (const each of columnsOf(role))
        if (each !== weights[0]) roles.set(each, columnsOf('volume').length > 0 ? undefined : 'volume');
      return weights;
    }
    const names = columnsOf(role)
      .map((each) => describeColumn(table, each))
      .join(' or ');
    throw new StartupError(
      `In ${file}, the ${LABELS[role] ?? role} could be in ${names}. Rename or remove one.`,
    );
  }
  // `Вместимость, м3` is a volume.
  for (const column of columnsOf('capacity'))
    if (amountsIn(table, column).unit?.measure === 'volume') roles.set(column, 'volume');
  const read = vehicleReader(table, file, only);

  const rows = vehicleRows(table, [...roles.keys()]);
  if (rows.length > 4 * MAX_VEHICLES) throw tooMany(file);
  const nameColumns = NAMES.flatMap(columnsOf);
  const isOff = (row: number): boolean =>
    columnsOf('status').some((column) => isOutOfService(textAt(table, row, column))) ||
    columnsOf('off').some((column) => readYesOrNo(textAt(table, row, column)));
  const namesOf = (row: number): string[] =>
    nameColumns.map((column) => textAt(table, row, column).replace(/\s+/g, ' ')).filter(isGiven);
  const all = rows
    .filter((row) => !isOff(row))
    .flatMap((row) => {
      const { copies = 1, ...vehicle } = read(row);
      if (copies > MAX_VEHICLES) throw tooMany(file);
      const skills = columnsOf('skills').flatMap((column) =>
        readSkills(textAt(table, row, column), table.nameOf(column)),
      );
      // `Газель-рефрижератор` says what it has.
      const inName = namesOf(row)
        .filter(isKnownSkill)
        .flatMap((name) => readSkills(name, '').filter(isKnownSkill));
      return Array.from({ length: copies }, () => ({
        ...vehicle,
        aliases: namesOf(row),
        skills: [...new Set([...skills, ...inName])],
      }));
    });
  const days = [...new Set(all.map(({ day }) => day))].map((day) => all.filter((each) => each.day === day));
  if (days.some(({ length }) => length > MAX_VEHICLES)) throw tooMany(file);
  const vehicles = days.flatMap(named);
  if (vehicles.length === 0) throw new StartupError(`${file} has no vehicle that is in service.`);

  const unitOf = (role: FleetRole): Unit | undefined =>
    columnsOf(role).map((column) => amountsIn(table, column).unit)[0];
  const taken = [...roles].flatMap(([column, role]) =>
    role ? `${LABELS[role] ?? role} in ${describeColumn(table, column)}` : [],
  );
  const unused = [...roles].flatMap(([column, role]) => (role ? [] : describeColumn(table, column)));
  const off = rows.filter(isOff).map((row) => quoted(namesOf(row)[0] ?? `row ${table.numberOf(row)}`));
  const others = [...table.rows.keys()].filter(
    (row) => !rows.includes(row) && table.rows[row]?.some((cell) => !isBlank(cell)),
  );
  const summary = [
    `Took ${count(vehicles.length, 'vehicle')} from ${file}, with ${taken.join(', ')}.`,
    ...(unused.length > 0 ? [`Of the fleet, not used: ${unused.join(', ')}.`] : []),
    ...(others.length > 0 ? [`Of the fleet, no vehicle was seen in ${describeRows(table, others)}.`] : []),
    ...(all.some(({ skills }) =>
      skills.some((skill) => /^(пеш|вело|самокат|walk|foot|bi(ke|cycle))/.test(skill)),
    )
      ? [
          'Warning: all travel by one --transport, whatever their type. Plan those on foot or by bicycle apart.',
        ]
      : []),
    ...(off.length > 0 ? [`Out of service: ${off.join(', ')}.`] : []),
  ];
  return { file, vehicles, units: { capacity: unitOf('capacity'), volume: unitOf('volume') }, summary };
}

/** Without titles, totals, remarks and units, each of which would be a vehicle with no limits. */
function vehicleRows(table: Table, columns: number[]): number[] {
  const texts = table.rows.map((_, row) => columns.map((column) => textAt(table, row, column)));
  const filled = texts.map((cells) => cells.filter((text) => /[\p{L}\d]/u.test(text)).length);
  const isWide = filled.some((cells) => cells > 2);
  const isUnits = (row: number): boolean =>
    row === 0 &&
    texts.length > 1 &&
    texts[0]?.every((text) => !/(?<!\p{L})\d/u.test(text)) === true &&
    (columns.some((column) => unitBelow(table, column)) || texts[0]?.[0] === '');
  return [...texts.keys()].filter(
    (row) =>
      (filled[row] ?? 0) > Number(isWide) &&
      !isUnits(row) &&
      !table.isBanner(row) &&
      !texts[row]?.some(isTotal) &&
      !columns.every((column) => textAt(table, row, column) === table.header[column]),
  );
}

const tooMany = (file: string): StartupError =>
  new StartupError(
    `${file} has more than ${MAX_VEHICLES} vehicles, which is the limit. Split it by depot or by district.`,
  );

/** Vehicles of one name are told apart by their plate or driver, or else by a number. */
function named(vehicles: Omit<Vehicle, 'name'>[]): Vehicle[] {
  const fold = (name: string): string => name.toLowerCase();
  const nameOf = (aliases: string[], parts: number): string =>
    aliases.slice(0, parts).join(' ').slice(0, MAX_NAME_LENGTH);
  const isOwn = (name: string, parts: number): boolean =>
    name !== '' && vehicles.filter(({ aliases }) => fold(nameOf(aliases, parts)) === fold(name)).length === 1;
  const used = new Set(
    vehicles.flatMap(({ aliases }) => (isOwn(nameOf(aliases, 1), 1) ? fold(nameOf(aliases, 1)) : [])),
  );
  return vehicles.map((vehicle) => {
    const [short, long] = [nameOf(vehicle.aliases, 1), nameOf(vehicle.aliases, 2)];
    if (isOwn(short, 1)) return { ...vehicle, name: short };
    let name = isOwn(long, 2) ? long : `${short} 1`.trim();
    for (let number = 2; used.has(fold(name)); number++) name = `${short} ${number}`.trim();
    used.add(fold(name));
    return { ...vehicle, name };
  });
}

function vehicleReader(table: Table, file: string, only: (role: FleetRole) => number[]) {
  function field<T>(
    source: FleetRole | number[],
    example: string,
    readerOf: (column: number) => (text: string, row: number) => T | undefined,
  ) {
    const columns = typeof source === 'string' ? only(source) : source;
    const [column] = columns;
    const read = column === undefined ? undefined : readerOf(column);
    return (row: number): T | undefined => {
      const text = columns
        .map((each) => textAt(table, row, each))
        .filter(isGiven)
        .join(' - ');
      if (column === undefined || !isGiven(text)) return undefined;
      const value = read?.(text, row);
      if (value !== undefined) return value;
      throw new StartupError(
        `${file}, row ${table.numberOf(row)}: ${quoted(text)} in ${describeColumn(table, column)} cannot be read. Write it as ${example}.`,
      );
    };
  }
  const amount = (column: number) => {
    const { read } = amountsIn(table, column);
    return (_: string, row: number) => read(table.cell(row, column), row);
  };
  const minutes = (unit: number) => (column: number) =>
    minutesReader(table.nameOf(column), textsOf(table, column), unit);
  const place = (role: 'start' | 'end') => {
    const columns = only(role);
    const axes = /долг|lon|lng/i.test(table.nameOf(columns[0] ?? 0)) ? columns.toReversed() : columns;
    return field(role, 'an address, or a latitude and a longitude', () => (text, row) => {
      const point = pointIn(table, row, axes);
      return point ? formatPoint(point) : columns.length > 1 ? undefined : text;
    });
  };
  const timeAsTyped = () => (text: string) => (isTime(text) ? hoursOf(text) : undefined);
  const clock = () => (text: string) => {
    const [{ from, to } = {}] = readWindows(hoursOf(text))?.windows ?? [];
    const time = from ?? to;
    return time === undefined ? undefined : formatMinutes(time);
  };

  const capacity = field('capacity', '1500 or 1,5 т', amount);
  const volume = field('volume', '9 or 9,5', amount);
  const copies = field(
    'count',
    'a whole number',
    () => (text) => (/^\d+( ?шт\.?|[.,]0+)?$/.test(text) ? Number.parseInt(text, 10) : undefined),
  );
  const [start, end] = [place('start'), place('end')];
  const returns = field('returns', 'да or нет', () => readYesOrNo);
  const day = field('date', '28.12.2026', (column) => {
    const read = dayReader(textsOf(table, column), Date.now(), Date.now());
    return (text) => read(text) && text;
  });
  const week = [...weekdayColumns(table)].map(([weekday, column]) => ({
    weekday,
    read: field([column], '08:00-17:00, or выходной', () => (text) => {
      if (isOutOfService(text) || /^в(ых\.?)?$/i.test(text)) return 'off';
      return readYesOrNo(text) ? '' : isRange(text) && isTime(text) ? text : undefined;
    }),
  }));
  const shift = field('shift', '08:00-17:00', timeAsTyped);
  const [shiftStart, shiftEnd] = [field('shiftStart', '08:00', clock), field('shiftEnd', '17:00', clock)];
  const longest = field('maxHours', '8 or 8:30', minutes(60));
  const reload = field('reload', 'the minutes that it takes, such as 30', minutes(1));
  const breakMinutes = field('breakMinutes', '30', minutes(1));
  const pause = field(
    'break',
    '13:00-14:00, or "30 мин 12-15"',
    (column) => (text, row) => readBreak(text, minutes(1)(column), breakMinutes(row)),
  );

  return (row: number): Omit<Vehicle, 'name' | 'aliases' | 'skills'> & { copies?: number } => {
    const [from, to, most, length] = [shiftStart(row), shiftEnd(row), longest(row), breakMinutes(row)];
    const ends = from && to ? `${from}-${to}` : from ? `from ${from}` : to && `until ${to}`;
    return {
      copies: copies(row),
      capacity: capacity(row),
      volume: volume(row),
      start: start(row),
      end: end(row),
      returns: returns(row),
      day: day(row),
      shift: ends ?? shift(row),
      week: new Map(week.map(({ weekday, read }) => [weekday, read(row) ?? 'off'])),
      maxHours: most && most / 60,
      break: pause(row) ?? (length ? { minutes: length } : undefined),
      reload: reload(row),
    };
  };
}

/** `30`, `13-14`, `13:00` or `30 мин 12-15`. */
function readBreak(
  text: string,
  readMinutes: (text: string) => number | undefined,
  given: number | undefined,
): Vehicle['break'] {
  const alone = readMinutes(text);
  if (alone !== undefined && alone <= LONGEST_BREAK && given === undefined) return { minutes: alone };
  const [written = '', length] = LENGTH_IN_TEXT.exec(text) ?? [];
  const reading = readWindows(text.replace(written, '').replace(/^[ ,;]+|[ ,;]+$/g, ''));
  const [{ from, to } = {}] = reading?.later ?? reading?.windows ?? [];
  if (from === undefined || to === undefined) return undefined;
  const minutes =
    (length ? readMinutes(length) : given) ?? (to - from <= LONGEST_BREAK ? to - from || 60 : undefined);
  return minutes === undefined ? undefined : { minutes, from, to: Math.max(from, to - minutes) };
}
