import type { Point } from '../geometry.ts';
import type { Rubric } from './rubrics.ts';

export interface Town {
  id: string;
  name: string;
  /** Other spellings that a search understands. */
  aliases: string[];
  slug: string;
  language: 'ru' | 'en';
  country: string;
  region: string;
  postcode: string;
  point: Point;
  timezone: string;
  /** Minutes east of UTC. */
  timezoneOffset: number;
}

export interface Address {
  street: string;
  number: string;
}

interface Located {
  id: string;
  town: Town;
  /** As a reply gives it. */
  name: string;
  point: Point;
}

export interface Area extends Located {
  type: 'adm_div';
  subtype: 'city' | 'district' | 'living_area' | 'place';
  outline: Point[];
}

export interface Street extends Located {
  type: 'street';
  line: Point[];
}

export interface Building extends Located {
  type: 'building';
  /** Two on a corner. */
  addresses: Address[];
  /** Street and house, without the town. */
  addressName: string;
  /** The building's own name, where it has one. */
  title?: string;
  purpose: string;
  outline: Point[];
}

export interface Business extends Located {
  type: 'branch';
  /** The name without the kind of business that follows it. */
  title: string;
  building: Building;
  addressName: string;
  rubric: Rubric;
  reviews?: { rating: number; count: number };
}

export interface Landmark extends Located {
  type: 'station' | 'gate';
  subtype?: 'railway';
  /** Words besides its name that find it. */
  keywords: string;
}

export type MapObject = Area | Street | Building | Business | Landmark;

export type RoadKind = 'street' | 'avenue' | 'highway' | 'footpath';

/** One straight piece of road. Pieces that meet share the same `Point` object. */
export interface Edge {
  from: Point;
  to: Point;
  metres: number;
  name: string;
  kind: RoadKind;
  bridge?: boolean;
  /** Motor traffic goes only from `from` to `to`. */
  oneWay?: boolean;
}

export interface World {
  towns: Town[];
  areas: Area[];
  streets: Street[];
  buildings: Building[];
  businesses: Business[];
  landmarks: Landmark[];
  edges: Edge[];
  /** Outlines of the rivers. */
  waters: Point[][];
}
