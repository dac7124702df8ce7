// Starts the built server with --sandbox and asks it what a model would, through a real MCP client.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../support/bins.ts';
import { connect, type Json } from '../support/connect.ts';

const MAP_FILE = join('out', 'demo-map.png');
const TOMORROW = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);

const session = await connect({ mode: 'bin', sandbox: true });

function ask(question: string, tool: string, args: object): [string, object] {
  console.log(`\n${question}\n  → ${tool} ${JSON.stringify(args)}`);
  return [tool, args];
}

const data = (...call: Parameters<typeof ask>): Promise<Json> => session.data(...ask(...call));
const show = (...lines: string[]): void => console.log(lines.map((line) => `  ← ${line}`).join('\n'));
const minutes = ({ duration_seconds }: Json): string => `${Math.round(duration_seconds / 60)} min`;
const clock = (time: string): string => time.slice(11, 16);

function hours({ open, open_until }: Json): string {
  if (!open) return 'hours unknown';
  return open_until ? `open until ${clock(open_until)}` : 'always open';
}

try {
  console.log(
    `mcp-2gis serves ${session.tools.length} tools. This is its sandbox: the towns are fictional, and no key is used.`,
  );

  const [home] = (
    await data('Where is this address?', 'geocode_address', { address: 'Testograd, Rechnaya 14' })
  ).items;
  const { lat, lon } = home.coordinates;
  show(`${home.address}: lat=${lat}, lon=${lon}, match ${home.match}, ${home.ref}`);

  const around = await data('What is at this point?', 'reverse_geocode', { point: `lat=${lat},lon=${lon}` });
  show(`${around.items[0].address}, in ${around.areas.map(({ name }: Json) => name).join(' / ')}`);

  const { items: pharmacies } = await data(
    "At 23:40, which pharmacy within ten minutes' walk is still open when I arrive?",
    'search_places',
    {
      query: 'pharmacy',
      near: home.ref,
      within_minutes: 10,
      transport: 'walking',
      departure_time: `${TOMORROW}T23:40`,
      open_at: 'arrival',
    },
  );
  show(
    ...pharmacies.map(
      (place: Json) =>
        `${place.name}: ${minutes(place)}, there at ${clock(place.arrival_time)}, ${hours(place)}`,
    ),
  );

  const { routes } = await data(
    'Which lines and changes from the station to the exhibition centre?',
    'build_route',
    {
      points: ['Тестоград-Главный', 'Тестоград Экспо'],
      transport: 'public_transport',
      departure_time: `${TOMORROW}T09:00`,
    },
  );
  show(
    ...routes[0].legs
      .filter(({ lines }: Json) => lines.length > 0)
      .map(
        (ride: Json) =>
          `${ride.mode} ${ride.lines.join(' or ')}: ${ride.from} to ${ride.to}, ${minutes(ride)}`,
      ),
    `${minutes(routes[0])} with walks and waits, there at ${clock(routes[0].arrival_time)}`,
  );

  const { tours, unplanned } = await data(
    'Four sights on foot on Monday, an hour each, and lunch from 13:00. In which order?',
    'plan_trip',
    {
      start: home.ref,
      stops: [
        'Музей часов',
        'Тестоград Экспо',
        'Иллюзион',
        'Переплёт',
        { place: 'Самовар', earliest: '13:00', latest: '14:00' },
      ],
      city: 'Тестоград',
      stay_minutes: 60,
      transport: 'walking',
      departure_time: 'Monday 10:00',
    },
  );
  show(
    ...tours[0].stops.map(
      (stop: Json) =>
        `${stop.place.name}: there at ${clock(stop.arrival_time)}, leave at ${clock(stop.departure_time)}`,
    ),
    ...unplanned.map(({ place, reason, message }: Json) => `${place.name}: ${reason}. ${message}`),
  );

  const walk = { minutes: [5, 15], transport: 'walking' };
  const { zones } = await data('How far can I get on foot?', 'calculate_isochrone', {
    origin: home.ref,
    ...walk,
  });
  show(
    ...zones.map(
      (zone: Json) => `${zone.minutes} min: ${zone.area_km2} km², up to ${zone.reach_meters} m away`,
    ),
  );

  const { png, legend } = await session.picture(
    ...ask('Show a walk, its stops and those zones on a map.', 'render_static_map', {
      route_points: [home.ref, 'Музей часов', 'Самовар', 'Заречная 20'],
      city: 'Тестоград',
      isochrone_origin: home.ref,
      isochrone_minutes: walk.minutes,
      transport: walk.transport,
      width: 720,
      height: 600,
    }),
  );
  await mkdir(join(ROOT, 'out'), { recursive: true });
  await writeFile(join(ROOT, MAP_FILE), png);
  show(
    legend.markers.map(({ number, name, address }: Json) => `${number} ${name ?? address}`).join('; '),
    `${legend.route.distance_meters} m, ${minutes(legend.route)}, saved as ${MAP_FILE}`,
  );

  const refusal = await session.refusal(
    ...ask('And if a model swaps latitude and longitude?', 'build_route', {
      points: [`lat=${lon},lon=${lat}`, home.ref],
    }),
  );
  show(`${refusal.code}: ${refusal.message}`);
} finally {
  await session.close();
}
