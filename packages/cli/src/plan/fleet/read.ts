import { isBlank, readTable, type Table } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn, type Unit, unitBelow } from '../../cells/amount.ts';
import { isDegrees } from '../../cells/point.ts';
import {
  isGiven,
  isKnownSkill,
  isOutOfService,
  isTotal,
  readSkills,
  readYesOrNo,
} from '../../cells/words.ts';
import {
  describeColumn,
  describeRows,
  hasValues,
  listColumns,
  mostCells,
  ownColumns,
  quoted,
  textAt,
  weekdayColumns,
} from '../../columns/find.ts';
import { endOf, FLEET_ROLES, type FleetRole, rolesOf } from '../../columns/roles.ts';
import { count } from '../../terminal.ts';

import { named } from './names.ts';
import { isRange, isTime, type Vehicle, vehicleReader } from './vehicle.ts';

export interface Fleet {
  file: string;
  vehicles: Vehicle[];
  /** Of `capacity` and `volume`, where the file names them. */
  units: { capacity?: Unit; volume?: Unit };
  /** Says how the file was understood. */
  summary: string[];
}

const MAX_VEHICLES = 500;
const NAMES: FleetRole[] = ['name', 'plate', 'driver', 'model'];
/** A depot's name or number, which no map knows. */
const NO_PLACE =
  /^((основной|главный|центральный|склад|база|гараж|main|depot|warehouse|[№#]|\d{1,6}\b) ?)+$/iu;
const LABELS: Partial<Record<FleetRole, string>> = {
  shiftStart: 'start of the shift',
  shiftEnd: 'end of the shift',
  maxHours: 'longest tour',
  breakMinutes: 'length of the break',
  returns: 'return to the start',
  off: 'status',
};

const weigh = (text: string): number => (!/\d\d/.test(text) && rolesOf(FLEET_ROLES, text).length > 0 ? 2 : 0);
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
