import { isAboutInput } from '@mcp-2gis/client/tables';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { RunCommand } from '../command.ts';
import { describeInput, readInput } from '../input.ts';
import { PLAN_COLUMNS, withResults } from '../output/columns.ts';
import { Output } from '../output/output.ts';
import { zoneNotes } from '../output/zones.ts';
import { sheetCommand } from '../sheet-command.ts';
import {
  count,
  describeFailure,
  describeStatuses,
  describeUnits,
  dryRunNotes,
  oneLine,
  TERMS,
} from '../terminal.ts';
import { openView } from '../view/server.ts';
import { shellWording, tripArguments } from './arguments.ts';
import { describeOrders, describeTrip } from './itinerary.ts';
import { describeDays, describeOrderColumns, orderColumns } from './order-columns.ts';
import { readOrders } from './orders.ts';
import { callPlanner, describeBadFlag, describeCost, requirePlannable } from './planner.ts';
import { type RowResult, rowResults } from './results.ts';

export const runPlan: RunCommand = sheetCommand(async (context) => {
  const { flags, sandbox, zones } = context;
  const given = tripArguments(flags);
  if (flags.port && !flags.view) throw new StartupError('--port goes only with --view.');
  const input = await readInput(context);
  const { table } = input;
  const columns = orderColumns(table, input.columns, flags);
  const read = readOrders(input, columns);
  const days = describeDays(
    table,
    read.orders.map(({ row }) => row),
  );
  console.error([...describeInput(input), describeOrderColumns(table, columns), ...days].join('\n'));
  requirePlannable(input, read);
  const output = await Output.open(input, {
    file: flags.output?.[0],
    infix: 'planned',
    isDryRun: !!flags['dry-run'],
  });
  if (flags['dry-run']) {
    const cost = `${count(table.rows.length, 'row')}, with ${describeCost(read, context)}`;
    console.log([cost, ...dryRunNotes(context)].join('\n'));
    return 0;
  }

  const view = flags.view && (await openView(context));
  const stops = read.orders.map(({ stop }) => stop);
  const outcome = await callPlanner(context, { ...given, stops }, shellWording(read.orders, table));
  const units = describeUnits(outcome.units, sandbox);
  if (outcome.kind === 'failure' && isAboutInput(outcome.error.code))
    throw new StartupError(describeBadFlag(outcome.error));
  if (outcome.kind !== 'result') {
    console.error(`${describeFailure(outcome)}\n${units}\nNo plan was made, and nothing was written.`);
    return 1;
  }

  const { warnings = [], ...trip } = outcome.data;
  const byRow = rowResults(read, trip, flags.capacity !== undefined);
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
    if (code !== 'stops_unplanned') console.error(`Warning: ${oneLine(message)}`);
  const summary = [
    ...describeOrders(table, results),
    describeStatuses(findings),
    ...zoneNotes(zones, findings),
    units,
    ...written,
    TERMS,
  ];
  console.log([...describeTrip(trip), ...summary].join('\n'));
  if (!flags['departure-time'] && trip.unplanned.some(({ reason }) => reason === 'window'))
    console.error('The tours leave now. For another time, add --departure-time, such as "tomorrow 08:00".');
  const isPending = findings.some(({ status }) => status === 'pending');
  if (isPending) console.error('Some lookups failed. Run the same command again to plan those orders too.');
  await view?.show({ tool: 'plan_trip', arguments: given, text: JSON.stringify(outcome.data) });
  return isPending || trip.tours.length === 0 ? 1 : 0;
});
