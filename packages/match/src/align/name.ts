import { descriptionOf, isArea, isStreet, type MapObject, withoutBrackets } from '../item.ts';
import { differInGender, FORM, likeness, SAME, shareRoot } from '../words/compare.ts';
import { isLetter, isNaming, type Token } from '../words/token.ts';
import { tokenize } from '../words/tokenize.ts';
import { FILLERS } from '../words/vocabulary.ts';
import { type Pair, pairWords } from './pairs.ts';

/** The item's own name as it stands in the text. */
export interface NameInText {
  /** The words that a whole name must have. */
  words: Token[];
  pairs: Pair[];
}

/** Finds the item's own name, which ends at its first comma, and uses it up. */
export function findName(tokens: Token[], used: Set<Token>, item: MapObject): NameInText {
  if (!item.name || isStreet(item)) return { words: [], pairs: [] };
  const name = withoutBrackets(item.name.split(', ')[0] ?? '');
  const words = tokenize(name).filter((token) =>
    isArea(item)
      ? isNaming(token) || token.type === 'kind'
      : token.type !== 'sign' &&
        token.value !== 'и' &&
        !(FILLERS.has(token.value) && token.value.length <= 5),
  );
  const free = tokens.filter((token) => token.type !== 'sign' && !used.has(token));
  // The name of an area may be in any grammatical case, but Центральная is not Центральный район.
  const pairs = pairWords(words, free, isArea(item) ? FORM : SAME).filter(
    ({ own, typed }) => !differInGender(own, typed),
  );
  for (const { typed } of pairs) used.add(typed);
  return { words: words.filter((word) => !(isLetter(word) && word.isDotted)), pairs };
}

/** The typed words that say what kind of place the item is. "ТЦ" stands for any kind of shopping centre. */
export function findDescription(tokens: Token[], item: MapObject, least: number): Token[] {
  const description = tokens.length > 0 ? descriptionOf(item) : [];
  return tokens.filter((token) =>
    description.some((word) =>
      token.value === 'торговый' ? shareRoot(word, token) : likeness(word, token) >= least,
    ),
  );
}
