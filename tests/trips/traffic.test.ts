import { describe, expect, it } from 'vitest';
import { codesOf } from '../places/towns.ts';
import { raw } from '../support/index.ts';
import { cells } from '../support/samples.ts';
import { answering, corner, inGridTown, MONDAY, ordersOf, scattered, travel, unitsOf } from './grid-town.ts';

const secondsOf = (time) => Date.parse(time) / 1000;
const PEAK = secondsOf(`${MONDAY}T08:30:00+03:00`);

/** Up to 1.8 times as slow, from 07:00 to 10:00 on Monday. */
function inRushHour(from, to, seconds) {
  const { duration, distance } = travel(from, to);
  return {
    distance,
    duration: Math.round(duration * (1 + 0.8 * Math.max(0, 1 - Math.abs(seconds - PEAK) / 5400))),
  };
}

const rushHour = (response, request) =>
  cells((from, to) => inRushHour(from, to, secondsOf(request.body.start_time)))(response, request);

/** When the tour is over if it leaves as stated, never waits, and meets the traffic of each leg's own moment. */
function trueEnd({ departure_time, stops }, end) {
  let [here, clock] = [corner(0), secondsOf(departure_time)];
  for (const stop of stops) {
    clock += inRushHour(here, stop.place.coordinates, clock).duration;
    [here, clock] = [
      stop.place.coordinates,
      clock + secondsOf(stop.departure_time) - secondsOf(stop.arrival_time),
    ];
  }
  return clock + inRushHour(here, end, clock).duration;
}

describe('in a rush hour', () => {
  const early = { departure_time: `${MONDAY}T05:30` };

  it.each([false, true])('a leg has the traffic of its own hour, with keep_order %s', async (keep_order) => {
    const { checkedPlan } = await inGridTown({ matrix: rushHour }, { travel: inRushHour });
    const stops = [{ place: corner(1), stay_minutes: 169, latest: '06:00' }, corner(21)];
    const [tour] = (await checkedPlan({ ...early, stops, keep_order })).tours;
    expect(tour.stops[1].travel_seconds).toBe(inRushHour(corner(1), corner(21), PEAK - 600).duration);
  });

  it('a window that only empty roads would keep is not called kept', async () => {
    const { checkedPlan } = await inGridTown({ matrix: rushHour }, { travel: inRushHour });
    const stops = [
      { place: corner(1), stay_minutes: 169, latest: '06:00' },
      { place: corner(21), earliest: '08:35', latest: '08:45' },
    ];
    expect((await checkedPlan({ ...early, stops })).unplanned).toMatchObject([{ reason: 'window' }]);
  });

  it('a tour that leaves late to cut its waiting keeps five minutes in hand before the end of a window', async () => {
    const { checkedPlan } = await inGridTown({ matrix: rushHour }, { travel: inRushHour });
    const stops = [
      { place: corner(10), latest: '08:00' },
      { place: corner(20), earliest: '11:00' },
    ];
    const [{ arrival_time }] = (await checkedPlan({ ...early, stops, end: corner(0) })).tours[0].stops;
    expect(arrival_time.slice(11, 16)).toMatch(/^07:5[0-5]/);
  });

  it('a stop that the traffic of the departure would shut out is planned', async () => {
    const { checkedPlan } = await inGridTown({ matrix: rushHour }, { travel: inRushHour });
    const stops = [
      { place: corner(1), stay_minutes: 120, latest: '08:35' },
      { place: corner(21), earliest: '10:45', latest: '10:55' },
    ];
    expect(ordersOf(await checkedPlan({ departure_time: `${MONDAY}T08:30`, stops }))).toEqual([[0, 1]]);
  });

  it.each([false, true])(
    "24 stops end within a twentieth of the time stated, at a demo key's pace, with keep_order %s",
    async (keep_order) => {
      const matrix = answering(10, raw(429, 'too many requests'), rushHour);
      const town = await inGridTown({ matrix }, { travel: inRushHour });
      const args = {
        departure_time: `${MONDAY}T06:00`,
        stops: scattered(24),
        end: corner(0),
        stay_minutes: 3,
        keep_order,
      };
      const trip = await town.checkedPlan(args);
      const [tour] = trip.tours;
      expect([trip.unplanned, codesOf(trip)]).toEqual([[], []]);
      expect(Math.abs(trueEnd(tour, corner(0)) - secondsOf(tour.arrival_time))).toBeLessThan(
        tour.duration_seconds / 20,
      );
      expect(unitsOf(town.sent())).toBeLessThanOrEqual(240);
    },
  );
});

it('with no departure_time the first hour has live traffic, and later legs the usual traffic of their time', async () => {
  const { plan, sent } = await inGridTown();
  const stops = [{ place: corner(1), stay_minutes: 120 }, corner(20)];
  const trip = await plan({ departure_time: undefined, stops, keep_order: true });
  expect(trip).toMatchObject({
    traffic_mode: 'live',
    tours: [{ departure_time: '2026-02-27T12:00:00+03:00' }],
  });
  expect(sent().map(({ body }) => [body.type, body.start_time])).toEqual([
    [undefined, undefined],
    ['statistics', '2026-02-27T11:01:00Z'],
  ]);
});

it('on foot the hour makes no difference, so a long day takes one request', async () => {
  const { plan, sent } = await inGridTown();
  await plan({ stops: scattered(9), end: corner(0), stay_minutes: 60, transport: 'walking' });
  expect(sent()).toHaveLength(1);
});

it('a leg that the key leaves timed for another hour is named, and no window after it is called kept', async () => {
  const { plan } = await inGridTown({ matrix: answering(1, raw(429, 'too many requests')) });
  const stops = [
    { place: corner(1), stay_minutes: 180, latest: '09:30' },
    { place: corner(5), id: 'late', earliest: '12:00', latest: '13:00' },
  ];
  const trip = await plan({ stops, end: corner(0) });
  const marks = trip.tours[0].stops.map(({ untimed, window_unconfirmed }) => [untimed, window_unconfirmed]);
  expect([marks, trip.tours[0].untimed]).toEqual([
    [
      [undefined, undefined],
      [true, true],
    ],
    true,
  ]);
  expect(trip.warnings).toMatchObject([
    { code: 'requests_failed' },
    { code: 'legs_untimed', message: expect.stringContaining('hours of stops[1] ("late") may be missed') },
  ]);
});
