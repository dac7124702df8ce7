import { buildIsochroneEnums } from '@mcp-2gis/api';
import { arg, words } from '@mcp-2gis/upstream/failures';
import type { RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import type { Conflict } from '../inputs/conflicts.ts';
import type { IsochroneOptions } from '../isochrones/find-isochrones.ts';
import { routeConflicts } from '../routes/options.ts';

export const isochroneTransportOf = ({
  transport,
}: RenderStaticMapInput): IsochroneOptions['transport'] | undefined =>
  buildIsochroneEnums.transport.find((known) => known === transport);

/** The options given that only a route can honour. */
export function routeOnlyOptions({ route_mode, avoid, avoid_areas, truck }: RenderStaticMapInput): string[] {
  const given = { route_mode: route_mode === 'shortest', avoid, avoid_areas: avoid_areas?.length, truck };
  return Object.entries(given).flatMap(([name, value]) => (value ? [name] : []));
}

export function mapConflicts(input: RenderStaticMapInput): Conflict[] {
  const { markers = [], route_points = [], isochrone_origin, isochrone_minutes, center } = input;
  const { search, near, radius, inside } = input;
  const searchOnly = Object.entries({ near, radius, inside }).flatMap(([name, value]) => (value ? name : []));
  const hasRoute = route_points.length > 0;
  const unused = hasRoute
    ? []
    : [...routeOnlyOptions(input), ...(input.departure_time && !isochrone_origin ? ['departure_time'] : [])];
  return [
    {
      when:
        markers.length === 0 &&
        !hasRoute &&
        !isochrone_origin &&
        !input.zones &&
        !center &&
        !search &&
        searchOnly.length === 0,
      message: 'There is nothing to draw.',
      nextStep: 'Pass markers, route_points, isochrone_origin, search, zones or center.',
    },
    {
      when: !search && searchOnly.length > 0,
      message: words`${arg('search')} is missing, and ${searchOnly.join(', ')} cannot work without it.`,
      nextStep: 'Add search, a kind or a name. To mark a place, pass it in markers.',
    },
    {
      when: !!search && !near && !inside && !input.city,
      message: words`${arg('search')} needs to know where to look.`,
      nextStep: 'Add near, inside or city.',
    },
    {
      when: radius !== undefined && !near,
      message: words`${arg('near')} is missing, and radius cannot work without it.`,
      nextStep: 'Add near, a place to measure from.',
    },
    {
      when: (isochrone_origin === undefined) !== (isochrone_minutes === undefined),
      message: words`${arg('isochrone_origin')} and ${arg('isochrone_minutes')} go together.`,
      nextStep: 'Pass both or neither.',
    },
    {
      when: isochrone_origin !== undefined && !isochroneTransportOf(input),
      message: `2GIS builds no isochrones for ${input.transport}.`,
      nextStep: `Set transport to one of ${buildIsochroneEnums.transport.join(', ')}, or leave out the isochrones.`,
    },
    {
      when: unused.length > 0,
      message: `There is no route for ${unused.join(', ')} to apply to.`,
      nextStep: `Add route_points, or leave out ${unused.join(', ')}.`,
    },
    ...routeConflicts(input, route_points.length),
  ];
}
