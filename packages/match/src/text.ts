import { withoutDetails } from './details.ts';
import { type House, readHouse } from './house.ts';
import { beside, inParts, isCapital, isNumeric, type Token } from './words/token.ts';
import { tokenize } from './words/tokenize.ts';
import { AREA_MARKERS, HOUSE_MARKERS, NUMBERED_PLACES } from './words/vocabulary.ts';

/** A place as it was typed. Which word is its street, town or name is decided for each item, by `align`. */
export interface TypedText {
  /** What to search for: the text without postcode, flat, floor and phone. */
  query: string;
  /** The text that `tokens` were read from. */
  source: string;
  tokens: Token[];
  postcode?: string;
  /** The number that looks most like a house. */
  house?: House;
  /** It has a flat or the word "house", but no house number. */
  lacksHouse: boolean;
  hasStreetKind: boolean;
  /** It has a postcode, region or district, as addresses from registers and letterheads do. */
  isPostal: boolean;
}

function likeliestHouse(tokens: Token[]): House | undefined {
  let [best, bestScore]: [House | undefined, number] = [undefined, 0];
  for (let i = 0; i < tokens.length; i++) {
    const house = readHouse(tokens, i);
    if (!house) continue;
    const [before, after] = [beside(tokens, tokens[i], -1), beside(tokens, house.tokens.at(-1), 1)];
    i += house.tokens.length - 1;
    // Школа 57, Самал-2, улица 8 Марта, 12 мкр and Street 12 have no house.
    const isInName =
      NUMBERED_PLACES.has(before?.value ?? '') ||
      before?.value === '-' ||
      (before?.type === 'kind' && !/word|ordinal/.test(beside(tokens, before, -1)?.type ?? '')) ||
      (after?.type === 'kind' && !beside(tokens, after, 1));
    const isLast = !after || (before && !isCapital(after));
    // A marked number beats one that ends its part, which beats one in the middle.
    const score = house.isMarked ? 3 : isInName ? 0 : isLast ? 2 : 1;
    if (score > bestScore) [best, bestScore] = [house, score];
  }
  return best;
}

/** `city` is taken as the town that the text names. */
export function readText(typed: string, city?: string): TypedText {
  const { text, postcode, isInsideHouse } = withoutDetails(typed);
  const source = city ? `${text}, ${city}` : text;
  const tokens = tokenize(source);
  const own = tokens.filter(({ start }) => start < text.length);
  for (const token of tokens.slice(own.length)) token.role ??= 'town';
  const house = likeliestHouse(own);
  const hasKind = own.some(({ type }) => type === 'kind');
  const hasBareMarker = own.some((token) => HOUSE_MARKERS.has(token.value) && !beside(own, token, 1));
  return {
    query: city ? `${city}, ${text}` : text,
    source,
    tokens,
    postcode,
    house,
    lacksHouse: !house && (isInsideHouse || (hasKind && hasBareMarker)),
    hasStreetKind: hasKind,
    isPostal:
      postcode !== undefined ||
      own.some(({ value }) => value !== 'метро' && /region|district/.test(AREA_MARKERS.get(value) ?? '')),
  };
}

export const textOf = ({ source }: Pick<TypedText, 'source'>, tokens: readonly Token[]): string =>
  source.slice(tokens[0]?.start, (tokens.at(-1)?.start ?? 0) + (tokens.at(-1)?.text.length ?? 0));

/**
 * The address in the order that a geocoder reads best, with the house last and without the remarks after it.
 * Undefined where the text has neither remarks nor a second number, since only those mislead.
 */
export function plainQuery(typed: TypedText): string | undefined {
  const { house, tokens } = typed;
  const start = house?.tokens[0]?.index ?? 0;
  if (!house) return undefined;
  const [before, after] = [
    inParts(tokens.slice(0, start)),
    inParts(tokens.slice(start + house.tokens.length)),
  ];
  const street = before.pop() ?? after.shift() ?? [];
  const mayBeArea = (token: Token): boolean =>
    token.type !== 'number' && (token.type !== 'word' || token.role !== undefined || isCapital(token));
  // The town stands before the street or, failing that, after the house.
  const areas =
    before.length > 0
      ? []
      : after.filter((part) => part.every(mayBeArea) && !tokens[(part[0]?.index ?? 0) - 1]?.isDotted);
  const hasRemarks = areas.length < after.length;
  if (!hasRemarks && !street.some(isNumeric)) return undefined;
  const plain = (part: Token[]): string =>
    part.reduce(
      (text, { type, value, text: own }) =>
        type === 'ordinal' && !(hasRemarks && /\d/.test(own)) ? text.replace(own, value) : text,
      textOf(typed, part),
    );
  return [...areas, ...before, street, house.tokens].map(plain).join(', ');
}
