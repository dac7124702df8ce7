import type { MapObject } from '../world/types.ts';
import type { Entry } from './entries.ts';
import type { Query } from './query.ts';
import { likeness, type Phrase, SAME, TYPO } from './words.ts';

export type Precision = 'exact' | 'number' | 'near' | 'street' | 'other';

export interface Match {
  object: MapObject;
  score: number;
  precision: Precision;
  /** What it took: every word as typed, a corrected word, or leaving words out. */
  effort: 'literal' | 'corrected' | 'partial';
  /** For a match by address, the street and how far the house number is from the one asked. */
  house?: { street: Phrase; gap: number };
}

const NEAR_HOUSES = 20;
const PRECISION_SCORE = { exact: 6, number: 4, near: 2, street: 1, other: 0 };

// The ordinal in "2nd Street" is the whole name, so it counts as a word.
const isNumber = (word: string) => /^\d/.test(word) && !/^\d+(?:st|nd|rd|th)$/.test(word);

/** Hands out a query's words to the parts of an entry, each word once. */
class Reading {
  left: string[];
  corrected = false;
  readonly #byPrefix: boolean;

  constructor(words: string[], byPrefix: boolean) {
    this.left = [...words];
    this.#byPrefix = byPrefix;
  }

  /** Takes the words that stand for `known` ones, and says how much of `known` they cover. */
  take(known: readonly string[], atLeast = TYPO): number {
    let covered = 0;
    for (const word of known) {
      const scores = this.left.map((typed) => likeness(typed, word, this.#byPrefix));
      const best = Math.max(0, ...scores);
      if (best < atLeast) continue;
      this.left.splice(scores.indexOf(best), 1);
      this.corrected ||= best === TYPO;
      covered += best;
    }
    return covered;
  }
}

function kindScore(query: Query, phrase: Phrase): number {
  if (query.kind === undefined || phrase.kind === undefined) return 0;
  return query.kind === phrase.kind ? 1 : -1;
}

/** Whether the query has a word of the phrase that is more than a number. */
function mentions(query: Query, words: string[], byPrefix: boolean): boolean {
  return words.some(
    (word) => !isNumber(word) && query.words.some((typed) => likeness(typed, word, byPrefix) > 0),
  );
}

function matchAddress(
  query: Query,
  { object, address, surroundings }: Entry,
  byPrefix: boolean,
): Match | undefined {
  if (!address || !mentions(query, address.street.words, byPrefix)) return undefined;
  const reading = new Reading(query.words, byPrefix);
  const cover = reading.take(address.street.words) / address.street.words.length;
  reading.take(surroundings, SAME);
  // A second number is taken for a flat.
  const [asked] = reading.left;
  if (asked === undefined || !reading.left.every(isNumber)) return undefined;
  // In "2-я Заводская 5" the 2 is no house of 1-я Заводская.
  const otherOrdinal = address.street.words.some(
    (word) => isNumber(word) && word !== query.words.find(isNumber),
  );
  if (otherOrdinal && query.words.filter(isNumber).length > 1) return undefined;
  const gap = Math.abs(Number.parseInt(asked, 10) - Number.parseInt(address.house, 10));
  if (gap > NEAR_HOUSES) return undefined;
  const precision = asked === address.house ? 'exact' : gap === 0 ? 'number' : 'near';
  return {
    object,
    precision,
    score: 10 * cover + 3 * kindScore(query, address.street) + PRECISION_SCORE[precision],
    effort: reading.corrected ? 'corrected' : 'literal',
    house: { street: address.street, gap },
  };
}

/** A street or an area, which also stands in for a house that it lacks. */
function matchTerritory(query: Query, { object, title }: Entry, byPrefix: boolean): Match | undefined {
  if (!mentions(query, title.words, byPrefix)) return undefined;
  const reading = new Reading(query.words, byPrefix);
  const cover = reading.take(title.words) / title.words.length;
  if (!reading.left.every(isNumber)) return undefined;
  const precision = object.type === 'street' ? 'street' : 'other';
  return {
    object,
    precision,
    score: 10 * cover + 3 * kindScore(query, title) + PRECISION_SCORE[precision],
    effort: reading.corrected ? 'corrected' : 'literal',
  };
}

function matchName(query: Query, entry: Entry, byPrefix: boolean): Match | undefined {
  const { object, title, keywords, address, surroundings } = entry;
  if (!mentions(query, [...title.words, ...keywords], byPrefix)) return undefined;
  const reading = new Reading(query.words, byPrefix);
  const ownWords = title.words.filter((word) => !keywords.includes(word));
  // Literal words go first, so that a category or a street is not spent as a typo of the name.
  let named = reading.take(ownWords, SAME);
  let categorised = reading.take(keywords, SAME);
  let located = reading.take(address?.street.words ?? [], SAME);
  named += reading.take(ownWords);
  categorised += reading.take(keywords);
  located += reading.take(address?.street.words ?? []);
  if (named + categorised === 0) return undefined;
  if (address && located > 0) {
    located +=
      reading.take([address.house]) || reading.take([String(Number.parseInt(address.house, 10))]) / 2;
  }
  reading.take(surroundings, SAME);

  const partial = reading.left.length > 0;
  if (partial && (named < SAME || !mentions(query, ownWords, false))) return undefined;
  // "1 Airport Road" asks for a street, and not for the airport's Terminal 1.
  const misses = reading.left.length + (query.kind !== undefined && located === 0 ? 6 : 0);
  const byTown = ownWords.filter((word) => query.townWords.includes(word)).length;
  const cover = named > 0 || byTown === ownWords.length ? (named + byTown) / (ownWords.length || 1) : 0;
  return {
    object,
    precision: 'other',
    score: 12 * Math.min(1, cover) + 9 * Math.min(1, categorised) + located - misses,
    effort: partial ? 'partial' : reading.corrected ? 'corrected' : 'literal',
  };
}

export function matchEntry(query: Query, entry: Entry, byPrefix: boolean): Match | undefined {
  const { type } = entry.object;
  if (type === 'street' || type === 'adm_div') return matchTerritory(query, entry, byPrefix);
  return matchAddress(query, entry, byPrefix) ?? matchName(query, entry, byPrefix);
}
