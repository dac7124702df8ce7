// The solver takes one time for each pair. So each place's row gets the hour at which a plan leaves that place.
import { at, siteOf, sitesOf, sum, type Times } from '../problem.ts';
import type { Random } from '../random.ts';
import type { Leg, Timing } from './fetched-legs.ts';
import type { Fetcher } from './fetcher.ts';
import type { Rules } from './rules.ts';
import type { DatedTour } from './timed-tours.ts';

/** How far off a time typically is that was fetched for another hour, as a share of itself. */
const SPREAD_OF_OTHER_HOUR = 0.04;
/** At its own hour, such a leg may take this share of the time. */
const HOPE_OF_OTHER_HOUR = 0.6;
const ONWARD_CAUTION = { ahead: 0.1, behind: 5 };
const ROWS_BETWEEN_PAUSES = 64;

interface Outlook {
  unknown(likely: number, spread: number, meters: number): number;
  /** `moved` is what the timing would be at the leg's own moment. */
  fetched(timing: Timing, moved: number, isTimed: boolean): number;
}

const cautiousOutlook = (caution: number): Outlook => ({
  unknown: (likely, spread) => likely * (1 + caution * spread),
  fetched: ({ seconds }, moved, isTimed) => {
    if (!isTimed) return moved * (1 + caution * SPREAD_OF_OTHER_HOUR);
    return caution > 0 ? Math.max(seconds, moved) : moved;
  },
});

export class TimesByHour {
  /** For each place, when a vehicle would leave it. */
  readonly #leaves: Float64Array;
  /** For each place, when a vehicle would set out that goes there first. */
  readonly #setsOut: Float64Array;
  readonly #starts: Set<number>;
  readonly #planned = new Map<string, number>();

  constructor(
    rules: Rules,
    private readonly fetcher: Fetcher,
    tours: readonly DatedTour[],
  ) {
    const legs = tours.flatMap((tour) => tour.legs);
    const first = Math.min(...rules.vehicles.map(({ earliest = 0 }) => earliest));
    const middle = legs.length > 0 ? sum(legs.map(({ moment }) => moment)) / legs.length : first;
    this.#leaves = new Float64Array(fetcher.source.distances.length).fill(middle);
    this.#setsOut = new Float64Array(this.#leaves.length).fill(first);
    for (const { place, windows, stay = 0 } of rules.stops.flatMap(sitesOf)) {
      const { earliest = 0, latest = Infinity } = windows?.[0] ?? {};
      this.#leaves[place] = Math.max(earliest, Math.min(middle, latest)) + stay;
      this.#setsOut[place] = Math.max(first, earliest);
    }
    for (const { visits, stays } of tours) {
      for (const [position, visit] of visits.entries()) {
        const { place, stay = 0 } = siteOf(rules, visit);
        this.#leaves[place] = at(stays, position) + stay;
      }
    }
    for (const { from, to, moment } of legs) {
      this.#leaves[from] = moment;
      this.#planned.set(`${from} ${to}`, moment);
    }
    this.#starts = new Set(rules.vehicles.map(({ start }) => start));
  }

  legBetween(from: number, to: number): Leg {
    const usual = this.#starts.has(from) ? at(this.#setsOut, to) : at(this.#leaves, from);
    return { from, to, moment: this.#planned.get(`${from} ${to}`) ?? usual };
  }

  /** Each leg that is not timed for its hour takes `caution` times its spread longer. */
  cautious(caution: number): Promise<Times> {
    return this.#times(cautiousOutlook(caution));
  }

  /** The day has been fetched up to this moment, so a new leg before it would take a request of its own. */
  onward(reached: number): Promise<Times> {
    return this.#times(cautiousOutlook(ONWARD_CAUTION.ahead), {
      until: reached,
      outlook: cautiousOutlook(ONWARD_CAUTION.behind),
    });
  }

  /** As they may turn out to be. */
  drawn(random: Random): Promise<Times> {
    // Three even draws add up to nearly a bell curve.
    const deviation = (): number => 2 * (random() + random() + random() - 1.5);
    return this.#times({
      unknown: (likely, spread) => likely * Math.exp(deviation() * spread),
      fetched: (_, moved) => moved,
    });
  }

  /** Each leg that is not timed for its hour is quicker than there is reason to expect. */
  hopeful(): Promise<Times> {
    const { hopedPace } = this.fetcher.estimates;
    return this.#times({
      unknown: (likely, _, meters) => (likely < Infinity ? Math.min(likely, hopedPace * meters) : Infinity),
      fetched: ({ seconds }, moved, isTimed) => Math.min(seconds, moved) * (isTimed ? 1 : HOPE_OF_OTHER_HOUR),
    });
  }

  /** Only fetched legs. `ofAnyHour` lets in those that were fetched for another hour. */
  fetchedOnly(ofAnyHour: boolean): Promise<Times> {
    return this.#times({
      unknown: () => Infinity,
      fetched: ({ seconds }, moved, isTimed) => (isTimed || ofAnyHour ? Math.max(seconds, moved) : Infinity),
    });
  }

  async #times(usual: Outlook, past?: { until: number; outlook: Outlook }): Promise<Times> {
    const { fetched, estimates, source } = this.fetcher;
    const { rushHours } = estimates;
    const fromStart = this.#setsOut.map((moment) => rushHours.factorAt(moment));
    const rows: Float32Array[] = [];
    for (const [from, likely] of estimates.likely.entries()) {
      if (from % ROWS_BETWEEN_PAUSES === ROWS_BETWEEN_PAUSES - 1) await source.pause?.();
      const [spreads, distances] = [at(estimates.spreads, from), at(fetched.distances, from)];
      const factor = this.#starts.has(from) ? undefined : rushHours.factorAt(at(this.#leaves, from));
      const row = new Float32Array(likely.length);
      const outlook =
        past && !this.#starts.has(from) && at(this.#leaves, from) < past.until ? past.outlook : usual;
      for (let to = 0; to < row.length; to++) {
        const seconds = (likely[to] as number) * (factor ?? (fromStart[to] as number));
        row[to] = outlook.unknown(seconds, spreads[to] as number, distances[to] as number);
      }
      for (const to of at(fetched.timings, from).keys()) {
        const leg = this.legBetween(from, to);
        const timing = fetched.timingOf(leg);
        if (timing)
          row[to] = outlook.fetched(timing, rushHours.moved(timing, leg.moment), fetched.isTimed(leg));
      }
      row[from] = 0;
      rows.push(row);
    }
    return rows;
  }
}
