import type { Token } from './tokens.ts';
import {
  BEFORE_NAME_NUMBER,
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
    if (type === 'sign' || value === '') return;
    const isCapital = text.charAt(start) !== text.charAt(start).toLowerCase();
    const isInitial = type === 'word' && value.length === 1 && text[end] === '.';
    const isSaint = value === 'st' && i === 0 && tokens[1]?.type === 'word';
    const adjective = expandAdjective(tokens, i, isStreet || isCapital);
    // The В of "терминал В" is no preposition.
    const isLabel =
      value.length === 1 && i === tokens.length - 1 && BEFORE_NAME_NUMBER.has(tokens[i - 1]?.value ?? '');
    if (adjective) words.push(adjective);
    else if (isLabel && isCapital && !isInitial) words.push(value);
    else if (isSaint || (isInitial && isCapital && i < tokens.length - 1)) return;
    else if (STREET_KINDS.has(value)) kinds.push(value);
    else if (!isInitial && !INSIGNIFICANT.has(value)) {
      words.push(...(ORDINALS.get(value) ?? SHORT_WORDS.get(value) ?? value).split(' '));
    }
  });
  const name = words.every((word) => /^\d/.test(word))
    ? kinds.find((kind) => KINDS_USED_AS_NAMES.has(kind))
    : undefined;
  if (name) words.push(name);
  const named = kinds.filter((kind) => kind !== name).map((kind) => STREET_KINDS.get(kind));
  // A street is more exact than the district that it runs through.
  const streetKind = named.find((kind) => !isDistrictKind(kind)) ?? named[0];
  return { words, ...(streetKind && { streetKind }) };
}
