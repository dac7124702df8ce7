import type { Alignment } from '../align/align.ts';
import type { Phrase } from '../align/leftover.ts';
import { isRoadKind, quote } from '../words/token.ts';
import { doubt, type Finding } from './finding.ts';

/**
 * Real addresses nearly always have words that the map lacks, so these count only where they may change the place:
 * as a town that 2GIS does not know, as a business that is not at the address, or as the street that is really meant.
 */
export function checkOtherWords({
  typed,
  item,
  street,
  name,
  town,
  leftover,
  isByAddress,
}: Alignment): Finding | undefined {
  const start = street?.pairs[0]?.typed.index;
  if (!isByAddress || !street || start === undefined) return undefined;
  const mayBeOtherBusiness = item.type === 'branch' && name.pairs.length === 0;
  const otherRoads = typed.tokens.filter(
    (token) => token.index < start && isRoadKind(token) && !street.kinds.includes(token),
  );
  const counts = ({ words, role }: Phrase): boolean => {
    const isBefore = words.some(({ index }) => index < start);
    if (role === 'street') return isBefore && otherRoads.some(({ part }) => part === words[0]?.part);
    if (role === 'remark') return isBefore && !town.isNamed;
    // Two letters, as in "КР" and "РБ", are a country or a republic.
    const isName = role === 'name' && words.some(({ value }) => value.length > 2);
    // Inside a postal address stand districts, estates and post offices. A business would come first.
    const mayBeBusiness = typed.isPostal ? words[0]?.part === 0 : isBefore;
    return isName && (!town.isNamed || mayBeOtherBusiness || mayBeBusiness);
  };
  const words = leftover.filter(counts).flatMap((phrase) => phrase.words);
  return words.length > 0 ? doubt(`Nothing about it confirms ${quote(words)}.`) : undefined;
}
