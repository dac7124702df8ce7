import { describe, expect, it } from 'vitest';
import { corner, inGridTown, MONDAY, ordersOf, reasonsOf, scattered } from './grid-town.ts';

const at = (clock, day = MONDAY) => `${day}T${clock}:00+03:00`;
const [TUESDAY, WEDNESDAY] = ['2026-03-03', '2026-03-04'];

describe('waiting', () => {
  const evening = {
    stops: [10, 20].map((north) => ({ place: corner(north), earliest: '18:00', latest: '21:00' })),
  };

  it('a van whose windows are all in the evening leaves in the evening', async () => {
    const { tours } = await (await inGridTown()).checkedPlan(evening);
    expect(tours).toMatchObject([{ departure_time: at('17:50'), wait_seconds: 0, duration_seconds: 1200 }]);
  });

  it('is free with minimise: travel, and the result says until when', async () => {
    const { tours } = await (await inGridTown()).checkedPlan({ ...evening, minimise: 'travel' });
    expect(tours[0].departure_time).toBe(at('09:00'));
    expect(tours[0].stops[0]).toMatchObject({ arrival_time: at('09:10'), wait_until: at('18:00') });
  });

  it('is under a quarter of the driving for 48 stops in two-hour windows on six vans', async () => {
    const clock = (hour) => `${String(hour).padStart(2, '0')}:00`;
    const stops = scattered(48).map((place, n) => ({
      place,
      earliest: clock(9 + 2 * (n % 5)),
      latest: clock(11 + 2 * (n % 5)),
    }));
    const trip = await (await inGridTown()).checkedPlan({
      stops,
      vehicles: 6,
      end: corner(0),
      stay_minutes: 5,
    });
    expect(trip.unplanned).toEqual([]);
    expect(trip.wait_seconds).toBeLessThan(trip.travel_seconds / 4);
  });

  it('sends a spare van of a larger fleet for the afternoon, rather than keep one waiting', async () => {
    const stops = [
      { place: corner(10), earliest: '15:00', latest: '15:10' },
      { place: corner(11), earliest: '16:10' },
    ];
    const trip = await (await inGridTown()).checkedPlan({ stops, vehicles: 4, end: corner(0) });
    expect([trip.tours.length, trip.wait_seconds]).toEqual([2, 0]);
  });

  it('takes whichever of several windows suits, and shows that one', async () => {
    const windows = [
      { earliest: '15:00', latest: '16:00' },
      { latest: '09:05' },
      { earliest: '11:00', latest: '12:00' },
    ];
    const { tours } = await (await inGridTown()).checkedPlan({ stops: [{ place: corner(10), windows }] });
    expect(tours[0].stops).toMatchObject([
      { arrival_time: at('11:00'), window: { earliest: at('11:00'), latest: at('12:00') } },
    ]);
  });
});

describe('windows on several days', () => {
  const on = (day, north) => ({ place: corner(north), earliest: `${day} 10:00`, latest: '12:00' });
  const stops = [on(MONDAY, 1), on(TUESDAY, 2), on(TUESDAY, 3), on(WEDNESDAY, 4)];

  it.each([1, 3])('leave the later days out, though they have more stops and %i vans', async (vehicles) => {
    const trip = await (await inGridTown()).plan({ stops, vehicles });
    expect(ordersOf(trip)).toEqual([[0]]);
    expect(trip.unplanned).toMatchObject(
      [1, 2, 3].map((index) => ({ index, reason: 'window', detail: 'later_day' })),
    );
  });

  it('do not move the stops that have none to a later day', async () => {
    const trip = await (await inGridTown()).plan({ stops: [corner(1), on(WEDNESDAY, 4)] });
    expect([trip.tours[0].departure_time, reasonsOf(trip)]).toEqual([at('09:00'), { 1: 'window' }]);
  });

  it.each([
    [{ finish_by: `${WEDNESDAY} 18:00` }, [0, 1, 2, 3]],
    [{ fleet: [{ max_hours: 30 }] }, [0, 1, 2]],
  ])('are served as far as %j reaches', async (args, served) => {
    expect(
      ordersOf(await (await inGridTown()).plan({ stops, ...args }))
        .flat()
        .sort(),
    ).toEqual(served);
  });

  it('a tour of over 16 hours that never waits is planned', async () => {
    const trip = await (await inGridTown()).plan({
      stops: [1, 2, 3].map((north) => corner(north)),
      stay_minutes: 480,
    });
    expect(trip.unplanned).toEqual([]);
  });
});

describe('a window that has passed on the day of the departure', () => {
  const begins = async (departure, window, more) => {
    const { plan } = await inGridTown();
    const trip = await plan({
      departure_time: `${MONDAY} ${departure}`,
      stops: [{ place: corner(10), ...window }],
      ...more,
    });
    return trip.tours[0]?.stops[0].departure_time ?? trip.unplanned[0].detail;
  };
  const morning = { earliest: '08:00', latest: '10:00' };

  it.each([
    ['09:00', { earliest: '20:00', latest: '08:00' }, {}, at('20:00')],
    ['07:00', { earliest: '20:00', latest: '08:00' }, {}, at('07:10')],
    ['09:00', { earliest: '18:00', latest: '08:00' }, {}, at('18:00')],
    ['09:00', { earliest: 'Monday 19:00', latest: '09:00' }, {}, at('19:00')],
    ['18:00', { earliest: '07:00', latest: '07:30' }, { finish_by: '08:00' }, at('07:00', TUESDAY)],
    ['09:00', { earliest: '23:00', latest: '01:00' }, {}, at('23:00')],
    ['18:00', morning, { finish_by: `${TUESDAY} 12:00` }, at('08:00', TUESDAY)],
    ['10:30', morning, { finish_by: `${TUESDAY} 12:00` }, at('08:00', TUESDAY)],
    ['18:00', { latest: '10:00' }, { finish_by: `${TUESDAY} 12:00` }, at('18:10')],
    ['18:00', morning, { finish_by: '23:00' }, 'window_over'],
    ['18:00', morning, {}, 'window_over'],
  ])('leaving at %s, %j with %j gives %s', async (departure, window, more, expected) => {
    expect(await begins(departure, window, more)).toBe(expected);
  });
});
