// What is true in the sandbox, read from its world data. Nothing here comes from the server's code.
import { type Building, type Business, type Point, type Town, world } from '@mcp-2gis/sandbox';
import type { Meant } from './case.ts';

/** A postal address, which need not exist. */
export interface Address {
  town: Town;
  street: string;
  number: string;
}

export interface House extends Address {
  building: Building;
}

/** Without the island's: no road leads there, so a route to it is not a correct call. */
export const houses: House[] = world.buildings
  .flatMap((building) => building.addresses.map((address) => ({ ...address, town: building.town, building })))
  .filter(({ street }) => !street.startsWith('остров '));

export const isRussian = ({ town }: { town: Town }): boolean => town.language === 'ru';
export const russianHouses: House[] = houses.filter(isRussian);
export const housesIn = (town: Town): House[] => houses.filter((house) => house.town === town);
export const hasBlock = ({ number }: Address): boolean => /\D/.test(number);

export const exists = ({ town, street, number }: Address): boolean =>
  houses.some((house) => house.town === town && house.street === street && house.number === number);

export const houseOf = ({ building }: Business): House =>
  houses.find((house) => house.building === building) as House;

const KIND =
  /(?:^| )(улица|проспект|переулок|набережная|микрорайон|Street|Avenue|Road|Lane|Boulevard)(?: |$)/;

export const kindOf = (street: string): string => KIND.exec(street)?.[1] ?? '';
export const withoutKind = (street: string): string => street.replace(KIND, '');

/** Whether the street's name picks it out in its town without "street" or "avenue". */
export const needsNoKind = ({ town, street }: Address): boolean =>
  !world.streets.some(
    (other) =>
      other.town === town && other.name !== street && withoutKind(other.name) === withoutKind(street),
  );

export const branchesOf = (title: string, town?: Town): Business[] =>
  world.businesses.filter((other) => other.title === title && (!town || other.town === town));

/** Businesses that have no namesake in their town. */
export const soleBusinesses: Business[] = world.businesses.filter(
  ({ title, town }) => branchesOf(title, town).length === 1,
);

export const positionsOf = ({ point, title, town }: Business): Meant => [
  point,
  ...world.landmarks.filter((gate) => gate.name === title && gate.town === town).map((gate) => gate.point),
];

export const swapped = ({ lat, lon }: Point): Point => ({ lat: lon, lon: lat });

const METERS_PER_DEGREE = 111_195;

/** On a flat map, which is exact enough within a town. */
export const metersBetween = (a: Point, b: Point): number =>
  METERS_PER_DEGREE * Math.hypot(a.lat - b.lat, (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180));
