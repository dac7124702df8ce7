import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { isArea, isStreet } from '../item.ts';
import { quote, type Token } from '../words/token.ts';
import type { Finding } from './finding.ts';

const only = (match: 'street' | 'area', rest: Token[]): Finding => ({
  match,
  reason: `Only the ${match} was found, not ${rest.length > 0 ? quote(rest) : 'a house'}.`,
});

/** The geocoder falls back to the street or the town of what it cannot find. */
export function checkPrecision({
  typed,
  item,
  street,
  name,
  town,
  leftover,
}: Alignment): Finding | undefined {
  if (isStreet(item)) {
    const rest = wordsAs(leftover, 'name', 'street');
    // The number in "Street 28" is no house.
    const hasHouse = typed.house && !street?.pairs.some((pair) => typed.house?.tokens.includes(pair.typed));
    const asksForMore = hasHouse || (street && (street.house || typed.lacksHouse || rest.length > 0));
    return asksForMore ? only('street', rest) : undefined;
  }
  const rest = wordsAs(leftover, 'name', 'street', 'district', 'town', 'remark');
  const isNamed = name.pairs.length > 0 || (town.isNamed && item.subtype === 'city');
  return isArea(item) && isNamed && rest.length > 0 ? only('area', rest) : undefined;
}
