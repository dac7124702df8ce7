import { attempt } from '@mcp-2gis/upstream/failures';

/** One routing request's answer. Times are Unix seconds. */
export interface Trial<T> {
  departure: number;
  duration: number;
  result: T;
}

const USUAL_TRIALS = 3;
/** One more checks the estimate, where all of those were late. */
export const MAX_TRIALS = USUAL_TRIALS + 1;
const GOOD_SLACK_SECONDS = 120;
const LONG_HEADWAY_SECONDS = 1800;

export const floorToMinute = (seconds: number): number => Math.floor(seconds / 60) * 60;
const arrivalOf = ({ departure, duration }: Trial<unknown>): number => departure + duration;

/** How far to step back from a late trial. Traffic that is easing makes an earlier trip a longer one. */
function stepBack(deadline: number, late: Trial<unknown>, other: Trial<unknown> | undefined): number {
  const lateness = arrivalOf(late) - deadline;
  if (!other) return lateness;
  const slope = (arrivalOf(other) - arrivalOf(late)) / (other.departure - late.departure);
  // Both trials waited for the same bus, and when the one before it leaves is unknown.
  if (Math.abs(slope) < 0.1) return lateness + LONG_HEADWAY_SECONDS;
  // A falling slope is the edge of a jam, which says nothing of earlier times.
  const gain = slope > 0 ? Math.min(1, Math.max(slope, 0.4)) : 1;
  // Few trials are left, so this one errs early.
  return (1.25 * lateness) / gain + Math.max(60, 0.1 * late.duration);
}

function nextDeparture(deadline: number, onTime: Trial<unknown> | undefined, late: Trial<unknown>[]): number {
  const [firstLate, otherLate] = late.filter(({ departure }) => departure > (onTime?.departure ?? 0));
  if (!onTime) return firstLate ? firstLate.departure - stepBack(deadline, firstLate, otherLate) : deadline;
  if (!firstLate) return deadline - onTime.duration;
  const [slack, lateness] = [deadline - arrivalOf(onTime), arrivalOf(firstLate) - deadline];
  // Over a rush hour's peak the straight line is too hopeful, and a miss would leave only the early trial.
  const margin = Math.min(0.15 * slack, 0.75 * lateness);
  const share = (slack - margin) / (slack + lateness);
  return onTime.departure + share * (firstLate.departure - onTime.departure);
}

/**
 * 2GIS takes no arrival time, so this looks for the latest departure that meets the deadline. `isConfirmed` is
 * false where no trial was on time: the departure is then an estimate with a margin, and `tried` that of the result.
 */
export async function latestDeparture<T>(
  deadline: number,
  guessedDuration: number,
  travel: (departure: number) => Promise<Trial<T>>,
): Promise<Trial<T> & { isConfirmed: boolean; tried: number }> {
  let latest = await travel(floorToMinute(deadline - guessedDuration));
  const trials: Trial<T>[] = [];
  for (;;) {
    trials.push(latest);
    trials.sort((a, b) => a.departure - b.departure);
    const onTime = trials.findLast((trial) => arrivalOf(trial) <= deadline);
    const late = trials.filter((trial) => arrivalOf(trial) > deadline);
    const departure = floorToMinute(nextDeparture(deadline, onTime, late));
    const isDone = onTime
      ? trials.length >= USUAL_TRIALS ||
        departure <= onTime.departure ||
        deadline - arrivalOf(onTime) < GOOD_SLACK_SECONDS
      : trials.length === MAX_TRIALS;

    const next = isDone ? undefined : await attempt(travel(departure));
    if (next?.ok) {
      latest = next.value;
      continue;
    }
    // A trial before the first bus, or after the last, takes nothing from what was found.
    if (next && next.failure.code !== 'route_not_found') throw next.failure;
    return onTime
      ? { ...onTime, isConfirmed: true, tried: onTime.departure }
      : { ...latest, departure, isConfirmed: false, tried: latest.departure };
  }
}
