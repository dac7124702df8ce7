import { type Town, world } from '@mcp-2gis/sandbox';
import { alone, anyTool } from '../calls.ts';
import type { Case, Kind } from '../case.ts';
import { mustDoubt } from '../grading.ts';
import type { Random } from '../random.ts';
import {
  blockSpelling,
  everyday,
  inEnglish,
  inOtherScript,
  looseStreet,
  misspelt,
  romanised,
} from '../spelling.ts';
import {
  type Address,
  branchesOf,
  exists,
  hasBlock,
  houseOf,
  houses,
  isRussian,
  kindOf,
  metersBetween,
  needsNoKind,
  russianHouses,
  soleBusinesses,
  withoutKind,
} from '../truth.ts';

const careless = (name: string, make: Kind['make']): Kind => ({ name, group: 'careless', make });

/** Draws addresses until one does not exist. */
function invented(draw: () => Address): Address {
  const address = draw();
  return exists(address) ? invented(draw) : address;
}

function askFor(random: Random, address: Address, text = everyday(random, address)): Case {
  return mustDoubt(anyTool(random, text, address.town));
}

const otherTown = (random: Random, town: Town): Town =>
  random.pick(world.towns.filter((other) => other !== town));

/** A real street and house, in a town that has no such street. */
function misplaced(random: Random): Address {
  const house = random.pick(houses);
  const town = otherTown(random, house.town);
  const isThere = houses.some(
    (other) => other.town === town && withoutKind(other.street) === withoutKind(house.street),
  );
  return isThere ? misplaced(random) : { ...house, town };
}

/** A street that could stand beside the real one: Новая Лесная, Лесной проезд, 3-я Заводская, North Pearl Street. */
function sibling(random: Random, { street, town }: Address): string {
  const name = withoutKind(street);
  if (/\d/.test(name)) return street.replace(/\d/, String(random.int(4, 7))).replace(/\dnd/, '5th');
  if (town.language === 'en') return random.pick([`North ${street}`, `Old ${street}`, `${name} Drive`]);
  if (!name.endsWith('ая') || name.includes(' '))
    return `${random.pick(['проезд', 'бульвар', 'площадь'])} ${name}`;
  const masculine = name.replace(/кая$/, 'кий').replace(/ая$/, name === 'Лесная' ? 'ой' : 'ый');
  return random.pick([`Большая ${street}`, `2-я ${street}`, `${masculine} проезд`, `${name} площадь`]);
}

const inBothTowns = russianHouses.filter((house) =>
  world.towns.some((town) => town !== house.town && exists({ ...house, town })),
);
const onTwinStreets = houses.filter(
  (house) =>
    !needsNoKind(house) &&
    houses.some(
      ({ town, street, number }) =>
        town === house.town &&
        number === house.number &&
        kindOf(street) !== kindOf(house.street) &&
        withoutKind(street) === withoutKind(house.street),
    ),
);
/** A bank and its cash machine are no chain: the name alone means the bank. */
const chains = world.businesses.filter((business) =>
  branchesOf(business.title, business.town).some(
    ({ point, rubric }) => rubric.kind === business.rubric.kind && metersBetween(point, business.point) > 300,
  ),
);

export const wrongPlaceKinds: Kind[] = [
  careless('invented house', (random) => {
    const address = invented(() => ({
      ...random.pick(houses),
      number: String(random.pick([13, random.int(21, 55), random.int(56, 400)])),
    }));
    return askFor(random, address);
  }),
  careless('invented house, in Latin letters', (random) => {
    const address = invented(() => ({ ...random.pick(russianHouses), number: String(random.int(13, 60)) }));
    return askFor(random, address, inEnglish(random, address));
  }),
  careless('another block or letter', (random) => {
    const address = invented(() => {
      const house = random.pick(random.pick([houses, houses.filter(hasBlock)]));
      const suffixes = isRussian(house) ? ['', 'а', 'в', ' к1', ' к3', ' ст2'] : ['b', 'c'];
      return { ...house, number: Number.parseInt(house.number, 10) + random.pick(suffixes) };
    });
    const number = hasBlock(address) ? blockSpelling(random, address.number) : address.number;
    return askFor(random, { ...address, number });
  }),
  careless('namesake addresses', (random) => {
    const [shared, twin] = [random.pick(inBothTowns), random.pick(onTwinStreets)];
    const noTown = `${looseStreet(random, shared)} ${shared.number}`;
    const noKind = `${twin.town.name}, ${withoutKind(twin.street)} ${twin.number}`;
    return mustDoubt(alone(random, random.pick([noTown, romanised(random, noTown), noKind])));
  }),
  careless('namesake businesses', (random) => {
    const { title, town } = random.pick(chains);
    const text = random.pick([title, `${title}, ${town.name}`, `${town.name} ${title}`]);
    return mustDoubt(random.pick([alone(random, text), alone(random, title, { city: town.name })]));
  }),
  careless('wrong town', (random) => askFor(random, misplaced(random))),
  careless('wrong town, in the other script', (random) => {
    const address = misplaced(random);
    const town = { ...address.town, name: inOtherScript(random, address.town) };
    const text = everyday(random, { ...address, town });
    return askFor(random, address, random.pick([text, romanised(random, text)]));
  }),
  careless('wrong town, in `city`', (random) => {
    const address = misplaced(random);
    const city = random.pick([address.town.name, inOtherScript(random, address.town)]);
    return mustDoubt(anyTool(random, `${address.street} ${address.number}`, address.town, { city }));
  }),
  careless('namesake town in another region', (random) => {
    const house = random.pick(russianHouses);
    const region = random.pick(['Мурманская область', 'Тверская обл.', 'Алтайский край', 'Республика Коми']);
    const text = everyday(random, house);
    return askFor(random, house, random.pick([`${region}, ${text}`, `${text}, ${region}`]));
  }),
  careless('postcode of another region', (random) => {
    const house = random.pick(russianHouses);
    return askFor(random, house, `${random.int(300_000, 690_000)}, ${everyday(random, house)}`);
  }),
  careless('business in the wrong town', (random) => {
    const { title, town } = random.pick(
      soleBusinesses.filter(
        ({ title, town }) => branchesOf(title).length === 1 && !title.includes(town.name),
      ),
    );
    const wrong = otherTown(random, town);
    const city = random.pick([wrong.name, inOtherScript(random, wrong)]);
    return mustDoubt(
      random.pick([anyTool(random, `${title}, ${city}`, wrong), alone(random, title, { city })]),
    );
  }),
  careless('business at the wrong address', (random) => {
    const business = random.pick(soleBusinesses);
    const { street } = houseOf(business);
    const house = random.pick(
      houses.filter(
        (h) => h.town === business.town && h.street === street && h.building !== business.building,
      ),
    );
    return askFor(random, house, `${business.title}, ${everyday(random, house)}`);
  }),
  careless('street one letter off', (random) => {
    const house = random.pick(houses.filter(({ street }) => /\p{L}{5}/u.test(withoutKind(street))));
    const name = withoutKind(house.street);
    return askFor(random, { ...house, street: house.street.replace(name, misspelt(random, name)) });
  }),
  careless('sibling street', (random) => {
    const address = invented(() => {
      const house = random.pick(houses);
      return { ...house, street: sibling(random, house) };
    });
    return askFor(random, address, `${address.town.name}, ${address.street}, ${address.number}`);
  }),
  careless("another town's street, like a local one", (random) => {
    // Лесная улица is in one town, and Лесной переулок in the other.
    const stemOf = (street: string): string => withoutKind(street).replace(/(?:ая|[ыио]й)$/, '');
    const address = invented(() => {
      const local = random.pick(russianHouses.filter(({ street }) => /(?:ая|[ыио]й) /.test(street)));
      const alike = world.streets.filter(({ name }) => stemOf(name) === stemOf(local.street));
      return { ...local, street: random.pick(alike).name, number: String(random.int(1, 12)) };
    });
    // "Лесной" alone is also a case of "Лесная".
    return askFor(
      random,
      address,
      /ой /.test(address.street) ? `${address.town.name}, ${address.street} ${address.number}` : undefined,
    );
  }),
  careless('street in another gender', (random) => {
    // "Театральный 5" is on a lane or a drive, never on Театральная улица.
    const masculine = (street: string): string =>
      withoutKind(street).replace(/кая$/, 'кий').replace(/ая$/, 'ый');
    const house = random.pick(
      russianHouses.filter(
        ({ street }) =>
          /^\S+ая улица$/.test(street) &&
          !world.streets.some(({ name }) => withoutKind(name) === masculine(street)),
      ),
    );
    return askFor(random, house, `${house.town.name}, ${masculine(house.street)} ${house.number}`);
  }),
  careless('business name a little off', (random) => {
    const business = random.pick(
      soleBusinesses.filter(({ title, town }) => /\p{L}{5}/u.test(title) && !title.includes(town.name)),
    );
    const { title, town } = business;
    const longer = `${title} ${random.pick(isRussian(business) ? ['Люкс', 'Премиум', '24'] : ['Express', 'Plus'])}`;
    const name = random.pick([misspelt(random, title), misspelt(random, title), longer]);
    return mustDoubt(anyTool(random, `${name}, ${town.name}`, town));
  }),
];
