// Every tool and command, through each door that has it, on a usual input and on one ten times as large.
import { randomUUID } from 'node:crypto';
import { startSandbox } from '@mcp-2gis/sandbox';
import { Random } from '../../eval/random.ts';
import { upstreamEnv } from '../../support/bins.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { DOORS, runCommand, type Usage } from '../doors/doors.ts';
import { COMMAND_JOBS, TOOL_JOBS, writeZone } from '../doors/jobs.ts';
import { atMost, type Measure, type Target, table } from '../report.ts';
import { figure } from '../spread.ts';

const CALLS = 5;
const MAX_GROWTH = 12;
const MAX_STALL_MS = 100;

interface Row {
  job: string;
  door: string;
  /** The usual input, and the large one. */
  sizes: Usage[];
}

const growthOf = ({ sizes: [usual, large] }: Row, key: 'cpuMs' | 'peakMiB'): number =>
  usual && large ? large[key] / usual[key] : 0;
const stallOf = ({ sizes }: Row): number => Math.max(...sizes.map(({ stallMs = 0 }) => stallMs));

function worst(rows: Row[], measure: string, figureOf: (row: Row) => number, limit: number): Target {
  const [row] = rows.toSorted((a, b) => figureOf(b) - figureOf(a));
  const target = atMost(measure, row ? figureOf(row) : 0, limit, 1);
  return { ...target, result: `${target.result}: ${row?.job}, ${row?.door}` };
}

async function atEachSize(
  sizes: number[],
  measure: (folder: string, times: number) => Promise<Usage>,
): Promise<Usage[]> {
  const usages: Usage[] = [];
  for (const times of sizes) {
    const folder = await tempFolder();
    usages.push(await measure(folder.path, times).finally(folder.close));
  }
  return usages;
}

export const doors: Measure = async () => {
  const { BENCH_SEED: seed = randomUUID().slice(0, 8), BENCH_JOBS: only = '' } = process.env;
  const isChosen = ({ name }: { name: string }): boolean => new RegExp(only).test(name);
  const sandbox = await startSandbox();
  const env = { ...upstreamEnv(sandbox), MOCK_HOST: new URL(sandbox.url).host, DGIS_UNITS_PER_MINUTE: '0' };
  const rows: Row[] = [];

  for (const { name, hasOneSize, isForPrograms, call } of TOOL_JOBS.filter(isChosen)) {
    for (const [door, measure] of Object.entries(isForPrograms ? { library: DOORS.library } : DOORS)) {
      const sizes = await atEachSize(hasOneSize ? [1] : [1, 10], async (folder, times) => {
        const random = new Random(`${seed} ${name}`);
        const calls = Array.from({ length: isForPrograms ? 2 : CALLS + 1 }, (_, index) =>
          call(random, index === 0 && isForPrograms ? 1 : times),
        );
        const zones = name.includes('zone') && { DGIS_ZONES_FILE: await writeZone(folder, random, times) };
        return measure(calls, { ...env, ...zones }, folder);
      });
      rows.push({ job: name, door, sizes });
    }
  }
  for (const { name, lines } of COMMAND_JOBS.filter(isChosen)) {
    const sizes = await atEachSize([1, 10], async (folder, times) => {
      const [first = [], ...later] = await lines(folder, new Random(`${seed} ${name}`), times);
      let usage = await runCommand(first, env, folder);
      for (const line of later) usage = await runCommand(line, env, folder);
      return usage;
    });
    rows.push({ job: name, door: 'shell', sizes });
  }
  await sandbox.close();

  const cellsOf = (row: Row, key: 'cpuMs' | 'peakMiB'): string[] => [
    row.sizes.map((usage) => figure(usage[key], usage[key] < 10 ? 1 : 0)).join(', '),
    row.sizes.length > 1 ? figure(growthOf(row, key), 1) : '',
  ];
  // A plan's search is given more steps for more stops, by a rule of its own.
  const withoutPlans = rows.filter(({ job }) => !job.startsWith('plan'));
  return {
    targets: [
      worst(
        withoutPlans,
        'Ten times the input, × the processor time, at worst',
        (row) => growthOf(row, 'cpuMs'),
        MAX_GROWTH,
      ),
      worst(
        rows,
        'Ten times the input, × the peak memory, at worst',
        (row) => growthOf(row, 'peakMiB'),
        MAX_GROWTH,
      ),
      worst(rows, 'The longest stall of other calls, ms', stallOf, MAX_STALL_MS),
    ],
    details: [
      `Each door, from the seed ${seed}:`,
      table([
        ['Job', 'Door', 'Processor, ms', '×', 'Peak memory, MiB', '×', 'Stall, ms'],
        ...rows.map((row) => [
          row.job,
          row.door,
          ...cellsOf(row, 'cpuMs'),
          ...cellsOf(row, 'peakMiB'),
          row.door === 'shell' ? '' : figure(stallOf(row)),
        ]),
      ]),
    ],
  };
};
