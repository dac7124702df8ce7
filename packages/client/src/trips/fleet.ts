import type { Vehicle } from '@mcp-2gis/tours';
import type { Located } from '../places/located.ts';
import { secondsInto, type TripClock } from './clock.ts';
import { entriesOfVehicles, folded, type TripInput, type VehicleInput } from './input.ts';
import type { TripPlaces } from './look-up.ts';
import type { PointList } from './travel.ts';
import { spanOf } from './windows.ts';

/** Waiting never stretches a tour past this, unless `max_hours` or `finish_by` allows it. */
export const WORKING_DAY_SECONDS = 16 * 3600;

/** A vehicle as the planner takes it, with what the result says of it. */
export interface FoundVehicle extends Vehicle {
  given: VehicleInput;
  startsAt: Located;
  endsAt: Located | undefined;
}

export const wholeSeconds = (minutes: number): number => Math.round(60 * minutes);

export function foundVehicles(
  input: TripInput,
  places: TripPlaces,
  clock: TripClock,
  points: PointList,
): FoundVehicle[] {
  return entriesOfVehicles(input).map((entry) => {
    const given = input.fleet?.[entry] ?? {};
    const { departure, finishBy, break: breakWindow } = clock.shifts[entry] ?? { ...clock, break: undefined };
    const { start = input.start, end = input.end, max_hours, reload_minutes } = given;
    const [startsAt, endsAt] = [places.depotOf(start), end && places.depotOf(end)];
    const earliest = secondsInto(clock, departure);
    return {
      given,
      startsAt,
      endsAt,
      start: points.numberOf(startsAt.point),
      end: endsAt && points.numberOf(endsAt.point),
      capacity: given.capacity ?? input.capacity,
      volume: given.volume,
      skills: given.skills?.map(folded),
      earliest,
      latest: finishBy && Math.max(earliest, secondsInto(clock, finishBy)),
      maxDuration: max_hours === undefined ? undefined : wholeSeconds(60 * max_hours),
      maxDurationWithWaiting: (finishBy ?? max_hours) === undefined ? WORKING_DAY_SECONDS : undefined,
      break:
        given.break && breakWindow?.latest && breakWindow.latest >= departure
          ? { ...spanOf(clock, breakWindow), duration: wholeSeconds(given.break.minutes) }
          : undefined,
      reload: reload_minutes === undefined ? undefined : wholeSeconds(reload_minutes),
    };
  });
}
