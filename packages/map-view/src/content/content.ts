// What the page shows, whichever tool's result it comes from. The map and the list both draw this.
import type { Point } from '@mcp-2gis/geo';
import type { IconName } from '../icons.ts';
import type { Place } from './results.ts';

/** A row of the list and, where its place is known, a marker. */
export interface Entry {
  /** A number, a letter or an icon. A plain marker has none. */
  badge: string | { icon: IconName };
  color: string;
  title: string;
  subtitle?: string;
  place?: Place;
  time?: string;
  wait?: string;
  /** What is doubtful or wrong about it. */
  doubt?: string;
  /** The server's own words on that, which are in English. */
  detail?: string;
  /** Further lines of its card. */
  facts?: [label: string, value: string][];
  /** The places that could be meant. Their markers show while this entry or one of them is chosen. */
  candidates?: Entry[];
  /** For a candidate: what was typed, and what to pass in its place. */
  replaces?: { input: string; with: string };
}

/** One request for a piece of a route. */
export interface LineRequest {
  points: Point[];
  travel: object;
}

/** One isochrone. All those of a map come in one request. */
export interface Reach {
  minutes: number;
  request: object;
}

export interface Area {
  title: string;
  subtitle?: string;
  size: string;
  color: string;
  /** An isochrone, or the name of one of the operator's zones. */
  source: Reach | string;
}

/** A part of the list, such as one vehicle's tour. */
export interface Group {
  title?: string;
  /** Its name on the button that shows it alone. A group without one has no such button. */
  shortTitle?: string;
  summary?: string[];
  /** From its departure to its end. */
  span?: string;
  color: string;
  /** Whether its entries are visited in order. */
  isRoute?: boolean;
  entries: Entry[];
  lines?: LineRequest[];
  areas?: Area[];
  /** They open it in 2GIS. */
  links?: string[];
}

export interface Content {
  title: string;
  summary?: string[];
  groups: Group[];
  /** The result's warnings, which are in English. */
  notes: string[];
  isSandbox?: boolean;
  /** Where the caller chose them. */
  center?: Point;
  zoom?: number;
}

/** Shown in place of a map. */
export interface Message {
  isLoading?: boolean;
  headline: string;
  /** The server's own words, which are in English. */
  detail?: string;
}
