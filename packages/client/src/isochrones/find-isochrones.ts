import type { BuildIsochroneRequest } from '@mcp-2gis/api';
import { areaKm2, distanceMeters, formatPoint, type Polygon, readWktPolygons } from '@mcp-2gis/geo';
import { Fault, Refusal } from '@mcp-2gis/upstream/failures';
import type { ApiContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { warnOfSnap } from '../routes/snapping.ts';
import { rfc3339 } from '../time/clock.ts';

export interface Isochrone {
  minutes: number;
  polygons: Polygon[];
}

export interface IsochroneOptions {
  minutes: number[];
  transport: NonNullable<BuildIsochroneRequest['body']['transport']>;
  reverse?: boolean;
}

/** The isochrones that 2GIS could build, shortest time first. */
export async function findIsochrones(
  context: ApiContext<'buildIsochrone'>,
  { point }: Located,
  options: IsochroneOptions,
  departure: Date | undefined,
): Promise<Isochrone[]> {
  const asked = [...new Set(options.minutes)].sort((a, b) => a - b);
  const reply = await context.api.buildIsochrone({
    body: {
      start: { lat: point.lat, lon: point.lon },
      durations: asked.map((minutes) => minutes * 60),
      transport: options.transport,
      reverse: options.reverse,
      start_time: departure && rfc3339(departure),
      detailed_response: true,
    },
  });
  if (reply && !reply.isochrones && (reply.status ?? 'OK') === 'OK') {
    throw new Fault('upstream_malformed', '2GIS reported isochrones and did not send them.');
  }

  const built = reply?.isochrones?.filter(({ status = 'OK' }) => status === 'OK') ?? [];
  const isochrones = asked.flatMap((minutes) => {
    const isochrone = built.find(({ duration }) => duration === minutes * 60);
    if (!isochrone) return [];
    const polygons = isochrone.geometry === undefined ? undefined : readWktPolygons(isochrone.geometry);
    if (!polygons)
      throw new Fault('upstream_malformed', '2GIS sent an isochrone without a readable outline.');
    return polygons.length > 0 ? [{ minutes, polygons }] : [];
  });
  if (isochrones.length === 0) {
    throw new Refusal(
      'route_not_found',
      `2GIS could build no ${options.transport} isochrone around ${formatPoint(point)} (${reply?.status ?? 'NO_CONTENT'}).`,
      'Check that the origin is the place meant. Then try another transport, or a nearby address on a road.',
    );
  }

  const missing = asked.filter((minutes) => !isochrones.some((isochrone) => isochrone.minutes === minutes));
  if (missing.length > 0)
    context.warn('zone_failed', `2GIS could not build the isochrone for ${missing.join(', ')} minutes.`);
  const snapped = built[0]?.attract_points?.toSorted(
    (a, b) => distanceMeters(point, a) - distanceMeters(point, b),
  );
  warnOfSnap(context, point, snapped?.[0]);
  context.onFetched?.({ kind: 'isochrones', origin: point, isochrones });
  return isochrones;
}

export const areaOf = ({ polygons }: { polygons: Polygon[] }): number =>
  Number(areaKm2(polygons).toPrecision(4));
