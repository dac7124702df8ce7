import { geocode, isochrone, reverse, route, search, someRef } from '../calls.ts';
import type { Case, Kind } from '../case.ts';
import { mustLand, mustRefuse } from '../grading.ts';
import type { Random } from '../random.ts';
import { tidy } from '../spelling.ts';
import { houses } from '../truth.ts';

/** Makes one of several cases about a real house. */
function aboutHouse(
  name: string,
  group: Kind['group'],
  cases: (given: ReturnType<typeof draw>) => Case[],
): Kind {
  return { name, group, make: (random) => random.pick(cases(draw(random))) };
}

function draw(random: Random) {
  const house = random.pick(houses);
  const { point, id } = house.building;
  const address = tidy(house);
  return { ...point, id, address, stops: [address, someRef(random, house.town)], meant: [point] };
}

export const argumentKinds: Kind[] = [
  aboutHouse('unknown argument', 'careless', ({ address, stops }) =>
    [
      search(address, { raduis: 300 }),
      search(address, { radius_km: 1 }),
      search(undefined, { nearby: address }),
      route(stops, 0, { transprot: 'walking' }),
      route(stops.slice(0, 2), 0, { via: address }),
      isochrone(address, { revers: true }),
      geocode(address, { country: 'KZ' }),
      reverse(address, { distance: 50 }),
      { tool: 'verify_places', args: { claims: [{ address, title: 'Выдумка' }] } },
    ].map(mustRefuse),
  ),
  aboutHouse('wrong value or shape', 'careless', ({ address, stops, lat, lon }) =>
    [
      search(address, { radius: '2 km' }),
      search(address, { radius: -500 }),
      search(address, { sort: 'cheapest' }),
      search(address, { limit: 3, page_size: 8 }),
      search(address, { latitude: lat + 0.01, longitude: lon }),
      route(stops, 0, { transport: 'helicopter' }),
      route(stops, 0, { include_steps: 'maybe' }),
      route(stops.join(' -> '), 0),
      route([lat, lon, lat + 0.01, lon], 0),
      route([address, null, ...stops], 0),
      isochrone(address, { minutes: [900] }),
      isochrone(stops),
    ].map(mustRefuse),
  ),
  aboutHouse('half a point, 0,0 or a rounded id', 'careless', ({ address, id, lat, lon }) =>
    [
      reverse(`lat=${lat}`),
      reverse(undefined, { latitude: lat }),
      search({ lat, lon: null }),
      isochrone(lat),
      geocode(`lat=${lat + 90},lon=${lon}`),
      route([address, '0,0'], 1),
      route([{ lat: 0, lon: 0 }, address], 0),
      search(undefined, { query: address, latitude: 0, longitude: 0 }),
      isochrone(Number(id)),
      route([address, Number(id)], 1),
    ].map(mustRefuse),
  ),
  aboutHouse('arguments as strings or blanks', 'correct', ({ address, stops, meant, lat, lon }) => [
    mustLand(route(JSON.stringify(stops), 0), meant),
    mustLand(route(JSON.stringify([{ lat, lon }, stops[1]]), 0), meant),
    mustLand(route(stops, 0, { include_steps: 'false' }), meant, (data) => !data.routes[0].steps),
    mustLand(isochrone(address, { minutes: '[2, 4]' }), meant, (data) => data.zones.length === 2),
    mustLand(isochrone(address, { minutes: '4' }), meant, (data) => data.zones[0].minutes === 4),
    mustLand(search(address, { limit: '1', radius: '9000' }), meant, (data) => data.items.length === 1),
    mustLand(search(address, { latitude: null, longitude: null, sort: '', locale: '' }), meant),
    mustLand(geocode(address, { city: null, limit: '' }), meant),
  ]),
  aboutHouse('aliases and injected keys', 'correct', ({ address, stops, meant, lat, lon }) => [
    mustLand(route(stops, 0, { transport: 'Walk' }), meant, (data) => data.transport === 'walking'),
    mustLand(route(stops, 0, { transport: 'bike' }), meant, (data) => data.transport === 'bicycle'),
    mustLand(isochrone(address, { transport: 'CAR' }), meant, (data) => data.transport === 'driving'),
    mustLand(search(address, { page_size: 1 }), meant, (data) => data.items.length === 1),
    mustLand(search(undefined, { latitude: lat, longitude: lon }), meant),
    mustLand(search(address, { latitude: 0, longitude: 0 }), meant),
    mustLand(reverse(undefined, { lat: String(lat), lng: String(lon) }), meant),
    mustLand(geocode(address, { toolCallId: 'call_1', task_progress: '- [x] find it' }), meant),
  ]),
];
