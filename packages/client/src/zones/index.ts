import type { Zones } from '@mcp-2gis/geo/zones';
import { type Env, text } from '@mcp-2gis/upstream/env';

/** The zones of a file or of its GeoJSON, by default those of `DGIS_ZONES_FILE`. With none, no reader is loaded. */
export async function loadZones(env: Env, given?: string | object): Promise<Zones | undefined> {
  const source = given ?? text(env, 'DGIS_ZONES_FILE');
  return source === undefined ? undefined : (await import('./file.ts')).readZonesFrom(source);
}

/** As many names as fit in a sentence, quoted so that they stay data. */
export function listZones(names: readonly string[], maxLength: number): string {
  const shown: string[] = [];
  let length = 0;
  for (const name of names) {
    const quoted = JSON.stringify(name);
    length += quoted.length + 2;
    if (length > maxLength) return `${shown.join(', ')} and ${names.length - shown.length} more`;
    shown.push(quoted);
  }
  return shown.join(', ');
}

export const describeSwap = (names: readonly string[]): string =>
  `Latitude and longitude seem swapped in the zones file: a place that is in no zone would then be in ${listZones(names, 300)}. The file must have longitude first.`;
