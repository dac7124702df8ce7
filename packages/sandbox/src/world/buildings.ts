import type { Ground } from './ground.ts';
import { hashOf, idOf } from './ids.ts';
import type { ExtraHouse, Spot, TownPlan } from './plan.ts';
import { gridStreets } from './roads.ts';
import type { Building, Town } from './types.ts';

const SETBACK_METRES = 38;
const BACKYARD_METRES = 95;
const LONG_BLOCK_METRES = 500;

interface Lot {
  street: string;
  number: number;
  front: Spot;
  back: Spot;
  runsNorth: boolean;
  overRiver: boolean;
}

/** Numbers grow eastwards and northwards, odd on the left. */
function lotsOf(plan: TownPlan): Lot[] {
  return gridStreets(plan).flatMap(({ name, blocks }) => {
    let number = 0;
    return blocks.flatMap(({ from: [x0, y0], to: [x1, y1], crossesRiver }) => {
      const runsNorth = x0 === x1;
      const shares = x1 - x0 + y1 - y0 > LONG_BLOCK_METRES ? [0.5] : [0.33, 0.67];
      return shares.flatMap((share) =>
        [1, -1].map((side): Lot => {
          const [x, y] = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
          const aside = (metres: number): Spot =>
            runsNorth ? [x - side * metres, y] : [x, y + side * metres];
          const [front, back] = [aside(SETBACK_METRES), aside(BACKYARD_METRES)];
          return { street: name, number: ++number, front, back, runsNorth, overRiver: crossesRiver };
        }),
      );
    });
  });
}

function addressText(town: Town, street: string, number: string): string {
  return town.language === 'ru' ? `${street}, ${number}` : `${number}, ${street}`;
}

function building(town: Town, ground: Ground, house: ExtraHouse, [x, y]: Spot): Building {
  const { street, number, corner, title, size: [width, depth] = [44, 30] } = house;
  const addresses = [{ street, number }, ...(corner ? [{ street: corner[0], number: corner[1] }] : [])];
  const addressName = addresses
    .map((address) => addressText(town, address.street, address.number))
    .join(' / ');
  return {
    id: idOf(town.name, 'building', addressName),
    type: 'building',
    town,
    name: title ?? addressName,
    title,
    addresses,
    addressName,
    purpose: house.purpose ?? (town.language === 'ru' ? 'Жилой дом' : 'Residential building'),
    point: ground.at([x, y]),
    outline: ground.outline([x - width / 2, y - depth / 2, x + width / 2, y + depth / 2]),
  };
}

export function townBuildings(plan: TownPlan, town: Town, ground: Ground): Building[] {
  const lots = lotsOf(plan);
  const isBuilt = (lot: Lot) =>
    !lot.overRiver &&
    lot.number !== 13 &&
    !plan.missingHouses.some(([street, number]) => street === lot.street && number === lot.number);
  const regular = lots.filter(isBuilt).map(({ street, number, front, runsNorth }) => {
    const length = 56 + (hashOf(`${number}${street}`) % 40);
    const size: [number, number] = runsNorth ? [30, length] : [length, 30];
    return building(town, ground, { street, number: String(number), size }, front);
  });
  const extra = plan.extraHouses.map((house) => {
    const plain = Number.parseInt(house.number, 10);
    const spot = house.at ?? lots.find((lot) => lot.street === house.street && lot.number === plain)?.back;
    if (!spot) throw new Error(`${town.name} has no lot for ${house.street} ${house.number}`);
    return building(town, ground, house, spot);
  });
  return [...regular, ...extra];
}
