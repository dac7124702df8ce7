// The call of `plan_trip`: what it takes, what it costs and how it fails.
import { type CommandContext, type Outcome, type Service, StartupError } from '@mcp-2gis/runtime/command';
import { readSettings } from '@mcp-2gis/runtime/config';
import { listCandidates } from '@mcp-2gis/tools/tables';
import { largeTripPlanner, MAX_LARGE_TRIP_STOPS, tripSchema } from '@mcp-2gis/tools/trips';
import * as z from 'zod';
import type { Input } from '../input.ts';
import { Progress } from '../progress.ts';
import { NO_LIMITS } from '../sheet-command.ts';
import { count, oneLine, refusalOf } from '../terminal.ts';
import type { Orders } from './orders.ts';

export const resultSchema = tripSchema.extend({
  warnings: z.array(z.object({ code: z.string(), message: z.string() })).default([]),
});
/** As docs/trips.md gives them. */
const MATRIX_UNITS_A_PLACE = 15;
const SMALL_MATRIX = 100;

export function requirePlannable({ file, table }: Input, { orders, setAside }: Orders): void {
  if (orders.length > MAX_LARGE_TRIP_STOPS) {
    throw new StartupError(
      `${file} has ${count(orders.length, 'order')}, and the limit is ${MAX_LARGE_TRIP_STOPS}. Split it by day or by district.`,
    );
  }
  if (orders.length > 0) return;
  const [row, finding] = [...setAside].find(([, { note }]) => note) ?? [];
  const cause = row === undefined ? 'No row has an address.' : `Row ${table.numberOf(row)}: ${finding?.note}`;
  throw new StartupError(`${file} has no order that can be planned. ${cause}`);
}

/** The default cap is meant for a model's calls. One that the user has set holds here too. */
const unitCapOf = ({ env }: CommandContext): number =>
  env.DGIS_MAX_UNITS_PER_CALL ? readSettings(env).maxUnitsPerCall : Number.POSITIVE_INFINITY;

export async function callPlanner(service: Service, context: CommandContext, args: object): Promise<Outcome> {
  const progress = new Progress();
  const outcome = await service.call(largeTripPlanner.listing.name, args, {
    signal: context.signal,
    limits: { ...NO_LIMITS, maxUnitsPerCall: unitCapOf(context) },
    onProgress: (done, total) => progress.show(done, total),
    onWait: (wait) => progress.wait(wait),
  });
  progress.clear();
  return outcome;
}

/** A stop's own place never refuses the call, so a place that does is `--start` or `--end`. */
export function describeBadFlag(outcome: Extract<Outcome, { kind: 'refusal' }>): string {
  const { message, candidates } = refusalOf(outcome);
  if (outcome.code === 'invalid_argument') return message;
  return oneLine(`--start or --end cannot be used. ${message} ${listCandidates(candidates)}`).trim();
}

export function describeCost({ orders }: Orders, context: CommandContext): string {
  const places = new Set(orders.map(({ stop }) => stop.place)).size;
  const cells = Math.min(
    (places + 1) ** 2,
    Math.max(SMALL_MATRIX, places * MATRIX_UNITS_A_PLACE),
    unitCapOf(context),
  );
  return (
    `${count(orders.length, 'order')} at ${count(places, 'different address', 'different addresses')}.\n` +
    `The plan would cost about ${count(places + 1, 'Geocoder unit')} and up to ${count(cells, 'Matrix unit')}.`
  );
}
