import { world } from '@mcp-2gis/sandbox';
import { alone, anyTool, route, someRef } from '../calls.ts';
import type { Kind } from '../case.ts';
import { mustLand } from '../grading.ts';
import type { Random } from '../random.ts';
import {
  abbreviated,
  blockSpelling,
  everyday,
  inEnglish,
  inOtherScript,
  looseStreet,
  romanised,
  tidy,
} from '../spelling.ts';
import {
  type House,
  hasBlock,
  houseOf,
  houses,
  isRussian,
  needsNoKind,
  positionsOf,
  russianHouses,
  soleBusinesses,
  withoutKind,
} from '../truth.ts';

const correct = (name: string, make: Kind['make']): Kind => ({ name, group: 'correct', make });

function addressKind(name: string, pool: House[], write: (random: Random, house: House) => string): Kind {
  return correct(name, (random) => {
    const house = random.pick(pool);
    return mustLand(anyTool(random, write(random, house), house.town), [house.building.point]);
  });
}

const plainHouses = houses.filter((house) => !hasBlock(house));

export const untidyPlaceKinds: Kind[] = [
  addressKind('abbreviations', houses, (random, house) => {
    const [town, street] = [house.town.name, abbreviated(random, house)];
    if (!isRussian(house)) return `${street} ${house.number}, ${town}`;
    return `${random.pick(['г. ', 'г.', 'г ', ''])}${town}, ${street}, ${random.pick(['д. ', 'д.', 'дом ', ''])}${house.number}`;
  }),
  addressKind('letter case and spacing', houses, (random, house) => {
    const text = everyday(random, house);
    const spaced = `  ${text.replaceAll(' ', random.pick(['  ', '\u00a0']))}.\n`;
    return random.pick([text.toLowerCase(), text.toUpperCase(), text.replaceAll(', ', ','), spaced]);
  }),
  addressKind(
    'ё as е, or decomposed',
    houses.filter(({ street }) => street.includes('ё')),
    (random, house) => everyday(random, house).replace('ё', random.pick(['е', 'е', 'е\u0308'])),
  ),
  addressKind('block spellings', houses.filter(hasBlock), (random, house) =>
    everyday(random, { ...house, number: blockSpelling(random, house.number) }),
  ),
  addressKind('number first', plainHouses, (random, { number, street, town }) =>
    random.pick([`${number} ${street}, ${town.name}`, `${number}, ${street}, ${town.name}`]),
  ),
  addressKind('postcode, country and flat', houses, (random, house) => {
    const { postcode, country, region, name } = house.town;
    const n = random.int(1, 120);
    if (!isRussian(house)) {
      const inside = random.pick([`Apt ${n}`, `Office ${n}`, `Flat ${n}, Floor 3`]);
      return `${inside}, ${house.number} ${house.street}, ${name}${random.pick(['', `, ${country}`, ', UAE'])}`;
    }
    const before = random.pick([postcode, `${postcode}, ${country}`, `${country}, ${region}`, 'РФ']);
    return `${before}, ${tidy(house)}${random.pick([`, кв. ${n}`, ` кв ${n}`, `, офис ${n}`, `, подъезд 2, этаж 5, кв. ${n}`])}`;
  }),
  addressKind('remarks after the house', houses, (random, house) => {
    const n = random.int(1, 20);
    const remarks = isRussian(house)
      ? [
          `, ${n}`,
          ' (вход со двора)',
          `, позвонить за ${n} минут`,
          ', серая дверь',
          `. Спросить Ольгу`,
          `, ${n} этаж, налево`,
        ]
      : [` #${n}`, ' (ring twice)', `, call ${n} minutes before arrival`, ', near the metro'];
    return tidy(house) + random.pick(remarks);
  }),
  addressKind('no commas', houses, (random, house) => {
    const local = `${looseStreet(random, house)} ${house.number}`;
    return random.pick([`${house.town.name} ${local}`, `${local} ${house.town.name}`]);
  }),
  addressKind('no street kind', houses.filter(needsNoKind), (_, house) =>
    tidy({ ...house, street: withoutKind(house.street) }),
  ),
  addressKind('transliteration', russianHouses, (random, house) =>
    romanised(random, everyday(random, house)),
  ),
  addressKind('a Russian address in English', russianHouses, inEnglish),
  addressKind('town in the other script', houses, (random, house) => {
    const [town, local] = [inOtherScript(random, house.town), `${house.street} ${house.number}`];
    return random.pick([`${town}, ${local}`, `${local}, ${town}`]);
  }),
  correct('town from `city` or the other stop', (random) => {
    const { town, street, number, building } = random.pick(houses);
    const city = random.pick([town.name, town.name.toLowerCase(), inOtherScript(random, town)]);
    const text = `${street} ${number}`;
    const call =
      random.int(1, 3) > 1 ? alone(random, text, { city }) : route([someRef(random, town), text], 1);
    return mustLand(call, [building.point]);
  }),
  correct('name with its kind or town', (random) => {
    const business = random.pick(soleBusinesses);
    const { title, name, town, rubric } = business;
    const withKind =
      name === title ? title : `${rubric.kind} ${random.pick([title, `«${title}»`, `"${title}"`])}`;
    const what = random.pick([title, title.toLowerCase().replaceAll('ё', 'е'), name, withKind]);
    const text = random.pick([`${what}, ${town.name}`, `${town.name}, ${what}`, `${what} ${town.name}`]);
    const call =
      random.int(1, 4) > 1 ? anyTool(random, text, town) : alone(random, what, { city: town.name });
    return mustLand(call, positionsOf(business));
  }),
  correct('name with its address', (random) => {
    const business = random.pick(world.businesses);
    const address = everyday(random, houseOf(business));
    const text = random.pick([`${business.title}, ${address}`, `${address}, ${business.name}`]);
    return mustLand(anyTool(random, text, business.town), positionsOf(business));
  }),
  correct('a street, district or town', (random) => {
    const { name, town, point } = random.pick([random.pick(world.streets), random.pick(world.areas)]);
    const text = name === town.name ? name : random.pick([`${town.name}, ${name}`, `${name}, ${town.name}`]);
    return mustLand(alone(random, random.pick([text, text.toLowerCase()])), [point]);
  }),
];
