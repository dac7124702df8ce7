// Runs addresses that other people typed through the built server. docs/eval.md has the method.
import { readFileSync } from 'node:fs';
import { catalogItems, nothingFound, type Script, startStandIn } from '@mcp-2gis/sandbox/stand-in';
import type { Json } from '../support/connect.ts';
import { routes } from '../support/samples.ts';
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

export interface Trial {
  row: Row;
  /** The row's line in its file, from 1. */
  line: number;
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

/** Offers each row's right item, and then its wrong one, to `geocode_address` and `build_route`. */
export async function runAddresses(file: string, bin?: string): Promise<Trial[]> {
  const lines = readFileSync(file, 'utf8').split('\n');
  const rows: Row[] = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
  const standIn = await startStandIn();
  const client = await serve(standIn, bin).catch(async (error) => {
    await standIn.close();
    throw error;
  });
  try {
    const trials: Trial[] = [];
    for (const [index, row] of rows.entries()) {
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
          line: index + 1,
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
