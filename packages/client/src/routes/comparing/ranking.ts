import * as z from 'zod';
import type { CallContext } from '../../context.ts';
import type { WarningCode } from '../../results/warning-codes.ts';
import { type Transport, trafficModeOf, travelSchema } from '../options.ts';
import { routeSummarySchema } from '../route.ts';
import type { Trial } from './trials.ts';

export const optionSchema = z.object({
  transport: travelSchema.shape.transport,
  departure_time: z.string().describe('When it leaves, in local time with its offset.'),
  arrival_time: z.string().optional().describe('When it arrives, in local time with its offset.'),
  ...routeSummarySchema.omit({ legs: true }).partial().shape,
  slower_by_seconds: z.number().optional().describe('How much longer it takes than the first option.'),
  arrives_first: z
    .boolean()
    .optional()
    .describe('With several departure times, marks the option that is there soonest.'),
  traffic_mode: travelSchema.shape.traffic_mode.optional(),
  rides: z
    .array(z.string())
    .optional()
    .describe('By public transport, the vehicle and lines of each ride. `build_route` gives the stops.'),
  error: z
    .object({
      code: z.string().describe('An [error code](errors.md).'),
      message: z.string().describe('What went wrong.'),
    })
    .optional()
    .describe('Why the option has no route, and no figures.'),
});

type Option = z.infer<typeof optionSchema> & { transport: Transport };

const secondsOf = ({ outcome }: Trial): number =>
  outcome.ok ? outcome.value.summary.duration_seconds : Number.MAX_SAFE_INTEGER;
const arrivalOf = ({ outcome }: Trial): number =>
  outcome.ok ? outcome.value.arrival.getTime() : Number.MAX_SAFE_INTEGER;

/** Such as `options[0, 2, 3] (taxi at 07:30; walking)`. A transport with no time stands for all of its options. */
function nameOf(some: readonly Trial[], ranked: readonly Trial[]): string {
  const labels = [...new Set(some.map(({ transport }) => transport))].map((transport) => {
    const all = ranked.filter((trial) => trial.transport === transport);
    const times = all.flatMap((trial) => (some.includes(trial) ? trial.departure_time.slice(11, 16) : []));
    return times.length === all.length ? transport : `${transport} at ${times.join(', ')}`;
  });
  return `options[${some.map((trial) => ranked.indexOf(trial)).join(', ')}] (${labels.join('; ')})`;
}

/** Each warning once, with the options that it concerns. */
function warnByOption(context: CallContext, ranked: readonly Trial[]): void {
  const raised = new Map<string, { code: WarningCode; trials: Set<Trial> }>();
  for (const trial of ranked.filter(({ outcome }) => outcome.ok)) {
    for (const { code, message } of trial.warnings) {
      const text = context.say(message);
      raised.set(text, { code, trials: (raised.get(text)?.trials ?? new Set<Trial>()).add(trial) });
    }
  }
  for (const [text, { code, trials }] of raised)
    context.warn(code, `${nameOf([...trials], ranked)}: ${text}`);
  const failed = ranked.filter(({ outcome }) => !outcome.ok);
  if (failed.length > 0)
    context.warn('options_failed', `${nameOf(failed, ranked)}: not ranked, for the reason in \`error\`.`);
}

/** Quickest first, and among equals the one that arrives first. Where none has a route, the call fails. */
export function rank(context: CallContext, trials: readonly Trial[]): [Option, ...Option[]] {
  const ranked = trials.toSorted((a, b) => secondsOf(a) - secondsOf(b) || arrivalOf(a) - arrivalOf(b));
  const [best, ...others] = ranked;
  if (!best) throw new Error('A comparison needs options');
  if (!best.outcome.ok) {
    // "No route" is the call's answer only where every option has it.
    const failures = ranked.flatMap(({ outcome }) => (outcome.ok ? [] : outcome.failure));
    throw failures.find(({ code }) => code !== 'route_not_found') ?? best.outcome.failure;
  }
  warnByOption(context, ranked);
  const hasSeveralTimes = ranked.some(({ departure_time }) => departure_time !== best.departure_time);
  const soonest = Math.min(...ranked.map(arrivalOf));

  const optionOf = (trial: Trial): Option => {
    const { transport, departure, departure_time, outcome } = trial;
    if (!outcome.ok) {
      const { code, message } = outcome.failure;
      return { transport, departure_time, error: { code, message } };
    }
    const { legs, ...summary } = outcome.value.summary;
    return {
      transport,
      departure_time,
      arrival_time: outcome.value.arrival_time,
      ...summary,
      slower_by_seconds: trial === best ? undefined : secondsOf(trial) - secondsOf(best),
      arrives_first: (hasSeveralTimes && arrivalOf(trial) === soonest) || undefined,
      traffic_mode: trafficModeOf({ transport }, departure),
      rides: legs?.flatMap(({ mode, lines }) => (lines.length > 0 ? `${mode} ${lines.join(' or ')}` : [])),
    };
  };
  return [optionOf(best), ...others.map(optionOf)];
}
