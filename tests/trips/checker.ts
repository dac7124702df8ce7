// Replays a plan_trip result from its arguments and the true travel times, with none of the planner's code.
import { expect } from 'vitest';

const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
/** Every trip of these tests is in this zone. */
const OFFSET = { text: '+03:00', seconds: 3 * 3600 };

const secondsOf = (time) => Date.parse(time) / 1000;

/** Trying every order asks the same questions many times. */
function remembering(work) {
  const answers = new Map();
  return (...given) => {
    const key = given.join();
    if (!answers.has(key)) answers.set(key, work(...given));
    return answers.get(key);
  };
}

/** Whether the minute at this time is within the week's hours. Days are like `{ Mon: [{ from, to }] }`. */
function isOpen(week, seconds) {
  const local = new Date((seconds + OFFSET.seconds) * 1000);
  const clock = local.toISOString().slice(11, 16);
  const [today = [], yesterday = []] = [0, 6].map((days) => week[DAYS[(local.getUTCDay() + days) % 7]]);
  return (
    today.some(({ from, to }) => from <= clock && (clock < to || to <= from)) ||
    yesterday.some(({ from, to }) => to <= from && clock < to)
  );
}

function isOpenThroughout(week, from, to) {
  for (let time = from; time < to; time += 60) if (!isOpen(week, time)) return false;
  return isOpen(week, Math.max(from, to - 1));
}

/**
 * The rules of one call, whose times are `HH:MM` on the day of its `departure_time`. `world` has the point of the
 * `start`, the `end` and each stop, each stop's `week` of hours if any, and `travel(from, to)`.
 */
export function rulesOf(args, world) {
  const onTheDay = remembering((clock) =>
    secondsOf(`${args.departure_time.slice(0, 10)}T${clock}${OFFSET.text}`),
  );
  const departure = onTheDay(args.departure_time.slice(11));
  const way = (from, to) =>
    from.lat === to.lat && from.lon === to.lon ? { duration: 0, distance: 0 } : world.travel(from, to);

  const startOfStay = remembering((index, arrival, stay) => {
    const { earliest, latest } = args.stops[index];
    const { week } = world.stops[index];
    const start = Math.max(arrival, earliest ? onTheDay(earliest) : 0);
    if (latest && start > onTheDay(latest)) return undefined;
    if (!week || isOpenThroughout(week, start, start + stay)) return start;
    const nextMinute = start + 60 - (start % 60);
    return nextMinute < onTheDay('24:00') ? startOfStay(index, nextMinute, stay) : undefined;
  });

  /** The timetable of one vehicle that visits these stops in this order. Undefined where it breaks a rule. */
  function drive(order) {
    let [point, clock, load] = [world.start, departure, 0];
    const visits = [];
    for (const index of order) {
      const stay = 60 * (args.stops[index].stay_minutes ?? args.stay_minutes ?? 0);
      const leg = way(point, world.stops[index].point);
      const start = leg && startOfStay(index, clock + leg.duration, stay);
      if (start === undefined) return undefined;
      visits.push({ ...leg, index, arrival: clock + leg.duration, start, departure: start + stay });
      [point, clock, load] = [world.stops[index].point, start + stay, load + (args.stops[index].load ?? 0)];
    }
    const lastLeg = way(point, world.end ?? point);
    const finish = clock + (lastLeg?.duration ?? Infinity);
    const isLate = args.finish_by ? finish > onTheDay(args.finish_by) : finish === Infinity;
    if (isLate || load > (args.capacity ?? Infinity)) return undefined;
    const total = (figure) => [...visits, lastLeg].reduce((sum, leg) => sum + leg[figure], 0);
    const wait = visits.reduce((sum, { arrival, start }) => sum + start - arrival, 0);
    const totals = {
      whole: finish - departure,
      wait,
      duration: total('duration'),
      distance: total('distance'),
    };
    return { visits, finish, ...totals };
  }

  /** Each stop is there once, every tour holds with the times stated, and no stop that is left out fits in. */
  function check({ tours, unplanned }) {
    const orders = tours.map(({ stops }) => stops.map(({ index }) => index));
    const listed = [...orders.flat(), ...unplanned.map(({ index }) => index)];
    expect(listed.sort((a, b) => a - b)).toEqual([...args.stops.keys()]);
    expect(tours.length).toBeLessThanOrEqual(args.vehicles ?? 1);
    expect(tours.map(asTimetable)).toEqual(orders.map(drive));
    expect(tours.map(({ departure_time }) => secondsOf(departure_time))).toEqual(tours.map(() => departure));

    const open = orders.length < (args.vehicles ?? 1) ? [...orders, []] : orders;
    const fits = ({ index }) =>
      open.some((order) => [...order, 0].some((_, gap) => drive(order.toSpliced(gap, 0, index))));
    if (!args.keep_order) expect(unplanned.filter(({ place }) => place).filter(fits)).toEqual([]);
  }

  return { drive, check };
}

const asTimetable = (tour) => ({
  visits: tour.stops.map((stop) => ({
    index: stop.index,
    duration: stop.travel_seconds,
    distance: stop.distance_meters,
    arrival: secondsOf(stop.arrival_time),
    start: secondsOf(stop.arrival_time) + stop.wait_seconds,
    departure: secondsOf(stop.departure_time),
  })),
  finish: secondsOf(tour.arrival_time),
  whole: tour.duration_seconds,
  wait: tour.wait_seconds,
  duration: tour.travel_seconds,
  distance: tour.distance_meters,
});

/** Every order of every choice of the items. */
export const everyOrder = (items) => [
  [],
  ...items.flatMap((item) =>
    everyOrder(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  ),
];
