import { containsPoint, reachMeters } from '@mcp-2gis/geo';
import { coverOf, ringToWkt, singleRing } from '@mcp-2gis/geo/outlines';
import type { ApiContext } from '../context.ts';
import { findIsochrones, type IsochroneOptions } from '../isochrones/find-isochrones.ts';
import { lonLat } from '../places/catalog.ts';
import type { Located } from '../places/located.ts';
import { describe } from '../places/place.ts';
import { MAX_POLYGON_VERTICES, type Scope } from '../search/scope.ts';

export interface Reach {
  minutes: number;
  transport: IsochroneOptions['transport'];
  departure?: Date;
}

export type Area = Pick<Scope, 'query' | 'holds' | 'isOursAlone'> & {
  /** True where 2GIS was sent an outline that differs noticeably from the real one. */
  isRough?: boolean;
};

/** An isochrone's own edge is no sharper than the width of a house, or than this part of its reach. */
const TOLERANCE_METERS = 30;
const TOLERANCE_SHARE = 0.02;

/** The ground that can be reached from the place in time, as a bound for searches. */
export async function reachableArea(
  context: ApiContext<'buildIsochrone'>,
  site: Located,
  { minutes, transport, departure }: Reach,
): Promise<Area> {
  const isochrones = await findIsochrones(context, site, { minutes: [minutes], transport }, departure);
  const polygons = isochrones.flatMap((isochrone) => isochrone.polygons);
  const single = singleRing(polygons, MAX_POLYGON_VERTICES);
  const { ring, errorMeters } = single ?? { ring: coverOf(polygons, MAX_POLYGON_VERTICES), errorMeters: 0 };
  const isRough =
    errorMeters > Math.max(TOLERANCE_METERS, TOLERANCE_SHARE * reachMeters(site.point, polygons));
  if (isRough) {
    context.warn(
      'total_inexact',
      `The area around ${describe(site.place)} is too intricate to search exactly: its outline was moved by up to ${Math.round(errorMeters)} m. Its counts may be off.`,
    );
  }
  return {
    query: { polygon: ringToWkt(ring), location: lonLat(site.point) },
    holds: ({ point }) => !point || containsPoint(polygons, point),
    isOursAlone: !single,
    isRough,
  };
}
