import type { Alignment } from '../align/align.ts';
import type { Phrase } from '../align/leftover.ts';
import { isRoadKind, isVenue, quote, type Token } from '../words/token.ts';
import { doubt, type Finding } from './finding.ts';

/** Most addresses have words that the map lacks. They count only as an unknown town, an absent business or another street. */
export function checkOtherWords(alignment: Alignment): Finding | undefined {
  const { typed, item, country, street, name, town, leftover, used } = alignment;
  const start = street?.pairs[0]?.typed.index;
  if (!alignment.isByAddress || start === undefined || name.isAddress) return undefined;
  const mayBeOtherBusiness = item.type === 'branch' && !name.pairs[0];
  const isRoad = (token?: Token) => token && isRoadKind(token) && !used.has(token);
  const counts = ({ words, role }: Phrase) => {
    const isBefore = words.some(({ index }) => index < start);
    if (role === 'street') return isBefore && words.some((word) => isRoad(word.before) || isRoad(word.after));
    if (!town.isNamed) return role === 'name' || role === 'venue' || (role === 'remark' && isBefore);
    // A plain building may well be the mall that is named. In the Gulf, districts and towers have no markers.
    if (role === 'venue' || (role === 'name' && country?.isAddressedByName))
      return item.name && name.pairs.every(({ own }) => isVenue(own)) && (isBefore || mayBeOtherBusiness);
    // Two letters, as in "КР" and "РБ", are a country or a republic.
    const isName = role === 'name' && words.some(({ value }) => value.length > 2);
    // Inside a postal address stand districts, estates and post offices. A business would come first.
    return isName && (mayBeOtherBusiness || (typed.isPostal ? words[0]?.part === 0 : isBefore));
  };
  const words = leftover.filter(counts).flatMap((phrase) => phrase.words);
  return words.length > 0 ? doubt(`Nothing about it confirms ${quote(words)}.`) : undefined;
}
