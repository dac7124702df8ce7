// Puts a call of plan_trip and its result into the terms of the tours' checker, which has none of the planner's code.
import { judge, plansWith, replay } from '@mcp-2gis/tours/checker';
import { expect } from 'vitest';

const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const HOUR = 3600;

const secondsOfClock = (clock) => 60 * (60 * clock.slice(-5, -3) + Number(clock.slice(-2)));
const keyOf = ({ lat, lon }) => `${lat.toFixed(6)} ${lon.toFixed(6)}`;

/** When a stay may start on that day of the week. Days are like `{ Mon: [{ from, to }] }`. */
function openings(week, day, stay) {
  return [-1, 0].flatMap((shift) =>
    (week[DAYS[(day + 7 + shift) % 7]] ?? []).map(({ from, to }) => {
      const [opens, closes] = [from, to].map((clock) => secondsOfClock(clock) + shift * 24 * HOUR);
      return { earliest: opens, latest: closes + (to <= from ? 24 * HOUR : 0) - Math.max(stay, 1) };
    }),
  );
}

/** The call as a problem, in seconds since midnight. Its stops are at the places that the result shows. */
function problemOf(args, trip, { weekOf, travel }) {
  const points = new Map();
  const numberOf = ({ coordinates }) => {
    if (!points.has(keyOf(coordinates)))
      points.set(keyOf(coordinates), { ...coordinates, number: points.size });
    return points.get(keyOf(coordinates)).number;
  };
  const spanOf = ({ earliest = '00:00', latest }) => ({
    earliest: secondsOfClock(earliest),
    latest: latest ? secondsOfClock(latest) : Infinity,
  });
  const shown = [...trip.tours.flatMap(({ stops }) => stops), ...trip.unplanned];
  function siteOf(given, index, action) {
    const { place = { coordinates: given.place } } =
      shown.find((each) => each.index === index && each.action === action) ?? {};
    if (typeof place.coordinates !== 'object') return { place: 0, windows: [{ latest: -1 }] };
    const [stay, week] = [60 * (given.stay_minutes ?? args.stay_minutes ?? 0), weekOf(place)];
    const open = week
      ? openings(week, new Date(args.departure_time.slice(0, 10)).getUTCDay(), stay)
      : [spanOf({})];
    const windows = (given.windows ?? [given])
      .map(spanOf)
      .flatMap((a) =>
        open.map((b) => ({
          earliest: Math.max(a.earliest, b.earliest),
          latest: Math.min(a.latest, b.latest),
        })),
      )
      .filter(({ earliest, latest }) => earliest <= latest);
    return { place: numberOf(place), stay, windows: windows.length > 0 ? windows : [{ latest: -1 }] };
  }
  const fleet = (args.fleet ?? [{ count: args.vehicles }]).flatMap((each) =>
    Array(each.count ?? 1).fill(each),
  );
  const vehicles = fleet.map((own, index) => {
    const { departure_time, finish_by, capacity } = { ...args, ...own };
    const tour = trip.tours.find(({ vehicle }) => vehicle === index + 1);
    const [start, end] = ['start', 'end'].map((name) =>
      own[name] ? (tour?.[name] ?? { coordinates: own[name] }) : trip[name],
    );
    return {
      ...{
        start: numberOf(start),
        end: end && numberOf(end),
        capacity,
        volume: own.volume,
        skills: own.skills,
      },
      earliest: secondsOfClock(departure_time),
      latest: finish_by && secondsOfClock(finish_by),
      maxDuration: own.max_hours && own.max_hours * HOUR,
      maxDurationWithWaiting: finish_by || own.max_hours ? undefined : 16 * HOUR,
      break: own.break && { ...spanOf(own.break), duration: 60 * own.break.minutes },
      reload: own.reload_minutes === undefined ? undefined : 60 * own.reload_minutes,
    };
  });
  const stops = args.stops.map((given, index) => ({
    ...{ load: given.load, volume: given.volume, needs: given.needs, priority: given.priority },
    ...siteOf(typeof given === 'string' ? {} : given, index, undefined),
    pickup: given.pickup && siteOf(given.pickup, index, 'pickup'),
    vehicle:
      given.vehicle && [...fleet.keys()].filter((each) => [fleet[each].id, each + 1].includes(given.vehicle)),
  }));
  const all = [...points.values()];
  const times = travel && all.map((from) => all.map((to) => travel(from, to).duration));
  return { problem: { times, vehicles, stops, minimise: args.minimise, balance: args.balance }, points: all };
}

const visitsOf = ({ stops }) =>
  stops
    .filter(({ action }) => action !== 'break')
    .flatMap(({ index, action }, position, all) =>
      index === undefined
        ? []
        : {
            stop: index,
            pickup: action && true,
            reload: all[position - 1]?.action === 'reload' || undefined,
          },
    );

/**
 * Each stop is there once, and each tour holds, with the times stated, on `cells` that 2GIS gave within an hour of
 * each leg. With the town's own `travel`, no stop that is left out fits in. The call has a dated `departure_time`
 * in UTC+3, and its other times are `HH:MM` on that day.
 */
export function checkTrip(args, trip, world) {
  const { problem, points } = problemOf(args, trip, world);
  const midnight = Date.parse(`${args.departure_time.slice(0, 10)}T00:00+03:00`) / 1000;
  const secondsOf = (time) => Date.parse(time) / 1000 - midnight;
  const tours = trip.tours.map((tour) => ({ vehicle: tour.vehicle - 1, visits: visitsOf(tour) }));
  const served = tours.flatMap(({ visits }) => visits.flatMap(({ stop, pickup }) => (pickup ? [] : stop)));
  expect([...served, ...trip.unplanned.map(({ index }) => index)].sort((a, b) => a - b)).toEqual([
    ...args.stops.keys(),
  ]);
  expect(new Set(tours.map(({ vehicle }) => vehicle)).size).toBe(tours.length);

  const isAnyHour = trip.traffic_mode === 'none';
  const driven = trip.tours.map((tour, index) => {
    const rest = (figure) => tour.stops.reduce((left, stop) => left - stop[figure], tour[figure]);
    const last = {
      travel_seconds: rest('travel_seconds'),
      distance_meters: rest('distance_meters'),
      untimed: tour.untimed,
    };
    const legs = [...tour.stops, last].filter(({ travel_seconds }) => travel_seconds > 0);
    function legTime(from, to, leavesAt) {
      const { travel_seconds, distance_meters, untimed } = legs.shift() ?? {};
      const given = world.cells
        .filter((cell) => keyOf(cell.from) === keyOf(points[from]) && keyOf(cell.to) === keyOf(points[to]))
        .filter(({ moment }) => isAnyHour || untimed || Math.abs(moment - midnight - leavesAt) <= HOUR);
      expect(given.map(({ duration, distance }) => [duration, distance])).toContainEqual([
        travel_seconds,
        distance_meters,
      ]);
      return travel_seconds;
    }
    const breakAfter = tour.stops.findIndex(({ action }) => action === 'break');
    const departure = secondsOf(tour.departure_time);
    const replayed = replay(problem, tours[index], {
      departure,
      legTime,
      breakAfter: breakAfter < 0 ? undefined : breakAfter,
    });
    expect(replayed).toMatchObject({
      halts: tour.stops.map(({ arrival_time, wait_seconds, departure_time }) => ({
        arrival: secondsOf(arrival_time),
        start: secondsOf(arrival_time) + wait_seconds,
        departure: secondsOf(departure_time),
      })),
      finish: secondsOf(tour.arrival_time),
      travel: tour.travel_seconds,
      wait: tour.wait_seconds,
    });
    expect(tour.duration_seconds).toBe(replayed.finish - departure);
    return replayed;
  });
  if (problem.times && !args.keep_order) {
    const fits = ({ index }) =>
      plansWith(problem, tours, index).some((fuller) => judge(problem, fuller.slice(-1)));
    expect(trip.unplanned.filter(fits)).toEqual([]);
  }
  return { problem, judged: judge(problem, tours, (tour) => driven[tours.indexOf(tour)]) };
}
