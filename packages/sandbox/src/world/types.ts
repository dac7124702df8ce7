import type { Point } from '../geometry.ts';
import type { Hours } from './hours.ts';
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
  /** Absent where they are unknown. */
  hours?: Hours;
}

export interface Landmark extends Located {
  /** 2GIS calls a tourist route a road. */
  type: 'station' | 'gate' | 'attraction' | 'parking' | 'road';
  subtype?: 'railway' | 'metro' | 'stop';
  carPark?: { isPaid: boolean; places?: number };
  /** Words besides its name that find it. */
  keywords: string;
}

export type MapObject = Area | Street | Building | Business | Landmark;

export type RoadKind = 'street' | 'avenue' | 'highway' | 'footpath';

export interface Toll {
  cost: number;
  currency: string;
}

export interface RoadRules {
  /** The pieces of one paid stretch share the object. */
  toll?: Toll;
  maxHeightMetres?: number;
  maxTonnes?: number;
  closed?: boolean;
}

/** One straight piece of road. Pieces that meet share the same `Point` object. */
export interface Edge extends RoadRules {
  from: Point;
  to: Point;
  metres: number;
  name: string;
  kind: RoadKind;
  bridge?: boolean;
  /** Motor traffic goes only from `from` to `to`. */
  oneWay?: boolean;
}

/** It runs both ways. */
export interface Line {
  name: string;
  kind: 'bus' | 'metro';
  town: Town;
  colour: string;
  /** Local hours between which it can be boarded. */
  service: { from: number; to: number };
  /** Minutes between vehicles. */
  headways: { rush: number; usual: number };
  stops: Landmark[];
  /** The way from each stop to the next. */
  stretches: Point[][];
}

export interface World {
  towns: Town[];
  areas: Area[];
  streets: Street[];
  buildings: Building[];
  businesses: Business[];
  landmarks: Landmark[];
  edges: Edge[];
  lines: Line[];
  stops: Landmark[];
  /** Outlines of the rivers and lakes. */
  waters: Point[][];
  islands: Point[][];
}
