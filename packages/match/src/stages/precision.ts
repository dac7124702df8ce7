import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { isArea, isStreet } from '../item.ts';
import { quote } from '../words/token.ts';
import type { Finding } from './finding.ts';

/** The geocoder falls back to the street or the town of what it cannot find. */
export function checkPrecision(alignment: Alignment): Finding | undefined {
  const { typed, item, street, name, town, leftover, numbers, used } = alignment;
  if (!isStreet(item) && !isArea(item)) return undefined;
  const rest = wordsAs(leftover, `name street venue landmark ${isArea(item) ? 'district town remark' : ''}`);
  const match = isArea(item) ? 'area' : 'street';
  const reason = `Only the ${match} was found, not ${rest[0] ? quote(rest) : 'a house'}.`;
  const isNamed = name.pairs[0] || (town.isNamed && item.subtype === 'city');
  if (isArea(item)) return isNamed && rest[0] ? { match, reason } : undefined;
  // The number in "Street 28" is no house. Any other may be one, however it is written.
  const hasNumber = street?.house || typed.tokens.some((it) => it.type === 'number' && !used.has(it));
  return (street ? hasNumber || typed.lacksHouse || rest[0] : numbers.houses[0])
    ? { match, reason }
    : undefined;
}
