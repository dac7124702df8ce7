import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { typedIn } from '../align/pairs.ts';
import { findStreet, readStreet } from '../align/street.ts';
import type { Question } from '../align/town.ts';
import { type Address, addressesOf, isSameArea, isStreet, type MapObject, townOf } from '../item.ts';
import { textOf } from '../text.ts';
import { isForeignTo } from '../words/compare.ts';
import { byPosition, isNaming, isNumeric, type Token } from '../words/token.ts';
import { doubt, type Finding, otherName } from './finding.ts';
import { ANOTHER, type Difference, DOUBTFUL, differencesOf, HARMLESS, NONE } from './street-differences.ts';

/** The gravest difference decides, and the lesser ones only break a tie. */
const weightOf = (differences: Difference[]): number =>
  differences.reduce((sum, { gravity }) => sum + 10 ** gravity - 1, 0);

/** A street in another language may be this one in translation. */
function notNamed(alignment: Alignment, address: Address): Difference {
  const typed = typedStreet(alignment);
  const own = address.tokens.filter(({ type }) => type === 'word');
  const isForeign = typed.every((word) => isNumeric(word) || isForeignTo(own, word));
  const mayBeTranslated =
    isForeign && typed.length > 0 && own.length > 0 && alignment.item.precision !== 'other';
  return {
    gravity: mayBeTranslated ? DOUBTFUL : ANOTHER,
    reason: `The text does not name "${address.street}"`,
  };
}

/** The typed words that stand for the street or, where it is not named, that might. */
function typedStreet({ street, leftover }: Alignment): Token[] {
  const words = street
    ? [...typedIn(street.pairs), ...street.extra, ...street.touching, ...street.kinds]
    : wordsAs(leftover, 'street', 'name', 'remark');
  return words.sort(byPosition);
}

/** The other street of the town that fits the typed words best. */
function bestRival(alignment: Alignment, address: Address, streets: readonly MapObject[]) {
  const { tokens } = alignment.typed;
  const typed = typedStreet(alignment);
  const words = tokens.filter(
    (token) => typed.includes(token) || (!alignment.street && /kind|ordinal/.test(token.type)),
  );
  const town = townOf(alignment.item);
  return streets
    .filter((other) => isStreet(other) && (!town || !townOf(other) || isSameArea(townOf(other), town)))
    .flatMap(addressesOf)
    .filter((rival) => rival.street !== address.street)
    .flatMap((rival) => {
      const pairs = findStreet(tokens, words, rival);
      const otherWords = tokens.filter((token) => isNaming(token) && !words.includes(token));
      const street = readStreet(tokens, new Set([...otherWords, ...typedIn(pairs)]), rival, pairs);
      return street ? [{ name: rival.street, differences: differencesOf(alignment, street, rival) }] : [];
    })
    .sort((a, b) => weightOf(a.differences) - weightOf(b.differences))[0];
}

/** Where the two spellings cannot decide, asks whether the town has a street that fits better. */
export function checkStreet(alignment: Alignment): Finding | undefined {
  const { typed, item, facts, address, street, isByAddress } = alignment;
  if (!address || (!street && !isByAddress)) return undefined;
  const differences = street ? differencesOf(alignment, street, address) : [notNamed(alignment, address)];
  const [{ gravity, reason } = { gravity: NONE, reason: '' }] = differences;
  if (gravity === NONE) return undefined;
  if (gravity === ANOTHER) return otherName(`${reason}.`);

  const query = [townOf(item)?.name, textOf(typed, typedStreet(alignment))].filter(Boolean).join(', ');
  const question: Question = { about: 'streets', query };
  const streets = facts.answerTo?.(question);
  if (!streets)
    return { match: gravity === HARMLESS ? 'exact' : 'unverified', reason: `${reason}.`, question };
  const rival = bestRival(alignment, address, streets);
  if (!rival || (rival.differences[0]?.gravity ?? NONE) > gravity)
    return gravity === DOUBTFUL ? doubt(`${reason}.`) : undefined;
  const withRival = `${reason}, and the town also has "${rival.name}".`;
  const isRivalBetter = !street || weightOf(rival.differences) < weightOf(differences);
  return isRivalBetter && gravity > HARMLESS ? otherName(withRival) : doubt(withRival);
}
