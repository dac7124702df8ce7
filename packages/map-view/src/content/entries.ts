import { formatPoint } from '@mcp-2gis/geo';
import { joined } from '../words/figures.ts';
import { lookUp, type Words } from '../words/words.ts';
import { DOUBT_COLOR } from './colors.ts';
import type { Entry } from './content.ts';
import { doubtAbout } from './doubts.ts';
import type { Place, Warning } from './results.ts';

const LETTERS = 'ABCDEFGHIJ';

interface Problem {
  code: string;
  message?: string;
  input?: string;
  id?: string;
  place?: Place;
  suggestion?: string;
  candidates?: Place[];
}

function labelsOf({ name, address, coordinates }: Place): Pick<Entry, 'title' | 'subtitle'> {
  if (name && !address?.endsWith(name)) return { title: name, subtitle: address };
  return { title: address ?? (coordinates ? `${coordinates.lat}, ${coordinates.lon}` : '') };
}

/** For swapped coordinates, the server suggests the pair the other way round. */
function suggestedPlace(suggestion = ''): Place[] {
  const [, lat, lon] = /^lat=(-?[\d.]+),lon=(-?[\d.]+)$/.exec(suggestion) ?? [];
  return lat && lon ? [{ coordinates: { lat: Number(lat), lon: Number(lon) } }] : [];
}

/** Turns the places of one result into entries. */
export class Entries {
  constructor(
    private readonly words: Words,
    private readonly warnings: Warning[] = [],
  ) {}

  ofPlace(place: Place): Omit<Entry, 'badge' | 'color'> {
    const doubt = doubtAbout(place, this.warnings, this.words);
    return { ...labelsOf(place), place, doubt, detail: place.reason };
  }

  /** A place that was left out, with the reason and the places that could be meant. */
  ofProblem(problem: Problem): Entry {
    const { code, message, input = '', id, place, suggestion } = problem;
    const { candidates = suggestedPlace(suggestion) } = problem;
    const { title, subtitle } = place ? labelsOf(place) : { title: input, subtitle: undefined };
    return {
      title,
      subtitle: joined(id, subtitle),
      place,
      badge: candidates.length > 0 ? '?' : '!',
      color: DOUBT_COLOR,
      doubt: lookUp(this.words.reasons, code) ?? lookUp(this.words.failures, code) ?? code,
      detail: message,
      candidates: this.#ofCandidates(candidates, input),
    };
  }

  /** Each gains whatever tells it from its namesakes. */
  #ofCandidates(candidates: Place[], input: string): Entry[] {
    const { words } = this;
    const differ = (field: 'district' | 'region'): boolean =>
      new Set(candidates.map((candidate) => candidate[field])).size > 1;
    return candidates.map((place, index) => {
      const entry = this.ofPlace(place);
      const meant = place.ref ?? (place.coordinates && formatPoint(place.coordinates));
      return {
        ...entry,
        subtitle: joined(
          place.station && (place.station === 'metro' ? words.metro : words.station),
          entry.subtitle,
          differ('district') ? place.district : undefined,
          differ('region') ? place.region : undefined,
        ),
        badge: LETTERS.charAt(index),
        color: DOUBT_COLOR,
        replaces: meant ? { input, with: meant } : undefined,
      };
    });
  }
}
