import { describeSwap } from '@mcp-2gis/client/zones';
import type { Point } from '@mcp-2gis/geo';
import type { Zones } from '@mcp-2gis/geo/zones';

/** Names are separated by commas, so one that holds a comma is quoted, as in CSV. */
export function zonesCell(zones: Zones, { lat, lon }: Partial<Point> = {}): string {
  const names = lat === undefined || lon === undefined ? [] : zones.at({ lat, lon });
  return names.map((name) => (/^"|,/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join(', ');
}

/** What the rows' places show to be wrong with the zones, as lines to print. */
export function zoneNotes(zones: Zones | undefined, findings: readonly Partial<Point>[]): string[] {
  if (!zones) return [];
  const points = new Map(
    findings.flatMap(({ lat, lon }) =>
      lat === undefined || lon === undefined ? [] : [[`${lat} ${lon}`, { lat, lon }]],
    ),
  );
  const swapped = zones.swappedFor([...points.values()]);
  return swapped.length > 0 ? [describeSwap(swapped)] : [];
}
