import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeWeek, formatLocal, type Hours, openStatus } from '../src/index.ts';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;
const at = (...ranges: string[]) => ranges.map((range) => ({ from: range.slice(0, 5), to: range.slice(6) }));
const daily = (range: string): Hours => ({ week: Object.fromEntries(DAYS.map((day) => [day, at(range)])) });
const special = (hours: Hours, date: string, ...ranges: string[]): Hours => ({
  ...hours,
  special: [{ date, intervals: at(...ranges) }],
});

const office = at('09:00-13:00', '14:00-18:00');
const SHOP: Hours = {
  week: { Mon: office, Tue: office, Wed: office, Thu: office, Fri: office, Sat: at('10:00-02:30') },
};
const ALWAYS: Hours = { always: true, week: {} };

// 21 December 2026 is a Monday.
test.each<[string, Hours, string, string]>([
  ['the opening minute', SHOP, '21T09:00', 'open 21T13:00'],
  ['the closing minute', SHOP, '21T13:00', 'closed 21T14:00'],
  ['past midnight', SHOP, '27T02:29', 'open 27T02:30'],
  ['the morning before a late night', SHOP, '26T01:00', 'closed 26T10:00'],
  ['a missing day', SHOP, '27T12:00', 'closed 28T09:00'],
  ['one day a week', { week: { Mon: office } }, '21T18:00', 'closed 28T09:00'],
  [
    'adjoining days',
    { week: { Mon: at('20:00-24:00'), Tue: at('00:00-00:00') } },
    '21T21:00',
    'open 23T00:00',
  ],
  ['24/7', ALWAYS, '21T03:00', 'open'],
  ['whole days', daily('00:00-00:00'), '21T03:00', 'open'],
  ['a special day', special(SHOP, '2026-12-21', '11:00-12:00'), '21T09:30', 'closed 21T11:00'],
  ['a special day ahead of 24/7', special(ALWAYS, '2026-12-23', '11:00-12:00'), '21T09:30', 'open 23T00:00'],
  ['an empty special day', special(ALWAYS, '2026-12-21'), '21T09:30', 'closed 22T00:00'],
  ['before an empty special day', special(SHOP, '2026-12-22'), '21T19:00', 'closed 23T09:00'],
  ['the night after an empty special day', special(SHOP, '2026-12-26'), '27T01:00', 'closed 28T09:00'],
  ['the day after an empty special day', special(SHOP, '2026-12-26'), '27T03:00', 'closed 28T09:00'],
  ['the last valid day', { ...SHOP, validTo: '2026-12-21' }, '21T15:00', 'open 21T18:00'],
  ['after the season', { ...SHOP, validTo: '2026-12-20' }, '21T00:00', 'unknown'],
  ['before the season', { ...SHOP, validFrom: '2026-12-22' }, '21T15:00', 'unknown'],
  ['no hours', { week: { Mon: [] } }, '21T15:00', 'unknown'],
  ['unreadable times', daily('09:00-25:00'), '21T15:00', 'unknown'],
])('%s', (_, hours, time, expected) => {
  const status = openStatus(hours, new Date(`2026-12-${time}+05:00`), 'Asia/Tashkent');
  const state = status?.open ? 'open' : 'closed';
  const until = status?.until ? ` ${formatLocal(status.until, 300).slice(8, 16)}` : '';
  expect(status ? state + until : 'unknown').toBe(expected);
});

test('a night on which the clocks change closes by the new clock', () => {
  const status = openStatus(daily('20:00-05:00'), new Date('2027-03-27T23:00+01:00'), 'Europe/Prague');
  expect(status).toEqual({ open: true, until: new Date('2027-03-28T05:00+02:00') });
});

test('the status agrees with a week marked minute by minute', () => {
  const WEEK = 7 * 1440;
  const monday = Date.parse('2026-12-21T00:00+05:00');
  const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  const time = fc.integer({ min: 0, max: 15 }).map((step) => step * 90);
  const week = fc.array(fc.array(fc.tuple(time, time), { maxLength: 3 }), { minLength: 7, maxLength: 7 });
  const moment = fc
    .tuple(fc.nat(7 * 16 - 1), fc.constantFrom(0, 1, 89))
    .map(([step, past]) => step * 90 + past);
  fc.assert(
    fc.property(week, moment, (days, minute) => {
      fc.pre(days.flat().length > 0);
      const marked = new Array(WEEK).fill(false);
      const hours: Hours = { week: {} };
      for (const [index, name] of DAYS.entries()) {
        const pairs = days[index] ?? [];
        hours.week[name] = pairs.map(([from, to]) => ({ from: clock(from), to: clock(to) }));
        for (const [from, to] of pairs) {
          let each = index * 1440 + from;
          do marked[each++ % WEEK] = true;
          while (each % 1440 !== to);
        }
      }
      const open = marked[minute];
      const change = [...marked, ...marked].indexOf(!open, minute);
      expect(openStatus(hours, new Date(monday + minute * 60_000), 300)).toEqual({
        open,
        until: change < 0 ? undefined : new Date(monday + change * 60_000),
      });
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each<[Hours, string | undefined]>([
  [SHOP, 'Mon-Fri 09:00-13:00, 14:00-18:00; Sat 10:00-02:30; Sun closed'],
  [ALWAYS, '24/7'],
  [daily('00:00-00:00'), '24/7'],
  [daily('08:00-00:00'), 'Mon-Sun 08:00-24:00'],
  [{ week: { Wed: at('00:00-24:00') } }, 'Mon-Tue closed; Wed 00:00-24:00; Thu-Sun closed'],
  [{ week: {} }, undefined],
  [daily('09:00-late'), undefined],
])('week %# is described in one line', (hours, text) => {
  expect(describeWeek(hours)).toBe(text);
});

test('a season is part of the description', () => {
  expect(describeWeek({ always: true, week: {}, validFrom: '2026-05-01', validTo: '2026-09-30' })).toBe(
    '24/7 (only from 2026-05-01 to 2026-09-30)',
  );
});
