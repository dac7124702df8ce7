import { LOOK_ALIKES } from '../countries/letters.ts';
import { romanise } from '../words/fold.ts';
import { isHyphen, isLetter, isWord, past, type Token } from '../words/token.ts';
import { BLOCKS, isIn } from '../words/vocabulary.ts';

export interface House {
  number: Token;
  /** What goes with the number: `letter`, `fraction`, `block`, `block letter`. "Корпус 1144" alone has a `lead`. */
  parts: Map<string, string>;
  /** It has a word such as "дом". */
  isMarked: boolean;
  tokens: Token[];
  first: Token;
  last: Token;
}

/** "дом № 12/3 А, корпус 1 Б, строение 4, литера В" has 14. */
const MAX_TOKENS = 16;

/** In "7 г. Москва", "7 Б. Ордынка", "7 Ю-Сахалинск" and "7 в Москве" the letter belongs to what follows. */
function isHouseLetter(token: Token): boolean {
  const { value, before, after, isDotted } = token;
  if (!isLetter(token) && value !== 'zh') return false;
  if (!before) return !after && !isDotted && /[абвab]/.test(value);
  if (token.isAttached || !after || BLOCKS.has(after.value) || /^[аa]$/.test(value)) return true;
  if (isDotted || (isHyphen(after) && isWord(after.after))) return false;
  return !/^[гg]$/.test(value) && (token.isCapital || !/[вусиокv]/.test(value));
}

/** Among Cyrillic words a Latin letter is the one that it looks like, and else the one that it sounds like. */
function labelOf(tokens: Token[], { value, text, index }: Pick<Token, 'value' | 'text' | 'index'>): string {
  const word =
    LOOK_ALIKES.has(value) && tokens.slice(Math.max(0, index - MAX_TOKENS), index).findLast(isWord);
  const letter = (word && text !== 'b' && /^[а-я]/i.test(word.text) && LOOK_ALIKES.get(value)) || value;
  // Romanised, э and й would be е and ы. A Latin C is с in any text.
  return /[эй]/.test(letter) ? letter : romanise(letter).replace(/^c$/, 's');
}

/** Reads what follows the number into `parts`, and gives the last token that is the house's. */
function readParts(tokens: Token[], number: Token, parts: House['parts']): Token {
  let [letter, last] = ['letter', number];
  // A second block is added to the first, so that no number is dropped.
  const add = (name: string, label: Token): Token => {
    parts.set(name, (parts.get(name)?.concat('/') ?? '') + labelOf(tokens, label));
    letter = `${name} letter`;
    return label;
  };
  for (let token = tokens[last.index + 1]; token; token = tokens[last.index + 1]) {
    const { value, isAttached } = token;
    const next = past(token, 'after');
    const isNumbered = next?.type === 'number';
    // A letter may be run together with a marker, as in 7Ак2.
    const [, own, marker = value] = (isAttached && isNumbered && /^(.)([кс]|ст)$/.exec(value)) || [];
    const block = BLOCKS.get(value) ?? BLOCKS.get(marker);
    const isJoiner = value === '/' || value === '-';
    if (!next && !isHouseLetter(token) && token.type !== 'number') break;
    if (token.index >= number.index + MAX_TOKENS) break;
    const isLettered = isLetter(next) && (value.length > 2 || next?.isAttached || !next?.after);
    if (next && block && (isNumbered || isLettered)) {
      if (own) parts.set(letter, labelOf(tokens, { ...token, value: own }));
      last = add(block, next);
    } else if (next && isJoiner && isNumbered) {
      // 15-17 is one long house, while 15-82 is a house and a flat.
      const step = Number(next.value) - Number(number.value);
      const isFraction = value === '/' || (step > 0 && step <= 6);
      last = add(isFraction ? letter.replace('letter', 'fraction') : 'flat', next);
    } else if ((token.type === 'number' && isAttached) || (!parts.has(letter) && isHouseLetter(token))) {
      parts.set(letter, (parts.get(letter) ?? '') + labelOf(tokens, token));
      last = token;
    } else if (isJoiner && (isLetter(next) || BLOCKS.has(next?.value ?? ''))) last = token;
    else break;
  }
  return last;
}

/** Reads the house that starts at `first`, if one does. */
export function readHouse(tokens: Token[], first: Token | undefined): House | undefined {
  if (!first) return undefined;
  let at = first.index;
  while (isIn('house', tokens[at]) && at < first.index + 2) at++;
  const [head, isMarkedFirst] = [tokens[at], at > first.index];
  const lead = head?.after && !head.kind ? BLOCKS.get(head.value) : undefined;
  if (lead) at++;
  // "д-7" and "дом-7Б", but not "С-1".
  if (isIn('numberSigns', tokens[at]) || (isMarkedFirst && tokens[at]?.value === '-')) at++;
  const number = tokens[at];
  if (number?.type !== 'number') return undefined;
  const parts = new Map(lead ? [['lead', lead]] : []);
  const end = readParts(tokens, number, parts);
  // "5 үй" and "36-дом" have the marker last, unless it has a number or a name of its own.
  const marker = past(end, 'after');
  const isOthers = isIn('house', marker) && /word|number/.test(past(marker, 'after')?.type ?? '');
  const last = marker && isIn('houseLast', marker) && !isOthers ? marker : end;
  const isMarked = isMarkedFirst || last !== end;
  return { number, parts, isMarked, first, last, tokens: tokens.slice(first.index, last.index + 1) };
}
