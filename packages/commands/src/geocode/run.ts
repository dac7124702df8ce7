import type { CommandContext, RunCommand } from '@mcp-2gis/runtime/command';
import { readSettings } from '@mcp-2gis/runtime/config';
import type { Finding } from '@mcp-2gis/tools/tables';
import { describeInput, type Input, readInput } from '../input.ts';
import {
  FINGERPRINT_COLUMN,
  type Findings,
  findingsIn,
  fingerprintOf,
  withResults,
} from '../output/columns.ts';
import { Output } from '../output/output.ts';
import { sheetCommand } from '../sheet-command.ts';
import { count, describeStatuses, describeUnits, duration, TERMS } from '../terminal.ts';
import { Journal } from './journal.ts';
import { lookUp } from './look-up.ts';

/** An estimate: a plain address costs one unit, and a doubtful one takes a second or third look. */
const UNITS_AN_ADDRESS = 1.2;
const PENDING: Finding = { status: 'pending' };

export const runGeocode: RunCommand = sheetCommand(async (context) => {
  const { flags, sandbox, zones } = context;
  const city = flags.city?.[0]?.trim() || undefined;
  const input = await readInput(context);
  const output = await Output.open(input, flags.output?.[0], 'geocoded');
  const journal = new Journal(output.file);

  const fingerprints = input.addresses.map((address) =>
    typeof address === 'string' ? fingerprintOf(address, city, sandbox) : '',
  );
  const distinct = distinctAddresses(input, fingerprints);
  const earlier = output.earlier?.findings ?? new Map();
  const findings: Findings = new Map([...findingsIn(input.table), ...earlier, ...journal.read()]);
  const left = new Map([...distinct].filter(([fingerprint]) => !findings.has(fingerprint)));
  const known = distinct.size - left.size;
  const work = `${count(distinct.size, 'different address', 'different addresses')}${known > 0 ? `, ${known.toLocaleString('en')} of them known from an earlier run` : ''}.`;
  console.error(describeInput(input).join('\n'));
  if (flags['dry-run']) {
    console.log(
      `${count(fingerprints.length, 'row')}, with ${work}\n${estimate(left.size, context)}\nNothing was spent or written.`,
    );
    return 0;
  }

  journal.open();
  const { units, failure } = await lookUp(context, left, city, (fingerprint, finding) => {
    findings.set(fingerprint, finding);
    if (finding.status !== 'pending') journal.add(fingerprint, finding);
  });

  const rows = input.addresses.map((address, row) =>
    typeof address === 'string' ? (findings.get(fingerprints[row] ?? '') ?? PENDING) : address,
  );
  const table = withResults(input.table, {
    findings: rows,
    zones,
    ownColumns: [FINGERPRINT_COLUMN],
    ownCells: (row) => [fingerprints[row] ?? ''],
  });
  const losesFindings = [...earlier.keys()].some((fingerprint) => !distinct.has(fingerprint));
  const written = await output.save(
    table,
    losesFindings ? 'The earlier output was made with another --column, --city or --sandbox.' : undefined,
  );
  journal.remove();

  const isPending = rows.some(({ status }) => status === 'pending');
  console.log([describeStatuses(rows), work, describeUnits(units, sandbox), ...written, TERMS].join('\n'));
  if (isPending)
    console.error(`${failure ?? 'See dgis_note.'}\nRun the same command again to look up the pending rows.`);
  return isPending ? 1 : 0;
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

function estimate(addresses: number, { env }: CommandContext): string {
  const units = Math.ceil(addresses * UNITS_AN_ADDRESS);
  const perMinute = readSettings(env).unitsPerMinute.catalog;
  const time =
    perMinute > 0 && units > perMinute
      ? `, and at ${perMinute} a minute take about ${duration((units / perMinute) * 60)}`
      : '';
  return `${count(addresses, 'lookup')} would cost about ${count(units, 'Geocoder unit')}${time}.`;
}
