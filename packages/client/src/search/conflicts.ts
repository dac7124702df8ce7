import { arg, words } from '@mcp-2gis/upstream/failures';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { Conflict } from '../inputs/conflicts.ts';
import { routeConflicts } from '../routes/options.ts';

const namesOfGiven = (given: Record<string, unknown>): string[] =>
  Object.entries(given).flatMap(([name, value]) => (value ? [name] : []));

/** The arguments that ask for travel times from `near`. */
export function travelArguments(input: SearchPlacesInput): string[] {
  const { within_minutes, transport, departure_time, open_at } = input;
  return namesOfGiven({
    within_minutes,
    transport,
    departure_time,
    'open_at: arrival': open_at === 'arrival',
  });
}

function alongConflicts(input: SearchPlacesInput, pointCount: number): Conflict[] {
  const { near, inside, radius, within_minutes, transport = 'driving' } = input;
  const others = namesOfGiven({ near, inside, radius, within_minutes }).join(', ');
  return [
    {
      when: others !== '',
      message: words`${arg('along')} says where to search, and so does ${others}.`,
      nextStep: `Leave out ${others}. To keep close to the route, set max_detour_minutes.`,
    },
    {
      when: transport === 'public_transport',
      message: words`${arg('along')} cannot measure a detour by public_transport, where it depends on the length of the stay.`,
      nextStep: 'Search near a stop of the route, or choose another transport.',
    },
    ...routeConflicts({ transport }, pointCount),
  ];
}

export function searchConflicts(input: SearchPlacesInput): Conflict[] {
  const { query, near, along, inside, radius, sort } = input;
  const needingNear = [
    ...namesOfGiven({ radius, 'sort: distance': sort === 'distance' }),
    ...travelArguments(input),
  ];
  return [
    {
      when: query === undefined && !inside && !input.chain,
      message: (wording) => `${wording.argument(['query'])} is required, except with inside or chain.`,
      nextStep:
        'Add query, a kind or a name. To list all that is in a building or an area, pass that as inside.',
    },
    {
      when: query !== undefined && input.chain !== undefined,
      message: words`${arg('chain')} says what to find, and so does query.`,
      nextStep: 'Keep one of them.',
    },
    {
      when: !near && !along && needingNear.length > 0,
      message: words`${arg('near')} is missing, and ${needingNear.join(', ')} cannot work without it.`,
      nextStep: 'Add near, a place to measure from.',
    },
    {
      when: !along && input.max_detour_minutes !== undefined,
      message: words`${arg('along')} is missing, and max_detour_minutes cannot work without it.`,
      nextStep: "Add along, the route's start and end.",
    },
    ...(along ? alongConflicts(input, along.length) : []),
  ];
}
