// When a stay may start: within the caller's window, and while the business is open for the whole of it.
import { asEnd, instantFollowing, openStatus, type TimeWindow, type Zone } from '@mcp-2gis/time';
import type { Window } from '@mcp-2gis/tours';
import type { Item } from '../places/item.ts';
import { secondsAfter } from '../time/clock.ts';

/** A trip that sets out late at night may still wait for a business that opens this soon. */
const NIGHT_SECONDS = 4 * 3600;
/** Weeks of openings, which bounds the work for a window of any length. */
const MAX_OPENINGS = 50;

export interface Stay extends TimeWindow<Date> {
  seconds: number;
  item: Item | undefined;
  zone: Zone;
}

/** The trip's first and last moment. */
export interface Span {
  departure: Date;
  finishBy: Date | undefined;
}

export const secondsInto = ({ departure }: Span, instant: Date): number =>
  (instant.getTime() - departure.getTime()) / 1000;

/** A museum that is shut on Monday is closed: nobody waits at its door until Tuesday, unless the call says so. */
function lastOpeningOfUse({ latest, zone }: Stay, { finishBy }: Span, from: Date): Date {
  const midnight = instantFollowing(asEnd({ kind: 'clock', sinceMidnightMs: 0 }), from, zone, from);
  const night = secondsAfter(from, NIGHT_SECONDS);
  return latest ?? finishBy ?? (midnight > night ? secondsAfter(midnight, -1) : night);
}

/** The periods in which the place is open, from `from` on. Hours that are unknown shut nobody out. */
function* openPeriods(stay: Stay, span: Span, from: Date): Generator<{ opens: Date; closes?: Date }> {
  const { item, zone } = stay;
  if (item?.isTemporarilyClosed) return;
  const last = lastOpeningOfUse(stay, span, from);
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

/** The caller's own window, in seconds from the departure. */
export const askedWindow = ({ earliest, latest }: Stay, span: Span): Window => ({
  earliest: earliest ? Math.max(0, Math.ceil(secondsInto(span, earliest))) : 0,
  latest: latest ? secondsInto(span, latest) : Infinity,
});

export function windowsOf(stay: Stay, span: Span): Window[] {
  const asked = askedWindow(stay, span);
  return [...openPeriods(stay, span, secondsAfter(span.departure, asked.earliest))]
    .map(({ opens, closes }) => ({
      earliest: secondsInto(span, opens),
      // Even the shortest call comes too late at the very moment of closing.
      latest: Math.min(
        asked.latest,
        closes ? secondsInto(span, closes) - Math.max(stay.seconds, 1) : Infinity,
      ),
    }))
    .filter(({ earliest, latest }) => earliest <= latest);
}
