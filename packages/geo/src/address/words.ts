import type { Token } from './tokens.ts';
import {
  BEFORE_NAME_NUMBER,
  CITY_SIDES,
  INSIGNIFICANT,
  isDistrictKind,
  KINDS_USED_AS_NAMES,
  ORDINALS,
  SHORT_ADJECTIVES,
  SHORT_WORDS,
  STREET_KINDS,
} from './vocabulary.ts';

/** The endings of feminine, masculine and neuter street names. */
const GENDERS = [/(?:ая|яя|ка|aya|aia|ka)$/, /(?:[иыо]й|[iyo]y|sky|ii)$/, /(?:[ое]е|oy?e)$/];

const genderOf = (token: Token | undefined): number =>
  GENDERS.findIndex((ending) => ending.test(token?.value ?? ''));

function expandAdjective(tokens: Token[], i: number, isStreet: boolean): string | undefined {
  const { value } = tokens[i] as Token;
  const forms = SHORT_ADJECTIVES.get(value)?.split(' ');
  if (!forms) return undefined;
  const next = tokens[i + 1];
  const gender = genderOf(next?.type === 'word' && !STREET_KINDS.has(next.value) ? next : tokens[i - 1]);
  // One letter may be an initial (М. Горького) or the metro (м. Арбатская).
  if (value.length === 1 && (gender < 0 || !isStreet)) return undefined;
  return forms[Math.max(0, gender)];
}

/** "Большой В.О. проспект" or "Большой пр. ПС". Before a name the same letters are a person's initials. */
function citySideAt(tokens: Token[], i: number): string[] | undefined {
  const { value } = tokens[i] as Token;
  const previous = tokens[i - 1];
  const isSplit = value.length === 1;
  const side = CITY_SIDES.get(isSplit ? value + tokens[i + 1]?.value : value);
  // Only one of the two has lines, so there its name tells nothing.
  if (!side || !previous || previous.value === 'линия') return undefined;
  const next = tokens[i + (isSplit ? 2 : 1)];
  return !next || STREET_KINDS.has(next.value) ? side : undefined;
}

/** The significant words of one part of an address, and the kind of street that it names. */
export function readWords(
  tokens: Token[],
  text: string,
  hasHouse: boolean,
): { words: string[]; streetKind?: string } {
  const words: string[] = [];
  const kinds: string[] = [];
  const isStreet = hasHouse || tokens.some(({ value }) => STREET_KINDS.has(value));
  tokens.forEach(({ type, value, start, end }, i) => {
    const endsCitySide = tokens[i - 1]?.value.length === 1 && citySideAt(tokens, i - 1);
    if (type === 'sign' || value === '' || endsCitySide) return;
    // It matters only for a lone letter.
    const isCapital = value.length === 1 && text.charAt(start) !== text.charAt(start).toLowerCase();
    const isInitial = type === 'word' && value.length === 1 && text[end] === '.';
    const isSaint = value === 'st' && i === 0 && tokens[1]?.type === 'word';
    const adjective = expandAdjective(tokens, i, isStreet || isCapital);
    // The В of "терминал В" is no preposition.
    const isLabel =
      value.length === 1 && i === tokens.length - 1 && BEFORE_NAME_NUMBER.has(tokens[i - 1]?.value ?? '');
    const side = citySideAt(tokens, i);
    if (side) words.push(...side);
    else if (adjective) words.push(adjective);
    else if (value === 'м' && isInitial && !isCapital && i === 0 && tokens.length > 1) words.push('метро');
    else if (isLabel && isCapital && !isInitial) words.push(value);
    else if (isSaint || (isInitial && isCapital && i < tokens.length - 1)) return;
    else if (STREET_KINDS.has(value)) kinds.push(value);
    else if (!isInitial && !INSIGNIFICANT.has(value)) {
      const long = ORDINALS.get(value) ?? SHORT_WORDS.get(value);
      if (long) words.push(...long.split(' '));
      else words.push(value);
    }
  });
  const name = words.every((word) => /^\d/.test(word))
    ? kinds.find((kind) => KINDS_USED_AS_NAMES.has(kind))
    : undefined;
  if (name) words.push(name);
  const named = kinds.filter((kind) => kind !== name).map((kind) => STREET_KINDS.get(kind));
  // A street is more exact than the district that it runs through.
  const streetKind = named.find((kind) => !isDistrictKind(kind)) ?? named[0];
  return { words, streetKind };
}
