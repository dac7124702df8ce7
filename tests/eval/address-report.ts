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
  ['Russian, right building: not exact', RUSSIAN, 'right', isNotExact, 3],
  ['Russian, right building: refused', RUSSIAN, 'right', isRefused, 1],
  ['Abroad, right building: not exact', ABROAD, 'right', isNotExact, 10],
  ['Abroad, right building: refused', ABROAD, 'right', isRefused, 3],
  ['Right business: refused', ['name'], 'right', isRefused, 4],
  ['Wrong building: unnoticed', [...RUSSIAN, ...ABROAD], 'wrong', isUnnoticed, 0.3],
  ['Wrong building: goes ahead', [...RUSSIAN, ...ABROAD], 'wrong', goesAhead, 1.5],
  ['Wrong business: unnoticed', ['name'], 'wrong', isUnnoticed, 0],
  ['Wrong business: goes ahead', ['name'], 'wrong', goesAhead, 15],
  ['Hard pairs, wrong place: unnoticed', ['hard'], 'wrong', isUnnoticed, 0],
];
const MAX_REQUESTS = 1.25;

function print(name: string, figures: string[], limit: string): void {
  console.log(`${name.padEnd(36)}${figures.map((figure) => figure.padStart(18)).join('')}   ${limit}`);
}

/** Prints the figures for the whole file and for its two parts, and says whether the whole is within every limit. */
export function reportAddresses(file: string, trials: Trial[], showsRows: boolean): boolean {
  const columns = (groups: string[], side: Trial['side']): [Trial[], ...Trial[][]] => {
    const all = trials.filter((trial) => groups.includes(trial.row.group) && trial.side === side);
    return [all, all.filter(({ line }) => line % 3 !== 0), all.filter(({ line }) => line % 3 === 0)];
  };
  const places = new Set(trials.map(({ row }) => row)).size;
  console.log(`\n${file}: ${places} places as other people typed them, against a stand-in, not live 2GIS.\n`);
  print('', ['All rows', 'Two thirds', 'Every third row'], 'At most');

  let passes = trials.length > 0;
  for (const [name, groups, side, counts, maxPercent] of FIGURES) {
    const parts = columns(groups, side);
    if (parts[0].length === 0) continue;
    const percent = (some: Trial[]): number => (100 * some.filter(counts).length) / Math.max(1, some.length);
    const figures = parts.map(
      (it) => `${it.filter(counts).length} of ${it.length}, ${percent(it).toFixed(1)}%`,
    );
    const isMissed = percent(parts[0]) > maxPercent;
    print(name, figures, `${maxPercent}%${isMissed ? ' MISSED' : ''}`);
    passes &&= !isMissed;
    for (const { row, match, reason = '' } of showsRows ? parts[0].filter(counts) : [])
      console.log(`  ${row.typed} -> ${row[side].name}: ${match}. ${reason}`);
  }
  const means = columns(RUSSIAN, 'right').map(
    (some) => some.reduce((sum, { requests }) => sum + requests, 0) / Math.max(1, some.length),
  );
  const isMissed = (means[0] ?? 0) > MAX_REQUESTS;
  const figures = means.map((mean) => mean.toFixed(2));
  print('Requests for a Russian address', figures, `${MAX_REQUESTS}${isMissed ? ' MISSED' : ''}`);
  return passes && !isMissed;
}
