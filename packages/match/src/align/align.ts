import { type Address, isStreet, isTownType, type MapObject, townOf } from '../item.ts';
import type { TypedText } from '../text.ts';
import { FORM, SAME } from '../words/compare.ts';
import { isNumeric, type Token } from '../words/token.ts';
import { findAreas, findSpelt, type TownInText } from './areas.ts';
import { leftoverOf, type Phrase } from './leftover.ts';
import { findDescription, findName, type NameInText } from './name.ts';
import { typedIn } from './pairs.ts';
import { findStreet, readStreet, type StreetInText } from './street.ts';
import { type Facts, lookForTown, possibleTowns, type Question } from './town.ts';

/** The item's street, house, name and areas, each as it stands in the text, and what is left over. */
export interface Alignment {
  typed: TypedText;
  item: MapObject;
  facts: Facts;
  address?: Address;
  /** Whether the item is compared by its address, and not by its name. */
  isByAddress: boolean;
  street?: StreetInText;
  name: NameInText;
  town: TownInText & { question?: Question };
  leftover: Phrase[];
}

/** Finds the item's street, house and areas, and uses them up. The `reserved` words are not for the street. */
function findAddress(
  tokens: Token[],
  used: Set<Token>,
  item: MapObject,
  address?: Address,
  reserved: Token[] = [],
) {
  const free = tokens.filter((token) => !used.has(token) && !reserved.includes(token));
  const pairs = address ? findStreet(tokens, free, address) : [];
  for (const pair of pairs) used.add(pair.typed);
  const town = findAreas(tokens, used, item);
  return { town, street: address && readStreet(tokens, used, address, pairs) };
}

/** Looks in the text for each thing that the item has. A typed word is `used` once something accounts for it. */
export function align(
  typed: TypedText,
  item: MapObject,
  address: Address | undefined,
  facts: Facts,
): Alignment {
  const { tokens } = typed;
  const used = new Set<Token>();
  let { street, town } = findAddress(tokens, used, item, address);
  const isByAddress = item.name === undefined || isStreet(item) || street?.house !== undefined;
  // Without a house beside the item's street, its name has the first pick of the words.
  if (!isByAddress) used.clear();
  const name = findName(tokens, used, item);
  const words = tokens.filter((token) => !isNumeric(token) || (!isByAddress && name.pairs.length > 0));
  if (!isByAddress)
    ({ street, town } = findAddress(tokens, used, item, address, findDescription(words, item, SAME)));
  for (const token of findDescription(
    words.filter((word) => !used.has(word)),
    item,
    FORM,
  ))
    used.add(token);

  const phrases = leftoverOf(tokens, used, isByAddress);
  // A town has its own name, and so may a business in it, or a village that has no streets.
  const named = typedIn(isByAddress && street?.kinds.length === 0 ? street.pairs : name.pairs);
  const mayBeNamesake =
    !town.isNamed && (isTownType(item.subtype) || possibleTowns(phrases, false).length === 0);
  if (mayBeNamesake && findSpelt(townOf(item)?.name ?? '', tokens, named, SAME)) town = { isNamed: true };
  const isWholeText = phrases.length === 1 && used.size === 0;
  const suspects = possibleTowns(phrases, town.isNamed, typed.isPostal ? street?.pairs[0]?.typed : undefined);
  town = lookForTown(typed, used, item, town, isWholeText ? [] : suspects, facts);
  if (street) street.touching = street.touching.filter((token) => !used.has(token));
  const leftover = phrases.length > 0 ? leftoverOf(tokens, used, isByAddress) : [];
  return { typed, item, facts, address, isByAddress, street, name, town, leftover };
}
