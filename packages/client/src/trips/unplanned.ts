import type { LeftOut } from '@mcp-2gis/tours';
import { arg, type Failure, type Words, words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { listedPlace } from '../places/listed.ts';
import { holds } from '../routes/restrictions/shapes.ts';
import { localTime, secondsAfter } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import { type FoundVehicle, WORKING_DAY_SECONDS } from './fleet.ts';
import { folded, nameStops, type TripInput, vehicleFinder } from './input.ts';
import type { UnplannedStop } from './result.ts';
import type { FoundSite, FoundStop, FoundTrip, UnresolvedStop } from './stops.ts';
import { orderOf, windowShown } from './tours.ts';
import { spanOf } from './windows.ts';

type Explanation = Pick<UnplannedStop, 'reason' | 'detail' | 'open_until' | 'opens_at'> & { message: Words };

const DAY_HOURS = WORKING_DAY_SECONDS / 3600;
const ALLOW_MORE = words`Plan it with that day's stops, or let the tours last until then with ${arg('finish_by')}.`;

export function unresolvedStop(
  { stops }: TripInput,
  { index, failure, isAtPickup }: UnresolvedStop,
): UnplannedStop {
  const given = stops[index] ?? {};
  const { input, error } = listedPlace(
    { ok: false, failure },
    isAtPickup ? given.pickup?.place : given.place,
  );
  return {
    index,
    ...orderOf(given),
    reason: failure.code,
    detail: isAtPickup ? 'at_pickup' : undefined,
    message: `${isAtPickup ? 'Its pick-up cannot be used. ' : ''}${failure.message}`,
    input,
    suggestion: error?.suggestion,
    candidates: error?.candidates,
  };
}

function whyClosed(
  context: CallContext,
  { clock }: FoundTrip,
  { given }: FoundStop,
  site: FoundSite,
  it: string,
): Explanation {
  const { item, asked } = site;
  if (!item || item.isTemporarilyClosed)
    return { reason: 'closed', detail: 'temporarily_closed', message: `${it} is temporarily closed.` };
  const from = secondsAfter(clock.departure, spanOf(clock, asked[0] ?? {}).earliest);
  const { open_until, opens_at } = openingAt(context, item, from);
  const isKind = given.any !== undefined && it === 'It';
  const which = isKind ? 'This one' : 'It';
  const hours = open_until
    ? ` ${which} closes at ${open_until}.`
    : opens_at
      ? ` ${which} opens at ${opens_at}.`
      : '';
  const subject = isKind ? 'No such place nearby is' : `${it} is not`;
  return {
    reason: 'closed',
    open_until,
    opens_at,
    message: `${subject} open for a whole stay when a tour could be there.${hours}`,
  };
}

/** The planner knows only windows. Those of a business may end earlier than the caller's, or be none at all. */
function whyNotInTime(
  context: CallContext,
  trip: FoundTrip,
  stop: FoundStop,
  site: FoundSite,
  isAlone: boolean,
): Explanation {
  const { clock } = trip;
  const isPickup = site === stop.pickup;
  const [it, its] = isPickup ? ['The place of its pick-up', "Its pick-up's"] : ['It', 'Its'];
  const latest = Math.max(
    ...(site.asked.length > 0 ? site.asked : [{}]).map((window) => spanOf(clock, window).latest),
  );
  const end = latest < Infinity && localTime(context, secondsAfter(clock.departure, latest), site.located);
  const closesFirst =
    latest === Infinity || Math.max(...site.windows.map((window) => window.latest)) < latest;
  const explanation = (): Explanation => {
    if (latest < 0) {
      const departure = clock.leavesNow ? 'the departure, which is now by default' : 'the departure';
      return {
        reason: 'window',
        detail: 'window_over',
        message: `${its} window ends at ${end}, before ${departure}.`,
      };
    }
    const hasHours = site.item?.hours && site.windows.every((window) => window.latest < Infinity);
    if ((hasHours || site.item?.isTemporarilyClosed) && closesFirst)
      return whyClosed(context, trip, stop, site, it);
    if (!end)
      return {
        reason: 'window',
        message: 'Going there would make another stop miss its window or its opening hours.',
      };
    const there = isPickup ? 'at its pick-up' : stop.pickup ? 'there with its load' : 'there';
    return {
      reason: 'window',
      message: `No tour can be ${there} by ${end}${isAlone ? '' : ' and keep its other stops'}.`,
    };
  };
  return { ...explanation(), ...(isPickup && { detail: 'at_pickup' }) };
}

function whyTooMuch({ given }: FoundStop, vehicles: readonly FoundVehicle[], isEvery: boolean): Explanation {
  const which = isEvery ? 'vehicle' : 'vehicle that may take it';
  for (const [figure, limit] of [
    ['load', 'capacity'],
    ['volume', 'volume'],
  ] as const) {
    const [amount = 0, most] = [
      given[figure],
      Math.max(...vehicles.map((vehicle) => vehicle[limit] ?? Infinity)),
    ];
    if (amount > most)
      return {
        reason: 'capacity',
        detail: 'too_large',
        message: `Its ${figure} of ${amount} is more than any ${which} holds, which is ${most}.`,
      };
  }
  const amounts = (['load', 'volume'] as const).flatMap((figure) =>
    given[figure] ? [`${figure} of ${given[figure]}`] : [],
  );
  return {
    reason: 'capacity',
    message: `No ${which} has room left for its ${amounts.join(' and ') || 'load'}.`,
  };
}

function whyUnreachable(
  { travel: { transport, avoid_areas } }: FoundTrip,
  { sites, pickup }: FoundStop,
): string {
  const areaAt = (site?: FoundSite) => site && avoid_areas?.find((area) => holds(area, site.located.point));
  const [own, ofPickup] = [areaAt(sites[0]), areaAt(pickup)];
  if (own ?? ofPickup)
    return `${own ? 'It' : 'Its pick-up'} lies in "${(own ?? ofPickup)?.name}", which is avoided.`;
  return `2GIS has no way there, or none onward, for transport ${transport}${avoid_areas ? ' outside the avoided areas' : ''}.`;
}

/** `cut` says why legs were left unfetched. */
function explain(
  context: CallContext,
  trip: FoundTrip,
  stop: FoundStop,
  { rule, evenAlone, isAtPickup }: LeftOut,
  cut: Explanation,
): Explanation {
  const { input, vehicles } = trip;
  const { needs = [], vehicle: name } = stop.given;
  const pinned = name === undefined ? undefined : vehicleFinder(input)(name);
  const able = vehicles.filter(
    ({ skills = [] }, index) =>
      (pinned?.includes(index) ?? true) && needs.every((need) => skills.includes(folded(need))),
  );
  // Loads are blamed before times, so a vehicle that has the time may be full.
  const mayBeFull =
    !evenAlone &&
    able.some(({ capacity, volume }) => (stop.given.load && capacity) || (stop.given.volume && volume));
  const no = mayBeFull
    ? 'no vehicle that has room for it'
    : able.length === vehicles.length
      ? 'no tour'
      : 'no vehicle that may take it';
  const isTimed = (site?: FoundSite): boolean =>
    site?.windows.some(({ latest }) => latest < Infinity) === true;
  switch (rule) {
    case 'window': {
      const site =
        stop.pickup && (isAtPickup || (isTimed(stop.pickup) && !isTimed(stop.sites[0])))
          ? stop.pickup
          : stop.sites[0];
      return whyNotInTime(context, trip, stop, site, evenAlone);
    }
    case 'capacity':
      return whyTooMuch(stop, able, able.length === vehicles.length);
    case 'skills':
      return {
        reason: 'skills',
        message: `${pinned ? `Vehicle ${name} lacks` : 'No vehicle has'} what it needs: ${needs.join(', ')}.`,
      };
    case 'unreachable':
      return { reason: rule, message: whyUnreachable(trip, stop) };
    case 'latest':
      return able.some(({ given }) => given.finish_by)
        ? { reason: 'shift', message: `With this stop, ${no} would be done by the end of its shift.` }
        : {
            reason: 'finish_by',
            message: words`With this stop, ${no} would be done by ${arg('finish_by')}.`,
          };
    case 'earliest':
      return { reason: 'shift', message: 'The shifts of the vehicles that have room for it start too late.' };
    case 'maxDuration':
      return { reason: 'shift', message: `With this stop, ${no} would keep within its \`max_hours\`.` };
    case 'break':
      return { reason: 'shift', message: `With this stop, ${no} would have its break in time.` };
    case 'maxDurationWithWaiting':
      return {
        reason: stop.sites[0].asked.length > 0 ? 'window' : 'shift',
        detail: 'later_day',
        message: words`With this stop, waiting would stretch a tour past ${DAY_HOURS} hours. ${arg('finish_by')} allows longer ones.`,
      };
    case 'unfetched':
      return cut;
  }
}

function unplannedStop(
  context: CallContext,
  stop: FoundStop,
  { message, ...explanation }: Explanation,
): UnplannedStop {
  const [{ located, asked }] = stop.sites;
  return {
    index: stop.index,
    ...orderOf(stop.given),
    ...explanation,
    message: context.say(message),
    place: located.place,
    window: windowShown(context, asked.at(-1), located),
  };
}

/** A stop that the planner was not given, since it or its pick-up has no window until `lastOpening`. */
export function shutOutStop(context: CallContext, trip: FoundTrip, stop: FoundStop): UnplannedStop {
  const shut = [stop.sites[0], stop.pickup].find((site) => site?.windows.length === 0);
  return unplannedStop(
    context,
    stop,
    shut
      ? whyNotInTime(context, trip, stop, shut, true)
      : {
          reason: 'window',
          detail: 'later_day',
          message: words`It can be served only on a later day than the other stops. ${ALLOW_MORE}`,
        },
  );
}

/** `failure` is that of a request, and `isStopped` says that the caller ended the planning. */
export function leftOutStop(
  context: CallContext,
  trip: FoundTrip,
  stop: FoundStop,
  leftOut: LeftOut,
  { failure, isStopped }: { failure?: Failure; isStopped: boolean },
): UnplannedStop {
  const cut = isStopped
    ? { reason: 'stopped', message: 'The planning was stopped before its travel times were fetched.' }
    : {
        reason: failure?.code ?? 'key_limit',
        message: `Its travel times could not be fetched. ${failure?.message ?? 'The call had spent its Matrix units.'}`,
      };
  return unplannedStop(context, stop, explain(context, trip, stop, leftOut, cut));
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
