import { windowAfter } from '@mcp-2gis/time';
import type { Stop } from '@mcp-2gis/tours';
import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { zoneOf } from '../time/clock.ts';
import type { StopInput, TripInput } from './input.ts';
import type { PointList } from './travel.ts';
import { type Span, type Stay, windowsOf } from './windows.ts';

/** A stop whose place was found, as the planner takes it. */
export interface FoundStop extends Stop {
  index: number;
  id: string | undefined;
  located: Located;
  asked: Stay;
}

/** A trip whose places have been looked up. */
export interface FoundTrip extends Span {
  input: TripInput;
  start: Located;
  end: Located | undefined;
  points: PointList;
}

export function foundStop(
  context: CallContext,
  trip: FoundTrip,
  given: StopInput,
  index: number,
  located: Located,
): FoundStop {
  const zone = zoneOf(context, located);
  const asked: Stay = {
    ...windowAfter(given, trip.departure, zone, context.now()),
    seconds: Math.round(60 * (given.stay_minutes ?? trip.input.stay_minutes ?? 0)),
    item: located.item,
    zone,
  };
  return {
    index,
    id: given.id,
    located,
    asked,
    place: trip.points.numberOf(located.point),
    stay: asked.seconds,
    load: given.load ?? 0,
    windows: windowsOf(asked, trip),
  };
}
