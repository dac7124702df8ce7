import type { Outcome } from '@mcp-2gis/client/call';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Units } from '@mcp-2gis/upstream/types';
import type { CommandContext } from './command.ts';

const STATUSES = ['ok', 'check', 'not_found', 'empty', 'pending'];

/** Nothing in the sandbox came from 2GIS. */
export const termsFor = (isSandbox: boolean): string[] =>
  isSandbox
    ? []
    : ["2GIS's terms are reported to require its consent before results are stored. Check your contract."];

export const describeLookups = ({ geocoder = 0, places = 0 }: Units): string =>
  [
    ...(geocoder > 0 || places === 0 ? [count(geocoder, 'Geocoder unit')] : []),
    ...(places > 0 ? [count(places, 'Places unit')] : []),
  ].join(' and ');

/** The end of a dry run. */
export const dryRunNotes = ({ flags }: CommandContext): string[] => [
  ...(flags.city ? [] : ['An address with no town costs a Places unit more, unless --city names a town.']),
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

export function describeStatuses(findings: readonly { status: string }[]): string {
  const counts = [...new Set([...STATUSES, ...findings.map(({ status }) => status)])].map(
    (status) =>
      `${findings.filter((finding) => finding.status === status).length.toLocaleString('en')} ${status}`,
  );
  const hint = findings.some(({ status }) => status === 'check') ? ' See dgis_note for what to check.' : '';
  return `${count(findings.length, 'row')}: ${counts.join(', ')}.${hint}`;
}

export function describeUnits(units: Units = {}, isSandbox: boolean = false): string {
  const spent = Object.entries(units).map(([service, number]) => `${service} ${number.toLocaleString('en')}`);
  return `Units spent${isSandbox ? ' in the sandbox, whose towns are fictional' : ''}: ${spent.join(', ') || 'none'}.`;
}

/** Why a call gave no result. */
export function describeFailure(outcome: Exclude<Outcome, { kind: 'result' }>): string {
  if (outcome.kind === 'cancelled') return 'Interrupted.';
  const { code, message, next_step = '' } = outcome.error;
  return `Stopped (${code}): ${message}\n${next_step}`.trim();
}

export function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new StartupError(
      `The arguments are not JSON (${error}). Quote them for your shell: '{"name": "value"}'.`,
    );
  }
}
