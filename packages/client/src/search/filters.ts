import type { TimeReading } from '@mcp-2gis/time';
import type { CallContext } from '../context.ts';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { describe } from '../places/place.ts';
import { instantAt, localTime, secondsAfter } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import type { Find } from './finds.ts';
import { ascending } from './order.ts';

export interface Closed {
  find: Find;
  opens_at?: string;
}

const TIME_LIMITS = { duration_seconds: 'within_minutes', detour_seconds: 'max_detour_minutes' };

/** The tests that 2GIS cannot apply. They remember what they left out, so that an empty result can say why. */
export class Filters {
  readonly closed: Closed[] = [];
  /** A sentence for each other filter that left something out. */
  readonly leftOut: string[] = [];
  /** False once a place was left out for want of a fact. */
  isCertain = true;

  constructor(
    private readonly context: CallContext,
    private readonly input: SearchPlacesInput,
  ) {}

  /** Before a wider search, which meets the same places again. */
  forget(): void {
    this.closed.length = this.leftOut.length = 0;
  }

  get hasLeftOut(): boolean {
    return this.closed.length + this.leftOut.length > 0;
  }

  /** A place that nobody has rated does not pass. */
  rated(finds: Find[]): Find[] {
    const { min_rating } = this.input;
    if (!min_rating || finds.length === 0) return finds;
    const ratingOf = ({ shown }: Find): number => shown.rating ?? 0;
    const kept = finds.filter((find) => ratingOf(find) >= min_rating);
    const best = Math.max(...finds.map(ratingOf).filter((rating) => rating < min_rating));
    if (kept.length < finds.length) {
      const why = best > 0 ? `the best of them has ${best}` : '2GIS sent no rating for them';
      this.leftOut.push(`min_rating left out ${finds.length - kept.length}: ${why}.`);
    }
    // Some keys are reported to get no ratings at all.
    if (kept.length === 0 && best === 0) this.isCertain = false;
    return kept;
  }

  /** Those whose travel time is known. */
  timed(finds: Find[]): Find[] {
    const kept = finds.filter(({ shown }) => shown.duration_seconds !== undefined);
    if (kept.length < finds.length) {
      this.isCertain = false;
      this.context.warn(
        'travel_time_unknown',
        `${finds.length - kept.length} places were left out: their travel time is unknown.`,
      );
    }
    return kept;
  }

  within(finds: Find[], key: keyof typeof TIME_LIMITS, minutes: number): Find[] {
    const minutesOf = ({ shown }: Find): number => (shown[key] ?? Number.POSITIVE_INFINITY) / 60;
    const beyond = ascending(finds, key).filter((find) => minutesOf(find) > minutes);
    const [closest] = beyond;
    if (closest) {
      this.leftOut.push(
        `${TIME_LIMITS[key]} left out ${beyond.length}: ${describe(closest.shown)} would need ${Math.ceil(minutesOf(closest))}.`,
      );
    }
    return finds.filter((find) => minutesOf(find) <= minutes);
  }

  openAt(finds: Find[], time: TimeReading): Find[] {
    return finds.flatMap((find) => {
      const { item } = find;
      return this.keepOpen(find, item.point && instantAt(this.context, time, { ...item, point: item.point }));
    });
  }

  openOnArrival(finds: Find[], departure: Date): Find[] {
    return finds.flatMap(({ item, shown }) => {
      if (shown.duration_seconds === undefined || !item.point) return [];
      const arrival = secondsAfter(departure, shown.duration_seconds);
      const arrival_time = localTime(this.context, arrival, { ...item, point: item.point });
      return this.keepOpen({ item, shown: { ...shown, arrival_time } }, arrival);
    });
  }

  /** Unknown hours are kept and marked. */
  private keepOpen(find: Find, instant: Date | undefined): Find[] {
    const { open, open_until, opens_at } = (instant && openingAt(this.context, find.item, instant)) ?? {};
    if (open === false) {
      this.closed.push({ find, opens_at });
      return [];
    }
    return [{ ...find, shown: { ...find.shown, open, open_until, hours_unknown: open ? undefined : true } }];
  }
}
