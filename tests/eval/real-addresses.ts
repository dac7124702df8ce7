// Runs addresses that other people typed through the built server. docs/eval.md has the method.
import { readFileSync } from 'node:fs';
import type { Json } from '../support/connect.ts';
import { routes } from '../support/samples.ts';
import { catalogItems, nothingFound, type Script, startStandIn } from '../support/stand-in.ts';
import { callTool, serve } from './runner.ts';

interface Row {
  group: string;
  typed: string;
  right?: Json;
  wrong?: Json;
  /** The street that was meant, where there is no `right`. */
  street?: Json;
  town?: { spelt: string[]; item: Json };
}

interface Trial {
  row: Row;
  side: 'right' | 'wrong';
  match: string;
  reason?: string;
  hasRoute: boolean;
  isWarned: boolean;
  /** Those of `geocode_address`. */
  requests: number;
}

/** The route's other end. It is never looked up, so it has no say in the town. */
const nextDoor = ({ point }: Json): string => `lat=${point.lat + 0.001},lon=${point.lon}`;

function streetsOf(item: Json): Json[] {
  const names: string[] = item?.address?.components?.flatMap(({ street }: Json) => street ?? []) ?? [];
  return names.map((name) => ({ type: 'street', name, adm_div: item.adm_div, point: item.point }));
}

/** A 2GIS that finds the one item whatever the text, and knows only the town and the streets of the row. */
function offering(item: Json, { right, street, town }: Row): Script {
  const found = (items: Json[]) => (items.length > 0 ? catalogItems(items) : nothingFound);
  const meant =
    typeof street === 'string'
      ? {
          type: 'street',
          name: street,
          adm_div: town?.item.adm_div.concat({ ...town.item, type: town.item.subtype }),
        }
      : street;
  return {
    geocoder(response, request) {
      const { type = '', q = '' } = request.query;
      const isTownSpelt = town?.spelt.some((name) => q.toLowerCase().includes(name));
      if (type.startsWith('adm_div')) found(isTownSpelt ? [town?.item] : [])(response, request);
      else if (type === 'street')
        found([...streetsOf(item), ...streetsOf(right), ...(meant ? [meant] : [])])(response, request);
      else found(item.type === 'branch' ? [] : [item])(response, request);
    },
    places: found([item]),
    routing: routes({ total_distance: 100, total_duration: 60 }),
  };
}

async function runRows(rows: Row[], bin?: string): Promise<Trial[]> {
  const standIn = await startStandIn();
  const client = await serve(standIn, bin).catch(async (error) => {
    await standIn.close();
    throw error;
  });
  try {
    const trials: Trial[] = [];
    for (const row of rows) {
      for (const side of ['right', 'wrong'] as const) {
        const item = row[side];
        if (!item) continue;
        standIn.script = offering(item, row);
        standIn.requests.length = 0;
        const found = await callTool(client, 'geocode_address', { address: row.typed });
        if ('error' in found) throw new Error(`Could not look up "${row.typed}": ${found.error.message}`);
        const requests = standIn.requests.length;
        const route = await callTool(client, 'build_route', {
          points: [row.typed, nextDoor(item)],
          trust_coordinates: true,
        });
        if ('error' in route && !route.error.code.startsWith('place_'))
          throw new Error(`No route for "${row.typed}": ${route.error.message}`);
        const { match, items } = found.data;
        const isWarned = 'data' in route && route.data.warnings?.length > 0;
        trials.push({
          row,
          side,
          match,
          reason: items[0]?.reason,
          hasRoute: 'data' in route,
          isWarned,
          requests,
        });
      }
    }
    return trials;
  } finally {
    await client.close();
    await standIn.close();
  }
}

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

/** Prints the figures, and says whether their targets are met. */
export async function evaluateRealAddresses(
  file: string,
  options: { bin?: string; showsRows: boolean },
): Promise<boolean> {
  const rows: Row[] = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
  const trials = await runRows(rows, options.bin);
  const among = (groups: string[], side: Trial['side']): Trial[] =>
    trials.filter((trial) => groups.includes(trial.row.group) && trial.side === side);
  console.log(`\n${rows.length} places as other people typed them, against a stand-in, not live 2GIS.\n`);

  let isMet = true;
  const print = (name: string, figure: string, target: string, isOver: boolean): void => {
    console.log(
      `${name.padEnd(40)}${figure.padStart(20)}   target at most ${target}${isOver ? ': MISSED' : ''}`,
    );
    isMet &&= !isOver;
  };
  for (const [name, groups, side, counts, maxPercent] of FIGURES) {
    const all = among(groups, side);
    const counted = all.filter(counts);
    const percent = (100 * counted.length) / Math.max(1, all.length);
    print(
      name,
      `${counted.length} of ${all.length}, ${percent.toFixed(1)}%`,
      `${maxPercent}%`,
      percent > maxPercent,
    );
    for (const { row, match, reason = '' } of options.showsRows ? counted : []) {
      console.log(`  ${row.typed} -> ${row[side].name}: ${match}. ${reason}`);
    }
  }
  for (const side of ['right', 'wrong'] as const) {
    const russian = among(RUSSIAN, side);
    const mean = russian.reduce((sum, { requests }) => sum + requests, 0) / Math.max(1, russian.length);
    if (side === 'right')
      print('Requests for one Russian address', mean.toFixed(2), String(MAX_REQUESTS), mean > MAX_REQUESTS);
    else console.log(`${'The same where 2GIS offers a wrong one'.padEnd(40)}${mean.toFixed(2).padStart(20)}`);
  }
  return isMet;
}
