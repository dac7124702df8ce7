// The call of `planTrip`: what it takes, what it costs and how it fails.

import type { Outcome } from '@mcp-2gis/client/call';
import type { DgisError } from '@mcp-2gis/client/error';
import planTrip from '@mcp-2gis/client/methods/plan-trip';
import type { Trip } from '@mcp-2gis/client/tables';
import { listCandidates } from '@mcp-2gis/client/tables';
import { limitsSetIn } from '@mcp-2gis/upstream/config';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Wording } from '@mcp-2gis/upstream/failures';
import type { CommandContext } from '../command.ts';
import type { Input } from '../input.ts';
import { Progress } from '../progress.ts';
import { NO_LIMITS } from '../sheet-command.ts';
import { count, oneLine } from '../terminal.ts';
import type { Orders } from './orders.ts';

const MAX_ORDERS = 200;
/** As docs/trips.md gives them. */
const MATRIX_UNITS_A_PLACE = 15;
const SMALL_MATRIX = 100;

export function requirePlannable({ file, table }: Input, { orders, setAside }: Orders): void {
  if (orders.length > MAX_ORDERS) {
    throw new StartupError(
      `${file} has ${count(orders.length, 'order')}, and the limit is ${MAX_ORDERS}. Split it by day or by district.`,
    );
  }
  if (orders.length > 0) return;
  const [row, finding] = [...setAside].find(([, { note }]) => note) ?? [];
  const cause = row === undefined ? 'No row has an address.' : `Row ${table.numberOf(row)}: ${finding?.note}`;
  throw new StartupError(`${file} has no order that can be planned. ${cause}`);
}

/** The default cap is meant for a model's calls. One that the user has set holds here too. */
const unitCapOf = ({ env }: CommandContext): number => limitsSetIn(env).maxUnitsPerCall;

export async function callPlanner(
  context: CommandContext,
  args: object,
  wording: Wording,
): Promise<Outcome<Trip>> {
  const progress = new Progress();
  const outcome = await context.client.run((call) => planTrip.answer(call, args), {
    wording,
    signal: context.signal,
    limits: { ...NO_LIMITS, maxUnitsPerCall: unitCapOf(context) },
    onProgress: (done, total) => progress.show(done, total),
    onWait: (wait) => progress.wait(wait),
  });
  progress.clear();
  return outcome;
}

/** A stop's own place never refuses the call, so a place that does is `--start` or `--end`. */
export function describeBadFlag({
  code,
  message,
  argument = '--start or --end',
  candidates = [],
}: DgisError): string {
  if (code === 'invalid_argument') return message;
  return oneLine(`${argument} cannot be used. ${message} ${listCandidates(candidates)}`).trim();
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
