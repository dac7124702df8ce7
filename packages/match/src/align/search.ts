import type { Country } from '../countries/table.ts';
import { type Address, type Area, addressesOf, type MapObject, townOf } from '../item.ts';
import type { Numbers } from '../read/numbers.ts';
import type { TypedText } from '../read/text.ts';
import { isNaming, isNumeric, isRoadKind, type Token } from '../words/token.ts';
import { tokenize } from '../words/tokenize.ts';
import { COUNTRIES } from '../words/vocabulary.ts';

/** A search that would settle what the two strings cannot. */
export interface Question {
  about: 'towns' | 'streets';
  query: string;
}

/** What is known besides the text and the item. */
export interface Facts {
  /** The towns of the other items that the search found. */
  towns?: readonly Area[];
  answerTo?(question: Question): readonly MapObject[] | undefined;
  /** The caller's own address or point leads to the item, so that one word of its name is enough. */
  isAtPlace?: boolean;
  /** No more questions can be answered. */
  isFinal?: boolean;
}

/** One address of one item, being looked for in a text. */
export interface Search {
  typed: TypedText;
  item: MapObject;
  facts: Facts;
  country?: Country;
  ownTown?: Area;
  address?: Address;
  numbers: Numbers;
  /** Reads one of the item's names, as its country spells it. */
  read(name?: string): Token[];
  /** The typed words that something about the item accounts for. */
  used: Set<Token>;
}

/** Items repeat their streets and areas, so the words of the latest names are kept. */
const namesRead = new Map<string, Token[]>();
const MAX_NAMES_READ = 300;

function readIn(country: Country | undefined, name = ''): Token[] {
  const known = namesRead.get(name);
  if (known && known[0]?.country === country) return known;
  if (namesRead.size >= MAX_NAMES_READ) namesRead.clear();
  return namesRead.set(name, tokenize(name, country)).get(name) ?? [];
}

/** One for each address of the item, since a corner building has two. */
export function searchesFor(typed: TypedText, item: MapObject, facts: Facts): Search[] {
  const words = readIn(undefined, item.areas.find(({ type }) => type === 'country')?.name);
  const country = words.map(({ value }) => COUNTRIES.get(value)).find(Boolean);
  const read = (name?: string): Token[] => readIn(country, name);
  const addresses = addressesOf(item, read);
  return (addresses.length > 0 ? addresses : [undefined]).map((address) => {
    // A name with no marker is read as the item's street is: "Самал 2, 33" has house 2 only if Самал is a road.
    const own = address?.tokens ?? [];
    const isRoad = own.some(isRoadKind) || !own.some((word) => word.kind || isNumeric(word));
    const numbers = typed.numbers[isRoad ? 'onRoad' : 'inMicrodistrict'];
    return { typed, item, facts, country, ownTown: townOf(item), address, numbers, read, used: new Set() };
  });
}

export const wordsOf = ({ read }: Search, name?: string): Token[] => read(name).filter(isNaming);
export const unused = ({ typed, used }: Search): Token[] => typed.tokens.filter((it) => !used.has(it));

export function use({ used }: Search, tokens?: Token[]): Token[] | undefined {
  for (const token of tokens ?? []) used.add(token);
  return tokens;
}
