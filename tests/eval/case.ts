import type { Point } from '@mcp-2gis/sandbox';
import type { Json } from '../support/connect.ts';
import type { Random } from './random.ts';

export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

/** A call, and where its result shows the place in question. */
export interface PlaceCall extends Call {
  placeIn(data: Json): Json;
}

export type Reply = { data: Json } | { error: Json };

export type Outcome =
  /** A correct call landed on its place. */
  | 'right'
  /** Went ahead, and said what is in doubt. */
  | 'warned'
  /** A careless call was stopped. */
  | 'refused'
  /** A careless call found nothing, so no guard was put to the test. */
  | 'not_found'
  | 'miss'
  | 'false_alarm'
  /** A correct call landed elsewhere: both a miss and a false alarm. */
  | 'wrong_place';

export interface Case extends Call {
  grade(reply: Reply): Outcome;
}

export interface Kind {
  name: string;
  group: 'careless' | 'correct' | 'no evidence';
  /** The sandbox, unless the kind needs a land where a point and its mirror both have addresses. */
  upstream?: 'mirrorland';
  make(random: Random): Case;
}

/** The positions that count as the place meant: a mall has its entrance too. */
export type Meant = readonly Point[];

export const isMiss = (outcome: Outcome): boolean => outcome === 'miss' || outcome === 'wrong_place';
export const isFalseAlarm = (outcome: Outcome): boolean =>
  outcome === 'false_alarm' || outcome === 'wrong_place';
