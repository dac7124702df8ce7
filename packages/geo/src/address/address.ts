import { withoutDeliveryDetails, withoutLongDetails } from './delivery.ts';
import { findHouse } from './find-house.ts';
import type { House } from './house.ts';
import { type Token, tokenize } from './tokens.ts';
import { isDistrictKind } from './vocabulary.ts';
import { readWords } from './words.ts';

/** A comma-separated part of an address that has significant words. */
export interface Segment {
  /** As typed. */
  text: string;
  /** Folded, without kinds, markers, stop words, the house and delivery details. */
  words: string[];
  /** Whether this is the part that the house number belongs to. */
  hasHouse: boolean;
  streetKind?: string;
}

export interface Address {
  house?: House;
  segments: Segment[];
  /** Those of all the segments. */
  words: string[];
  streetKind?: string;
  /** The text as typed, without delivery details such as postcode, flat, floor and phone. */
  query: string;
}

/** A number on its own belongs to the street beside it: "Тверская, 7" or "7, Tverskaya St". */
function segmentOfHouse(byPart: Segment[], part: number): Segment | undefined {
  const hasWords = (segment: Segment) => segment.words.length > 0;
  if (byPart[part]?.words.length) return byPart[part];
  const before = byPart.slice(0, part).findLast(hasWords);
  const after = byPart.slice(part).find(hasWords);
  const isStreetAfter = after?.streetKind && !isDistrictKind(after.streetKind) && !before?.streetKind;
  return isStreetAfter ? after : (before ?? after);
}

export function readAddress(typed: string): Address {
  const text = withoutLongDetails(typed);
  const { tokens, parts } = tokenize(text);
  const { kept, query } = withoutDeliveryDetails(tokens, text);
  const span = findHouse(kept);
  const housePart = span && kept[span.start]?.part;

  const tokensByPart = parts.map((): Token[] => []);
  kept.forEach((token, i) => {
    if (!span || i < span.start || i >= span.end) tokensByPart[token.part]?.push(token);
  });
  const streetPart =
    housePart !== undefined && tokensByPart[housePart]?.length === 0 ? housePart - 1 : housePart;
  const byPart = tokensByPart.map((own, part): Segment => {
    const { words, streetKind } = readWords(own, text, part === streetPart);
    return { text: (parts[part] ?? '').trim(), words, hasHouse: false, streetKind };
  });
  const street = housePart === undefined ? undefined : segmentOfHouse(byPart, housePart);
  if (street) street.hasHouse = true;

  const segments = byPart.filter((segment) => segment.words.length > 0);
  const streetKind = (street ?? segments.findLast((segment) => segment.streetKind))?.streetKind;
  const words = ([] as string[]).concat(...segments.map((segment) => segment.words));
  return { house: span?.house, segments, words, streetKind, query };
}
