import { type Address, compareWords, readAddress, type Segment } from '@mcp-2gis/geo';
import { attempt } from '@mcp-2gis/runtime/failures';
import type { Catalog } from '../catalog.ts';
import { type Item, isSameArea, townOf } from '../item.ts';
import type { Hit } from './hit.ts';
import type { AskedTown, Judgement } from './judge.ts';
import { namedTown } from './unexplained.ts';
import { isComparable, type Wording } from './words.ts';

/** A town that the request spells and some hit lies in needs no lookup. */
export function townAmongHits(asked: Address, hits: Hit[]): AskedTown | undefined {
  const named = hits.map((hit) => namedTown(asked, hit)).filter((town) => town !== undefined);
  // "Ростов-на-Дону" spells Ростов too.
  const isPartOf = (a: Wording, b: Wording): boolean =>
    a.words.length < b.words.length && a.words.every((word) => b.words.includes(word));
  const towns = named.filter((town) => !named.some((other) => isPartOf(town, other)));
  if (towns.length === 0) return undefined;
  const words = asked.words.filter((word) =>
    towns.some((town) => town.words.some((townWord) => compareWords(townWord, word) !== 'different')),
  );
  return { words, towns, isCertain: true };
}

interface Suspect extends Wording {
  isWholeSegment: boolean;
}

/** The parts of the request that the hit does not account for, and that may therefore name a town. */
function suspectsIn(asked: Address, { stray }: Judgement): Suspect[] {
  const strayIn = (segment: Segment): string[] =>
    stray.filter((word) => word.segment === segment).map(({ word }) => word);
  const whole = asked.segments.filter(
    (segment) =>
      asked.segments.length > 1 && !segment.hasHouse && strayIn(segment).length === segment.words.length,
  );
  const suspectOf = (segments: Segment[]): Suspect => ({
    text: segments.map(({ text }) => text).join(', '),
    words: segments.flatMap(({ words }) => words),
    isWholeSegment: true,
  });
  // An address may cost one check. In a name the town is the first or the last part.
  if (whole.length > 0 && asked.house) return [suspectOf(whole)];
  if (whole.length > 0)
    return whole.filter((_, i) => i === 0 || i === whole.length - 1).map((s) => suspectOf([s]));

  const words = stray.map(({ word }) => word);
  const isPartOfRequest = words.length > 0 && words.length < asked.words.length;
  return isPartOfRequest ? [{ text: words.join(' '), words, isWholeSegment: false }] : [];
}

function readTowns(suspect: Suspect, items: Item[]): AskedTown {
  const offered = items.flatMap((item) => {
    const town = townOf(item);
    return town ? [{ town, text: town.name, words: readAddress(town.name).words }] : [];
  });
  const resembles = (word: string, words: readonly string[]): boolean =>
    words.some((other) => compareWords(word, other) !== 'different');
  const spelt = offered.filter(({ words }) => words.every((word) => resembles(word, suspect.words)));
  if (spelt.length > 0) {
    const words = suspect.words.filter((word) => spelt.some((town) => resembles(word, town.words)));
    return { words, towns: spelt.map(({ town }) => town), isCertain: true };
  }
  // "Moscow" is not spelt like "Москва": across languages the geocoder's first city is all the evidence there is.
  const [first] = offered;
  const isTranslation =
    suspect.isWholeSegment &&
    first?.town.type === 'city' &&
    !suspect.words.some((word) => isComparable(word, suspect.text, first));
  return { words: suspect.words, towns: first ? [first.town] : [], isCertain: isTranslation };
}

/** Asks the geocoder whether the words that `best` leaves unexplained name a town. */
export async function townFromGeocoder(
  catalog: Catalog,
  asked: Address,
  best: Judgement,
): Promise<AskedTown | undefined> {
  const readings = await Promise.all(
    suspectsIn(asked, best).map(async (suspect) => {
      // A failed check leaves the words unexplained, so the match stays unverified.
      const found = await attempt(catalog.towns(suspect.text));
      return readTowns(suspect, found.ok ? found.value : []);
    }),
  );
  const town = townOf(best.item);
  return (
    readings.find(({ towns }) => towns.some((other) => isSameArea(other, town))) ??
    readings.findLast(({ isCertain }) => isCertain)
  );
}
