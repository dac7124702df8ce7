// The call of `planTrip`: what it takes, what it costs and how it fails.
import { tripPlanner } from '@mcp-2gis/client/methods/plan-trip';
import {
  checkTrip,
  isAboutInput,
  type Located,
  lookupUnits,
  matrixUnitsFor,
  type TripInput,
} from '@mcp-2gis/client/tables';
import type { PlanTripResult } from '@mcp-2gis/client/types';
import { limitsSetIn } from '@mcp-2gis/upstream/config';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Wording } from '@mcp-2gis/upstream/failures';
import type { Units } from '@mcp-2gis/upstream/types';
import type { CommandContext } from '../command.ts';
import { addUnits } from '../look-up.ts';
import { Progress } from '../progress.ts';
import { count, describeFailure, describeLookups } from '../terminal.ts';
import { Stopped } from './places.ts';

/** Refuses what the planner would, with no key and no request. Resolves with the arguments as it reads them. */
export async function checked(
  { client }: CommandContext,
  args: object,
  wording: Wording,
): Promise<TripInput> {
  const read: TripInput[] = [];
  const outcome = await client.run(async () => ({ count: read.push(checkTrip(args, new Date())) }), {
    wording,
  });
  if (read[0]) return read[0];
  throw new StartupError(outcome.kind === 'failure' ? outcome.error.message : 'Interrupted.');
}

/** The default cap is meant for a model's calls. One that the user has set holds here too. */
const unitCapOf = ({ env }: CommandContext): number => limitsSetIn(env).maxUnitsPerCall;

export interface Work {
  /** The addresses to pay for. */
  lookups: string[];
  /** How many different places the tours call at. */
  places: number;
}

/** Before any order is paid for. */
export function requireWithinCap(context: CommandContext, { lookups, places }: Work): void {
  const cap = unitCapOf(context);
  const needed = Math.max(lookups.length, matrixUnitsFor(places).least);
  if (needed > cap) {
    throw new StartupError(
      `This plan needs ${count(needed, 'unit')} of one service, and may spend ${cap}. Raise DGIS_MAX_UNITS_PER_CALL, or plan fewer orders.`,
    );
  }
}

export function describeCost(context: CommandContext, { lookups, places }: Work): string {
  const cells = Math.min(matrixUnitsFor(places).usual, unitCapOf(context));
  return `The plan would cost about ${describeLookups(lookupUnits(lookups))}, and up to ${count(cells, 'Matrix unit')}.`;
}

/** Ctrl-C ends it early, with the best plan on the travel times fetched until then. */
export async function callPlanner(
  context: CommandContext,
  args: object,
  { located, units }: { located: ReadonlyMap<string, Located>; units: Units },
  wording: Wording,
): Promise<PlanTripResult> {
  const progress = new Progress();
  const planner = tripPlanner({ stop: context.signal, located });
  const outcome = await context.client.run((call) => planner.answer(call, args), {
    wording,
    limits: { timeoutMs: Number.POSITIVE_INFINITY, maxUnitsPerCall: unitCapOf(context) },
    onProgress: (done, total) => progress.show(done, total),
    onWait: (wait) => progress.wait(wait),
  });
  progress.clear();
  addUnits(units, outcome.units);
  if (outcome.kind === 'result') return outcome.data;
  if (outcome.kind === 'failure' && isAboutInput(outcome.error.code))
    throw new StartupError(outcome.error.message);
  throw new Stopped(describeFailure(outcome));
}
