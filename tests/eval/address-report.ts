import type { Trial } from './real-addresses.ts';

const RUSSIAN = ['register', 'russian'];
const ABROAD = ['latin', 'abroad'];
const isNotExact = ({ match }: Trial): boolean => match !== 'exact';
const isRefused = ({ hasRoute }: Trial): boolean => !hasRoute;
const isUnnoticed = ({ hasRoute, isWarned }: Trial): boolean => hasRoute && !isWarned;
const goesAhead = ({ hasRoute, match }: Trial): boolean => hasRoute && match !== 'house_variant';

type Figure = [
  name: string,
  groups: string[],
  side: Trial['side'],
  counts: (trial: Trial) => boolean,
  maxPercent: number,
];

const FIGURES: Figure[] = [
  ['Russian, right: not exact', RUSSIAN, 'right', isNotExact, 4],
  ['Russian, right: refused', RUSSIAN, 'right', isRefused, 1],
  ['Latin and abroad, right: not exact', ABROAD, 'right', isNotExact, 20],
  ['Names, right: refused', ['name'], 'right', isRefused, 10],
  ['Wrong building: unnoticed', [...RUSSIAN, ...ABROAD], 'wrong', isUnnoticed, 0.5],
  ['Wrong building: goes ahead', [...RUSSIAN, ...ABROAD], 'wrong', goesAhead, 2],
  ['Hard cases and names, wrong: unnoticed', ['hard', 'name'], 'wrong', isUnnoticed, 0],
];
const MAX_REQUESTS = 1.25;

function print(name: string, figure: string, target = ''): void {
  console.log(`${name.padEnd(40)}${figure.padStart(20)}   ${target}`);
}

/**
 * Prints the figures, and says whether they pass. Some groups are so small that one row is several percent, and a few
 * rows are mislabelled, so a figure fails only when it is over its target by more than one row.
 */
export function reportAddresses(trials: Trial[], showsRows: boolean): boolean {
  const among = (groups: string[], side: Trial['side']): Trial[] =>
    trials.filter((trial) => groups.includes(trial.row.group) && trial.side === side);
  const places = new Set(trials.map(({ row }) => row)).size;
  console.log(`\n${places} places as other people typed them, against a stand-in, not live 2GIS.\n`);

  let passes = trials.length > 0;
  for (const [name, groups, side, counts, maxPercent] of FIGURES) {
    const all = among(groups, side);
    const counted = all.filter(counts);
    const percent = (100 * counted.length) / Math.max(1, all.length);
    const rowsOver = counted.length - Math.floor((all.length * maxPercent) / 100);
    const missed = rowsOver > 0 ? `: MISSED by ${rowsOver === 1 ? 'one row' : `${rowsOver} rows`}` : '';
    print(
      name,
      `${counted.length} of ${all.length}, ${percent.toFixed(1)}%`,
      `target at most ${maxPercent}%${missed}`,
    );
    passes &&= rowsOver <= 1;
    for (const { row, match, reason = '' } of showsRows ? counted : [])
      console.log(`  ${row.typed} -> ${row[side].name}: ${match}. ${reason}`);
  }
  const meanRequests = (some: Trial[]): number =>
    some.reduce((sum, { requests }) => sum + requests, 0) / Math.max(1, some.length);
  const requests = meanRequests(among(RUSSIAN, 'right'));
  const missed = requests > MAX_REQUESTS ? ': MISSED' : '';
  print('Requests for one Russian address', requests.toFixed(2), `target at most ${MAX_REQUESTS}${missed}`);
  print('The same where 2GIS offers a wrong one', meanRequests(among(RUSSIAN, 'wrong')).toFixed(2));
  return passes && !missed;
}
