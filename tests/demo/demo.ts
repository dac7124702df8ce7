// Starts the built server with --sandbox and asks it what a model would, through a real MCP client.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../support/bins.ts';
import { connect, type Json } from '../support/connect.ts';

const HOME = 'Sampleton, Main Street 10';
const MAP_FILE = join('out', 'demo-map.png');

const session = await connect({ mode: 'bin', sandbox: true });

function ask(question: string, tool: string, args: object): [string, object] {
  console.log(`\n${question}\n  → ${tool} ${JSON.stringify(args)}`);
  return [tool, args];
}

const show = (...lines: string[]): void => console.log(lines.map((line) => `  ← ${line}`).join('\n'));
const named = ({ name, address }: Json): string => (name ? `${name} (${address})` : address);
const trip = (route: Json): string =>
  `${route.distance_meters} m, ${Math.round(route.duration_seconds / 60)} min`;

try {
  console.log(
    `mcp-2gis serves ${session.tools.length} tools. This is its sandbox: the towns are fictional, and no key is used.`,
  );

  const [home] = (await session.data(...ask('Where is this address?', 'geocode_address', { address: HOME })))
    .items;
  const { lat, lon } = home.coordinates;
  show(`${named(home)}: lat=${lat}, lon=${lon}, match ${home.match}, ${home.ref}`);

  const around = await session.data(
    ...ask('What is at this point?', 'reverse_geocode', { point: `lat=${lat},lon=${lon}` }),
  );
  show(`${named(around.items[0])}, in ${around.areas.map(({ name }: Json) => name).join(' / ')}`);

  const { items: pharmacies } = await session.data(
    ...ask('Which pharmacies are near?', 'search_places', {
      query: 'pharmacy',
      near: home.ref,
      sort: 'distance',
    }),
  );
  show(...pharmacies.map((place: Json) => `${named(place)}, ${place.distance_meters} m away`));

  const walk = { points: [home.ref, pharmacies.at(-1).ref], transport: 'walking' };
  const { routes } = await session.data(
    ...ask('How do I walk to the farthest?', 'build_route', { ...walk, include_steps: true }),
  );
  show(trip(routes[0]), routes[0].steps.map(({ instruction }: Json) => instruction).join('; '));

  const { zones } = await session.data(
    ...ask('How far can I get on foot?', 'calculate_isochrone', {
      origin: HOME,
      minutes: [5, 15],
      transport: 'walking',
    }),
  );
  show(
    ...zones.map(
      (zone: Json) => `${zone.minutes} min: ${zone.area_km2} km², up to ${zone.reach_meters} m away`,
    ),
  );

  const { png, legend } = await session.picture(
    ...ask('Draw that walk, with the pharmacies.', 'render_static_map', {
      markers: pharmacies.map(({ ref }: Json) => ref),
      route_points: walk.points,
      transport: walk.transport,
    }),
  );
  await mkdir(join(ROOT, 'out'), { recursive: true });
  await writeFile(join(ROOT, MAP_FILE), png);
  show(`${legend.markers.length} markers and a route of ${trip(legend.route)}, saved as ${MAP_FILE}`);

  const refusal = await session.refusal(
    ...ask('And if a model swaps latitude and longitude?', 'build_route', {
      points: [`lat=${lon},lon=${lat}`, HOME],
    }),
  );
  show(`${refusal.code}: ${refusal.message}`);
} finally {
  await session.close();
}
