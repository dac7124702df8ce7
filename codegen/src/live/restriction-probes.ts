import { valueAt } from '../json.ts';
import { away, listAt, type Probe, pair, type Site, stops } from './probes.ts';

/** A thin oval of 250 positions across the way from the site to `away(site, 2)`, and a circle in its middle. */
function wall(site: Site): object[] {
  const { lat, lon } = away(site, 1);
  const points = Array.from({ length: 250 }, (_, index) => {
    const angle = (2 * Math.PI * (index % 249)) / 249;
    const [along, across] = [0.008 * Math.cos(angle), 0.0005 * Math.sin(angle)];
    return { lat: lat + along - across, lon: lon + along + across };
  });
  return [
    { type: 'polygon', points, severity: 'hard' },
    { type: 'point', points: [{ lat, lon }], extent: 50, severity: 'hard' },
  ];
}

/** The same request without the wall and with it. */
function detourProbes(
  operation: string,
  request: (site: Site, exclude?: object[]) => ReturnType<Probe['request']>,
  length: (string | number)[],
): Probe[] {
  return [
    {
      operation,
      fact: 'A short trip has a length',
      request: (site) => request(site),
      expects: [length.join('.')],
    },
    {
      operation,
      fact: 'A closed ring of 250 lon/lat points in exclude, across that trip, makes it longer',
      request: (site) => request(site, wall(site)),
      holds: ({ json }, _, previous) => Number(valueAt(json, length)) > Number(valueAt(previous, length)),
    },
  ];
}

const byTruck = (site: Site, pass_zone_pass_ids?: number[]): ReturnType<Probe['request']> => ({
  body: {
    points: stops(site, ['stop', 'stop']),
    transport: 'truck',
    params: { truck: { mass: 10, max_perm_mass: 14, pass_zone_pass_ids } },
  },
});

const isFlagged = (json: unknown): boolean =>
  valueAt(json, ['result', 0, 'are_truck_pass_zones_ignored']) === true;

/** What `avoid_areas` and `truck.permits` rely on. */
export const RESTRICTION_PROBES: Probe[] = [
  ...detourProbes(
    'buildRoute',
    (site, exclude) => ({
      body: { points: [site.point, away(site, 2)].map((point) => ({ ...point, type: 'stop' })), exclude },
    }),
    ['result', 0, 'total_distance'],
  ),
  ...detourProbes(
    'getDistanceMatrix',
    (site, exclude) => ({ query: { version: '2.0' }, body: { ...pair(site), exclude } }),
    ['routes', 0, 'distance'],
  ),
  {
    operation: 'buildRoute',
    fact: 'With no permit, are_truck_pass_zones_ignored is true just where the route lists zones',
    request: (site) => byTruck(site),
    expects: ['result.0.total_distance'],
    holds: ({ json }) => isFlagged(json) === listAt(json, 'result', 0, 'visited_pass_zone_ids').length > 0,
  },
  {
    operation: 'buildRoute',
    fact: "With the permits of 2GIS's sample for all of Moscow and St Petersburg, it is not true",
    request: (site) => byTruck(site, [4, 7]),
    expects: ['result.0.total_distance'],
    holds: ({ json }) => !isFlagged(json),
  },
  {
    operation: 'listTruckPasses',
    fact: 'The list of permits comes to a key for the Routing API',
    request: () => ({}),
    expects: ['0.names.0.name', '0.pass_zone_ids.0'],
  },
];
