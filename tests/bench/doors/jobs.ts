// What is asked of each tool and command in the sandbox's town. `times` is 1 for the usual input, and 10 for a large one.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { world } from '@mcp-2gis/sandbox';
import type { Random } from '../../eval/random.ts';
import type { Call } from '../peer.ts';

const TOWN = 'Тестоград';
const HOUSES = world.buildings.filter(
  ({ town, addresses, title }) => town.name === TOWN && addresses.length === 1 && !title,
);
const CENTRE = `${TOWN}, улица Ленина 9`;
const KINDS = ['аптека', 'кафе', 'школа', 'банк'];

const repeat = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const address = (random: Random): string => `${TOWN}, ${random.pick(HOUSES).addressName}`;
const addresses = (random: Random, count: number): string[] => repeat(count, () => address(random));

/** Beside a house, so that any number of them are different places. */
function point(random: Random): string {
  const { lat, lon } = random.pick(HOUSES).point;
  return `lat=${(lat + random.next() / 1e4).toFixed(6)},lon=${(lon + random.next() / 1e4).toFixed(6)}`;
}

function trip(random: Random, count: number, place = address): object {
  const stop = (): object => {
    const hour = random.int(9, 15);
    return {
      place: place(random),
      load: random.int(5, 40),
      earliest: `${hour}:00`,
      latest: `${hour + 3}:00`,
    };
  };
  const vehicles = Math.ceil(count / 15);
  return {
    start: CENTRE,
    stops: repeat(count, stop),
    vehicles,
    capacity: 600,
    stay_minutes: 5,
    departure_time: 'tomorrow 08:00',
  };
}

export interface ToolJob {
  name: string;
  /** A job whose input has no size is run once. */
  hasOneSize?: boolean;
  /** Too large for a model, so only the library takes it. */
  isForPrograms?: boolean;
  call(random: Random, times: number): Call;
}

export const TOOL_JOBS: ToolJob[] = [
  {
    name: 'geocode_address',
    hasOneSize: true,
    call: (random) => ['geocode_address', { address: address(random) }],
  },
  {
    name: 'get_place',
    hasOneSize: true,
    call: (random) => ['get_place', { place: `2gis:${random.pick(world.businesses).id}` }],
  },
  { name: 'auth_probe', hasOneSize: true, call: () => ['auth_probe', {}] },
  {
    name: 'reverse_geocode: 50, 500 m',
    call: (random, times) => ['reverse_geocode', { point: point(random), radius: 50 * times }],
  },
  {
    name: 'search_places: 3, 30 results',
    call: (random, times) => [
      'search_places',
      { query: 'кафе', near: address(random), transport: 'walking', limit: 3 * times },
    ],
  },
  {
    name: 'compare_areas: 1, 10 sites',
    call: (random, times) => [
      'compare_areas',
      { places: addresses(random, times), categories: KINDS, within_minutes: 10, transport: 'walking' },
    ],
  },
  {
    name: 'verify_places: 5, 50 claims',
    call: (random, times) => ['verify_places', { claims: addresses(random, 5 * times) }],
  },
  {
    name: 'build_route: 1, 9 legs',
    call: (random, times) => [
      'build_route',
      { points: addresses(random, Math.min(10, times + 1)), include_steps: true, include_geometry: true },
    ],
  },
  {
    name: 'compare_routes: 1, 10 options',
    call: (random, times) => [
      'compare_routes',
      {
        points: addresses(random, 2),
        transports: times === 1 ? ['driving'] : ['driving', 'taxi'],
        departure_times: repeat(Math.ceil(times / 2), (index) => `tomorrow ${8 + index}:00`),
      },
    ],
  },
  {
    name: 'calculate_distance_matrix: 60, 600 cells',
    call: (random, times) => [
      'calculate_distance_matrix',
      { origins: addresses(random, 5 * times), destinations: addresses(random, 12), transport: 'driving' },
    ],
  },
  {
    name: 'calculate_isochrone: 10, 100 places',
    call: (random, times) => [
      'calculate_isochrone',
      { origin: CENTRE, minutes: [5, 10], contains: addresses(random, 10 * times) },
    ],
  },
  { name: 'plan_trip: 5, 50 stops', call: (random, times) => ['plan_trip', trip(random, 5 * times)] },
  {
    name: 'render_static_map: 5, 50 markers',
    call: (random, times) => ['render_static_map', { markers: addresses(random, 5 * times) }],
  },
  {
    name: 'render_static_map: a zone of 20,000, 200,000 vertices',
    call: (_, times) => ['render_static_map', { zones: [`times ${times}`] }],
  },
  {
    name: 'verify_places: 500, 5,000 claims',
    isForPrograms: true,
    call: (random, times) => ['verify_places', { claims: addresses(random, 500 * times) }],
  },
  {
    name: 'calculate_distance_matrix: 2,500, 25,000 cells',
    isForPrograms: true,
    call: (random, times) => [
      'calculate_distance_matrix',
      { origins: addresses(random, 50 * times), destinations: addresses(random, 50), transport: 'driving' },
    ],
  },
  {
    name: 'plan_trip: 100, 1,000 stops',
    isForPrograms: true,
    call: (random, times) => ['plan_trip', { ...trip(random, 100 * times, point), trust_coordinates: true }],
  },
];

/** One jagged zone around the town's centre, of 20,000 vertices so many times. */
export async function writeZone(folder: string, random: Random, times: number): Promise<string> {
  const count = 20_000 * times;
  const ring = repeat(count, (index) => {
    const [angle, reach] = [(2 * Math.PI * index) / count, 0.01 + random.next() / 500];
    return [40.2 + 2 * reach * Math.cos(angle), 57.3 + reach * Math.sin(angle)].map((value) =>
      Number(value.toFixed(7)),
    );
  });
  const geometry = { type: 'Polygon', coordinates: [[...ring, ring[0]]] };
  const file = join(folder, 'zones.geojson');
  await writeFile(
    file,
    JSON.stringify({ type: 'Feature', properties: { name: `times ${times}` }, geometry }),
  );
  return file;
}

async function writeOrders(folder: string, random: Random, count: number, otherColumns = 0): Promise<string> {
  const row = (index: number): unknown[] => {
    const hour = random.int(9, 15);
    return [
      index,
      address(random),
      `${hour}-${hour + 3}`,
      random.int(5, 40),
      ...repeat(otherColumns, () => `т${random.int(1, 1e6)}`),
    ];
  };
  const header = ['Заказ', 'Адрес', 'Окно', 'Вес', ...repeat(otherColumns, (index) => `Поле ${index}`)];
  const file = join(folder, 'orders.csv');
  await writeFile(file, [header, ...repeat(count, row)].map((cells) => cells.join(';')).join('\r\n'));
  return file;
}

export interface CommandJob {
  name: string;
  /** The last command line is measured, and any before it prepare for it. */
  lines(folder: string, random: Random, times: number): Promise<string[][]>;
}

export const COMMAND_JOBS: CommandJob[] = [
  {
    name: 'geocode: 1,000, 10,000 rows',
    lines: async (folder, random, times) => [['geocode', await writeOrders(folder, random, 1000 * times)]],
  },
  {
    name: 'geocode --zones: 10,000 known rows, a zone of 20,000, 200,000 vertices',
    async lines(folder, random, times) {
      const line = ['geocode', await writeOrders(folder, random, 10_000)];
      return [line, [...line, '--zones', await writeZone(folder, random, times)]];
    },
  },
  ...['xlsx', 'geojson'].map(
    (format): CommandJob => ({
      name: `geocode again, to ${format}: 10,000, 100,000 rows of 40 cells`,
      async lines(folder, random, times) {
        const line = [
          'geocode',
          await writeOrders(folder, random, 10_000 * times, 36),
          '--output',
          join(folder, `out.${format}`),
        ];
        return [line, line];
      },
    }),
  ),
  {
    name: 'plan: 30, 300 orders',
    lines: async (folder, random, times) => [
      [
        ...[
          'plan',
          await writeOrders(folder, random, 30 * times),
          '--start',
          CENTRE,
          '--departure-time',
          'tomorrow 08:00',
        ],
        ...['--vehicles', String(2 * times), '--capacity', '600', '--stay-minutes', '5'],
      ],
    ],
  },
];
