import { expect, it } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';

const usual = { start: 'Тестоград, Речная набережная 19', transport: 'walking', stay_minutes: 10 };
const now = () => new Date('2026-02-27T12:00:00+03:00');

it.each([
  ['20:00', 'Мята'],
  ['23:40', 'Ночной лекарь'],
  ['03:00', 'Здоровье'],
])(
  'at %s any pharmacy is %s, the nearest that is known to be open for the whole stay',
  async (departure_time, title) => {
    const { data } = await inSandbox({ now });
    const trip = await data('plan_trip', { ...usual, departure_time, stops: [{ any: 'аптека' }] });
    expect(trip.tours[0].stops).toMatchObject([
      {
        index: 0,
        any: 'аптека',
        wait_seconds: 0,
        place: { name: expect.stringContaining(title), match: 'exact' },
      },
    ]);
    expect(codesOf(trip)).toEqual([]);
  },
);

it('a kind that is shut everywhere is closed, one that does not exist is not found, and each is searched for once', async () => {
  const { data, sent } = await inSandbox({ now });
  const stops = [{ any: 'музей' }, { any: 'планетарий' }, { any: 'Музей' }];
  const trip = await data('plan_trip', { ...usual, departure_time: 'Monday 10:00', stops });
  expect(trip.unplanned).toMatchObject([
    { reason: 'closed', any: 'музей', opens_at: '2026-03-03T10:00:00+03:00' },
    { reason: 'place_not_found', any: 'планетарий' },
    { reason: 'closed' },
  ]);
  expect(sent('/3.0/items').map(({ query }) => query.q)).toEqual(['музей', 'планетарий']);
});

it('in the order given, it is the one on the way to the next stop', async () => {
  const { data } = await inSandbox({ now });
  const stops = [{ any: 'аптека' }, 'Тестоград, Вокзальная улица 16'];
  const through = await data('plan_trip', {
    ...usual,
    start: 'Тестоград, Советская улица 10',
    stops,
    keep_order: true,
  });
  const direct = await data('plan_trip', {
    ...usual,
    start: 'Тестоград, Советская улица 10',
    stops: stops.slice(1),
  });
  expect(through.travel_seconds).toBeLessThanOrEqual(direct.travel_seconds + 1);
});
