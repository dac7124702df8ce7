import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { unpaired } from '../align/pairs.ts';
import { descriptionOf, isArea, isTownType, townOf, wordsOf } from '../item.ts';
import { areForeign, FORM, isForeignTo, likeness, SAME, startsWith } from '../words/compare.ts';
import { isDistinguishing, isLetter, isNumeric, quote, type Token } from '../words/token.ts';
import { BLOCKS } from '../words/vocabulary.ts';
import { doubt, type Finding, otherName } from './finding.ts';

/** What bears a business's name without being the business. */
const OUTPOST = /^(?:банкомат|постамат|терминал|парковка|паркинг|автостоянка|склад|atm|parking)ы?$/;

const isAmong = (words: Token[], word: Token, least = FORM): boolean =>
  words.some((other) => likeness(other, word) >= least);

/** "Сбер", "Третьяковка" and "Пушкинский" are made from a word of the name. */
function isMadeFrom(word: Token, own: Token): boolean {
  const stem = word.value.replace(/(?<=.{6})(?:ка|ский)$/, '');
  const isShorter = stem !== word.value || own.value.length > stem.length + 1;
  return stem.length >= 4 && isShorter && startsWith(own, { value: stem });
}

/** The words of the name that the text lacks. "Pharmacy Daisy" is Daisy, and "Market Testville" is the Market. */
function missingWords({ item, name }: Alignment, description: Token[]): Token[] {
  const implied = isArea(item) ? [] : [...description, ...item.areas.flatMap((area) => wordsOf(area.name))];
  return unpaired(name.words, name.pairs).filter((word) => isNumeric(word) || !isAmong(implied, word));
}

/** A word in the place of another makes another name. A word too many only raises a doubt. */
function checkExtraWords(
  { typed, item, name }: Alignment,
  extra: Token[],
  missing: Token[],
  description: Token[],
): Finding | undefined {
  const initials = { value: name.words.map((word) => (isLetter(word) ? '' : word.value.charAt(0))).join('') };
  const acronym = extra.find((word) => word.value.length >= 3 && startsWith(initials, word));
  if (acronym) {
    // Three letters stand for too many things.
    const isSure = extra.length === 1 && acronym.value.length > 3 && likeness(initials, acronym) === SAME;
    return isSure ? undefined : doubt(`${quote([acronym])} may be short for "${item.name}".`);
  }
  const reason = `${quote(extra)} is not in the name "${item.name}".`;
  const isOtherLabel = (word: Token): boolean =>
    isLetter(word) && [...missing, ...description].some((own) => isLetter(own) && !areForeign(own, word));
  if (extra.some(isOtherLabel)) return otherName(reason);
  // Schools and clinics are known by their number, whatever else they are called.
  const isOtherNumber = (word: Token): boolean =>
    isNumeric(word) && !BLOCKS.has(typed.tokens[word.index - 1]?.value ?? '');
  if (name.pairs.some(({ own }) => isNumeric(own)) && !extra.some(isOtherNumber)) return doubt(reason);
  const contrary = extra
    .filter((word) => isNumeric(word) || !isForeignTo(name.words, word))
    .filter((word) => !missing.some((own) => isMadeFrom(word, own)));
  const isWhole = name.pairs.length > 0 && missing.length === 0;
  // An area that is named whole, with words to spare, is left to the next stages.
  if (isWhole && isArea(item)) return undefined;
  return contrary.some((word) => !isWhole || isDistinguishing(word)) ? otherName(reason) : doubt(reason);
}

export function checkName(alignment: Alignment): Finding | undefined {
  const { typed, item, name, town, leftover, isByAddress } = alignment;
  if (isByAddress || (isTownType(item.subtype) && town.isNamed)) return undefined;
  const description = descriptionOf({ ...item, buildingName: undefined });
  const missing = missingWords(alignment, description);
  const extra = wordsAs(leftover, 'name', 'town', 'district');
  if (extra.length > 0) return checkExtraWords(alignment, extra, missing, description);

  const words = typed.tokens.filter(({ type }) => type === 'word');
  const townWords = wordsOf(townOf(item)?.name ?? '');
  const isTownAlone =
    words.every((word) => isAmong(townWords, word, SAME)) &&
    name.pairs.every(({ own }) => own.type === 'word');
  if (isTownAlone && !isArea(item)) return otherName('The text names only the town.');
  if (name.pairs.length === 0 && !words.some((word) => isAmong(description, word)))
    return otherName(`The text does not name "${item.name}".`);
  if (missing.length > 0 || name.pairs.length === 0) return doubt(`The name is longer: "${item.name}".`);
  const outpost = wordsOf(item.name?.split(', ')[1] ?? item.rubrics?.[0] ?? '').find(({ value }) =>
    OUTPOST.test(value),
  );
  return outpost && !isAmong(words, outpost) ? doubt(`This is only its ${quote([outpost])}.`) : undefined;
}
