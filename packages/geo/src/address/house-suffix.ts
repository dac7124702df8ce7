import type { House } from './house.ts';
import { neighbour, type Token, touches } from './tokens.ts';
import { HOUSE_PARTS, LETTER_MARKERS } from './vocabulary.ts';

/** A house letter run together with a marker: 49литА, 7Ак2. */
const MARKED_LETTER = /^лит(.)$/;
const LETTER_AND_BLOCK = /^(.)[кk]$/;

function letterOf(token: Token | undefined): string | undefined {
  if (token?.value === 'zh') return 'ж';
  return token?.type === 'word' && token.value.length === 1 ? token.value : undefined;
}

/** In "7 г. Москва" and "7 Б. Ордынка" the letter belongs to what follows. */
function houseLetterAt(tokens: Token[], i: number): string | undefined {
  const previous = neighbour(tokens, i, -1);
  const next = neighbour(tokens, i, 1);
  const letter = previous && letterOf(tokens[i]);
  const standsAlone = next?.type !== 'word' || HOUSE_PARTS.has(next.value);
  return touches(previous, tokens[i]) || standsAlone || letter === 'а' || letter === 'a' ? letter : undefined;
}

/** Reads the letter, fraction and blocks after a house number. `end` is the index after them. */
export function readSuffix(tokens: Token[], from: number): Omit<House, 'number'> & { end: number } {
  let letter = '';
  let fraction = '';
  const blocks: string[] = [];
  let i = from;
  while (tokens[i]) {
    const { value } = tokens[i] as Token;
    const skip = neighbour(tokens, i, 1)?.value === '№' ? 2 : 1;
    const next = neighbour(tokens, i, skip);
    const number = next?.type === 'number' ? next.value : undefined;
    const block = HOUSE_PARTS.get(value);
    const blockName = number ?? (value.length > 2 ? letterOf(next) : undefined);
    const isAttached = touches(tokens[i - 1], tokens[i]);
    const isJoiner = value === '/' || (value === '-' && isAttached);
    const ownLetter = letter ? undefined : (houseLetterAt(tokens, i) ?? MARKED_LETTER.exec(value)?.[1]);
    if (block && blockName) {
      blocks.push(block + blockName);
      i += skip;
    } else if (isJoiner && number) {
      fraction += value + number;
      i += skip;
    } else if (isAttached && number && LETTER_AND_BLOCK.test(value)) {
      letter = value.charAt(0);
      blocks.push(`к${number}`);
      i += skip;
    } else if (LETTER_MARKERS.has(value) && letterOf(next)) {
      letter += letterOf(next);
      i += skip;
    } else if (ownLetter) letter = ownLetter;
    else if (!isJoiner || !letterOf(next)) break;
    i++;
  }
  const isMarked = ({ value }: Token): boolean => LETTER_MARKERS.has(value) || MARKED_LETTER.test(value);
  const hasMainLetter = /^[аa]$/.test(letter) && tokens.slice(from, i).some(isMarked);
  return {
    suffix: letter + fraction + blocks.sort().join(''),
    hasMainLetter: hasMainLetter || undefined,
    end: i,
  };
}
