import { formatPoint } from '@mcp-2gis/geo';
import type { CalculateDistanceMatrixResult, Warning } from '../generated/types.ts';
import { DOUBT, NEUTRAL } from './colors.ts';
import type { AreaSource, Caveat, Color, Entry, Fetched, Group, Icon, Place, Travel } from './scene.ts';
import { type Label, type Text, texts } from './text.ts';

/** A place of a list, which has an error where it could not be resolved. */
export type ListedPlace = CalculateDistanceMatrixResult['origins'][number];

export interface Problem {
  code: string;
  input?: string;
  id?: Text;
  place?: Place;
  suggestion?: unknown;
  candidates?: Place[];
}

/** These speak of the fixed picture or of a model's limits, or say what the list shows anyway. */
const NEEDLESS_WARNINGS = [
  'cropped',
  'picture_too_large',
  'zone_holes',
  'places_unresolved',
  'stops_unplanned',
];

const SURE_MATCHES = [undefined, 'exact', 'coordinates'];

/** A, B and so on, and after Z, AA. */
export const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function labelsOf({ name, address, coordinates }: Place): { title: string; subtitle: Text[] } {
  if (name && !address?.endsWith(name)) return { title: name, subtitle: texts(address) };
  return { title: address ?? (coordinates ? `${coordinates.lat}, ${coordinates.lon}` : ''), subtitle: [] };
}

/** Of a station or a car park. */
const traitsOf = ({ line, paid, capacity }: Place): Text[] =>
  texts(
    line,
    paid !== undefined && { label: paid ? 'paid' : 'free' },
    !!capacity && { say: 'count', count: capacity, of: 'space' },
  );

export const nameOf = (place: Place): string => place.name ?? labelsOf(place).title;

/** For swapped coordinates, the suggestion is the pair the other way round. */
function suggestedPlace(suggestion: unknown): Place[] {
  const [, lat, lon] = /^lat=(-?[\d.]+),lon=(-?[\d.]+)$/.exec(String(suggestion)) ?? [];
  return lat && lon ? [{ coordinates: { lat: Number(lat), lon: Number(lon) } }] : [];
}

/** The group of what is left out. Empty where nothing is. */
export function leftOutGroup(label: Label, entries: Entry[]): Group[] {
  const shortTitle: Text = { say: 'counted', label, count: entries.length };
  return entries.length > 0
    ? [{ role: 'left-out', title: { label }, shortTitle, color: DOUBT, entries }]
    : [];
}

/** Turns the places of one result into entries. */
export class Entries {
  readonly #names = new Map<string, string>();
  /** The candidates of several places may share the map, so their letters run on. */
  #letters = 0;

  constructor(
    private readonly warnings: Warning[] = [],
    readonly fetched?: Fetched,
  ) {}

  /** `before` goes ahead of its address. */
  place(place: Place, badge: Entry['badge'], color: Color, ...before: (Text | undefined | false)[]): Entry {
    const { title, subtitle } = labelsOf(place);
    if (place.coordinates) this.#names.set(formatPoint(place.coordinates), title);
    const hours = place.ref ? this.fetched?.hours(place.ref) : undefined;
    return {
      badge,
      color,
      title,
      subtitle: texts(...before, ...traitsOf(place), ...subtitle),
      place,
      hours,
      doubt: this.#doubt(place),
    };
  }

  /** A start, an end or an origin. */
  terminal(place: Place, role: Label, icon: Icon): Entry {
    return this.place(place, { icon }, NEUTRAL, { label: role });
  }

  /** The points of a route, where the numbers are wanted for something else. */
  waypoints(places: Place[]): Entry[] {
    return places.map((place, index) => {
      if (index === 0) return this.terminal(place, 'start', 'home');
      return index === places.length - 1
        ? this.terminal(place, 'finish', 'flag')
        : this.place(place, '', NEUTRAL);
    });
  }

  area(source: AreaSource, title: Text, color: Color): Entry {
    const name: Text = 'minutes' in source ? { say: 'duration', seconds: source.minutes * 60 } : title;
    return { badge: '', color, title, area: { source, name, polygons: this.fetched?.outline(source) } };
  }

  /** A place that was left out, with the reason and the places that could be meant. */
  problem({
    code,
    input = '',
    id,
    place,
    suggestion,
    candidates = suggestedPlace(suggestion),
  }: Problem): Entry {
    const badge = candidates.length > 0 ? '?' : '!';
    const untitled = { badge, color: DOUBT, title: input || (id ?? ''), subtitle: texts(input && id) };
    return {
      ...(place ? this.place(place, badge, DOUBT, id) : untitled),
      look: 'left-out',
      doubt: { say: 'reason', code },
      candidates: this.#candidates(candidates, input),
    };
  }

  /** The areas that a route keeps out of. */
  avoided({ avoid_areas = [] }: Travel): Group {
    const entries = avoid_areas.flatMap(({ name, place }) => {
      const source = place ? place.ref && { ref: place.ref } : { zone: name };
      return source ? this.area(source, name, 'grey') : [];
    });
    return { role: 'backdrop', title: { label: 'avoided' }, color: NEUTRAL, entries };
  }

  unresolved(places: ListedPlace[]): Group[] {
    const entries = places.flatMap(({ input, error }) => (error ? this.problem({ ...error, input }) : []));
    return leftOutGroup('notDrawn', entries);
  }

  /** Call it last, when the places that the warnings point at are known. */
  caveats(): Caveat[] {
    return this.warnings
      .filter(({ code }) => !NEEDLESS_WARNINGS.includes(code))
      .map(({ code, coordinates }) => ({
        code,
        about: coordinates && this.#names.get(formatPoint(coordinates)),
      }));
  }

  /** Why a place that was used may be the wrong one. Two of the doubts stand only in a warning with its coordinates. */
  #doubt({ coordinates, match, temporarily_closed }: Place): Text | undefined {
    const isWarned = (code: string): boolean =>
      this.warnings.some(
        (each) =>
          each.code === code &&
          each.coordinates &&
          coordinates &&
          formatPoint(each.coordinates) === formatPoint(coordinates),
      );
    if (isWarned('coordinates_maybe_swapped')) return { label: 'maybeSwapped' };
    if (isWarned('other_town')) return { say: 'match', match: 'other_city' };
    if (temporarily_closed) return { label: 'closedForNow' };
    return match && !SURE_MATCHES.includes(match) ? { say: 'match', match } : undefined;
  }

  #candidates(candidates: Place[], input: string): Entry[] {
    return candidates.map((place) => {
      const meant = place.ref ?? (place.coordinates && formatPoint(place.coordinates));
      return {
        ...this.namesake(place, candidates, letterOf(this.#letters++), DOUBT),
        look: 'left-out',
        replaces: meant ? { input, with: meant } : undefined,
      };
    });
  }

  /** One of several places that are alike, with whatever tells it from the others. */
  namesake(place: Place, all: Place[], badge: string, color: Color): Entry {
    const differing = (field: 'district' | 'region'): Text | undefined =>
      all.some((other) => other[field] !== place[field]) ? place[field] : undefined;
    const kind: Text | undefined = place.station
      ? { label: place.station === 'metro' ? 'metro' : 'station' }
      : undefined;
    const entry = this.place(place, badge, color, kind);
    return {
      ...entry,
      subtitle: texts(...(entry.subtitle ?? []), differing('district'), differing('region')),
    };
  }
}
