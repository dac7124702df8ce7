import type { Town } from '../world/types.ts';
import { world } from '../world/world.ts';
import { latinise, likeness, type Phrase, phraseOf } from './words.ts';

export interface Query extends Phrase {
  /** The town that the text names. */
  town?: Town;
  /** The words that named it; they may belong to a place's name as well. */
  townWords: string[];
}

const POSTCODE = /\b\d{5,6}\b/g;
const INSIDE_THE_HOUSE =
  /\b(?:kv|kvartira|of|ofis|pod|podezd|et|etazh|pom|pomeshenie|apt|apartment|flat|suite|unit|office|floor)\.?\s*#?\d+[a-z]?\b|\b\d+(?:-?[a-z]{1,2})? (?:etazh|podezd|floor)\b(?!\.? ?\d)/g;

/** Writes each house as one word: 7k2, 3s1, 12a. */
function joinHouses(latin: string): string {
  return latin
    .replace(/\b(d|dom)(?=\d)/g, '$1 ')
    .replace(/(\d)[\s,]*(?:korpus|korp|kor|k|block|\/)\.?\s*(\d+)\b/g, '$1k$2')
    .replace(/(\d)[\s,]*(?:stroenie|str|st|s|c|building|bldg)\.?\s*(\d+)\b/g, '$1s$2')
    .replace(/(\d)[\s,]*(?:litera|liter|lit)\.?\s*([a-z])\b/g, '$1$2')
    .replace(/(\d)[\s-]([abv])(?=\s*(?:,|$))/g, '$1$2');
}

export function houseWord(number: string): string {
  return phraseOf(joinHouses(latinise(number))).words.join('');
}

const townNames = world.towns.map((town) => ({
  town,
  names: [town.name, ...town.aliases].flatMap((name) => phraseOf(name).words),
}));

export function parseQuery(text: string): Query {
  const bare = latinise(text).replace(POSTCODE, ' ').replace(INSIDE_THE_HOUSE, ' ');
  const { words, kind } = phraseOf(joinHouses(bare));
  const query: Query = { words: [], kind, townWords: [] };
  for (const word of words) {
    const named = townNames.find(({ names }) => names.some((name) => likeness(word, name, false) > 0));
    query.town ??= named?.town;
    (named ? query.townWords : query.words).push(word);
  }
  return query;
}
