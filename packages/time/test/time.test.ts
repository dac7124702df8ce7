import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { formatLocal, instantOf, readTime, type Zone, zoneAt } from '../src/index.ts';

// A Friday, 22:30:40 in Tashkent.
const NOW = new Date('2026-12-25T17:30:40Z');
const TASHKENT = 'Asia/Tashkent';

function resolve(text: string, zone: Zone = TASHKENT, now = NOW) {
  const reading = readTime(text);
  return reading.kind === 'unreadable' ? reading.reason : formatLocal(instantOf(reading, zone, now), zone);
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  '2026-12-28T08:30:00+05:00',
  '2026-12-28T08:30',
  '2026-12-28t03:30:00.000z',
  '2026-12-28T03:30:00,5Z',
  '2026-12-28 06:30 +0300',
  '2026-12-28 06:30 UTC+3',
  '2026-12-27T22:30−05',
  '20261228T033000Z',
  ' 28.12.2026,\u00a008:30 ',
  '28.12.2026 г. в 8:30',
  '2026/12/28 8:30',
  '28.12.26 8:30',
  '28/12/2026 8:30',
  '12/28/2026, 8:30\u202fAM',
  'Dec 28, 2026 at 8:30 a.m.',
  '28 декабря 2026 08:30',
  'Monday 08:30',
  '8:30am on Mon',
  'в понедельник в 8:30 утра',
  '٢٠٢٦-١٢-٢٨ ٠٨:٣٠',
  String(Date.parse('2026-12-28T03:30:00Z') / 1000),
])('%s is Monday at half past eight', (text) => {
  expect(resolve(text)).toBe('2026-12-28T08:30:00+05:00');
});

test.each([
  ['Now', '2026-12-25T22:30:40'],
  ['сейчас', '2026-12-25T22:30:40'],
  ['22:30', '2026-12-25T22:30:00'],
  ['21:30', '2026-12-25T21:30:00'],
  ['21:29', '2026-12-26T21:29:00'],
  ['17:00Z', '2026-12-25T22:00:00'],
  ['18:00Z', '2026-12-25T23:00:00'],
  ['12am', '2026-12-26T00:00:00'],
  ['tomorrow at noon', '2026-12-26T12:00:00'],
  ['12 pm', '2026-12-26T12:00:00'],
  ['11 ночи', '2026-12-25T23:00:00'],
  ['2 ночи', '2026-12-26T02:00:00'],
  ['today 18:00', '2026-12-25T18:00:00'],
  ['today 24:00', '2026-12-26T00:00:00'],
  ['завтра в 7 вечера', '2026-12-26T19:00:00'],
  ['Friday 23:00', '2026-12-25T23:00:00'],
  ['в пятницу 22:00', '2026-12-25T22:00:00'],
  ['в пятницу 21:00', '2027-01-01T21:00:00'],
  ['01.02.2027 10:00', '2027-02-01T10:00:00'],
  ['02/02/2027 10:00', '2027-02-02T10:00:00'],
  ['2028-02-29 10:00', '2028-02-29T10:00:00'],
])('%s is %s, whatever zone the process is in', (text, local) => {
  for (const zone of ['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    expect(resolve(text)).toBe(`${local}+05:00`);
  }
});

test.each([
  ['2026-12-28', 'no time'],
  ['tomorrow', 'no time'],
  ['2026-02-29 10:00', 'no day 29 in month 2'],
  ['12.28.2026 10:00', 'no day 12 in month 28'],
  ['01/02/2026 10:00', '2026-02-01 or 2026-01-02'],
  ['1999-12-31 10:00', 'outside 2000-2100'],
  ['2101-01-01 10:00', 'outside 2000-2100'],
  ['100000000', 'outside 2000-2100'],
  ['1798428600000', 'milliseconds'],
  ['24:01', 'No clock'],
  ['08:60', 'No clock'],
  ['13:00 am', 'No clock'],
  ['08:30+15:00', 'offset'],
  ['09:00-10:00', 'not a known form'],
  ['08:30 MSK', 'not a known form'],
  ['8', 'not a known form'],
  ['', 'not a known form'],
  ['08:30'.padEnd(65), '64 characters'],
])('"%s" is unreadable: %s', (text, cause) => {
  expect(readTime(text)).toEqual({ kind: 'unreadable', reason: expect.stringContaining(cause) });
});

test.each(['23:50', 'Friday 23:50'])('%s has just passed, though midnight has too', (text) => {
  expect(resolve(text, TASHKENT, new Date('2026-12-26T00:10+05:00'))).toBe('2026-12-25T23:50:00+05:00');
});

test('a skipped time moves forward, and a repeated one is the earlier that is still to come', () => {
  const prague = 'Europe/Prague';
  expect(resolve('2027-03-28 02:30', prague)).toBe('2027-03-28T03:30:00+02:00');
  expect(resolve('2027-03-28 12:00', prague)).toBe('2027-03-28T12:00:00+02:00');
  expect(resolve('2027-10-31 02:30', prague)).toBe('2027-10-31T02:30:00+02:00');
  expect(resolve('02:30', prague, new Date('2027-10-31T02:45+02:00'))).toBe('2027-10-31T02:30:00+01:00');
  expect(resolve('tomorrow 9:00', prague, new Date('2027-03-27T23:30+01:00'))).toBe(
    '2027-03-28T09:00:00+02:00',
  );
});

test('the zone comes from the table, unless the stated offset disagrees', () => {
  const dubai = { lat: 25.2, lon: 55.27 };
  expect([undefined, 240, 180, 0].map((stated) => zoneAt(dubai, NOW, stated))).toEqual([
    'Asia/Dubai',
    'Asia/Dubai',
    180,
    0,
  ]);
});

test('an offset is always written out', () => {
  expect(formatLocal(NOW, 'UTC')).toBe('2026-12-25T17:30:40+00:00');
  expect(formatLocal(NOW, 'America/St_Johns')).toBe('2026-12-25T14:00:40-03:30');
});

test('a formatted time reads back as the same instant, and without its offset as the same clock', () => {
  const zones = fc.constantFrom<Zone>(
    'Europe/Prague',
    'America/Santiago',
    'Australia/Lord_Howe',
    0,
    345,
    -210,
  );
  fc.assert(
    fc.property(fc.integer({ min: 947e6, max: 4.1e9 }), zones, (seconds, zone) => {
      const text = formatLocal(new Date(seconds * 1000), zone);
      expect(Date.parse(text)).toBe(seconds * 1000);
      expect(readTime(text)).toEqual({ kind: 'instant', epochMs: seconds * 1000 });
      expect(resolve(text.slice(0, 19), zone).slice(0, 19)).toBe(text.slice(0, 19));
    }),
    { seed: 1, numRuns: 300 },
  );
});
