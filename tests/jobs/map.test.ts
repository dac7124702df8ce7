import { expect, test } from 'vitest';
import { building, business, refOf } from '../places/towns.ts';
import { addressOf, inTown } from './town.ts';

function positionsIn(parameter) {
  const numbers = parameter.split('~')[0].split(',').map(Number);
  return numbers.flatMap((lat, index) => (index % 2 ? [] : { lat, lon: numbers[index + 1] }));
}

const meters = (a, b) =>
  111_195 * Math.hypot(a.lat - b.lat, (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180));
const lengthOf = (line) => line.slice(1).reduce((sum, point, index) => sum + meters(point, line[index]), 0);

test('show the route, the stops and the 15-minute zone on a map', async () => {
  const town = await inTown();
  const stops = [building('улица Пушкина, 14'), business('Музей часов'), building('Заречная улица, 12')];

  const { png, legend } = await town.picture('render_static_map', {
    route_points: stops.map(addressOf),
    isochrone_origin: addressOf(stops[0]),
    isochrone_minutes: [15],
    transport: 'walking',
  });

  const points = stops.map(({ point }, index) => ({ ...point, type: index === 1 ? 'pref' : 'walking' }));
  const truth = await town.roadRoute(stops[0], stops[2], undefined, { transport: 'walking', points });
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    640,
    480,
  ]);
  expect(legend).toMatchObject({
    markers: stops.map((stop, index) => ({ number: index + 1, ref: refOf(stop.building ?? stop) })),
    route: {
      through_markers: [1, 2, 3],
      distance_meters: truth.total_distance,
      duration_seconds: truth.total_duration,
    },
    zones: [{ minutes: 15, around_marker: 1 }],
  });

  const [{ url, query }] = town.sent('/2.0');
  // With no centre and no zoom, 2GIS fits the map to what is on it.
  expect([query.c, query.z]).toEqual([undefined, undefined]);
  const pins = url.searchParams.getAll('pt');
  expect(pins.map((pin) => pin.split('~')[1])).toEqual(['n:1', 'n:2', 'n:3']);
  for (const [index, pin] of pins.entries())
    expect(meters(positionsIn(pin)[0], stops[index].point)).toBeLessThan(2);
  // Straight lines between the stops would be far shorter than the way over the bridge.
  const line = positionsIn(url.searchParams.getAll('ls').at(-1));
  expect(lengthOf(line) / truth.total_distance).toBeCloseTo(1, 1);
  // 15 minutes at 5 km/h are 1,250 m, some of them spent on reaching the street.
  const reach = Math.max(...positionsIn(query.pn).map((point) => meters(point, stops[0].point)));
  expect(reach).toBeGreaterThan(1100);
  expect(reach).toBeLessThan(1300);
});
