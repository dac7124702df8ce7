import type { Alignment } from '../align/align.ts';
import { compareHouses } from '../house.ts';
import { isArea, isStreet } from '../item.ts';
import { textOf } from '../text.ts';
import { isRoadKind, quote } from '../words/tokens.ts';
import { doubt, type Finding } from './finding.ts';

/** The geocoder falls back to the street or the town of what it cannot find. */
export function checkPrecision({
  typed,
  item,
  street,
  name,
  town,
  leftover,
}: Alignment): Finding | undefined {
  const wider = isArea(item) ? /country|region/ : /country|region|district|town|remark/;
  const rest = leftover.filter(({ sort = '' }) => !wider.test(sort)).flatMap(({ words }) => words);
  const only = (match: 'street' | 'area'): Finding => ({
    match,
    reason: `Only the ${match} was found, not ${rest.length > 0 ? quote(rest) : 'a house'}.`,
  });
  if (isStreet(item)) {
    const asksForMore = street
      ? street.house ||
        typed.lacksHouse ||
        rest.length > 0 ||
        (typed.house && !street.pairs.some((pair) => typed.house?.tokens.includes(pair.typed)))
      : typed.house;
    return asksForMore ? only('street') : undefined;
  }
  const isNamed = name.pairs.length > 0 || (town.isNamed && item.subtype === 'city');
  return isArea(item) && isNamed && rest.length > 0 ? only('area') : undefined;
}

export function checkHouse({ typed, item, address, street, isByAddress }: Alignment): Finding | undefined {
  if (!(isByAddress || street?.house) || isStreet(item)) return undefined;
  const house = street ? street.house : typed.house;
  if (!house) return { match: 'other_house', reason: 'The text gives no house on this street.' };
  const asked = `"${textOf(typed, house.tokens)}"`;
  if (!address?.house) {
    const reason = `It has no house number to compare with ${asked}.`;
    return item.precision === 'exact' || item.precision === 'number'
      ? doubt(reason)
      : { match: 'street', reason };
  }
  const relation = item.precision === 'near' ? 'different' : compareHouses(house, address.house);
  const own = address.house.tokens.map(({ text, isAttached }, i) =>
    isAttached || i === 0 ? text : ` ${text}`,
  );
  const reason = `The house is ${own.join('')}, not ${asked}.`;
  return relation === 'same'
    ? undefined
    : { match: relation === 'variant' ? 'house_variant' : 'other_house', reason };
}

/**
 * After the house, words are remarks, as long as the town is known. Before the street they may be a business that is
 * not there, or a village, or the street that is really meant.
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
  if (!isByAddress || start === undefined) return undefined;
  const mayBeOtherBusiness = item.type === 'branch' && name.pairs.length === 0;
  const telling = leftover.filter(({ words: [first], sort }) => {
    const isBefore = (first?.index ?? 0) < start;
    if (sort === 'street')
      return (
        isBefore &&
        typed.tokens.some(
          (token) =>
            token.part === first?.part &&
            token.index < start &&
            isRoadKind(token) &&
            !street?.kinds.includes(token),
        )
      );
    return sort === 'remark'
      ? isBefore && !town.isNamed
      : !sort && (isBefore || !town.isNamed || mayBeOtherBusiness);
  });
  return telling.length > 0
    ? doubt(`Nothing about it confirms ${quote(telling.flatMap(({ words }) => words))}.`)
    : undefined;
}
