import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { addressesOf, isArea, isStreet } from '../item.ts';
import type { House } from '../read/house.ts';
import { textOf } from '../read/text.ts';
import { isWord, quote } from '../words/token.ts';
import { doubt, type Finding } from './finding.ts';

/** "33 к1 лит А" is also written 33а к1 and 33 к1а, "210, корпус Г" is 210г, and "блок 2" may be к2. */
function partsLike(house: House, other: House, { country } = other.number): Map<string, string> {
  const lacking = [...other.parts.keys()].filter((name) => !house.parts.has(name));
  const asBlock = country?.isBlockAfterSlash ? /section|fraction/ : /section/;
  const renamed = (name: string, value: string): string => {
    const isLettered = /^(?:block|structure)$/.test(name) && value >= 'a';
    const alias = isLettered ? 'letter' : name.replace(asBlock, 'block');
    const isAlias = (own: string) => (name === 'litera' ? own.endsWith('letter') : own === alias);
    return other.parts.has(name) ? name : (lacking.find(isAlias) ?? name);
  };
  return new Map([...house.parts].map(([name, value]) => [renamed(name, value), value]));
}

/** A variant has another letter, or a part that the other lacks. Two blocks or fractions are two houses. */
function compareHouses(typed: House, found: House): 'house_variant' | 'other_house' | undefined {
  if (typed.number.value !== found.number.value) return 'other_house';
  const [a, b] = [partsLike(typed, found), partsLike(found, typed, found.number)];
  const unlike = [...a.keys(), ...b.keys()].filter((name) => a.get(name) !== b.get(name));
  const isOther = (name: string) => a.has(name) && b.has(name) && !/lead|letter|litera/.test(name);
  // 12/1б is not 12б/1.
  const isMoved = [a, b].every((parts) => unlike.some((name) => name.endsWith('letter') && !parts.has(name)));
  if (isMoved || unlike.some(isOther)) return 'other_house';
  const hasBlock = typed.parts.has('block') || typed.parts.has('structure');
  const isOptional = (name: string) => {
    // Litera А is the main building, and is written or left out at will.
    if (name === 'litera') return (a.get(name) ?? 'a') === (b.get(name) ?? 'a');
    if (name.startsWith('section')) return !b.has(name) && hasBlock;
    // A new building is "стр. 20" until it has its number.
    return !b.has(name) && (name.startsWith('flat') || /structure|facility/.test(a.get(name) ?? ''));
  };
  return unlike.every(isOptional) ? undefined : 'house_variant';
}

/** Beside a building's name, a long number or one by itself is an office: "14, Blue Tower, Palm Road". */
const isOffice = ({ number, first, last, isMarked }: House): boolean =>
  !isMarked && (number.value.length > 2 || !(isWord(first.before) || last.after));

export function checkHouse(alignment: Alignment): Finding | undefined {
  const { typed, item, address, numbers, street, name, isByAddress, used, read } = alignment;
  const hasHouse = street?.house && !(name.isAddress && isOffice(street.house));
  if (!(isByAddress || hasHouse) || isStreet(item)) return undefined;
  const house = street ? street.house : numbers.houses[0];
  if (!house) return { match: 'other_house', reason: 'The text gives no house on this street.' };
  const asked = `"${textOf(typed, house.tokens)}"`;
  if (!address?.house) {
    const reason = `It has no house number to compare with ${asked}.`;
    return /exact|number/.test(item.precision ?? '') ? doubt(reason) : { match: 'street', reason };
  }
  const match = item.precision === 'near' ? 'other_house' : compareHouses(house, address.house);
  const own = match && address.house.tokens.map(({ text, isAttached }) => (isAttached ? text : ` ${text}`));
  if (match) return { match, reason: `The house is ${own?.join('').trim()}, not ${asked}.` };
  // A second number that nothing accounts for may be the one that is meant, unless it is the corner's other one.
  const corner = () => addressesOf(item, read).filter(({ street }) => street !== address.street);
  const isOfCorner = (other: House) => corner().some((it) => it.house && !compareHouses(other, it.house));
  const other = numbers.houses.find((each) => each !== house && !used.has(each.number) && !isOfCorner(each));
  return other && doubt(`The text has another number too: "${textOf(typed, other.tokens)}".`);
}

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
  const asksForMore = street ? hasNumber || typed.lacksHouse || rest[0] : numbers.houses[0];
  return asksForMore ? { match, reason } : undefined;
}
