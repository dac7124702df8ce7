import { isStreet, isTownType } from '../item.ts';
import { FORM, SAME } from '../words/compare.ts';
import { isNumeric, type Token } from '../words/token.ts';
import { findAreas, findSpelt, type TownInText } from './areas.ts';
import { leftoverOf, type Phrase } from './leftover.ts';
import { findDescription, findName, type NameInText } from './name.ts';
import { typedIn } from './pairs.ts';
import { type Search, unused, use } from './search.ts';
import { findStreet, readStreet, type StreetInText } from './street.ts';
import { lookForTown, possibleTowns } from './town.ts';

/** The item's street, house, name and areas, each as it stands in the text, and what is left over. */
export interface Alignment extends Search {
  /** Whether the item is compared by its address, and not by its name. */
  isByAddress: boolean;
  street?: StreetInText;
  name: NameInText;
  town: TownInText;
  leftover: Phrase[];
}

/** Finds the item's street, and then its areas and its house. The `reserved` words are not for the street. */
function findAddress(search: Search, reserved: Token[]): Pick<Alignment, 'street' | 'town'> {
  const free = unused(search).filter((word) => !reserved.includes(word));
  const pairs = findStreet(search, free);
  use(search, typedIn(pairs));
  return { town: findAreas(search), street: readStreet(search, pairs) };
}

/** Fills in what the reading of the text leaves open, by looking in it for each thing that the item has. */
export function align(search: Search): Alignment {
  const { typed, item, used } = search;
  let { street, town } = findAddress(search, []);
  // In "Cluster Q Saba 3" the number goes with a name.
  const hasHouse = street?.house && !street.touching.some(({ after }) => after === street?.house?.first);
  const isByAddress = item.name === undefined || isStreet(item) || hasHouse === true;
  // Without a house beside the item's street, its name has the first pick of the words.
  if (!isByAddress) used.clear();
  const name = findName(search);
  const words = () => unused(search).filter((word) => !isNumeric(word) || (!isByAddress && name.pairs[0]));
  if (!isByAddress) ({ street, town } = findAddress(search, findDescription(search, words(), SAME)));
  use(search, findDescription(search, words(), FORM));

  const [phrases, usedSoFar] = [leftoverOf(search, isByAddress), used.size];
  // A town has its own name, and so may a business in it, or a village that has no streets.
  const named = typedIn(isByAddress && street?.kinds.length === 0 ? street.pairs : name.pairs);
  const isTown = isTownType(item.subtype) || named[0]?.role === 'town';
  const mayBeNamesake = !town.isNamed && (isTown || !possibleTowns(phrases, false)[0]);
  if (mayBeNamesake && findSpelt(search, search.ownTown?.name, named, SAME)) town = { isNamed: true };
  const suspects = possibleTowns(phrases, town.isNamed, typed.isPostal ? street?.pairs[0]?.typed : undefined);
  town = lookForTown(search, town, phrases.length === 1 && usedSoFar === 0 ? [] : suspects);
  if (street) street.touching = street.touching.filter((token) => !used.has(token));
  const leftover = used.size > usedSoFar ? leftoverOf(search, isByAddress) : phrases;
  return Object.assign(search, { isByAddress, street, name, town, leftover });
}
