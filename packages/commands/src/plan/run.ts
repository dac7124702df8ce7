import {
  type CommandContext,
  type Outcome,
  type RunCommand,
  type Service,
  StartupError,
} from '@mcp-2gis/runtime/command';
import { openView } from '@mcp-2gis/runtime/view';
import { isAboutInput, listCandidates } from '@mcp-2gis/tools/tables';
import { largeTripPlanner, MAX_LARGE_TRIP_STOPS, tripSchema } from '@mcp-2gis/tools/trips';
import * as z from 'zod';
import { describeInput, readInput } from '../input.ts';
import { PLAN_COLUMNS, withResults } from '../output/columns.ts';
import { Output } from '../output/output.ts';
import { Progress } from '../progress.ts';
import { NO_LIMITS, sheetCommand } from '../sheet-command.ts';
import {
  count,
  describeFailure,
  describeStatuses,
  describeUnits,
  oneLine,
  refusalOf,
  TERMS,
} from '../terminal.ts';
import { inShellWords, tripArguments } from './arguments.ts';
import { describeOrders, describeTrip } from './itinerary.ts';
import { describeOrderColumns, orderColumns } from './order-columns.ts';
import { type Orders, readOrders } from './orders.ts';
import { type RowResult, rowResults } from './results.ts';

const resultSchema = tripSchema.extend({
  warnings: z.array(z.object({ code: z.string(), message: z.string() })).default([]),
});
const MATRIX_UNITS_A_PLACE = 15;
const SMALL_MATRIX = 100;

export const runPlan: RunCommand = sheetCommand(async (context) => {
  const { flags, sandbox, zones } = context;
  const given = tripArguments(flags);
  if (flags.port && !flags.view) throw new StartupError('--port goes only with --view.');
  const input = await readInput(context);
  const { table } = input;
  const columns = orderColumns(table, flags);
  const read = readOrders(input, columns);
  requirePlannable(input.file, read, (row) => table.numberOf(row));
  const output = await Output.open(input, flags.output?.[0], 'planned');
  console.error([...describeInput(input), describeOrderColumns(table, columns)].join('\n'));
  if (flags['dry-run']) {
    console.log(`${count(table.rows.length, 'row')}, with ${estimate(read)}\nNothing was spent or written.`);
    return 0;
  }

  const reword = (message: string): string => inShellWords(message, read.orders, table);
  const view = flags.view && (await openView(context));
  const service = context.openService([largeTripPlanner]);
  const outcome = await callPlanner(service, context, {
    ...given,
    stops: read.orders.map(({ stop }) => stop),
  });
  const units = describeUnits(outcome.units ?? {}, sandbox);
  if (outcome.kind === 'refusal' && isAboutInput(outcome.code))
    throw new StartupError(reword(describeBadFlag(outcome)));
  if (outcome.kind !== 'result') {
    console.error(
      `${reword(describeFailure(outcome))}\n${units}\nNo plan was made, and nothing was written.`,
    );
    return 1;
  }

  const { warnings, ...trip } = resultSchema.parse(outcome.data);
  const byRow = rowResults(read, trip, flags.capacity !== undefined, reword);
  const results = table.rows.map((_, row): RowResult => byRow.get(row) ?? { finding: { status: 'empty' } });
  const findings = results.map(({ finding }) => finding);
  const written = await output.save(
    withResults(table, {
      findings,
      zones,
      ownColumns: PLAN_COLUMNS,
      ownCells: (row) => results[row]?.cells ?? [],
    }),
  );

  for (const { code, message } of warnings)
    if (code !== 'stops_unplanned') console.error(`Warning: ${oneLine(reword(message))}`);
  const summary = [...describeOrders(table, results), describeStatuses(findings), units, ...written, TERMS];
  console.log([...describeTrip(trip), ...summary].join('\n'));
  if (!flags['departure-time'] && trip.unplanned.some(({ reason }) => reason === 'window'))
    console.error('The tours leave now. For another time, add --departure-time, such as "tomorrow 08:00".');
  const isPending = findings.some(({ status }) => status === 'pending');
  if (isPending) console.error('Some lookups failed. Run the same command again to plan those orders too.');
  await view?.show(
    service,
    { tool: largeTripPlanner.listing.name, arguments: given, text: outcome.text },
    context.signal,
  );
  return isPending ? 1 : 0;
});

function requirePlannable(
  file: string,
  { orders, setAside }: Orders,
  numberOf: (row: number) => number,
): void {
  if (orders.length > MAX_LARGE_TRIP_STOPS) {
    throw new StartupError(
      `${file} has ${count(orders.length, 'order')}, and the limit is ${MAX_LARGE_TRIP_STOPS}. Split it by day or by district.`,
    );
  }
  if (orders.length > 0) return;
  const [row, finding] = [...setAside].find(([, { note }]) => note) ?? [];
  const cause = row === undefined ? 'No row has an address.' : `Row ${numberOf(row)}: ${finding?.note}`;
  throw new StartupError(`${file} has no order that can be planned. ${cause}`);
}

async function callPlanner(service: Service, { signal }: CommandContext, args: object): Promise<Outcome> {
  const progress = new Progress();
  const outcome = await service.call(largeTripPlanner.listing.name, args, {
    signal,
    limits: NO_LIMITS,
    onProgress: (done, total) => progress.show(done, total),
    onWait: (wait) => progress.wait(wait),
  });
  progress.clear();
  return outcome;
}

/** A stop's own place never refuses the call, so a place that does is `--start` or `--end`. */
function describeBadFlag(outcome: Extract<Outcome, { kind: 'refusal' }>): string {
  const { message, candidates } = refusalOf(outcome);
  if (outcome.code === 'invalid_argument') return message;
  return oneLine(`--start or --end cannot be used. ${message} ${listCandidates(candidates)}`).trim();
}

function estimate({ orders }: Orders): string {
  const places = new Set(orders.map(({ stop }) => stop.place)).size;
  const cells = Math.min((places + 1) ** 2, Math.max(SMALL_MATRIX, places * MATRIX_UNITS_A_PLACE));
  return (
    `${count(orders.length, 'order')} at ${count(places, 'different address', 'different addresses')}.\n` +
    `The plan would cost about ${count(places + 1, 'Geocoder unit')} and up to ${count(cells, 'Matrix unit')}.`
  );
}
