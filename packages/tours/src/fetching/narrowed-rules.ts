// Stricter rules for one search, which make its plan cheaper to time.
import { at, type Site, type Stop, type Window, windowsOf } from '../problem.ts';
import type { Rules } from './rules.ts';
import { HOUR } from './source.ts';
import type { DatedTour } from './timed-tours.ts';

/** A stop that keeps its hour moves no further than this. */
const SLIP = HOUR / 3;
/** What a plan on estimates keeps in hand at the end of a window: so many seconds, or this share of a short one. */
const SPARE = { seconds: 600, share: 1 / 8 };

/** The site within the bounds. One that has no time there is left as it is. */
function within<Each extends Site>(site: Each, bounds: Required<Window>): Each {
  const windows = windowsOf(site)
    .map(({ earliest, latest }) => ({
      earliest: Math.max(earliest, bounds.earliest, 0),
      latest: Math.min(latest, bounds.latest),
    }))
    .filter(({ earliest, latest }) => earliest <= latest);
  return windows.length > 0 ? { ...site, windows } : site;
}

/**
 * The stops that are planned before `until` keep about their times, so that their legs stay timed for their hours.
 * The other planned stops stay after it.
 */
export function keepingHours(rules: Rules, tours: readonly DatedTour[], until = Infinity): Rules {
  const stops = [...rules.stops];
  for (const { visits, stays } of tours) {
    for (const [position, visit] of visits.entries()) {
      const [stop, begins] = [at(stops, visit.stop), at(stays, position)];
      const bounds =
        begins <= until
          ? { earliest: begins - SLIP, latest: begins + SLIP }
          : { earliest: until - SLIP, latest: Infinity };
      if (visit.pickup && stop.pickup) stops[visit.stop] = { ...stop, pickup: within(stop.pickup, bounds) };
      else if (!stop.alternatives) stops[visit.stop] = within(stop, bounds);
    }
  }
  return { ...rules, stops };
}

function sooner<Each extends Window>(window: Each): Each {
  const { earliest = 0, latest } = window;
  return latest === undefined
    ? window
    : { ...window, latest: latest - Math.min(SPARE.seconds, SPARE.share * (latest - earliest)) };
}

/** A plan that is cut fine breaks as soon as one leg is slower than its estimate, and mending it moves the others. */
export function withTimeToSpare(rules: Rules): Rules {
  const early = <Each extends Site>(site: Each): Each => ({ ...site, windows: site.windows?.map(sooner) });
  const stops = rules.stops.map(
    (stop): Stop => ({
      ...early(stop),
      pickup: stop.pickup && early(stop.pickup),
      alternatives: stop.alternatives?.map(early),
    }),
  );
  return { ...rules, stops, vehicles: rules.vehicles.map(sooner) };
}
