import type { Alignment } from '../align/align.ts';
import { unpaired } from '../align/pairs.ts';
import { descriptionOf, isArea, isTownType, townOf, wordsOf } from '../item.ts';
import { areForeign, FORM, likeness, SAME, startsWith } from '../words/compare.ts';
import { isDistinguishing, isNumeric, quote, type Token } from '../words/tokens.ts';
import { doubt, type Finding, otherName } from './finding.ts';

/** What bears a business's name without being the business. */
const OUTPOST = /^(?:банкомат|постамат|платежный|парковка|паркинг|автостоянка|склад|atm|parking)$/;

/** "Сбер" and "Третьяковка" are short for a longer word. */
const isShortFor = (word: Token, own: Token): boolean =>
  word.value.length >= 4 &&
  own.value.length > word.value.length + 1 &&
  startsWith(own, { value: word.value.replace(/(?<=.{6})ка$/, '') });

export function checkName({
  typed,
  item,
  name,
  town,
  leftover,
  isByAddress,
}: Alignment): Finding | undefined {
  const extra = leftover
    .filter(({ sort }) => sort !== 'country' && sort !== 'region' && sort !== 'remark')
    .flatMap(({ words }) => words);
  if (isByAddress || (isTownType(item.subtype) && town.isNamed)) return undefined;
  const description = descriptionOf({ ...item, buildingName: undefined });
  const areaWords = item.areas.flatMap((area) =>
    area.name === item.name && isArea(item) ? [] : wordsOf(area.name),
  );
  const isAmong = (words: Token[], word: Token): boolean =>
    words.some((other) => likeness(other, word) >= FORM);
  // "Pharmacy Daisy" is Daisy, and "Central Market Testville" is Central Market.
  const missing = unpaired(name.words, name.pairs).filter(
    (word) => isArea(item) || isNumeric(word) || !isAmong([...description, ...areaWords], word),
  );
  const differs = `${quote(extra)} is not in the name "${item.name}".`;

  const initials = {
    value: name.words.map(({ value }) => (value.length > 1 ? value.charAt(0) : '')).join(''),
  };
  const acronym = extra.find((word) => word.value.length >= 3 && startsWith(initials, word));
  if (acronym) {
    const isWhole = extra.length === 1 && acronym.value.length >= 4 && likeness(initials, acronym) === SAME;
    return isWhole ? undefined : doubt(`${quote([acronym])} may be short for "${item.name}".`);
  }
  const isComparable = (word: Token): boolean =>
    isNumeric(word) || name.words.some((own) => !areForeign(own, word));
  const contrary = extra.filter(
    (word) => isComparable(word) && !missing.some((own) => isShortFor(word, own)),
  );
  const hasSameNumber = name.pairs.some(({ own }) => isNumeric(own)) && !extra.some(isNumeric);
  const isOtherLabel = (word: Token): boolean =>
    word.type === 'letter' &&
    [...missing, ...description].some((own) => own.type === 'letter' && !areForeign(own, word));
  if (
    extra.some(isOtherLabel) ||
    (contrary.length > 0 && !hasSameNumber && (name.pairs.length === 0 || missing.length > 0))
  ) {
    return otherName(differs);
  }
  // An area that is named whole, with words to spare, is left to the next stages.
  if (isArea(item) && name.pairs.length > 0 && missing.length === 0) return undefined;
  if (contrary.some(isDistinguishing) && !hasSameNumber) return otherName(differs);
  if (extra.length > 0) return doubt(differs);

  const typedWords = typed.tokens.filter(({ type }) => type === 'word');
  if (
    !isArea(item) &&
    typedWords.every((word) =>
      wordsOf(townOf(item)?.name ?? '').some((own) => likeness(own, word) === SAME),
    ) &&
    !name.pairs.some(({ own }) => own.type !== 'word')
  ) {
    return otherName('The text names only the town.');
  }
  if (name.pairs.length === 0 && !typedWords.some((word) => isAmong(description, word)))
    return otherName(`The text does not name "${item.name}".`);
  if (missing.length > 0 || name.pairs.length === 0) return doubt(`The name is longer: "${item.name}".`);
  const outpost = wordsOf(item.name?.split(', ')[1] ?? item.rubrics?.[0] ?? '').find(({ value }) =>
    OUTPOST.test(value.replace(/ы$/, '')),
  );
  return outpost && !isAmong(typedWords, outpost)
    ? doubt(`This is only its ${quote([outpost])}.`)
    : undefined;
}
