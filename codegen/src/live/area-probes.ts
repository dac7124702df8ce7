import { valueAt } from '../json.ts';
import { type Answer, itemsOf, lonLat, type Probe, type Site } from './probes.ts';

const METERS_PER_DEGREE = 111_195;

const metersPerLon = ({ point }: Site): number => METERS_PER_DEGREE * Math.cos((point.lat * Math.PI) / 180);

/** A circle of 250 vertices around the site, with a slit one metre wide such as opens a zone's hole. */
function slitCircle(site: Site, radius: number): string {
  const rim = Array.from({ length: 247 }, (_, index) => {
    const halfSlit = 0.5 / radius;
    const angle = halfSlit + (2 * (Math.PI - halfSlit) * index) / 246;
    return { east: radius * Math.cos(angle), north: radius * Math.sin(angle) };
  });
  const slit = [-0.5, 0.5].map((north) => ({ east: radius / 2, north }));
  const { lat, lon } = site.point;
  const positions = [...rim, ...slit, ...rim.slice(0, 1)].map(
    ({ east, north }) =>
      `${(lon + east / metersPerLon(site)).toFixed(6)} ${(lat + north / METERS_PER_DEGREE).toFixed(6)}`,
  );
  return `POLYGON((${positions.join(',')}))`;
}

const numbersAt = (answer: Answer, ...path: string[]): number[] =>
  itemsOf(answer).map((item) => Number(valueAt(item, path) ?? 0));

function metersFromSite(answer: Answer, site: Site): number[] {
  const lons = numbersAt(answer, 'point', 'lon');
  return numbersAt(answer, 'point', 'lat').map((lat, index) =>
    Math.hypot(
      (lat - site.point.lat) * METERS_PER_DEGREE,
      ((lons[index] ?? 0) - site.point.lon) * metersPerLon(site),
    ),
  );
}

/** Each value is at most `slack` below the one before. */
const rises = (values: number[], slack = 0): boolean =>
  values.length > 0 && values.every((value, index) => value + slack >= (values[index - 1] ?? value));

const allHave = (answer: Answer, path: string[], value: string): boolean =>
  itemsOf(answer).length > 0 && itemsOf(answer).every((item) => valueAt(item, path) === value);

const MATCHING = {
  type: ['branch', 'station', 'adm_div.place', 'attraction', 'parking'],
  search_is_query_text_complete: true,
  fields: ['items.point', 'items.address'],
  page_size: 10,
};

const around = (site: Site): object => ({ point: lonLat(site), radius: 5000 });

/** Alone, `location` hides matches. Beside a bound it must only rank them. */
const locationProbes = (bound: string, where: (site: Site) => object): Probe[] => [
  {
    operation: 'searchPlaces',
    fact: `A search by kind takes ${bound}`,
    request: (site) => ({ query: { q: 'аптека', ...MATCHING, ...where(site) } }),
  },
  {
    operation: 'searchPlaces',
    fact: `Beside ${bound}, location leaves the total as it is`,
    request: (site) => ({ query: { q: 'аптека', ...MATCHING, ...where(site), location: lonLat(site) } }),
    holds: ({ json }, _, previous) =>
      valueAt(json, ['result', 'total']) === valueAt(previous, ['result', 'total']),
  },
];

/** What searches along a route, inside a place and around several sites rely on. */
export const AREA_PROBES: Probe[] = [
  ...locationProbes('a radius', around),
  ...locationProbes('a polygon', (site) => ({ polygon: slitCircle(site, 5000) })),
  ...locationProbes('a city', ({ townId }) => ({ city_id: [townId] })),
  {
    operation: 'searchPlaces',
    fact: 'A page of 50 is given whole, or refused in words that name the limit of 10',
    request: (site) => ({ query: { q: 'кафе', ...around(site), page_size: 50 } }),
    holds: (answer) =>
      /'page_size' should be from 1 to 10$/.test(
        String(valueAt(answer.json, ['meta', 'error', 'message'])),
      ) || itemsOf(answer).length === Math.min(50, Number(valueAt(answer.json, ['result', 'total']))),
  },
  {
    operation: 'searchPlaces',
    fact: 'By whole words, a search for a bank finds no cash machine',
    request: (site) => ({ query: { q: 'банк', ...MATCHING, ...around(site), sort: 'distance' } }),
    expects: ['result.items.0.name'],
    holds: (answer) => !itemsOf(answer).some((item) => /банкомат/i.test(String(valueAt(item, ['name'])))),
  },
  ...[
    ['метро', 'station'],
    ['парковка', 'parking'],
  ].map(
    ([q, type]): Probe => ({
      operation: 'searchPlaces',
      fact: `A polygon finds a ${type} among businesses, with the name and point that tell its repeats`,
      request: (site) => ({ query: { q, ...MATCHING, polygon: slitCircle(site, 5000) } }),
      holds: (answer) =>
        itemsOf(answer).some(
          (item) => valueAt(item, ['type']) === type && valueAt(item, ['name']) && valueAt(item, ['point']),
        ),
    }),
  ),
  {
    operation: 'getPlacesById',
    fact: 'A district comes with its outline (the address must lie in one)',
    request: ({ districtId }) => ({ query: { id: [districtId], fields: ['items.geometry.hover'] } }),
    holds: (answer) => /^(?:MULTI)?POLYGON/.test(String(valueAt(itemsOf(answer)[0], ['geometry', 'hover']))),
  },
  {
    operation: 'searchPlaces',
    fact: 'A polygon of 250 vertices with a narrow slit bounds a search by kind, nearest first',
    request: (site) => ({
      query: {
        q: 'аптека',
        polygon: slitCircle(site, 1500),
        location: lonLat(site),
        sort: 'distance',
        ...MATCHING,
      },
    }),
    expects: ['result.items.0.address.building_id'],
    holds(answer, site) {
      const meters = metersFromSite(answer, site);
      return rises(meters, 50) && Math.max(...meters) <= 1550;
    },
  },
  {
    operation: 'searchPlaces',
    fact: 'With type=branch and no q, a polygon of 5.5 km² lists its businesses',
    request: (site) => ({ query: { type: ['branch'], polygon: slitCircle(site, 1323), page_size: 10 } }),
    holds: (answer) => allHave(answer, ['type'], 'branch'),
  },
  {
    operation: 'searchPlaces',
    fact: 'With type=branch and no q, an area given by its id lists its businesses',
    request: ({ townId }) => ({ query: { type: ['branch'], city_id: [townId], page_size: 10 } }),
    holds: (answer) => allHave(answer, ['type'], 'branch'),
  },
  {
    operation: 'searchPlaces',
    fact: 'An indoor search with no q lists the businesses of a building (the address must have one)',
    request: ({ id }) => ({
      query: {
        type: ['branch'],
        building_id: [id],
        search_type: 'indoor',
        fields: ['items.address'],
        page_size: 10,
      },
    }),
    holds: (answer, { id }) => allHave(answer, ['address', 'building_id'], id),
  },
  {
    operation: 'searchPlaces',
    fact: 'sort=rating orders by the rating that the items show',
    request: (site) => ({
      query: {
        q: 'аптека',
        point: lonLat(site),
        radius: 5000,
        sort: 'rating',
        fields: ['items.reviews'],
        page_size: 10,
      },
    }),
    holds: (answer) => rises(numbersAt(answer, 'reviews', 'general_rating').reverse()),
  },
];
