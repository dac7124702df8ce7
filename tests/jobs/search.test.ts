import { expect, test } from 'vitest';
import { building, business, refOf } from '../places/towns.ts';
import { addressOf, inTown, ofKind, straightMeters, unix } from './town.ts';

test.each([
  ['23:40', { Валериана: '2026-03-03T00:00', 'Ночной лекарь': '2026-03-03T02:00', Пустырник: undefined }],
  ['23:58', { 'Ночной лекарь': '2026-03-03T02:00', Пустырник: undefined }],
  [
    '23:30',
    {
      Валериана: '2026-03-03T00:00',
      Мята: '2026-03-02T23:45',
      'Ночной лекарь': '2026-03-03T02:00',
      Пустырник: undefined,
    },
  ],
])("at %s, a pharmacy within ten minutes' walk that is still open when I arrive", async (time, openUntil) => {
  const town = await inTown();
  const home = building('Речная набережная, 14');
  const walk = async (to) =>
    (await town.roadRoute(home, to, undefined, { transport: 'walking' })).total_duration;

  const found = await town.data('search_places', {
    query: 'аптека',
    near: addressOf(home),
    within_minutes: 10,
    transport: 'walking',
    departure_time: `2026-03-02T${time}`,
    open_at: 'arrival',
  });

  const expected = await Promise.all(
    Object.entries(openUntil).map(async ([title, until]) => ({
      ref: refOf(business(title)),
      until,
      seconds: await walk(business(title)),
    })),
  );
  // The one whose hours are unknown comes last.
  expected.sort((a, b) => Number(!a.until) - Number(!b.until) || a.seconds - b.seconds);
  expect(found).toMatchObject({ total: expected.length, complete: true });
  expect(found.items.map(({ ref }) => ref)).toEqual(expected.map(({ ref }) => ref));
  for (const [index, { until, seconds }] of expected.entries()) {
    const item = found.items[index];
    expect(Math.abs(item.duration_seconds - seconds)).toBeLessThanOrEqual(1);
    expect(unix(item.arrival_time)).toBe(unix(`2026-03-02T${time}+03:00`) + item.duration_seconds);
    expect([item.open, item.open_until, item.hours_unknown]).toEqual(
      until ? [true, `${until}:00+03:00`, undefined] : [undefined, undefined, true],
    );
  }

  // Two that were left out would pass a check by straight line, or one that ignores a temporary closure.
  const overTheRiver = ofKind('pharmacy').find(({ addressName }) => addressName === 'Заречная улица, 12');
  expect(overTheRiver.hours.roundTheClock).toBe(true);
  expect(straightMeters(home, overTheRiver)).toBeLessThan(700);
  expect(await walk(overTheRiver)).toBeGreaterThan(600);
  expect(await walk(business('Календула'))).toBeLessThan(600);
});

test.each([
  [50, true],
  [10, false],
])(
  'how many coffee shops are within 500 m of this site? With limit %i, whole: %s',
  async (limit, complete) => {
    const town = await inTown();
    const site = building('улица Ленина, 15');
    const near = ofKind('coffee').filter((shop) => straightMeters(site, shop) <= 500);

    const found = await town.data('search_places', {
      query: 'кофейня',
      near: addressOf(site),
      radius: 500,
      limit,
    });

    expect(near.length).toBeGreaterThan(20);
    expect(found).toMatchObject({ total: near.length, complete });
    const refs = found.items.map(({ ref }) => ref);
    expect(new Set(refs).size).toBe(Math.min(limit, near.length));
    expect(near.map(refOf)).toEqual(expect.arrayContaining(refs));
  },
);
