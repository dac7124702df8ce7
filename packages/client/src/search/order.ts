import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { Find } from './finds.ts';

type Measure = 'distance_meters' | 'duration_seconds' | 'detour_seconds';

export const ascending = (finds: Find[], key: Measure): Find[] =>
  finds.toSorted((a, b) => (a.shown[key] ?? Number.MAX_VALUE) - (b.shown[key] ?? Number.MAX_VALUE));

/** `measure` is what the search is about, such as the travel time. It decides where `sort` does not. */
export function ordered(finds: Find[], sort: SearchPlacesInput['sort'], measure?: Measure): Find[] {
  const measured = measure && sort !== 'relevance' ? ascending(finds, measure) : finds;
  if (sort === 'distance') return ascending(measured, 'distance_meters');
  if (sort === 'rating') return measured.toSorted((a, b) => (b.shown.rating ?? 0) - (a.shown.rating ?? 0));
  if (sort === 'name')
    return measured.toSorted((a, b) => (a.shown.name ?? '').localeCompare(b.shown.name ?? ''));
  return measured;
}

export const knownOpenFirst = (finds: Find[]): Find[] =>
  finds.toSorted((a, b) => Number(a.shown.hours_unknown ?? false) - Number(b.shown.hours_unknown ?? false));
