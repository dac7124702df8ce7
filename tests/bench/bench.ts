import { availableParallelism, cpus, loadavg } from 'node:os';
import { bareRelay, ours, rivals } from './contenders.ts';
import { calls } from './measures/calls.ts';
import { doors } from './measures/doors.ts';
import { firstCall } from './measures/first-call.ts';
import { load } from './measures/load.ts';
import { map } from './measures/map.ts';
import { scaling } from './measures/scaling.ts';
import { sheets } from './measures/sheets.ts';
import { size } from './measures/size.ts';
import { soak } from './measures/soak.ts';
import { start } from './measures/start.ts';
import { tokens } from './measures/tokens.ts';
import { tours } from './measures/tours.ts';
import { largeTrips, trips } from './measures/trips.ts';
import { waiting } from './measures/waiting.ts';
import { startMock } from './mock.ts';
import { type Field, type Findings, type Measure, render } from './report.ts';

const MEASURES: Record<string, Measure> = {
  start,
  'first-call': firstCall,
  calls,
  size,
  tokens,
  waiting,
  scaling,
  doors,
  soak,
  load,
  sheets,
  tours,
  trips,
  'large-trips': largeTrips,
  map,
};

const names = Object.keys(MEASURES);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
if (chosen.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run bench -- [${names.join('] [')}]`);
  process.exit(2);
}

const mock = await startMock();
let installed: Field['rivals'] | undefined;
const field: Field = {
  mock,
  us: ours('mcp-2gis', mock.host),
  subsets: [ours('mcp-2gis-geo-search', mock.host), ours('mcp-2gis-routing', mock.host)],
  // They are installed only for a measure that compares with them.
  get rivals() {
    installed ??= Object.values(rivals(mock.host));
    return installed;
  },
  relay: bareRelay(mock.host),
};
const machine = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}.`;

const findings: Findings[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (!chosen.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  findings.push(await measure(field));
}
mock.close();
console.log(`${machine} Medians, with quartiles.\n\n${render(field, findings)}`);
