// One trip, tried by each transport at each time.
import type { TimeReading } from '@mcp-2gis/time';
import { type Attempt, arg, attempt, type Words, words } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../../context.ts';
import { type Conflict, refuseConflicts } from '../../inputs/conflicts.ts';
import type { Located } from '../../places/located.ts';
import type { WarningCode } from '../../results/warning-codes.ts';
import { need } from '../../spending/needs.ts';
import { afterDeparture, departureOf, localTime, secondsAfter, warnIfPast } from '../../time/clock.ts';
import { warnIfClosedAt } from '../closed-on-arrival.ts';
import { findJourney, type Journey } from '../journey.ts';
import {
  type Asked,
  AVOIDABLE,
  type RouteOptions,
  routeConflicts,
  type Transport,
  trafficModeOf,
} from '../options.ts';
import type { RouteSummary, RoutesContext } from '../route.ts';

interface Comparison extends Omit<RouteOptions, 'transport'> {
  transports: Transport[];
  departure_times?: TimeReading[];
}

export interface Trial {
  transport: Transport;
  /** Undefined is now, in live traffic. */
  departure?: Date;
  departure_time: string;
  outcome: Attempt<{ summary: RouteSummary; arrival: Date; arrival_time: string }>;
  warnings: { code: WarningCode; message: Words }[];
}

export function comparisonConflicts({ transports, avoid = [], truck }: Asked<Comparison>): Conflict[] {
  const foreign = avoid.filter((kind) => !transports.some((each) => AVOIDABLE[each].includes(kind)));
  return [
    {
      when: foreign.length > 0,
      message: words`${arg('avoid')} holds ${foreign.join(', ')}, which none of these transports can avoid.`,
      nextStep: words`Remove ${foreign.join(', ')} from ${arg('avoid')}.`,
    },
    {
      when: truck !== undefined && !transports.includes('truck'),
      message: words`${arg('truck')} has no effect on ${transports.join(', ')}.`,
      nextStep: words`Add truck to ${arg('transports')}, or leave out ${arg('truck')}.`,
    },
  ];
}

/** Its route is the same at any hour, so one request serves every departure. */
const isTimeless = (transport: Transport): boolean => trafficModeOf({ transport }, undefined) === 'none';

/** For `context.reserve`. A truck may need the list of permits. */
export function comparisonNeed({ transports, departure_times }: Asked<Comparison>): Need {
  const times = new Set(departure_times?.map((reading) => JSON.stringify(reading))).size || 1;
  const units = [...new Set(transports)].reduce((sum, each) => sum + (isTimeless(each) ? 1 : times), 0);
  return need(
    'routing',
    units + (transports.includes('truck') ? 1 : 0),
    (max) => `Compare at most ${max} options in one call.`,
  );
}

/** A list of times may also run backwards, as in "08:30 or 07:00". */
const LOOK_BACK_SECONDS = 6 * 3600;

/** A time with no day stays close to the one before it, so that "Monday 07:30, 08:00" is one morning. */
function departuresOf(context: CallContext, readings: TimeReading[], start: Located): (Date | undefined)[] {
  const departures = new Map<number | undefined, Date | undefined>();
  let saidAt = context.now();
  for (const reading of readings) {
    const isBare = reading.kind === 'clock' && reading.day === undefined && saidAt > context.now();
    const own = isBare ? afterDeparture(context, reading, saidAt, start) : reading;
    const departure = departureOf(context, own, start);
    departures.set(departure?.getTime(), departure);
    saidAt = secondsAfter(departure ?? context.now(), -LOOK_BACK_SECONDS);
  }
  return [...departures.values()];
}

/** A context whose warnings go to the list, since they concern only some of the options. */
const noting = (context: RoutesContext, warnings: Trial['warnings']): RoutesContext => ({
  ...context,
  warn: (code, message) => warnings.push({ code, message }),
});

/** The journey with as much of the call's options as concerns this transport. */
async function journeyBy(
  context: RoutesContext,
  points: readonly Located[],
  comparison: Comparison,
  transport: Transport,
  departure: Date | undefined,
): Promise<Journey> {
  const { avoid = [], truck } = comparison;
  const avoidable = avoid.filter((kind) => AVOIDABLE[transport].includes(kind));
  const options = {
    ...comparison,
    transport,
    avoid: avoidable.length > 0 ? avoidable : undefined,
    truck: transport === 'truck' ? truck : undefined,
    alternatives: 0,
  };
  refuseConflicts(routeConflicts(options, points.length));
  const journey = await findJourney(context, points, {
    ...options,
    departure_time: departure && { kind: 'instant', epochMs: departure.getTime() },
  });
  const others = avoid.filter((kind) => !avoidable.includes(kind));
  if (others.length > 0)
    context.warn(
      'avoid_unconfirmed',
      `2GIS cannot be asked to avoid ${others.join(', ')} by this transport.`,
    );
  return journey;
}

/** All options side by side. One that fails loses no other. */
export function tryOptions(
  context: RoutesContext,
  points: readonly Located[],
  comparison: Comparison,
): Promise<Trial[]> {
  const [start, finish] = [points[0], points.at(-1)];
  if (!start || !finish) throw new Error('A journey needs points');
  const now = context.now();
  // Each option says for itself that its time has passed.
  const departures = departuresOf(
    noting(context, []),
    comparison.departure_times ?? [{ kind: 'now' }],
    start,
  );

  async function ask(transport: Transport, departure?: Date) {
    const warnings: Trial['warnings'] = [];
    const found = await attempt(
      journeyBy(noting(context, warnings), points, comparison, transport, departure),
    );
    return { found, warnings };
  }

  const trials = [...new Set(comparison.transports)].flatMap((transport) => {
    const atAnyTime = isTimeless(transport) ? ask(transport) : undefined;
    return departures.map(async (departure): Promise<Trial> => {
      const { found, warnings: ofRoute } = await (atAnyTime ?? ask(transport, departure));
      const [leaving, warnings] = [departure ?? now, [...ofRoute]];
      const trial = { transport, departure, departure_time: localTime(context, leaving, start), warnings };
      if (!found.ok) return { ...trial, outcome: found };
      const own = noting(context, warnings);
      warnIfPast(own, leaving, start);
      const [{ summary }] = found.value.routes;
      const arrival = secondsAfter(leaving, summary.duration_seconds);
      warnIfClosedAt(own, finish, arrival);
      const value = { summary, arrival, arrival_time: localTime(context, arrival, finish) };
      return { ...trial, outcome: { ok: true, value } };
    });
  });
  return Promise.all(trials);
}
