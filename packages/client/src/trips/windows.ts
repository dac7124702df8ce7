// When a stay may start: within one of the caller's windows, and while the business is open for the whole of it.
import { asEnd, instantFollowing, openStatus, type TimeWindow, type Zone } from '@mcp-2gis/time';
import type { Window } from '@mcp-2gis/tours';
import type { Item } from '../places/item.ts';
import { secondsAfter } from '../time/clock.ts';
import { secondsInto, type TripClock } from './clock.ts';

/** A trip that sets out late at night may still wait for a business that opens this soon. */
const NIGHT_SECONDS = 4 * 3600;
/** Weeks of openings, which bounds the work for a window of any length. */
const MAX_OPENINGS = 50;

/** In seconds from the departure. */
export type Span = Required<Window>;

export interface Stay {
  /** The caller's. With none, the stay may start at any time. */
  asked: TimeWindow<Date>[];
  seconds: number;
  item: Item | undefined;
  zone: Zone;
}

/** A museum that is shut on Monday is closed: nobody waits at its door until Tuesday, unless the call says so. */
function lastOpeningOfUse({ reach, isBounded }: TripClock, from: Date, zone: Zone): Date {
  if (reach && isBounded) return reach;
  const midnight = instantFollowing(asEnd({ kind: 'clock', sinceMidnightMs: 0 }), from, zone, from);
  return new Date(
    Math.max(...[secondsAfter(midnight, -1), secondsAfter(from, NIGHT_SECONDS), reach ?? from].map(Number)),
  );
}

/** The periods in which the place is open, from `from` until one opens after `last`. Unknown hours shut nobody out. */
function* openPeriods(
  { item, zone }: Stay,
  from: Date,
  last: Date,
): Generator<{ opens: Date; closes?: Date }> {
  if (item?.isTemporarilyClosed) return;
  let instant: Date | undefined = from;
  for (
    let changes = 0;
    instant && changes < 2 * MAX_OPENINGS && (changes === 0 || instant <= last);
    changes++
  ) {
    const status: ReturnType<typeof openStatus> = item?.hours && openStatus(item.hours, instant, zone);
    if (status?.open !== false) yield { opens: instant, closes: status?.until };
    instant = status?.until;
  }
}

export const spanOf = (clock: TripClock, { earliest, latest }: TimeWindow<Date>): Span => ({
  earliest: earliest ? Math.max(0, Math.ceil(secondsInto(clock, earliest))) : 0,
  latest: latest ? secondsInto(clock, latest) : Infinity,
});

/** In order. With none, the stay can never start. */
export function windowsOf(clock: TripClock, stay: Stay): Span[] {
  return (stay.asked.length > 0 ? stay.asked : [{}])
    .flatMap((window: TimeWindow<Date>) => {
      const asked = spanOf(clock, window);
      const from = secondsAfter(clock.departure, asked.earliest);
      return [...openPeriods(stay, from, window.latest ?? lastOpeningOfUse(clock, from, stay.zone))].map(
        ({ opens, closes }) => ({
          earliest: secondsInto(clock, opens),
          // Even the shortest call comes too late at the very moment of closing.
          latest: Math.min(
            asked.latest,
            closes ? secondsInto(clock, closes) - Math.max(stay.seconds, 1) : Infinity,
          ),
        }),
      );
    })
    .filter(({ earliest, latest }) => earliest <= latest)
    .sort((a, b) => a.earliest - b.earliest);
}
