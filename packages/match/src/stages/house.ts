import type { Alignment } from '../align/align.ts';
import { compareHouses } from '../house.ts';
import { isStreet } from '../item.ts';
import { textOf } from '../text.ts';
import { doubt, type Finding } from './finding.ts';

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
  const own = address.house.tokens.map(({ text, isAttached }) => (isAttached ? text : ` ${text}`));
  const reason = `The house is ${own.join('').trim()}, not ${asked}.`;
  return relation === 'same'
    ? undefined
    : { match: relation === 'variant' ? 'house_variant' : 'other_house', reason };
}
