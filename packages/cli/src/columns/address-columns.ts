import { looksLikeAddress, type Table, type WeighHeading } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import {
  describeColumn,
  hasValues,
  listColumns,
  mostCells,
  namedColumn,
  ownColumns,
  sampleOf,
} from './find.ts';
import { PARTS, type Party, partOf, partyOf } from './headings.ts';
import { anyOf, ORDER_ROLES, type Part, rolesOf, wordsOf } from './roles.ts';

export interface AddressColumn {
  column: number;
  part: Part;
  party?: Party;
}

const MAX_HEADING_LENGTH = 200;
const BARE_NUMBER = /^(номер|no|nr|number)$/;
const STREET_WORD = anyOf(
  'ул|улица|пр|пр кт|просп|проспект|пер|переулок|ш|шоссе|б р|бульвар|наб|набережная|пл|площадь|проезд|мкр|микрорайон|' +
    'st|street|rd|road|ave|avenue|blvd|boulevard|lane|көшесі|даңғылы|شارع|طريق',
);

/** Surer than `looksLikeAddress`, which `Стол, 2 шт` passes too. */
const namesAStreet = (text: string): boolean => /\d/.test(text) && STREET_WORD.test(wordsOf(text));

/** Tells the header from a title or a row of data. `named` are the values of `--column`. */
export function headingWeigher(named: readonly string[]): WeighHeading {
  // A letter names no heading.
  const wanted = named.filter((name) => !/^[a-z]$/i.test(name)).map(wordsOf);
  const { lat, lon, point } = ORDER_ROLES;
  return (text) => {
    if (text === '' || text.length > MAX_HEADING_LENGTH) return 0;
    if (text === 'dgis_status' || wanted.includes(wordsOf(text) || text)) return 4;
    const found = partOf(text);
    if (found) return 1 + Number(found.isSure);
    return Number(!/\d/.test(text) && text.length > 1 && rolesOf({ lat, lon, point }, text).length > 0);
  };
}

/** The columns that a flag names as the parts of one address. */
export function namedAddress(table: Table, flag: string, names: readonly string[]): AddressColumn[] {
  return names.map((name) => {
    const column = namedColumn(table, flag, name);
    return { column, part: partOf(table.header[column] ?? '')?.part ?? 'address' };
  });
}

/** Every column that holds an address or a part of one, by its heading or else by its cells. */
function candidatesIn(table: Table): AddressColumn[] {
  const found = ownColumns(table).flatMap((column): AddressColumn[] => {
    const heading = table.header[column] ?? '';
    const { part, party } = partOf(heading) ?? {};
    if (part) return [{ column, part, party }];
    // `From`, `Отправитель` or `Склад` may hold an address as well as a time or a name.
    const whose = partyOf(heading);
    const isByCells = whose && (whose !== 'receiver' || !wordsOf(heading).includes(' '));
    return isByCells && mostCells(table, column, namesAStreet)
      ? [{ column, part: 'address', party: whose }]
      : [];
  });
  // Anywhere but after a street, a column called `Номер` or `No.` numbers the rows or the orders.
  const numbers = found
    .filter(
      ({ column, part }) => part === 'street' && BARE_NUMBER.test(wordsOf(table.header[column + 1] ?? '')),
    )
    .map((street): AddressColumn => ({ ...street, column: street.column + 1, part: 'house' }));
  const all = found.some(({ part }) => part === 'house') ? found : [...found, ...numbers];
  // In `Улица отправителя;Дом;Улица получателя;Дом`, each house goes with the street before it.
  return all.map((each) => {
    const before = all.findLast(({ column, party }) => party && column < each.column);
    const isRepeated = all.some((other) => other !== each && other.part === each.part);
    return !each.party && isRepeated && before?.part === 'street' ? { ...each, party: before.party } : each;
  });
}

const isOtherParty = (party: Party | undefined): boolean => party !== undefined && party !== 'receiver';
const isWhole = (columns: AddressColumn[]): boolean =>
  columns.some(({ part }) => part === 'address' || part === 'street');

/** The columns that make up a row's address, in the order in which they are joined. None where the sheet has none. */
export function addressColumns(table: Table, named: readonly string[]): AddressColumn[] {
  if (named.length > 0) return namedAddress(table, '--column', named);
  const all = candidatesIn(table);
  const ours = all.filter(({ party }) => !isOtherParty(party));
  const unnamed = ownColumns(table).filter((column) => !all.some((each) => each.column === column));
  // A list of warehouses has no other address.
  const known = isWhole(ours) ? ours : all;
  if (isWhole(known)) {
    const chosen = oneOfEachPart(table, known, '--column');
    requireNoRival(table, chosen, unnamed);
    return chosen;
  }
  const filled = ownColumns(table).filter((column) => hasValues(table, column));
  const byCells =
    filled.length === 1 ? filled : unnamed.filter((column) => mostCells(table, column, namesAStreet));
  const wholes = byCells.map((column): AddressColumn => ({ column, part: 'address' }));
  if (wholes.length === 0 || filled.length === 1) return wholes;
  return oneOfEachPart(table, [...ours, ...wholes], '--column');
}

/** The address of one party other than the receiver, where the sheet has one besides `taken`. */
export function addressOfParty(table: Table, party: Party, taken: readonly AddressColumn[]): AddressColumn[] {
  const own = candidatesIn(table).filter(
    (each) =>
      each.party === party &&
      hasValues(table, each.column) &&
      !taken.some(({ column }) => column === each.column),
  );
  return isWhole(own) ? oneOfEachPart(table, own, '--pickup-column') : [];
}

export function noAddress(table: Table): StartupError {
  const encoding = table.workbook.encodingRead;
  const hint =
    encoding && !encoding.startsWith('utf')
      ? ` If they look garbled, the file is not in ${encoding}: add --encoding.`
      : '';
  return new StartupError(
    `No column has a usual name for an address. Name it with --column. ${listColumns(table)}${hint}`,
  );
}

function oneOfEachPart(table: Table, known: AddressColumn[], flag: string): AddressColumn[] {
  const chosen = PARTS.flatMap((part) => {
    const rivals = known.filter((each) => each.part === part);
    const filled = rivals.length > 1 ? rivals.filter(({ column }) => hasValues(table, column)) : rivals;
    if (filled.length <= 1) return filled.length > 0 ? filled : rivals.slice(0, 1);
    const names = filled.map(({ column }) => wordsOf(table.nameOf(column)));
    // A region's name stands after its code, and a village lies within its town.
    if (part === 'region' && names.every((name) => name.startsWith(names[0] ?? ''))) return filled.slice(-1);
    if (part === 'town' && names.length === 2 && VILLAGE.test(names[1] ?? '')) return filled;
    // `Адрес доставки` says more than `Адрес` or `Адрес клиента`.
    const surest = filled.filter(({ column }) => FOR_DELIVERY.test(wordsOf(table.nameOf(column))));
    if (surest.length === 1) return surest;
    // `Место разгрузки` may hold `рампа`.
    const numbered = filled.filter(({ column }) => mostCells(table, column, (text) => /\d/.test(text)));
    if (numbered.length === 1 && partOf(table.nameOf(numbered[0]?.column ?? 0))?.isSure) return numbered;
    throw whichOf(
      table,
      filled.map(({ column }) => column),
      flag,
    );
  });
  // With no town beside it, `Region` or `State` is as likely a sales region or the state of an order.
  return chosen.filter(({ part }) => part !== 'region' || chosen.some((other) => other.part === 'town'));
}

const VILLAGE = anyOf('пункт|поселок|село|елді мекен');
const FOR_DELIVERY = anyOf('доставки|куда|delivery|shipping|жеткізу|التوصيل');

/** An address that is another party's, or seems to be as it repeats, may yield to another column of addresses. */
function requireNoRival(table: Table, chosen: AddressColumn[], unnamed: number[]): void {
  const whole = chosen.find(({ part }) => part === 'address');
  if (!whole) return;
  const distinct = (...columns: number[]): number => new Set(sampleOf(table, ...columns)).size;
  const [own, heading] = [distinct(whole.column), partOf(table.nameOf(whole.column))];
  const outdoes = (...columns: number[]): boolean =>
    isOtherParty(whole.party) || (distinct(...columns) > own && (own === 1 || !heading?.isSure));
  const isAddress = isOtherParty(whole.party) || own === 1 ? looksLikeAddress : namesAStreet;
  const rivals = unnamed.filter(
    (column) => mostCells(table, column, (text) => isAddress(text) || namesAStreet(text)) && outdoes(column),
  );
  const parts = chosen
    .filter(({ part }) => part === 'street' || part === 'house')
    .map(({ column }) => column);
  const street = chosen.find(({ part }) => part === 'street');
  if (street && outdoes(...parts)) rivals.push(street.column);
  if (rivals.length > 0) throw whichOf(table, [whole.column, ...rivals], '--column');
}

function whichOf(table: Table, columns: number[], flag: string): StartupError {
  const names = columns.map((column) => describeColumn(table, column)).join(' or ');
  return new StartupError(
    `The address could be in ${names}. Name it with ${flag}, once for each of its parts. ${listColumns(table)}`,
  );
}
