import { genderOfAdjective, isDistinguishing, mayBeFeminineCase } from '@mcp-2gis/geo';
import type { Phrase } from './hit.ts';
import { hasFormOf, isFormOfWord } from './words.ts';

/** With no kind given, only its gender tells Тверская from Тверской бульвар. */
export function compareGenders(asked: readonly string[], street: Phrase): 'agrees' | 'doubtful' | 'differs' {
  const clash = street.words.find((word) => {
    const gender = genderOfAdjective(word);
    const forms = asked.filter((other) => isFormOfWord(other, word));
    const isOther = (form: string): boolean =>
      !mayBeFeminineCase(form) && (genderOfAdjective(form) ?? gender) !== gender;
    return gender !== undefined && forms.length > 0 && forms.every(isOther);
  });
  if (!clash) return 'agrees';
  // People say Ковалевская for улица Ковалевской.
  return mayBeFeminineCase(clash) && street.address.streetKind === 'street' ? 'doubtful' : 'differs';
}

/**
 * Whether the request leaves out a word that makes this another street. A first name or a title may go, as in
 * (Льва) Толстого; the last word or one of two adjectives may not, as in Земляной Вал and Садовая-Кудринская.
 */
export function lacksTellingWord(asked: readonly string[], { words }: Phrase): boolean {
  const lastGender = genderOfAdjective(words.at(-1) ?? '');
  const isTelling = (word: string, index: number): boolean =>
    isDistinguishing(word) ||
    index === words.length - 1 ||
    (lastGender !== undefined && genderOfAdjective(word) === lastGender);
  return words.some((word, index) => isTelling(word, index) && !hasFormOf(asked, word));
}
