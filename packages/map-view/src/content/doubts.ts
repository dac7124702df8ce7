import { formatPoint } from '@mcp-2gis/geo';
import { lookUp, type Words } from '../words/words.ts';
import type { Place, Warning } from './results.ts';

/** Why a place that was used may be the wrong one. Two of the doubts stand only in a warning with its coordinates. */
export function doubtAbout(place: Place, warnings: Warning[], words: Words): string | undefined {
  const { coordinates, match, temporarily_closed } = place;
  const codes = warnings
    .filter(
      (each) => each.coordinates && coordinates && formatPoint(each.coordinates) === formatPoint(coordinates),
    )
    .map(({ code }) => code);

  if (codes.includes('coordinates_maybe_swapped')) return words.maybeSwapped;
  if (codes.includes('other_town')) return words.matches.other_city;
  return temporarily_closed ? words.closedForNow : lookUp(words.matches, match);
}
