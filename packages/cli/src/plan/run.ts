import { formatPoint } from '@mcp-2gis/geo';
import type { Zone } from '@mcp-2gis/time';
import { isInUtc } from '../cells/day.ts';
import { noAddress } from '../columns/address-columns.ts';
import { describeRows, quoted, textsOf } from '../columns/find.ts';
import type { CommandContext, RunCommand } from '../command.ts';
import { requireFolder, writeHandouts } from '../handouts/folder.ts';
import { describeInput, readInput } from '../input.ts';
import {
  FINGERPRINT_COLUMN,
  findingsIn,
  PICKUP_COLUMNS,
  PLAN_COLUMNS,
  withResults,
} from '../output/columns.ts';
import { Output } from '../output/output.ts';
import { zoneNotes } from '../output/zones.ts';
import { sheetCommand } from '../sheet-command.ts';
import { count, describeStatuses, describeUnits, dryRunNotes, oneLine, termsFor } from '../terminal.ts';
import { openView } from '../view/server.ts';
import { requireSoundFlags, shellWording, stopOf, tripArguments } from './arguments.ts';
import { orderColumns } from './columns/index.ts';
import { type DayOfOrders, dayOfOrders, type Sources } from './day-of-orders.ts';
import { readFleet } from './fleet/read.ts';
import { describeOutcome, describeTrip } from './itinerary.ts';
import { keptVehicles } from './kept-vehicles.ts';
import { sheetOfPlan } from './map.ts';
import { orderDays } from './order-days.ts';
import type { Order } from './orders.ts';
import { PlanPlaces, Stopped } from './places.ts';
import { callPlanner, checked, describeCost, requireWithinCap, type Work } from './planner.ts';
import { type Planned, rowResults } from './results.ts';
import { describeColumns, describeMissingStays } from './summary.ts';

interface Job extends Sources {
  context: CommandContext;
  /** The flags, as arguments of the planner. */
  given: Record<string, unknown>;
  output: Output;
  places: PlanPlaces;
}

const ANY_STOP = formatPoint({ lat: 55, lon: 37 });
/** So many of the sheet's addresses may choose the town for a start that names none. */
const FIRST_ADDRESSES = 3;
/** An order is left out for any other reason only because the run did not finish. */
const FINAL_REASONS =
  /^(closed|window|capacity|skills|shift|finish_by|unreachable|place_.*|coordinates_swapped)$/;

export const runPlan: RunCommand = sheetCommand(async (context) => {
  const job = await prepare(context);
  if (context.flags['dry-run']) return dryRun(job);
  const view = context.flags.view && (await openView(context));
  try {
    const day = await findDay(job);
    const planned = await plan(job, day);
    const code = await report(job, day, planned);
    if (planned.trip)
      await view?.showPlan(planned.trip, sheetOfPlan(day, planned.sent, job.places, job.input.addresses));
    return code;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const units = describeUnits(job.places.units, context.sandbox);
    console.error(
      `${error.message}\n${units}\nNo plan was made. The same command carries on, and pays for no address that was found.`,
    );
    return 1;
  }
});

/** Reads the files and the flags, and says how. It spends nothing. */
async function prepare(context: CommandContext): Promise<Job> {
  const { flags } = context;
  requireSoundFlags(flags);
  if (flags.handouts) await requireFolder(flags.handouts[0] ?? '');
  const fleet = flags.fleet && (await readFleet(flags.fleet[0] ?? '', flags['fleet-sheet']?.[0]));
  const given = tripArguments(flags, fleet);
  const trip = await checked(context, { ...given, stops: [ANY_STOP] }, shellWording());
  const input = await readInput(context);
  const { table } = input;
  const columns = orderColumns(input, flags, fleet);
  if (input.columns.length === 0 && !columns.taken.has('lat') && !columns.taken.has('point'))
    throw noAddress(table);
  const summary = [
    ...describeMissingStays(columns, flags),
    ...describeInput(input),
    ...describeColumns(table, columns),
    ...(fleet?.summary ?? []),
  ];
  console.error(summary.join('\n'));

  // From here on Ctrl-C leaves no lock behind.
  context.signal.throwIfAborted();
  const output = await Output.open(input, {
    file: flags.output?.[0],
    infix: 'planned',
    isDryRun: !!flags['dry-run'],
  });
  const known = new Map([
    ...findingsIn(table),
    ...(output.earlier?.findings ?? []),
    ...output.journal.read(),
  ]);
  const { city, locale, trust_coordinates } = trip;
  const places = new PlanPlaces(context, { city, locale, trust_coordinates }, known, output.journal);
  const vehicleOf = keptVehicles(input, columns, output, flags['vehicle-column']?.[0]);
  return { context, flags, fleet, given, trip, input, columns, output, places, vehicleOf };
}

const addressesOf = (orders: readonly Order[]): string[] =>
  orders.flatMap(({ place, point, pickup }) => [
    ...(point ? [] : [place]),
    ...(pickup && !pickup.point ? [pickup.place] : []),
  ]);

const workOf = ({ places }: Job, { orders }: DayOfOrders): Work => ({
  lookups: places.unknownOf(addressesOf(orders)),
  places: new Set(orders.flatMap(({ place, pickup }) => [place, pickup?.place ?? place])).size,
});

const argumentsOf = (
  { given }: Job,
  { overrides, sheet }: DayOfOrders,
  orders: readonly Order[],
): object => ({
  ...given,
  ...overrides,
  stops: orders.map((order) => stopOf(order, sheet.schedule)),
});

/** The day's orders, once the planner has nothing against them. */
async function checkedDay(job: Job, zone: Zone): Promise<DayOfOrders> {
  const day = dayOfOrders(job, zone);
  await checked(
    job.context,
    argumentsOf(job, day, day.orders),
    shellWording(job.input.table, day.orders, day.fleet),
  );
  requireWithinCap(job.context, workOf(job, day));
  return day;
}

const machineZone = (): Zone => -new Date().getTimezoneOffset();

/** Each start and end, with what a refusal calls it. */
function depotsOf({ given, fleet, flags }: Job): Map<string, string> {
  const own = (fleet?.vehicles ?? []).flatMap((vehicle) =>
    (['end', 'start'] as const).map(
      (key) => [vehicle[key], `The ${key} of vehicle ${quoted(vehicle.name)}`] as const,
    ),
  );
  const all = [...own.reverse(), [given.end, '--end'], [flags.start && given.start, '--start']];
  return new Map(
    all.flatMap(([text, name]) => (typeof text === 'string' ? [[text, String(name)] as const] : [])),
  );
}

async function dryRun(job: Job): Promise<number> {
  const day = await checkedDay(job, machineZone());
  const { lookups, places } = workOf(job, day);
  console.error(day.summary.join('\n'));
  const orders = `${count(day.orders.length, 'order')} at ${count(places, 'different address', 'different addresses')}`;
  const cost = describeCost(job.context, { places, lookups: [...lookups, ...depotsOf(job).keys()] });
  console.log(
    [`${count(day.placed.length, 'row')}, with ${orders}.`, cost, ...dryRunNotes(job.context)].join('\n'),
  );
  return 0;
}

/** The start is looked up first, since its clock tells which day `tomorrow` is. */
async function findDay(job: Job): Promise<DayOfOrders> {
  const { given, fleet, input, columns, trip } = job;
  // What does not depend on that clock is refused before anything is spent.
  const { areSeveral, column = -1 } = orderDays(input, columns, {
    near: Date.now(),
    today: Date.now(),
    zone: 0,
  });
  const isLocal = trip.departure_time?.kind === 'local' && !textsOf(input.table, column).some(isInUtc);
  if (isLocal || (!fleet && !areSeveral)) await checkedDay(job, machineZone());
  const starts = [String(given.start), ...(fleet?.vehicles.flatMap(({ start }) => start ?? []) ?? [])];
  const others = input.addresses.filter((address) => typeof address === 'string').slice(0, FIRST_ADDRESSES);
  const { zone } = await job.places.findDepots(depotsOf(job), starts, others);
  const day = await checkedDay(job, zone);
  console.error(day.summary.join('\n'));
  return day;
}

async function plan(job: Job, day: DayOfOrders): Promise<Planned> {
  const { context, places, input } = job;
  const failure = await places.find(addressesOf(day.orders));
  const { located } = places;
  const sent = day.orders.filter((order) =>
    addressesOf([order]).every((address) => places.at(address)?.located),
  );
  if (failure && (context.signal.aborted || sent.length === 0)) throw new Stopped(failure);
  if (failure) console.error(failure);
  const assumed = sent
    .filter(({ place, point }) => !point && places.at(place)?.isTownAssumed)
    .map(({ rows: [row] }) => row);
  if (assumed.length > 0)
    console.error(
      `No town is named in ${describeRows(input.table, assumed)}, so the start chose it. See dgis_address.`,
    );
  if (sent.length === 0) return { sent };
  const wording = shellWording(input.table, sent, day.fleet);
  return {
    sent,
    trip: await callPlanner(context, argumentsOf(job, day, sent), { located, units: places.units }, wording),
  };
}

/** The plan is printed before it is saved, so that a disk which fails loses none of it. */
async function report(
  { context, input, fleet, columns, output, places }: Job,
  day: DayOfOrders,
  planned: Planned,
): Promise<number> {
  const { flags, sandbox, zones } = context;
  const { warnings = [], tours = [], unplanned = [] } = planned.trip ?? {};
  const results = rowResults(day, planned, places);
  const findings = results.map(({ finding }) => finding);
  for (const { code, message } of warnings)
    if (code !== 'stops_unplanned') console.error(`Warning: ${oneLine(message)}`);
  const outcome = [
    ...describeOutcome(day, results),
    describeStatuses(findings),
    ...zoneNotes(zones, findings),
    describeUnits(places.units, sandbox),
  ];
  console.log([...describeTrip(planned, results), ...outcome].join('\n'));

  const table = withResults(input.table, {
    findings,
    zones,
    ownColumns: [
      ...PLAN_COLUMNS,
      FINGERPRINT_COLUMN,
      ...(columns.pickup.length + columns.pickupPoint.length > 0 ? PICKUP_COLUMNS : []),
    ],
    ownCells(row) {
      const { cells = ['', '', ''], fingerprint = '', pickup = [] } = results[row] ?? {};
      return [...cells, fingerprint, ...pickup];
    },
  });
  console.log([...(await output.save(table)), ...termsFor(sandbox)].join('\n'));
  if (flags.handouts) {
    const { trip, sent } = planned;
    const sources = trip && { input, fleet, day, trip, sent, places };
    console.log(await writeHandouts(flags.handouts[0] ?? '', output.mode, sources));
  }

  if (
    !flags['departure-time'] &&
    !day.sheet.schedule.isMoved &&
    unplanned.some(({ reason }) => reason === 'window')
  )
    console.error('The tours leave now. For another time, add --departure-time, such as "tomorrow 08:00".');
  const isUnfinished =
    context.signal.aborted ||
    findings.some(({ status }) => status === 'pending') ||
    unplanned.some(({ reason }) => !FINAL_REASONS.test(reason));
  if (isUnfinished)
    console.error('The run did not finish. The same command plans anew, and pays for no address that is ok.');
  return isUnfinished || tours.length === 0 ? 1 : 0;
}
