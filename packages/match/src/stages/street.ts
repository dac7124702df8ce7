import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { typedIn } from '../align/pairs.ts';
import { type Question, searchesFor, use } from '../align/search.ts';
import { findStreet, readStreet } from '../align/street.ts';
import { isSameArea, isStreet, type MapObject, townOf } from '../item.ts';
import { textOf } from '../read/text.ts';
import { isForeignTo } from '../words/compare.ts';
import { byPosition, isNaming, isNumeric, isWord, type Token } from '../words/token.ts';
import { doubt, type Finding, otherName } from './finding.ts';
import { ANOTHER, type Difference, DOUBTFUL, differencesOf, HARMLESS, NONE } from './street-differences.ts';

/** The gravest difference decides, and the lesser ones only break a tie. */
const weightOf = (differences: Difference[]): number =>
  differences.reduce((sum, [gravity]) => sum + 10 ** gravity - 1, 0);

/** The typed words that stand for the street or, where it is not named, that might. */
function typedStreet({ street, leftover }: Alignment): Token[] {
  if (!street) return wordsAs(leftover, 'street name remark');
  return [...typedIn(street.pairs), ...street.extra, ...street.touching, ...street.kinds].sort(byPosition);
}

/** A street in another language may be this one in translation. */
function notNamed(alignment: Alignment): Difference {
  const [typed, own = []] = [typedStreet(alignment), alignment.address?.tokens.filter(isWord)];
  const isForeign = typed[0] && own[0] && typed.every((word) => isNumeric(word) || isForeignTo(own, word));
  const gravity = isForeign && alignment.item.precision !== 'other' ? DOUBTFUL : ANOTHER;
  return [gravity, `The text does not name "${alignment.address?.street}"`];
}

/** The other street of the town that fits the typed words best. */
function bestRival(alignment: Alignment, streets: readonly MapObject[]) {
  const { typed, ownTown, address, street, town } = alignment;
  const own = new Set(typedStreet(alignment));
  const words = typed.tokens.filter((it) => own.has(it) || (!street && /kind|ordinal/.test(it.type)));
  const others = typed.tokens.filter((it) => isNaming(it) && !own.has(it) && it.type !== 'ordinal');
  return streets
    .filter((it) => isStreet(it) && (!ownTown || !townOf(it) || isSameArea(townOf(it), ownTown)))
    .flatMap((other) => searchesFor(typed, other, {}))
    .flatMap((search) => {
      const [name, pairs] = [search.address?.street, findStreet(search, words)];
      use(search, [...others, ...typedIn(pairs)]);
      const rival = name !== address?.street && readStreet(search, pairs);
      return rival ? [{ name, differences: differencesOf(search, rival, town.isNamed) }] : [];
    })
    .sort((a, b) => weightOf(a.differences) - weightOf(b.differences))[0];
}

/** Where the two spellings cannot decide, asks whether the town has a street that fits better. */
export function checkStreet(alignment: Alignment): Finding | undefined {
  const { typed, ownTown, facts, address, street, name, town, isByAddress } = alignment;
  if (!address || (!isByAddress && (!street || name.isAddress))) return undefined;
  const differences = street ? differencesOf(alignment, street, town.isNamed) : [notNamed(alignment)];
  const [gravity = NONE, difference] = differences[0] ?? [];
  if (gravity === NONE) return undefined;
  const reason = `${difference}.`;
  if (gravity === ANOTHER) return otherName(reason);
  const query = [ownTown?.name, textOf(typed, typedStreet(alignment))].filter(Boolean).join(', ');
  const question: Question = { about: 'streets', query };
  const streets = facts.answerTo?.(question);
  if (!streets) return { match: gravity === HARMLESS ? 'exact' : 'unverified', reason, question };
  const rival = bestRival(alignment, streets);
  const [rivalGravity = NONE] = rival?.differences[0] ?? [];
  if (!rival || rivalGravity > gravity) return gravity === DOUBTFUL ? doubt(reason) : undefined;
  const isWeighty = gravity > HARMLESS || (rivalGravity === NONE && street?.missing.some(isWord));
  const isBeaten = isWeighty && (!street || weightOf(rival.differences) < weightOf(differences));
  return (isBeaten ? otherName : doubt)(`${difference}, and the town also has "${rival.name}".`);
}
