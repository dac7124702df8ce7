import { setFlagsFromString } from 'node:v8';
import { type Finding, lookupUnits } from '@mcp-2gis/client/tables';
import { readSettings } from '@mcp-2gis/upstream/config';
import { noAddress } from '../columns/address-columns.ts';
import type { CommandContext, RunCommand } from '../command.ts';
import { describeInput, type Input, readInput } from '../input.ts';
import { addUnits, lookUp } from '../look-up.ts';
import {
  FINGERPRINT_COLUMN,
  type Findings,
  findingsIn,
  fingerprintOf,
  withResults,
} from '../output/columns.ts';
import { Output } from '../output/output.ts';
import { TRAVEL_COLUMNS, tripsIn } from '../output/trips.ts';
import { zoneNotes } from '../output/zones.ts';
import { sheetCommand } from '../sheet-command.ts';
import {
  count,
  describeLookups,
  describeStatuses,
  describeUnits,
  dryRunNotes,
  duration,
  termsFor,
} from '../terminal.ts';
import { Travel } from './travel.ts';

const PENDING: Finding = { status: 'pending' };
const OTHER_FLAGS = 'The earlier output was made with another --column, --city, --sandbox or --travel-from.';

export const runGeocode: RunCommand = sheetCommand(async (context) => {
  // The whole sheet stays in memory, and by default V8 lets garbage grow to several times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  const { flags, sandbox, zones } = context;
  const city = flags.city?.[0]?.trim() || undefined;
  const travel = await Travel.of(context);
  const input = await readInput(context);
  if (input.columns.length === 0) throw noAddress(input.table);
  const output = await Output.open(input, {
    file: flags.output?.[0],
    infix: 'geocoded',
    isDryRun: !!flags['dry-run'],
  });
  const { journal } = output;

  const fingerprints = input.addresses.map((address) =>
    typeof address === 'string' ? fingerprintOf(address, city, sandbox) : '',
  );
  const distinct = distinctAddresses(input, fingerprints);
  const earlier: Findings = output.earlier?.findings ?? new Map();
  const known: Findings = new Map([...findingsIn(input.table), ...earlier, ...journal.read()]);
  const left = new Map([...distinct].filter(([fingerprint]) => !known.has(fingerprint)));
  const found = (): Finding[] =>
    input.addresses.map((address, row) =>
      typeof address === 'string' ? (known.get(fingerprints[row] ?? '') ?? PENDING) : address,
    );
  travel?.recall(tripsIn(input.table), output.earlier?.trips, journal.readTrips());
  const work = describeWork(distinct.size, left.size);
  console.error([...describeInput(input), ...describeHidden(input)].join('\n'));
  if (flags['dry-run']) {
    console.log(`${count(fingerprints.length, 'row')}, with ${work}`);
    console.log(
      [
        describeCost([...left.values()], context),
        travel?.describeCost(found(), left.size),
        ...dryRunNotes(context),
      ]
        .filter(Boolean)
        .join('\n'),
    );
    return 0;
  }

  if (travel && !(await travel.begin(found(), left.size))) {
    console.error(`${travel.failure}\nNothing was written.`);
    return 1;
  }
  journal.open();
  const asked = [...left.keys()];
  const { units, failure } = await lookUp(
    context,
    { addresses: [...left.values()], city },
    (index, finding) => {
      const fingerprint = asked[index] ?? '';
      known.set(fingerprint, finding);
      if (finding.status !== 'pending') journal.add(fingerprint, finding);
    },
  );

  const findings = found();
  await travel?.fetch(findings, journal);
  addUnits(units, travel?.units);

  const trips = travel && findings.map((finding) => travel.resultOf(finding));
  const table = withResults(input.table, {
    findings: trips?.map(({ finding }) => finding) ?? findings,
    zones,
    ownColumns: [FINGERPRINT_COLUMN, ...(travel ? TRAVEL_COLUMNS : [])],
    ownCells: (row) => [fingerprints[row] ?? '', ...(trips?.[row]?.cells ?? [])],
  });
  const kept = new Set(trips?.map(({ fingerprint }) => fingerprint));
  const losesFindings =
    [...earlier.keys()].some((fingerprint) => !distinct.has(fingerprint)) ||
    [...(output.earlier?.trips.keys() ?? [])].some((fingerprint) => !kept.has(fingerprint));
  const written = await output.save(table, losesFindings ? OTHER_FLAGS : undefined);

  console.log(
    [
      describeStatuses(findings),
      ...zoneNotes(zones, findings),
      ...(travel?.describe(findings) ?? []),
      work,
      describeUnits(units, sandbox),
      ...written,
      ...termsFor(sandbox),
    ].join('\n'),
  );
  if (findings.every(({ status }) => status !== 'pending') && !travel?.failure) return 0;
  console.error(
    `${failure ?? travel?.failure ?? 'See dgis_note.'}\nRun the same command again to look up the ${failure || !travel?.failure ? 'pending rows' : 'rest'}.`,
  );
  return 1;
});

/** By fingerprint, each as its first row spells it. */
function distinctAddresses({ addresses }: Input, fingerprints: string[]): Map<string, string> {
  const distinct = new Map<string, string>();
  for (const [row, fingerprint] of fingerprints.entries()) {
    const address = addresses[row];
    if (typeof address === 'string' && !distinct.has(fingerprint)) distinct.set(fingerprint, address);
  }
  return distinct;
}

function describeWork(all: number, left: number): string {
  const known = all > left ? `, ${(all - left).toLocaleString('en')} of them known from an earlier run` : '';
  return `${count(all, 'different address', 'different addresses')}${known}.`;
}

function describeHidden({ table, addresses }: Input): string[] {
  const hidden = addresses.filter(
    (address, row) => typeof address === 'string' && table.sheet.hiddenRows?.has(table.numberOf(row)),
  ).length;
  return hidden > 0 ? [`This includes ${count(hidden, 'row')} that the sheet hides or filters out.`] : [];
}

function describeCost(addresses: string[], { env }: CommandContext): string {
  const lookups = addresses.length;
  if (lookups === 0) return 'Nothing is left to look up.';
  const perMinute = readSettings(env).unitsPerMinute.catalog;
  const isPaced = perMinute > 0 && lookups > perMinute;
  const time = isPaced ? ` At ${perMinute} a minute they take ${duration((lookups / perMinute) * 60)}.` : '';
  return `The lookups would cost about ${describeLookups(lookupUnits(addresses))}, and more for doubtful addresses.${time}`;
}
