import type { Hours } from './hours.ts';
import type { RubricKey } from './rubrics.ts';
import type { Area, Landmark, Line, RoadRules, Town } from './types.ts';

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

export interface LinePlan extends Omit<Line, 'town' | 'stops' | 'stretches'> {
  /** Each is at a crossing, in a straight line from the one before. Stops at one crossing make a change. */
  stops: [name: string, at: Spot][];
}

/** The compact table from which a town is built. */
export interface TownPlan {
  town: Omit<Town, 'id'>;
  /** From south to north. */
  eastWest: StreetRow[];
  /** From west to east. */
  northSouth: StreetRow[];
  /** It flows from west to east, and cuts every street but those with a bridge. */
  river?: { y: number; bridges: string[] };
  /** An island in a widening of the river. Its one lane joins no other road. */
  island?: { lane: string; at: Spot };
  /** Each holds on the block that runs east or north from the spot. */
  roadRules: [street: string, from: Spot, rules: RoadRules][];
  lines: LinePlan[];
  /** Each runs straight between two crossings. */
  footpaths: [name: string, from: Spot, to: Spot][];
  /** Dead ends under repair. Only a route to a point on one uses it. */
  closedLanes?: [name: string, from: Spot, to: Spot][];
  areas: [name: string, subtype: Area['subtype'], box: Box][];
  /** Plain numbers that a street lacks. No street has a 13. */
  missingHouses: [street: string, number: number][];
  extraHouses: ExtraHouse[];
  businesses: BusinessRow[];
  /** By title and house number, where they are not the rubric's usual ones. `null` is unknown. */
  hours: Record<string, Hours | null>;
  landmarks: (Pick<Landmark, 'name' | 'type' | 'subtype' | 'carPark' | 'keywords'> & { at: Spot })[];
}
