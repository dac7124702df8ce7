import type { CommandContext, Outcome } from '@mcp-2gis/runtime/command';
import type { Units } from '@mcp-2gis/runtime/upstream';
import { candidateSchema, type Finding } from '@mcp-2gis/tools/tables';
import * as z from 'zod';

const STATUSES: Finding['status'][] = ['ok', 'check', 'not_found', 'empty', 'pending'];
const refusalSchema = z.object({
  error: z.object({
    message: z.string(),
    next_step: z.string().default(''),
    candidates: z.array(candidateSchema).default([]),
  }),
});

const GET_A_KEY = 'Get one at https://platform.2gis.ru, or add --sandbox to try fictional towns.';

export const TERMS =
  "2GIS's terms are reported to require its consent before results are stored. Check your contract.";

/** The end of a dry run. */
export const dryRunNotes = ({ flags }: CommandContext): string[] => [
  ...(flags.city
    ? []
    : [
        'An address with no town costs a Places unit in place of a Geocoder one, unless --city names a town.',
      ]),
  'Nothing was spent or written.',
];

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number.toLocaleString('en')} ${number === 1 ? one : many}`;

/** Text from a file or from 2GIS, with nothing in it that a terminal would obey. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ');

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function describeStatuses(findings: readonly Finding[]): string {
  const counts = STATUSES.map(
    (status) =>
      `${findings.filter((finding) => finding.status === status).length.toLocaleString('en')} ${status}`,
  );
  const hint = findings.some(({ status }) => status === 'check') ? ' See dgis_note for what to check.' : '';
  return `${count(findings.length, 'row')}: ${counts.join(', ')}.${hint}`;
}

export function describeUnits(units: Units, isSandbox: boolean): string {
  const spent = Object.entries(units).map(([service, number]) => `${service} ${number.toLocaleString('en')}`);
  return `Units spent${isSandbox ? ' in the sandbox, whose towns are fictional' : ''}: ${spent.join(', ') || 'none'}.`;
}

export const refusalOf = ({ text }: { text: string }): z.infer<typeof refusalSchema>['error'] =>
  refusalSchema.parse(JSON.parse(text)).error;

/** Why a call gave no result. */
export function describeFailure(outcome: Exclude<Outcome, { kind: 'result' }>): string {
  if (outcome.kind === 'cancelled') return 'Interrupted.';
  if (outcome.kind === 'fault') return `Stopped (${outcome.code}): ${outcome.message}`;
  const { message, next_step } = refusalOf(outcome);
  // The tools' advice is for a model, which passes it on to the user. Here the user reads it.
  const advice =
    outcome.code === 'missing_api_key'
      ? GET_A_KEY
      : next_step.replace(/(?:Ask|Tell) the user to (\w)/, (_, letter) => letter.toUpperCase());
  return `Stopped (${outcome.code}): ${message}\n${advice}`.trim();
}
