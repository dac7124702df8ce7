import type { Country } from '../countries/table.ts';
import { genderOf } from '../words/compare.ts';
import { isNumeric, isRoadKind, isWord, kindFrom, letterOn, past, type Token } from '../words/token.ts';
import { AREA_MARKERS, isIn, KINDS_AFTER_HOUSE, MARKERS_LAST } from '../words/vocabulary.ts';
import { type House, readHouse } from './house.ts';

export interface Numbers {
  /** The house, and then the other numbers that look like one. Something must account for each of those. */
  houses: House[];
  /** Their tokens, and those of flats and codes. Any other number is part of a name: "8 Марта", "Самал-2". */
  taken: Set<Token>;
}

interface Context {
  tokens: Token[];
  country?: Country;
  /** Whether a name with no marker is taken for a microdistrict's, which may end in a number. */
  isMicrodistrict?: boolean;
  isPostal: boolean;
  hasFlat: boolean;
  hasCapitals: boolean;
}

/** The kind of the street that stands just before the house, in its part or in the one before. */
export const kindBefore = (tokens: Token[], { first }: House): Token | undefined =>
  kindFrom(tokens[first.index - 1], 'before');

/** "12 Palm Road" and "8744 Ibrahim Al Khalil". */
function leadsStreet({ country }: Context, { number, first, last }: House): boolean {
  if (!last.after || first.before || isIn('counted', last.after)) return false;
  const kind = kindFrom(last.after, 'after');
  const isEnglish = isRoadKind(kind) && KINDS_AFTER_HOUSE.has(kind?.value ?? '');
  return country?.isHouseFirst || number.value.length > 3 || isEnglish;
}

/** "12 мкр", "41 км", "8 Марта" and, where the text has a later number, "2 Тверская-Ямская". */
function startsName(context: Context, house: House, hasLater: boolean): boolean {
  const { before } = house.first;
  const after = past(letterOn(house.number) ?? house.number, 'after');
  const beyond = past(after, 'after');
  if (!after || after.role === 'landmark' || house.isMarked) return hasLater && after?.value === 'километр';
  if (isIn('counted', after)) return true;
  // "37 Street 28" and "8 улица 8 Марта" have the house first.
  if (isRoadKind(after) && isNumeric(beyond))
    return !leadsStreet(context, house) && !isIn('counted', beyond?.after);
  const isMarker = after.kind || AREA_MARKERS.get(after.value) === 'district';
  if (isMarker && (!beyond || beyond.type === 'number' || MARKERS_LAST.has(after.value))) return true;
  if (!hasLater || house.tokens.includes(after) || leadsStreet(context, house)) return false;
  // After a street that has its name and its kind, it is that street's house.
  if (!before?.kind && isRoadKind(kindBefore(context.tokens, house))) return false;
  const isNameless = before?.kind ? !genderOf(before.before) : !isWord(before) && after.isCapital;
  return after.kind !== undefined || genderOf(after) > 0 || (isWord(after) && isNameless);
}

/** "мкр 12", "Street 28", "Самал-2", "школа 57" and, with a house to come, "мкр Аксай 4" and "Е-10". */
function endsName({ tokens, isMicrodistrict }: Context, house: House, hasLater: boolean): boolean {
  const { number } = house;
  const before = house.isMarked || house.parts.has('lead') ? undefined : past(number, 'before');
  if (!before) return false;
  const [earlier, last] = [past(before, 'before'), letterOn(number) ?? number];
  const next = readHouse(tokens, past(last, 'after') ?? tokens[last.index + 1]);
  if (next?.isMarked && before.value !== 'километр') return true;
  // The kind has its name in "12 мкр 5" and "Северный мкр 5", and is a name in "Набережная 5".
  if (before.kind && (!earlier || genderOf(before))) return !genderOf(before);
  if (isRoadKind(before)) return earlier?.type === 'number' && KINDS_AFTER_HOUSE.has(before.value);
  if (before.kind) return (hasLater || next !== undefined) && isWord(earlier) && !genderOf(earlier);
  if (before.value === 'километр') return !isNumeric(earlier);
  if (before.type === 'letter')
    return hasLater && (!earlier || earlier.kind !== undefined || number.isAttached);
  if (!isWord(before)) return false;
  const [kind, hasHouse] = [kindFrom(before, 'before'), next !== undefined && !next.parts.has('lead')];
  if (isRoadKind(kind)) return number.isAttached && hasHouse;
  const isJoined = number.isAttached || isIn('numbered', before) || isIn('venues', before);
  if (isJoined) return hasLater || hasHouse || !!isMicrodistrict || !!kind;
  return hasHouse && (!!isMicrodistrict || (!!kind && kind === earlier));
}

/** The first of the signs of a house that this number has. The surest come first. */
function rankOf(context: Context, house: House): number {
  const { first, last, isMarked } = house;
  const kindAfter = kindFrom(context.tokens[last.index + 1], 'after');
  const isFirst = leadsStreet(context, house);
  const sure = [isFirst && kindAfter, isMarked, isFirst, kindBefore(context.tokens, house)];
  const weak = [kindAfter && !first.before, first.index > 0 && !first.before?.role, true];
  return [...sure, ...weak].findIndex(Boolean);
}

/** What a number besides the house is, where the text shows it: a `name`'s, a `label`, or some block of the house. */
function roleOf({ country, hasFlat, hasCapitals, isPostal }: Context, house: House, other: House) {
  const { first, last, number } = other;
  const [word, lead, isNext] = [first.before, other.parts.get('lead'), first.index === house.last.index + 1];
  // A block may stand apart from its house: "дом 3, ТЦ Драйв, корпус 1". So may one with no marker: "4, 1, офис 111".
  const block = isNext && hasFlat && /^\d$/.test(first.value) ? 'block' : first.value.length > 2 && lead;
  if (lead === 'section' || country?.secondNumber?.test(number.value)) return 'label';
  if (block && !house.parts.has(block)) return block;
  if (other.isMarked || lead) return false;
  // The number of a mall or a district is its own. In the Gulf, districts have no marker: "Al Barsha 1".
  if (isWord(word) && (word?.role ? word.role !== 'street' : country?.isHouseFirst)) return 'name';
  // Before the house, "77" is a region. After it, a bare number is a flat, and so is one with a small word: "стойка 4".
  if (first.index < house.first.index) return isPostal && !word && /^\d\d?$/.test(last.value) && 'label';
  const isSmall = word && (word.value.length <= 3 || (!word.isCapital && hasCapitals));
  return (isNext || first !== number || (isSmall && !isRoadKind(word) && word.role !== 'street')) && 'label';
}

/** Decides which number is the house, and what the others are. */
export function readNumbers(context: Context): Numbers {
  const { tokens, country } = context;
  const end = tokens.findLast(({ type, role }) => type === 'number' && role !== 'landmark')?.index ?? -1;
  const found: House[] = [];
  for (let i = 0; i <= end; i++) {
    const house = tokens[i]?.role === 'landmark' ? undefined : readHouse(tokens, tokens[i]);
    if (!house) continue;
    const isInName = [startsName, endsName].some((test) => test(context, house, house.last.index < end));
    if (!isInName) found.push(house);
    i = (isInName ? house.number : house.last).index;
  }
  const ranks = found.length > 1 ? found.map((house) => rankOf(context, house)) : [0];
  const [house] = found.splice(ranks.indexOf(Math.min(...ranks)), 1);
  if (!house) return { houses: [], taken: new Set() };
  if (country?.houseSuffix?.test(house.last.before?.text + house.last.text)) house.parts.delete('letter');
  const [houses, taken] = [[house], [...house.tokens]];
  for (const other of found) {
    const role = roleOf(context, house, other);
    if (role !== 'name') taken.push(...other.tokens);
    if (!role) houses.push(other);
    if (!role || role === 'label' || role === 'name') continue;
    house.parts.set(role, other.number.value);
    for (const [name, value] of other.parts)
      if (name !== 'lead') house.parts.set(name.replace(/^letter/, `${role} $&`), value);
    house.tokens.push(...other.tokens);
  }
  return { houses, taken: new Set(taken) };
}
