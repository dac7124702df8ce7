import type { Unplanned } from '@mcp-2gis/tours';
import { arg, type Failure, words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { listedPlace } from '../places/listed.ts';
import { localTime } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import { nameStops, type StopInput, type TripInput } from './input.ts';
import type { UnplannedStop } from './result.ts';
import type { FoundStop, FoundTrip } from './stops.ts';
import { askedWindow } from './windows.ts';

type Explanation = Pick<UnplannedStop, 'reason' | 'message'>;

export function unresolvedStop({ id, place }: StopInput, index: number, failure: Failure): UnplannedStop {
  const { input, error } = listedPlace({ ok: false, failure }, place);
  const { suggestion, candidates } = error ?? {};
  return { index, id, reason: failure.code, message: failure.message, input, suggestion, candidates };
}

function whyClosed(context: CallContext, { departure }: FoundTrip, stop: FoundStop): string {
  const { item, earliest } = stop.asked;
  if (!item || item.isTemporarilyClosed) return 'It is temporarily closed.';
  const { open_until, opens_at } = openingAt(
    context,
    item,
    earliest && earliest > departure ? earliest : departure,
  );
  const hours = open_until ? ` It closes at ${open_until}.` : opens_at ? ` It opens at ${opens_at}.` : '';
  return `It is not open for a whole stay when a tour could be there.${hours}`;
}

/** The planner knows only windows. Those of a business may end earlier than the caller's, or be none at all. */
function explainTime(context: CallContext, trip: FoundTrip, stop: FoundStop): Explanation {
  const { latest } = askedWindow(stop.asked, trip);
  const closesFirst = latest === Infinity || (stop.windows.at(-1)?.latest ?? -Infinity) < latest;
  const end = stop.asked.latest && localTime(context, stop.asked.latest, stop.located);
  const isBusiness = stop.asked.item?.hours !== undefined || stop.asked.item?.isTemporarilyClosed;
  if (latest < 0) {
    const departure = trip.input.departure_time ? 'the departure' : 'the departure, which is now by default';
    return { reason: 'window', message: `Its window ends at ${end}, before ${departure}.` };
  }
  if (isBusiness && closesFirst) return { reason: 'closed', message: whyClosed(context, trip, stop) };
  return {
    reason: 'window',
    message: end
      ? `No tour can be there by ${end} and keep its other stops.`
      : 'Going there would make another stop miss its window or its opening hours.',
  };
}

function explain(context: CallContext, trip: FoundTrip, { stop, reason }: Unplanned<FoundStop>): Explanation {
  const { capacity = Infinity, transport } = trip.input;
  switch (reason) {
    case 'window':
      return explainTime(context, trip, stop);
    case 'capacity':
      return {
        reason,
        message:
          stop.load > capacity
            ? `Its load of ${stop.load} is more than a vehicle's capacity of ${capacity}.`
            : `No vehicle has room left for its load of ${stop.load}.`,
      };
    case 'finish_by':
      return {
        reason,
        message: context.say(words`With this stop, no tour would be over by ${arg('finish_by')}.`),
      };
    case 'unreachable':
      return { reason, message: `2GIS has no way there, or none onward, for transport ${transport}.` };
  }
}

export function leftOutStop(
  context: CallContext,
  trip: FoundTrip,
  left: Unplanned<FoundStop>,
): UnplannedStop {
  const { index, id, located } = left.stop;
  return { index, id, ...explain(context, trip, left), place: located.place };
}

export function warnOfUnplanned(
  context: CallContext,
  input: TripInput,
  unplanned: readonly UnplannedStop[],
  doubtful: readonly number[],
): void {
  if (unplanned.length > 0) {
    const isCutOff = unplanned.filter(({ reason }) => reason === 'unreachable').length === input.stops.length;
    const advice = isCutOff
      ? words`None can be reached, so check ${arg('start')} and ${arg('end')} too.`
      : '`unplanned` says why.';
    context.warn(
      'stops_unplanned',
      words`The tours leave out ${unplanned.length} of ${input.stops.length} stops. ${advice}`,
    );
  }
  if (doubtful.length > 0) {
    context.warn(
      'may_fit',
      words`${nameStops(input, doubtful)} might fit by a way whose travel time was not fetched. To be surer, plan fewer stops in one call.`,
    );
  }
}
