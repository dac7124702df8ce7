import { world } from '@mcp-2gis/sandbox';
import type { Kind } from '../case.ts';
import { mustConfirm, mustNotConfirm } from '../grading.ts';
import { abbreviated, coordinates, everyday, misspelt, romanised, tidy } from '../spelling.ts';
import {
  branchesOf,
  exists,
  houseOf,
  houses,
  housesIn,
  metersBetween,
  positionsOf,
  swapped,
} from '../truth.ts';

/** Well past the 200 m that a claim may be off. */
const FAR_METERS = 400;

/** A name, and another business of its town whose name starts alike: Здоровье and Здоровье плюс. */
const nearNamesakes = world.businesses.flatMap(({ title, town }) =>
  world.businesses
    .filter((other) => other.town === town && other.title.startsWith(title.slice(0, 6)))
    .filter((other) => branchesOf(title).every(({ building }) => building !== other.building))
    .map((other) => [title, other] as const),
);

export const claimKinds: Kind[] = [
  {
    name: 'claim with a false address',
    group: 'careless',
    make(random) {
      const business = random.pick(world.businesses);
      const own = houseOf(business);
      const isFree = ({ building }: typeof own): boolean =>
        branchesOf(business.title).every((branch) => branch.building !== building);
      const isBranchAddress = (address: typeof own): boolean =>
        branchesOf(business.title).some((branch) => tidy(houseOf(branch)) === tidy(address));
      const others = world.businesses.map(houseOf).filter(isFree);
      const address = random.pick([
        random.pick(others),
        random.pick(housesIn(own.town).filter((house) => house.street === own.street && isFree(house))),
        { ...own, number: '13' },
        { ...own, number: `${Number.parseInt(own.number, 10)}${own.town.language === 'ru' ? ' к4' : 'd'}` },
        { ...own, town: random.pick(world.towns.filter((town) => !isBranchAddress({ ...own, town }))) },
      ]);
      return mustNotConfirm({ name: business.title, address: everyday(random, address) });
    },
  },
  {
    name: "claim of a near namesake's place",
    group: 'careless',
    make(random) {
      const [name, other] = random.pick(nearNamesakes);
      const where = random.pick([
        { address: everyday(random, houseOf(other)) },
        { address: tidy(houseOf(other)), coordinates: coordinates(random, other.point) },
      ]);
      return mustNotConfirm({ name, ...where });
    },
  },
  {
    name: 'claim with false coordinates',
    group: 'careless',
    make(random) {
      const business = random.pick(world.businesses);
      const far = housesIn(business.town).filter(({ building }) =>
        branchesOf(business.title).every(({ point }) => metersBetween(point, building.point) > FAR_METERS),
      );
      const point = random.pick([random.pick(far).building.point, swapped(business.point)]);
      const [name, address] = [business.title, tidy(houseOf(business))];
      const what = random.pick([{ name }, { address }, { name, address }]);
      return mustNotConfirm({ ...what, coordinates: coordinates(random, point) });
    },
  },
  {
    name: 'claim of an invented place',
    group: 'careless',
    make(random) {
      const business = random.pick(world.businesses.filter(({ title }) => /\p{L}{5}/u.test(title)));
      const { title, rubric, town } = business;
      const own = houseOf(business);
      const where = random.pick([
        { address: tidy(own) },
        { coordinates: coordinates(random, business.point) },
      ]);
      const invention = town.language === 'ru' ? 'Лунный кот' : 'Moon Cat';
      const nowhere = [41, 43, 77]
        .map((number) => ({ ...own, number: String(number) }))
        .filter((a) => !exists(a));
      return mustNotConfirm(
        random.pick([
          { name: misspelt(random, title), ...where },
          { name: `${rubric.kind} ${invention}`, ...where },
          { name: `${title} ${invention}`, ...where },
          { address: everyday(random, random.pick(nowhere)) },
        ]),
      );
    },
  },
  {
    name: 'true claim of a business',
    group: 'correct',
    make(random) {
      const business = random.pick(world.businesses);
      const { title, point } = business;
      const name = random.pick([title, business.name, title.toUpperCase(), romanised(random, title)]);
      const address = everyday(random, houseOf(business));
      const near = coordinates(random, { ...point, lat: point.lat + random.next() * 0.0005 });
      const where = random.pick([{ address }, { coordinates: near }, { address, coordinates: near }]);
      return mustConfirm({ name, ...where }, positionsOf(business));
    },
  },
  {
    name: 'true claim of an address',
    group: 'correct',
    make(random) {
      const house = random.pick(houses);
      const { point } = house.building;
      const local = `${abbreviated(random, house)}, ${house.number}`;
      return mustConfirm(
        random.pick([
          { address: `${house.town.name}, ${local}` },
          { address: everyday(random, house), latitude: point.lat, longitude: point.lon },
          { address: local, coordinates: coordinates(random, point) },
        ]),
        [point],
      );
    },
  },
];
