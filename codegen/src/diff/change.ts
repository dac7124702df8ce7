import type { SchemaReader } from '../schema/reader.ts';

export interface Location {
  /** In upper case. Absent for the document as a whole. */
  method?: string;
  path?: string;
  side: 'document' | 'operation' | 'request' | 'reply';
  /** query, path, header, cookie or body. */
  in?: string;
  status?: string;
  /** The parameter and property names on the way down, with `[]` for a list's items. */
  field: string[];
}

type Kind =
  | `${'operation' | 'parameter' | 'body' | 'response' | 'media-type' | 'property' | 'variant' | 'enum-value'}-${'added' | 'removed'}`
  | `${'type' | 'format' | 'default' | 'style' | 'server' | 'security' | 'access'}-changed`
  | `bound-${'tightened' | 'loosened'}`
  | `became-${'required' | 'optional' | 'nullable' | 'non-nullable'}`
  | 'deprecated'
  | 'undeprecated'
  | 'unused-component'
  | 'not-judged'
  | 'wording';

export interface Change extends Location {
  kind: Kind;
  severity: 'breaking' | 'not-judged' | 'compatible' | 'note';
  message: string;
  /** Of a bound, or of what was not judged. */
  keyword?: string;
  before?: unknown;
  after?: unknown;
}

/** Allowing less breaks those who send a request; allowing more breaks those who read a reply. */
export type Effect = 'allows-less' | 'allows-more' | 'breaks' | 'harmless' | 'none' | 'unknown';

type Details = Pick<Change, 'keyword' | 'before' | 'after'>;
export type Report = (at: Location, kind: Kind, effect: Effect, message: string, details?: Details) => void;

/** The two documents, and where their differences go. */
export interface Comparison {
  before: SchemaReader;
  after: SchemaReader;
  report: Report;
}

export function reportInto(changes: Change[]): Report {
  return (at, kind, effect, message, details) => {
    changes.push({ ...at, kind, severity: severityOf(effect, at), message, ...details });
  };
}

function severityOf(effect: Effect, { side }: Location): Change['severity'] {
  if (effect === 'none') return 'note';
  if (effect === 'unknown') return 'not-judged';
  const breaks = effect === 'breaks' || effect === (side === 'reply' ? 'allows-more' : 'allows-less');
  return breaks ? 'breaking' : 'compatible';
}

export const isChange = ({ severity }: Change): boolean => severity !== 'note';

export const within = (at: Location, step: string): Location => ({ ...at, field: [...at.field, step] });

/** Calls `visit` once for each key of either map, in order. */
export function eachPair<T>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
  visit: (key: string, before: T | undefined, after: T | undefined) => void,
): void {
  for (const key of [...new Set([...before.keys(), ...after.keys()])].sort())
    visit(key, before.get(key), after.get(key));
}

export interface Flags {
  required?: boolean;
  deprecated?: boolean;
  wording?: string;
}

export function compareFlags(report: Report, at: Location, before: Flags, after: Flags): void {
  if (!before.required && after.required) report(at, 'became-required', 'allows-less', 'is now required');
  if (before.required && !after.required) report(at, 'became-optional', 'allows-more', 'is now optional');
  if (!before.deprecated && after.deprecated) report(at, 'deprecated', 'harmless', 'is now deprecated');
  if (before.deprecated && !after.deprecated)
    report(at, 'undeprecated', 'harmless', 'is no longer deprecated');
  if (before.wording !== after.wording) report(at, 'wording', 'none', 'has other wording');
}
