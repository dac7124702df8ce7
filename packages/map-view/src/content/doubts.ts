import { formatPoint } from '@mcp-2gis/geo';
import { lookUp, type Words } from '../words/words.ts';
import type { Place, Warning } from './results.ts';

/** Why a place that was used may be the wrong one. Two of the doubts stand only in a warning that names it. */
export function doubtAbout(place: Place, warnings: Warning[], words: Words): string | undefined {
  const { address, coordinates, match, temporarily_closed } = place;
  const isWarned = (code: string, names: (message: string) => boolean): boolean =>
    warnings.some((warning) => warning.code === code && names(warning.message));
  const namesPoint = (message: string): boolean =>
    coordinates !== undefined && message.startsWith(`${formatPoint(coordinates)} `);
  const namesAddress = (message: string): boolean =>
    message.endsWith(`: ${address}.`) || message.endsWith(`(${address}).`);

  if (isWarned('coordinates_maybe_swapped', namesPoint)) return words.maybeSwapped;
  if (isWarned('other_town', namesAddress)) return words.matches.other_city;
  return temporarily_closed ? words.closedForNow : lookUp(words.matches, match);
}
