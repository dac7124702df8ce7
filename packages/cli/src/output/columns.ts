// The columns that the commands add. A later release must read them back: see docs/sheets.md.
import { createHash } from 'node:crypto';
import { type Finding, findingSchema } from '@mcp-2gis/client/tables';
import { type Cell, numberCell, type Table, textOf, undefused } from '@mcp-2gis/sheets';
import { isExactPoint } from '../cells/point.ts';
import type { CommandContext } from '../command.ts';
import { TRAVEL_COLUMNS, withoutTripNote } from './trips.ts';
import { zonesCell } from './zones.ts';

const FINDING_FIELDS = ['status', 'address', 'lat', 'lon', 'ref', 'postcode', 'note'] as const;

const FINDING_COLUMNS: string[] = FINDING_FIELDS.map((field) => `dgis_${field}`);
const ZONES_COLUMN = 'dgis_zones';
export const FINGERPRINT_COLUMN = 'dgis_fingerprint';
export const PLAN_COLUMNS: string[] = ['dgis_vehicle', 'dgis_order', 'dgis_arrival'];
const PICKUP_FIELDS = ['address', 'lat', 'lon', 'ref'] as const;
export const PICKUP_COLUMNS: string[] = ['order', 'arrival', ...PICKUP_FIELDS, 'fingerprint'].map(
  (field) => `dgis_pickup_${field}`,
);
export const OUR_COLUMNS: string[] = [
  ...FINDING_COLUMNS,
  FINGERPRINT_COLUMN,
  ...PLAN_COLUMNS,
  ...PICKUP_COLUMNS,
  ...TRAVEL_COLUMNS,
  ZONES_COLUMN,
];

export const isOurColumn = (name: string): boolean => OUR_COLUMNS.includes(name);

/** `plan` does not look up a row that it has no reason to plan. */
export type RowFinding = Omit<Finding, 'status'> & { status: Finding['status'] | 'skipped' };

/** Findings by fingerprint. */
export type Findings = Map<string, Finding>;

/**
 * Stands for everything that a finding rests on, so that it is never reused for another address, town or source.
 * It starts with a letter, which keeps Excel from taking it for a number.
 */
export function fingerprintOf(address: string, city: string | undefined, isSandbox: boolean): string {
  const fold = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s*,\s*/g, ',')
      .replace(/\s+/g, ' ')
      .trim();
  const basis = [isSandbox ? 'sandbox' : '2GIS', fold(city ?? ''), fold(address)].join('\n');
  return `v1-${createHash('sha256').update(basis).digest('hex').slice(0, 16)}`;
}

function findingCells(
  finding: RowFinding | undefined,
  fields: readonly (keyof Finding)[] = FINDING_FIELDS,
): Cell[] {
  return fields.map((field) => {
    const value = finding?.[field] ?? '';
    return typeof value === 'number' ? numberCell(value) : value;
  });
}

export const pickupCells = (finding: Finding | undefined): Cell[] => findingCells(finding, PICKUP_FIELDS);

interface Results {
  /** One for each row. */
  findings: readonly RowFinding[];
  zones: CommandContext['zones'];
  /** The columns that only this command writes. */
  ownColumns: readonly string[];
  ownCells(row: number): Cell[];
}

/** Adds or fills our columns. Any other of ours, which an earlier run left in the input, is emptied. */
export function withResults(table: Table, { findings, zones, ownColumns, ownCells }: Results): Table {
  const names = [...FINDING_COLUMNS, ...(zones ? [ZONES_COLUMN] : []), ...ownColumns];
  const stale = table.header.filter((name) => isOurColumn(name) && !names.includes(name));
  return table.withColumns([...names, ...stale], (row) => {
    // Worked out anew in every run, so that a changed file of zones costs no lookup.
    return [
      ...findingCells(findings[row]),
      ...(zones ? [zonesCell(zones, findings[row])] : []),
      ...ownCells(row),
    ];
  });
}

/** The part of a plan's note that holds for any plan: up to its last candidate, where it has some. */
const WHY_NOT_FOUND = /^Not planned \(\w+\)\. (Nothing was found\.|.*?\[2gis:\w+\](?! \|))/;

const lastingNoteOfPlan = (status: string | undefined, note: string = ''): string | undefined =>
  status === 'not_found' ? WHY_NOT_FOUND.exec(note)?.[1] : undefined;

/** The finished rows of an earlier output. One that Excel has spoilt is left out, and so looked up again. */
export function findingsIn(table: Table): Findings {
  const findings: Findings = new Map();
  if (![FINGERPRINT_COLUMN, ...FINDING_COLUMNS].every((name) => table.header.includes(name))) return findings;
  const isPlan = PLAN_COLUMNS.some((name) => table.header.includes(name));
  const prefixes = table.header.includes('dgis_pickup_fingerprint') ? ['dgis_pickup_', 'dgis_'] : ['dgis_'];
  for (const prefix of prefixes) {
    const columns = ['fingerprint', ...FINDING_FIELDS].map((field) => table.header.indexOf(prefix + field));
    for (const row of table.rows) {
      const [
        fingerprint,
        status = prefix === 'dgis_' ? undefined : 'ok',
        address,
        lat,
        lon,
        ref,
        postcode,
        note,
      ] = columns.map((column) => undefused(textOf(row[column]).trim()) || undefined);
      const point = { lat: numberIn(lat), lon: numberIn(lon) };
      const own = {
        status,
        address,
        ...point,
        ref,
        postcode,
        note: isPlan ? lastingNoteOfPlan(status, note) : withoutTripNote(note),
      };
      const { data: finding } = findingSchema.safeParse(own);
      // A plan's `check` is about that plan, as often as not.
      const isUnfinished = status === 'pending' || (isPlan && status === 'check');
      if (fingerprint && finding && !isUnfinished && (status !== 'ok' || isExactPoint(point)))
        findings.set(fingerprint, finding);
    }
  }
  return findings;
}

const numberIn = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : Number(text.replace(',', '.'));
