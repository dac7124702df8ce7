import { type Point, world } from '@mcp-2gis/sandbox';
import { alone, anyTool, geocode, map, reverse, route } from '../calls.ts';
import type { Kind, PlaceCall } from '../case.ts';
import { mustLand, mustSeeSwap } from '../grading.ts';
import { townPoints } from '../mirrorland.ts';
import type { Random } from '../random.ts';
import { coordinates, pointLink } from '../spelling.ts';
import { houses, housesIn, swapped } from '../truth.ts';

function listCall(random: Random, points: Point[], index: number): PlaceCall {
  const places = points.map((point) => coordinates(random, point));
  return (random.int(1, 6) === 1 ? map : route)(places, index);
}

function sandboxPoints(random: Random): Point[] {
  const local = housesIn(random.pick(world.towns));
  const points = Array.from({ length: random.int(3, 8) }, () => random.pick(local).building.point);
  return [...new Set(points)];
}

function oneSwapped(random: Random, points: Point[]) {
  const index = random.int(0, points.length - 1);
  const meant = points[index] as Point;
  return mustSeeSwap(listCall(random, points.with(index, swapped(meant)), index), [meant]);
}

function noneSwapped(random: Random, points: Point[]) {
  const index = random.int(0, points.length - 1);
  return mustLand(listCall(random, points, index), points.slice(index, index + 1));
}

export const coordinateKinds: Kind[] = [
  {
    name: 'swap, in any notation',
    group: 'careless',
    make(random) {
      const { building, town } = random.pick(houses);
      const place = coordinates(random, swapped(building.point));
      return mustSeeSwap(anyTool(random, place, town), [building.point]);
    },
  },
  {
    name: 'swap in a link',
    group: 'careless',
    make(random) {
      const { building, town } = random.pick(houses);
      return mustSeeSwap(alone(random, pointLink(random, town, swapped(building.point))), [building.point]);
    },
  },
  {
    name: 'one swap in a list',
    group: 'careless',
    make: (random) => oneSwapped(random, sandboxPoints(random)),
  },
  {
    name: 'a whole list swapped',
    group: 'careless',
    make(random) {
      const points = sandboxPoints(random);
      return mustSeeSwap(listCall(random, points.map(swapped), 0), points);
    },
  },
  {
    name: 'swap onto an address, in a list',
    group: 'careless',
    upstream: 'mirrorland',
    make: (random) => oneSwapped(random, townPoints(random, random.int(2, 7))),
  },
  {
    name: 'swap onto an address, alone or all',
    group: 'no evidence',
    upstream: 'mirrorland',
    make(random) {
      const points = townPoints(random, random.pick([1, 1, 2, 4]));
      const [first] = points.map((point) => coordinates(random, swapped(point)));
      const call =
        points.length > 1 ? listCall(random, points.map(swapped), 0) : random.pick([geocode, reverse])(first);
      return mustSeeSwap(call, points);
    },
  },
  {
    name: 'coordinates in any notation',
    group: 'correct',
    make(random) {
      const { building, town } = random.pick(houses);
      return mustLand(anyTool(random, coordinates(random, building.point), town), [building.point]);
    },
  },
  {
    name: 'a list of coordinates',
    group: 'correct',
    make: (random) => noneSwapped(random, sandboxPoints(random)),
  },
  {
    name: 'a list whose mirror has addresses',
    group: 'correct',
    upstream: 'mirrorland',
    make: (random) => noneSwapped(random, townPoints(random, random.int(2, 7))),
  },
  {
    name: 'links and refs',
    group: 'correct',
    make(random) {
      const { id, town, point, type } = random.pick([
        random.pick(world.businesses),
        random.pick(houses).building,
      ]);
      const page = `2gis.ru/${town.slug}/${type === 'branch' ? 'firm' : 'geo'}/${id}`;
      const place = random.pick<unknown>([
        `2gis:${id}`,
        ` 2GIS: ${id} `,
        id,
        { ref: `2gis:${id}` },
        page,
        `https://${page}?m=${town.point.lon}%2C${town.point.lat}%2F12`,
        `https://${page}/tab/reviews`,
        pointLink(random, town, point),
      ]);
      return mustLand(anyTool(random, place, town), [point]);
    },
  },
];
