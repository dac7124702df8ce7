import type { Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../context.ts';
import type { CompareAreasInput } from '../generated/stubs/compare-areas.ts';
import { USUAL_LIMITS } from '../matrix/blocks.ts';
import { matrixNeed } from '../matrix/cells.ts';
import { allowanceOf, need, needOfAtMost } from '../spending/needs.ts';

/** The nearest in a straight line may lie across a river, so a few are timed. */
const MOST_TIMED_PER_KIND = 3;

function timesNeed(sites: number, kinds: number, perKind: number): { units: number; requests: number } {
  const { units, requests = 1 } = matrixNeed(1, kinds * perKind);
  return { units: sites * units, requests: sites * requests };
}

/** Fewer where the call may not have so many Matrix units or requests. */
function timedPerKind(context: CallContext, sites: number, kinds: number): number {
  const allowance = allowanceOf(context, 'matrix');
  let perKind = MOST_TIMED_PER_KIND;
  for (; perKind > 1; perKind--) {
    const { units, requests } = timesNeed(sites, kinds, perKind);
    if (units <= allowance.units && requests <= allowance.requests) break;
  }
  return perKind;
}

/** How many places may be timed around one site: of each kind at least, and of all kinds at most. */
export interface Quota {
  perKind: number;
  inAll: number;
}

export function quotaOf(context: CallContext, sites: number, kinds: number): Quota {
  const { units, requests } = allowanceOf(context, 'matrix');
  const inAll = Math.min(Math.floor(units / sites), Math.floor(requests / sites) * USUAL_LIMITS.side);
  return { perKind: timedPerKind(context, sites, kinds), inAll };
}

export const wantsTravelTimes = ({ within_minutes, transport, departure_time }: CompareAreasInput): boolean =>
  (within_minutes ?? transport ?? departure_time) !== undefined;

/** For `context.reserve`. */
export function areaNeeds(context: CallContext, input: CompareAreasInput): Need[] {
  const { places, categories, within_minutes } = input;
  const [sites, kinds] = [places.length, new Set(categories).size];
  const searches = need(
    'places',
    sites * kinds,
    (max) => `Pass fewer places or categories: their product may be ${max} at most.`,
  );
  if (!wantsTravelTimes(input)) return [searches];
  const { units, requests } = timesNeed(sites, kinds, timedPerKind(context, sites, kinds));
  const times = needOfAtMost(context, 'matrix', units, requests);
  if (within_minutes === undefined) return [searches, times];
  return [searches, need('isochrone', sites, (max) => `Pass at most ${max} places.`), times];
}
