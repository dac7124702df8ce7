import { beside, isCapital, isLetter, isNaming, isNumeric, type Token } from '../words/token.ts';
import { AREA_MARKERS, COUNTRIES } from '../words/vocabulary.ts';

/** Typed words that stand together, and that nothing about the item accounts for. */
export interface Phrase {
  words: Token[];
  /**
   * What they look like: a `country`, `region`, `district`, `town` or `street`; a `remark`, for lower case in a text
   * that has capitals; or else a `name`.
   */
  role: string;
}

/** The words of the phrases that have one of the roles. */
export const wordsAs = (phrases: Phrase[], ...roles: string[]): Token[] =>
  phrases.flatMap(({ words, role }) => (roles.includes(role) ? words : []));

/** The В of "терминал В" is part of a name, and so is the kind in "Красная площадь". */
const isPartOfName = (tokens: Token[], token: Token): boolean =>
  token.type === 'kind' ||
  token.value === 'метро' ||
  (isLetter(token) && isCapital(token) && !token.isDotted && !beside(tokens, token, 1));

/** Gathers the tokens that are not `used` into phrases. */
export function leftoverOf(tokens: Token[], used: Set<Token>, isByAddress: boolean): Phrase[] {
  const hasCapitals = tokens.some(isCapital);
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;
  for (const token of tokens) {
    const [before, after] = [beside(tokens, token, -1), beside(tokens, token, 1)];
    const lastRole = open?.words.at(-1)?.role;
    const isBreak =
      used.has(token) || (token.type === 'kind' && isByAddress) || AREA_MARKERS.has(token.value);
    // A town's name may have more words than its marker covers.
    const isPastArea = lastRole && lastRole !== 'town' && token.role !== lastRole;
    if (!before || isBreak || isPastArea || open?.role === 'country') open = undefined;
    if (used.has(token) || !(isNaming(token) || (!isByAddress && isPartOfName(tokens, token)))) continue;
    const role = COUNTRIES.has(token.value) ? 'country' : token.role;
    if (!open || (role && role !== open.role)) {
      open = { words: [], role: role ?? (isByAddress && hasCapitals ? 'remark' : 'name') };
      phrases.push(open);
    }
    open.words.push(token);
    if (open.role === 'remark' && isCapital(token)) open.role = 'name';
    const isBesideKind = [before, after].some((other) => other?.type === 'kind' && !used.has(other));
    if (isBesideKind && isByAddress && !role) open.role = 'street';
  }
  return phrases.filter(({ words }) => !isByAddress || !words.every(isNumeric));
}
