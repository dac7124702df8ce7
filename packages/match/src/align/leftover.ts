import { isLetter, isNaming, isNumeric, type Token } from '../words/token.ts';
import { AREA_MARKERS, COUNTRIES, isIn } from '../words/vocabulary.ts';
import type { Search } from './search.ts';

/** Typed words that stand together, and that nothing about the item accounts for. */
export interface Phrase {
  words: Token[];
  /** The role of its words; `country`; a `remark`, for lower case in a text that has capitals; or else a `name`. */
  role: string;
}

/** The words of the phrases that have one of the roles, which have spaces between them. */
export const wordsAs = (phrases: Phrase[], roles: string): Token[] =>
  phrases.flatMap(({ words, role }) => (roles.includes(role) ? words : []));

/** Gathers the tokens that are not used into phrases. */
export function leftoverOf({ typed, used }: Search, isByAddress: boolean): Phrase[] {
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;
  for (const token of typed.tokens) {
    const { before, after, value } = token;
    const isBreak = !before || used.has(token) || (token.kind && isByAddress) || AREA_MARKERS.has(value);
    // A town's name may have more words than its marker covers. Another area's may not.
    if (isBreak || (/region|district|country/.test(open?.role ?? '') && !token.role)) open = undefined;
    // The В of "терминал В" is part of a name, and so is the kind in "Красная площадь".
    const isLabel = isLetter(token) && token.isCapital && !token.isDotted && !after;
    const isInName = !isByAddress && (isLabel || token.kind || value === 'метро');
    if (used.has(token) || !(isNaming(token) || isInName)) continue;
    const marked = token.role === 'microdistrict' ? 'street' : token.role;
    const role = COUNTRIES.has(value) && marked !== 'venue' ? 'country' : marked;
    if (!open || (role && role !== open.role && role !== 'street')) {
      open = { words: [], role: role ?? (isByAddress && typed.hasCapitals ? 'remark' : 'name') };
      phrases.push(open);
    }
    if (open.role === 'remark' && token.isCapital) open.role = 'name';
    const isStreet = isByAddress
      ? [before, after].some((other) => other?.kind && !used.has(other))
      : open.words.length === 0 && isIn('streetLeads', before);
    if (role === 'street' || (isStreet && !role)) open.role = 'street';
    open.words.push(token);
  }
  return phrases.filter(({ words }) => !isByAddress || !words.every(isNumeric));
}
