import { formatPoint } from '@mcp-2gis/geo';
import { joined } from '../words/figures.ts';
import { lookUp, type Words } from '../words/words.ts';
import { DOUBT_COLOR } from './colors.ts';
import type { Entry } from './content.ts';
import type { Place } from './results.ts';

const LETTERS = 'ABCDEFGHIJ';

function labelsOf({ name, address, coordinates }: Place): Pick<Entry, 'title' | 'subtitle'> {
  if (name && !address?.endsWith(name)) return { title: name, subtitle: address };
  return { title: address ?? (coordinates ? `${coordinates.lat}, ${coordinates.lon}` : '') };
}

export function placeEntry(place: Place, words: Words): Omit<Entry, 'badge' | 'color'> {
  const doubt = place.temporarily_closed ? words.closedForNow : lookUp(words.matches, place.match);
  return { ...labelsOf(place), place, doubt };
}

function candidateEntry(place: Place, index: number, input: string, words: Words): Entry {
  const entry = placeEntry(place, words);
  const meant = place.ref ?? (place.coordinates && formatPoint(place.coordinates));
  return {
    ...entry,
    subtitle: joined(entry.subtitle, place.region),
    badge: LETTERS.charAt(index),
    color: DOUBT_COLOR,
    replaces: meant ? { input, with: meant } : undefined,
  };
}

/** For swapped coordinates, the server suggests the pair the other way round. */
function suggestedPlace(suggestion = ''): Place[] {
  const [, lat, lon] = /^lat=(-?[\d.]+),lon=(-?[\d.]+)$/.exec(suggestion) ?? [];
  return lat && lon ? [{ coordinates: { lat: Number(lat), lon: Number(lon) } }] : [];
}

interface Problem {
  code: string;
  input?: string;
  id?: string;
  place?: Place;
  suggestion?: string;
  candidates?: Place[];
}

/** A place that was left out, with the reason and the places that could be meant. */
export function problemEntry(problem: Problem, words: Words): Entry {
  const { code, input = '', id, place, suggestion, candidates = suggestedPlace(suggestion) } = problem;
  const { title, subtitle } = place ? labelsOf(place) : { title: input, subtitle: undefined };
  const regions = new Set(candidates.map(({ region }) => region));
  const distinct = regions.size > 1 ? candidates : candidates.map(({ region: _, ...rest }) => rest);
  return {
    title,
    subtitle: joined(id, subtitle),
    place,
    badge: candidates.length > 0 ? '?' : '!',
    color: DOUBT_COLOR,
    doubt: lookUp(words.reasons, code) ?? lookUp(words.failures, code) ?? code,
    candidates: distinct.map((candidate, index) => candidateEntry(candidate, index, input, words)),
  };
}
