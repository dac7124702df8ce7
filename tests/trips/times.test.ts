import { describe, expect, it } from 'vitest';
import { codesOf } from '../places/towns.ts';
import { corner, inGridTown, MONDAY, ordersOf, reasonsOf } from './grid-town.ts';

const TUESDAY = '2026-03-03';
const at = (day, clock) => `${day}T${clock}:00+03:00`;
const daily = (...spans) => {
  const hours = spans.map((span) => ({ from: span.slice(0, 5), to: span.slice(6) }));
  return { Mon: hours, Tue: hours };
};

describe('a window', () => {
  it.each([
    ['09:00', { earliest: '10:00', latest: '12:00' }, at(MONDAY, '10:00')],
    ['09:00', { earliest: '8:00', latest: '12:00' }, at(MONDAY, '09:10')],
    ['09:00', { earliest: '2 pm' }, at(MONDAY, '14:00')],
    ['08:00', { earliest: '21:00', latest: '00:00' }, at(MONDAY, '21:00')],
    ['09:00', { earliest: '00:00', latest: '24:00' }, at(MONDAY, '09:10')],
    ['09:00', { earliest: '13:00', latest: '13:00' }, at(MONDAY, '13:00')],
    ['09:00', { earliest: 'Monday 08:00', latest: 'Monday 12:00' }, at(MONDAY, '09:10')],
    ['09:00', { earliest: `${TUESDAY} 10:00`, latest: '12:00' }, at(TUESDAY, '10:00')],
    ['09:00', { earliest: '10:00', latest: `${TUESDAY} 12:00` }, at(TUESDAY, '10:00')],
    ['09:00', { earliest: `${MONDAY}T08:00:00Z` }, at(MONDAY, '11:00')],
    ['22:00', { earliest: '23:30', latest: '01:00' }, at(MONDAY, '23:30')],
    ['22:00', { earliest: '00:30', latest: '02:00' }, at(TUESDAY, '00:30')],
    ['00:30', { earliest: '23:00', latest: '02:00' }, at(MONDAY, '00:40')],
  ])('leaving at %s, with %j the stay starts at %s', async (clock, window, expected) => {
    const { plan } = await inGridTown();
    const { tours } = await plan({
      departure_time: `${MONDAY} ${clock}`,
      stops: [{ place: corner(10), ...window }],
    });
    expect(tours[0].stops[0].departure_time).toBe(expected);
  });

  it('that is over by the departure is missed, and not moved to the next day', async () => {
    const { plan } = await inGridTown();
    const stops = [{ place: corner(1), latest: '08:00' }, { place: corner(10), latest: '09:09' }, corner(2)];
    const trip = await plan({ stops });
    expect(ordersOf(trip)).toEqual([[2]]);
    expect(trip.unplanned).toMatchObject([
      { reason: 'window', message: expect.stringContaining('before the departure') },
      { reason: 'window', message: expect.stringContaining(at(MONDAY, '09:09')) },
    ]);
  });

  it.each([
    [{ earliest: '14:00', latest: '12:00' }],
    [{ earliest: `${MONDAY}T23:00`, latest: `${MONDAY}T01:00` }],
    [{ earliest: `${MONDAY}T14:00`, latest: '12:00' }],
    [{ earliest: '14:00', latest: `${MONDAY}T12:00` }],
    [{ earliest: `${MONDAY}T10:00Z`, latest: `${MONDAY}T12:00` }],
  ])('%j ends before it starts, and its stop is named', async (window) => {
    const { refuse, sent } = await inGridTown();
    const error = await refuse({ stops: [corner(1), { place: corner(2), id: 'A-17', ...window }] });
    expect(error).toMatchObject({
      code: 'invalid_argument',
      message: expect.stringContaining('stops[1] ("A-17")'),
    });
    expect(sent()).toEqual([]);
  });
});

describe('opening hours', () => {
  const visit = async (week, args = {}, stop = {}) => {
    const { plan, open } = await inGridTown();
    return plan({ stay_minutes: 60, stops: [{ place: open(corner(10), week), ...stop }], ...args });
  };

  it('a stay that would run into the lunch break waits until it is over', async () => {
    const { tours } = await visit(daily('09:00-10:00', '11:00-18:00'), { minimise: 'travel' });
    expect(tours[0].stops).toMatchObject([
      { wait_seconds: 6600, departure_time: at(MONDAY, '12:00'), open_until: at(MONDAY, '18:00') },
    ]);
  });

  it('a stay may end at closing time, and may run across midnight', async () => {
    expect((await visit(daily('09:00-10:10'))).unplanned).toEqual([]);
    expect((await visit(daily('18:00-02:00'), { departure_time: `${MONDAY}T23:40` })).unplanned).toEqual([]);
  });

  it.each([
    ['closes before the stay is over', daily('09:00-10:09'), {}, {}, 'closed'],
    ['opens only the next day', { Tue: daily('09:00-18:00').Tue }, {}, {}, 'closed'],
    ['is shut during its window', daily('14:00-18:00'), {}, { latest: '12:00' }, 'closed'],
    ['opens after finish_by', daily('14:00-18:00'), { finish_by: '12:00' }, {}, 'closed'],
    ['is open, but too far for its window', daily('09:00-18:00'), {}, { latest: '09:05' }, 'window'],
    ['is open, but too far for finish_by', daily('09:00-18:00'), { finish_by: '10:05' }, {}, 'finish_by'],
  ])('a business that %s is unplanned', async (_, week, args, stop, reason) => {
    expect(reasonsOf(await visit(week, args, stop))).toEqual({ 0: reason });
  });

  it('a trip waits for the next day only where the call reaches that far', async () => {
    const { tours } = await visit({ Tue: daily('09:00-18:00').Tue }, { finish_by: 'Tuesday 12:00' });
    expect(tours[0].arrival_time).toBe(at(TUESDAY, '10:00'));
  });

  it('a business with unknown hours is planned, with a warning', async () => {
    const trip = await visit(undefined);
    expect([ordersOf(trip), codesOf(trip)]).toEqual([[[0]], ['hours_unknown']]);
  });
});

describe('finish_by', () => {
  const stops = [corner(10), corner(20)];

  it.each([
    ['the last stay', { finish_by: '09:30' }, {}],
    ['the last stay', { finish_by: '09:29' }, { 1: 'finish_by' }],
    ['the way to `end`', { finish_by: '09:50', end: corner(0) }, {}],
    ['the way to `end`', { finish_by: '09:49', end: corner(0) }, { 1: 'finish_by' }],
  ])('counts %s: %j', async (_, args, reasons) => {
    const { plan } = await inGridTown();
    expect(reasonsOf(await plan({ stops, stay_minutes: 5, ...args }))).toEqual(reasons);
  });

  it('may be past midnight, but not before the departure', async () => {
    const { plan, refuse } = await inGridTown();
    const night = await plan({ stops, departure_time: `${MONDAY}T23:50`, finish_by: '02:00' });
    expect(night).toMatchObject({ finish_by: at(TUESDAY, '02:00'), unplanned: [] });
    expect(await refuse({ stops, finish_by: '08:00' })).toMatchObject({ code: 'invalid_argument' });
  });
});
