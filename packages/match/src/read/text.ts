import { inParts, isKind, isNumeric, isWord, past, type Token } from '../words/token.ts';
import { tokenize } from '../words/tokenize.ts';
import { AREA_MARKERS, COUNTRY_OF_PLACE, isIn } from '../words/vocabulary.ts';
import { withoutDetails } from './details.ts';
import type { House } from './house.ts';
import { readNames } from './names.ts';
import { type Numbers, readNumbers } from './numbers.ts';

/** What a text says, read once and before any item is seen. */
export interface TypedText {
  /** What to search for: the text without postcode, flat, floor and phone. */
  query: string;
  /** The text that `tokens` were read from. */
  source: string;
  tokens: Token[];
  postcode?: string;
  /** Its numbers, if the street is a road and if it is a microdistrict. They differ in "Самал 2, 33", which has no marker. */
  numbers: { onRoad: Numbers; inMicrodistrict: Numbers };
  /** Its house, where it has one by either reading. */
  house?: House;
  /** It has a flat or the word "house", but no house number. */
  lacksHouse: boolean;
  hasStreetKind: boolean;
  hasCapitals: boolean;
  /** It has a postcode, region or district, as addresses from registers and letterheads do. */
  isPostal: boolean;
}

/** `city` is taken as the town that the text names. */
export function readText(typed: string, city?: string): TypedText {
  const { text, postcode, inside } = withoutDetails(typed);
  const [source, query] = city ? [`${text}, ${city}`, `${city}, ${text}`] : [text, text];
  const tokens = readNames(tokenize(source));
  const own = tokens.filter(({ start }) => start < text.length);
  for (const token of tokens.slice(own.length)) token.role ??= 'town';
  const isWide = ({ value }: Token) => value !== 'метро' && (AREA_MARKERS.get(value) ?? 'town') !== 'town';
  const [hasCapitals, isPostal] = [own.some((it) => it.isCapital), !!postcode || own.some(isWide)];
  const countries = tokens.map(({ value, role }) => role !== 'street' && COUNTRY_OF_PLACE.get(value));
  const country = countries.findLast(Boolean) || undefined;
  const context = { tokens: own, country, hasFlat: /кв|оф|пом/i.test(inside), hasCapitals, isPostal };
  const onRoad = readNumbers(context);
  const isOpen = own.some((it) => it.type === 'number' && isWord(past(it, 'before')));
  const inMicrodistrict = isOpen ? readNumbers({ ...context, isMicrodistrict: true }) : onRoad;
  const [house, hasStreetKind] = [inMicrodistrict.houses[0] && onRoad.houses[0], own.some(isKind)];
  const hasBareMarker = hasStreetKind && own.some((it) => isIn('house', it) && !it.after);
  const [numbers, lacksHouse] = [{ onRoad, inMicrodistrict }, !house && (!!inside || hasBareMarker)];
  return {
    query,
    source,
    tokens,
    postcode,
    numbers,
    house,
    lacksHouse,
    hasStreetKind,
    hasCapitals,
    isPostal,
  };
}

export const textOf = ({ source }: Pick<TypedText, 'source'>, tokens: readonly Token[]): string =>
  source.slice(tokens[0]?.start, (tokens.at(-1)?.start ?? 0) + (tokens.at(-1)?.text.length ?? 0));

/** The address with the house last and no remarks, where it has remarks or a second number to mislead a geocoder. */
export function plainQuery(typed: TypedText): string | undefined {
  const { house, tokens } = typed;
  if (!house) return undefined;
  const before = inParts(tokens.slice(0, house.first.index));
  const after = inParts(tokens.slice((house.tokens.at(-1)?.index ?? 0) + 1));
  const street = before.pop() ?? after.shift() ?? [];
  const mayBeArea = (it: Token) => it.type !== 'number' && (!isWord(it) || it.role || it.isCapital);
  const isArea = (part: Token[]) => part.every(mayBeArea) && !tokens[(part[0]?.index ?? 0) - 1]?.isDotted;
  // The town stands before the street or, failing that, after the house.
  const areas = before.length > 0 ? [] : after.filter(isArea);
  const hasRemarks = areas.length < after.length;
  if (!hasRemarks && !street.some(isNumeric)) return undefined;
  const inDigits = (text: string, { type, value, text: own }: Token): string =>
    type === 'ordinal' && !(hasRemarks && /\d/.test(own)) ? text.replace(own, value) : text;
  const parts = [...areas, ...before, street, house.tokens];
  return parts.map((part) => part.reduce(inDigits, textOf(typed, part))).join(', ');
}
