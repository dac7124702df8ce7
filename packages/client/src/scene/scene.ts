// What a map shows, whichever tool's result it comes from. It is plain data, which the picture and the page both draw.
import type { Point, Polygon } from '@mcp-2gis/geo';
import type { BuildRouteResult, Candidate, GetPlaceResult } from '../generated/types.ts';
import type { Fact, Text } from './text.ts';

export type Place = Partial<Candidate>;

export type PlaceHours = Pick<
  GetPlaceResult,
  'hours' | 'special_hours' | 'local_time' | 'open' | 'open_until' | 'opens_at' | 'link'
>;

/** A name from `colors.ts` or of a marker's colour, or `#rrggbb`. */
export type Color = string;

/** One ride of a journey by public transport. */
export interface Ride {
  line: Point[];
  mode: string;
  lines: string[];
  from?: string;
  to?: string;
  /** 2GIS's colour of the line, or else one of ours. */
  color: Color;
}

/** Where a route runs. Of a journey by public transport, what no ride covers is walked. */
export interface Course {
  line: Point[];
  rides?: Ride[];
}

export type Travel = Partial<
  Pick<BuildRouteResult, 'transport' | 'route_mode' | 'avoid' | 'avoid_areas' | 'truck'>
>;

/** What the `line` request takes beside the points. */
export interface LineOptions extends Omit<Travel, 'avoid_areas'> {
  avoid_areas?: string[];
  departure_time?: string;
  /** The first line of each ride, so that the journey drawn is the one listed. */
  rides?: string[];
}

/** A route, or a piece of a tour. Without a course it is drawn straight. */
export interface Path {
  points: Point[];
  course?: Course;
  /** How to ask for the course. Absent where the path only ties its points together. */
  request?: LineOptions;
}

/** How to ask for an outline. One request brings all the isochrones of an origin. */
export type AreaSource =
  | { minutes: number; of: { origin: Point; minutes: number[]; transport?: string; departure_time?: string } }
  | { zone: string }
  | { ref: string };

interface Area {
  polygons?: Polygon[];
  source?: AreaSource;
  /** What is written on it. */
  name?: Text;
}

export type Icon = 'home' | 'flag' | 'origin' | 'reload' | 'break' | 'ride' | 'walk' | 'door';

/** A row of the list and what stands for it on the map: a marker, an area, a path or a ride. */
export interface Entry {
  /** A number, a letter or an icon. A plain marker and an area have none. */
  badge: string | { icon: Icon };
  look?: 'left-out' | 'pickup' | 'minor';
  color: Color;
  title: Text;
  subtitle?: Text[];
  notes?: Text[];
  /** At the row's end: a time, a distance or a count, and a lesser one under it. */
  figure?: Text;
  remark?: Text;
  /** What is doubtful or wrong about it. */
  doubt?: Text;
  /** Further lines of its card. */
  facts?: Fact[];
  place?: Place;
  /** Where the call has fetched them. */
  hours?: PlaceHours;
  area?: Area;
  path?: Path;
  /** Which ride of its group's path it is, from 0. */
  ride?: number;
  /** A pick-up and its delivery have the same. */
  pair?: number;
  /** The places that could be meant. Their markers show while this entry or one of them is chosen. */
  candidates?: Entry[];
  /** For a candidate: what was typed, and what to pass in its place. */
  replaces?: { input: string; with: string };
}

/** A part of the list, such as one vehicle's tour. */
export interface Group {
  /**
   * A route's and a tour's entries are visited in order. What is left out does not widen the frame. A backdrop stays
   * while another group is shown alone.
   */
  role?: 'route' | 'tour' | 'left-out' | 'backdrop';
  title?: Text;
  /** Its name on the button that shows it alone. A group without one has no such button. */
  shortTitle?: Text;
  summary?: Text[];
  aside?: Text;
  color: Color;
  entries: Entry[];
  paths?: Path[];
  /** They open it in 2GIS. */
  links?: string[];
}

/** A warning of the result, and the place that it is about. */
export interface Caveat {
  code: string;
  about?: string;
}

export interface Scene {
  title: Text;
  summary?: Text[];
  groups: Group[];
  /** The groups are alternatives, so one is shown at a time. */
  isChoice?: boolean;
  /** It is about its first entry, whose card opens unasked. */
  opensFirst?: boolean;
  /** A time on a later day than this one is marked. */
  since?: string;
  caveats?: Caveat[];
  isSandbox?: boolean;
  /** Where the caller chose them. */
  center?: Point;
  zoom?: number;
}

/** A call that left nothing to draw. */
export interface NoScene {
  /** An error code, where there is one. */
  failure: string;
  argument?: string;
}

/** What a route's result and its course have in common. */
export interface RouteFigures {
  duration_seconds: number;
  distance_meters: number;
}

/** What the call fetched and its result leaves out. A scene holds it, and so nothing is paid for twice. */
export interface Fetched {
  courses(route: RouteFigures): Course[];
  outline(source: AreaSource): Polygon[] | undefined;
  hours(ref: string): PlaceHours | undefined;
}
