import type { Contender } from './contenders.ts';
import type { Mock } from './mock.ts';
import { figure, median, withSpread } from './spread.ts';

export interface Field {
  mock: Mock;
  us: Contender;
  subsets: Contender[];
  rivals: Contender[];
  relay: Contender;
}

export interface Target {
  measure: string;
  target: string;
  result: string;
  isMet: boolean;
}

export interface Findings {
  /** Columns of the comparison, by heading. */
  columns?: Record<string, (contender: Contender) => string | undefined>;
  targets: Target[];
  /** Tables and remarks that follow the targets. */
  details?: string[];
}

export type Measure = (field: Field) => Promise<Findings>;

export const atMost = (measure: string, value: number, limit: number, digits = 0): Target => ({
  measure,
  target: `≤ ${limit.toLocaleString('en')}`,
  result: figure(value, digits),
  isMet: value <= limit,
});

export const medianAtMost = (measure: string, values: number[], limit: number): Target => ({
  ...atMost(measure, median(values), limit),
  result: withSpread(values, 2),
});

export const table = ([headings = [], ...rows]: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

export function render(field: Field, findings: Findings[]): string {
  const columns = findings.flatMap(({ columns = {} }) => Object.entries(columns));
  const contenders = columns.length > 0 ? [field.us, ...field.subsets, ...field.rivals, field.relay] : [];
  const comparison = contenders.map((contender) => [
    contender.name,
    ...columns.map(([, cell]) => cell(contender) ?? ''),
  ]);
  const targets = findings
    .flatMap((each) => each.targets)
    .map(({ measure, target, result, isMet }) => [measure, target, result, isMet ? 'yes' : '**no**']);
  return [
    ...(columns.length > 0
      ? [table([['Server', ...columns.map(([heading]) => heading)], ...comparison])]
      : []),
    table([['Measure', 'Target', 'Result', 'Met'], ...targets]),
    ...findings.flatMap(({ details = [] }) => details),
  ].join('\n\n');
}
