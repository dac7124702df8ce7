import { isFalseAlarm, isMiss, type Kind, type Outcome } from './case.ts';
import { describeCall, type Result } from './runner.ts';
import { KINDS } from './suite.ts';

const MAX_FALSE_ALARM_SHARE = 0.01;
const SHOWN_CHARACTERS = 400;

type Columns = Record<string, (outcome: Outcome) => boolean>;
const is = (wanted: Outcome) => (outcome: Outcome) => outcome === wanted;

const COLUMNS: Record<Kind['group'], Columns> = {
  careless: {
    refused: is('refused'),
    warned: is('warned'),
    'nothing found': is('not_found'),
    misses: isMiss,
  },
  correct: { right: is('right'), 'only warned': is('warned'), 'false alarms': isFalseAlarm, misses: isMiss },
  'no evidence': { noticed: (outcome) => !isMiss(outcome), unnoticed: isMiss },
};

const inGroup = (results: Result[], group: string): Result[] =>
  results.filter(({ entry }) => entry.kind.group === group);

function printTable(group: string, columns: Columns, results: Result[]): void {
  const width = Math.max(...KINDS.map(({ name }) => name.length));
  const headings = ['calls', ...Object.keys(columns)];
  const print = (name: string, cells: (string | number)[]): void =>
    console.log(
      name.padEnd(width),
      ...headings.map((heading, i) => String(cells[i]).padStart(heading.length + 1)),
    );
  const counts = (some: Result[]): number[] => [
    some.length,
    ...Object.values(columns).map((test) => some.filter(({ outcome }) => test(outcome)).length),
  ];
  print(group.toUpperCase(), headings);
  for (const kind of KINDS.filter((kind) => kind.group === group)) {
    print(kind.name, counts(results.filter(({ entry }) => entry.kind === kind)));
  }
  print('all', counts(results));
  console.log();
}

function printResult({ entry, outcome, reply }: Result): void {
  console.log(`${outcome}: ${describeCall(entry)}\n  ${JSON.stringify(reply).slice(0, SHOWN_CHARACTERS)}`);
}

/** Prints every failure and the tables, and says whether the targets are met. */
export function report(results: Result[], showsWarned: boolean): boolean {
  const correct = inGroup(results, 'correct');
  const counted = [...inGroup(results, 'careless'), ...correct];
  const misses = counted.filter(({ outcome }) => isMiss(outcome));
  const falseAlarms = correct.filter(({ outcome }) => isFalseAlarm(outcome));
  const warned = correct.filter(({ outcome }) => outcome === 'warned');

  for (const result of new Set([...misses, ...falseAlarms, ...(showsWarned ? warned : [])]))
    printResult(result);
  for (const [group, columns] of Object.entries(COLUMNS)) printTable(group, columns, inGroup(results, group));
  const share = falseAlarms.length / correct.length;
  console.log(`Misses: ${misses.length} of ${counted.length} calls (target 0).`);
  console.log(
    `False alarms: ${falseAlarms.length} of ${correct.length} correct calls, ${(share * 100).toFixed(1)}% ` +
      `(target at most ${MAX_FALSE_ALARM_SHARE * 100}%). Another ${warned.length} only drew a warning.`,
  );
  return misses.length === 0 && share <= MAX_FALSE_ALARM_SHARE;
}
