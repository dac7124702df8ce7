import { type Area, areaOf, withoutBrackets } from '../item.ts';
import { genderOf, MISSPELT, SAME, shareRoot, startsWith } from '../words/compare.ts';
import { isDistinguishing, isHyphen, isNaming, isNumeric, isWord, past, type Token } from '../words/token.ts';
import { COUNTRIES, isIn } from '../words/vocabulary.ts';
import { pairWords, typedIn, unpaired } from './pairs.ts';
import { type Question, type Search, unused, use, wordsOf } from './search.ts';

/** The town that the text names, as far as it is known. */
export interface TownInText {
  isNamed: boolean;
  /** Another town that the text names. */
  other?: Area;
  /** Words that name only what lies round the item's town, as a city does for the villages of its district. */
  wider?: Token[];
  /** Words that are not quite its name, or that are a district's name too. */
  unsure?: Token[];
  question?: Question;
}

/** The words `among` those typed that spell the whole name, side by side. Half of Ростов-на-Дону or Белый Яр is no town. */
export function findSpelt(search: Search, name = '', among: Token[], least: number): Token[] | undefined {
  const words = among.length > 0 ? wordsOf(search, withoutBrackets(name)) : [];
  const near = words[1] && pairWords(words.slice(0, 1), among, least)[0]?.typed.after;
  const pairs = pairWords(words.toReversed(), among, least, near);
  // One word may be cut short, as in "О.-Зуево" and NIZHNIY NOVGO.
  const [[own], [rest]] = [unpaired(words, pairs), pairs];
  const short = own && rest && past(rest.typed, own.index < rest.own.index ? 'before' : 'after');
  if (short && startsWith(own, short)) pairs.push({ own, typed: short, likeness: MISSPELT });
  const typed = typedIn(pairs);
  const [first, last] = [typed[0], typed.at(-1)];
  if (!first || !last || pairs.length < words.length) return undefined;
  // A hyphen with spaces round it parts the text, but may be the name's own.
  const isSideBySide = first.part === last.part || (name.includes('-') && last.index - first.index <= 2);
  const isEpithet = (it: Token) => isIn('distinguishing', it) || (genderOf(it) && !isWord(it.before));
  const noun = genderOf(last) && !last.after?.after ? among.find((it) => it === last.after) : undefined;
  const tail = isHyphen(last.after) ? last.after?.after : noun;
  const hasTail = tail && (/word|filler/.test(tail.type) || among.includes(tail));
  const hasHead = isHyphen(first.before) || among.some((it) => it === first.before && isEpithet(it));
  return isSideBySide && !hasHead && !hasTail ? typed : undefined;
}

/** A marked name is explained only by an area of its own rank: Минский район is not Минская область. */
function isOfRank({ item }: Search, { name, type }: Area, { role }: Token): boolean {
  if (role === 'region') return type === 'country' || name === (areaOf(item, 'region')?.name ?? name);
  if (role !== 'district' || !areaOf(item, 'district_area')) return true;
  return type === 'region' ? name.includes('округ') : type !== 'settlement';
}

/** As Раменский does with "район". Раменское is a town. */
const agreesWithMarker = (word: Token): boolean => [1, 2].includes(genderOf(word));

/** Uses up the words that stand for an area, in any of their forms or as its initials: "ХМАО", "ЦАО". */
function findArea(search: Search, area: Area, words: Token[], isTownNamed: boolean): void {
  const { item, ownTown, used, read } = search;
  const own = wordsOf(search, area.name);
  const initials = read(area.name).reduce((all, it) => (it.type === 'sign' ? all : all + it.value[0]), '');
  let last: Token | undefined;
  for (const token of words) {
    const { role = 'venue', value } = token;
    // An area's number counts only beside its name: "Al Quoz 3". And Москва is not in Московская область.
    if (token.type === 'number' && past(token, 'before') !== (last ?? token)) continue;
    if (!isTownNamed && area.name === ownTown?.name && role !== 'district') continue;
    // Only a region or a district is sure to be no town: Саратов has the root of Саратовская область.
    const isNoTown = isTownNamed || (role === 'venue' ? agreesWithMarker(token) : role !== 'town');
    const standsFor = (it: Token) => shareRoot(it, token) || (role === 'region' && startsWith(it, token));
    if (isNoTown && own.some(standsFor) && isOfRank(search, area, token)) last = token;
    // The item's own initials are for its name to account for.
    if (value === initials.slice(0, Math.max(3, value.length)) && area.name !== item.name) last = token;
    if (last) used.add(last);
  }
}

/** Finds the item's town and its other areas among the words that are not used yet, and uses them up. */
export function findAreas(search: Search): TownInText {
  const { item, ownTown, used } = search;
  // "Old Palm Avenue" is not Palm Avenue in the Old Town.
  const isOfStreet = (word: Token) => isDistinguishing(word) && !word.role && used.has(word.after ?? word);
  const words = unused(search).filter((token) => isNaming(token) && !isOfStreet(token));
  const free = () => words.filter((token) => !used.has(token));
  // "ТЦ Находка" is no town where the text marks one, and a number is a town's only in its name: "Горки-10".
  const roles = words.some(({ role }) => role === 'town') ? /^town/ : /^(?:town|venue|landmark)/;
  const mayBeTown = (word: Token) => !search.numbers.taken.has(word) && roles.test(word.role ?? 'town');
  const take = (name = '', least = SAME) =>
    use(search, findSpelt(search, name, free().filter(mayBeTown), least));
  const isNamed = take(ownTown?.name) !== undefined;
  const result: TownInText = { isNamed, unsure: isNamed ? undefined : take(ownTown?.name, MISSPELT) };
  for (const [i, area] of item.areas.entries()) {
    if (free().every((token) => isNumeric(token) || COUNTRIES.has(token.value))) break;
    // A country is known by its table, since Россошанский only begins like Россия.
    if (area.type === 'country' && search.country) continue;
    // A district may bear a town's name: Алматы is one of Astana's, and "Пенза городской округ" has villages.
    // A village that the town took in keeps its name, even where that is an adjective.
    const isNoun = () => area.type === 'living_area' || !wordsOf(search, area.name).some(agreesWithMarker);
    const asTown = !isNamed && isNoun() ? take(area.name) : undefined;
    if (!ownTown || i >= item.areas.indexOf(ownTown)) result.unsure ??= asTown;
    else if (asTown && !result.unsure) result.wider = asTown;
    findArea(search, area, free(), isNamed);
  }
  return result;
}
