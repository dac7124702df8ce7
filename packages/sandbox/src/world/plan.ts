import type { RubricKey } from './rubrics.ts';
import type { Area, Landmark, Town } from './types.ts';

/** Metres east and north of the town's centre, on the grid before it is bent. */
export type Spot = [x: number, y: number];
export type Box = [west: number, south: number, east: number, north: number];
export type StreetRow = [name: string, offset: number, trait?: 'avenue' | 'oneWay'];

/** A house that the numbering along the streets does not give. */
export interface ExtraHouse {
  street: string;
  number: string;
  /** By default it stands behind the house with the same plain number. */
  at?: Spot;
  corner?: [street: string, number: string];
  title?: string;
  purpose?: string;
  size?: [width: number, depth: number];
}

export type BusinessRow = [title: string, rubric: RubricKey, street: string, house: string, rating?: number];

/** The compact table from which a town is built. */
export interface TownPlan {
  town: Omit<Town, 'id'>;
  /** From south to north. */
  eastWest: StreetRow[];
  /** From west to east. */
  northSouth: StreetRow[];
  /** It flows from west to east, and cuts every street but those with a bridge. */
  river?: { y: number; bridges: string[] };
  /** Each runs straight between two crossings. */
  footpaths: [name: string, from: Spot, to: Spot][];
  areas: [name: string, subtype: Area['subtype'], box: Box][];
  /** Plain numbers that a street lacks. No street has a 13. */
  missingHouses: [street: string, number: number][];
  extraHouses: ExtraHouse[];
  businesses: BusinessRow[];
  landmarks: (Pick<Landmark, 'name' | 'type' | 'subtype' | 'keywords'> & { at: Spot })[];
}
