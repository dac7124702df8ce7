import { describe, expect, it } from 'vitest';
import { codesOf, GEOCODER, inSandbox } from '../places/towns.ts';
import { cells } from '../support/samples.ts';
import { corner, inGridTown, ordersOf, reasonsOf, scattered, travel, unitsOf } from './grid-town.ts';

const HOME = 'Тестоград, улица Ленина, 9';
const SHOP = 'Тестоград, Садовая улица, 7';

describe('places', () => {
  it('stops at one address cost one lookup and no travel, at the start too', async () => {
    const { data, sent } = await inSandbox();
    const stops = [{ place: SHOP, id: 1 }, HOME, { place: SHOP, id: 1 }];
    const [tour] = (await data('plan_trip', { start: HOME, stops })).tours;
    expect(tour.stops.map(({ id, travel_seconds }) => [id, travel_seconds > 0])).toEqual([
      [undefined, false],
      ['1', true],
      ['1', false],
    ]);
    expect(sent(GEOCODER)).toHaveLength(2);
    expect(tour.links[0].split('|')).toHaveLength(2);
  });

  it('a trip that never leaves its start costs no travel time', async () => {
    const { plan, sent } = await inGridTown();
    expect(await plan({ stops: [corner(0)], end: corner(0) })).toMatchObject({
      travel_seconds: 0,
      unplanned: [],
    });
    expect(sent()).toEqual([]);
  });

  it('a doubtful stop is unplanned with what could be meant, and loses no other', async () => {
    const { data } = await inSandbox();
    const stops = [
      'Тестоград, улица Ленина, 999',
      SHOP,
      'lat=40.19,lon=57.3',
      'lat=95,lon=10',
      'Здоровье, Тестоград',
    ];
    const trip = await data('plan_trip', { start: HOME, stops });
    expect(ordersOf(trip)).toEqual([[1]]);
    expect(trip.unplanned).toMatchObject([
      { index: 0, reason: 'place_inexact', input: stops[0], candidates: expect.any(Array) },
      { index: 2, reason: 'coordinates_swapped', suggestion: 'lat=57.3,lon=40.19' },
      { index: 3, reason: 'invalid_argument' },
      { index: 4, reason: 'place_ambiguous', candidates: expect.any(Array) },
    ]);
    expect(codesOf(trip)).toContain('stops_unplanned');
  });

  it.each(['start', 'end'])('a doubtful %s refuses the call', async (argument) => {
    const { refusal } = await inSandbox();
    const args = { start: HOME, stops: [SHOP], [argument]: 'Тестоград, улица Ленина, 999' };
    expect(await refusal('plan_trip', args)).toMatchObject({ code: 'place_inexact' });
  });

  it.each([
    [{ stops: [corner(1), { place: corner(2), load: -1 }] }, 'stops[1].load'],
    [{ stops: [{ place: corner(2), stay_minutes: -5 }] }, 'stops[0].stay_minutes'],
    [{ stops: [{ id: 'lost' }] }, 'stops[0].place'],
    [{ stops: [corner(1)], keep_order: true, vehicles: 2 }, 'keep_order'],
    [{ stops: [corner(1)], truck: { mass: 3 } }, 'truck'],
  ])('refuses %j, naming %s', async (args, name) => {
    const { refuse } = await inGridTown();
    expect(await refuse(args)).toMatchObject({
      code: 'invalid_argument',
      message: expect.stringContaining(name),
    });
  });
});

describe('ways', () => {
  it.each(['driving', 'taxi', 'truck', 'motorcycle', 'bicycle', 'scooter', 'walking', 'public_transport'])(
    'plans a trip by %s',
    async (transport) => {
      const { data, sent } = await inSandbox();
      const stops = ['Тестоград, Вокзальная улица, 16', SHOP];
      const trip = await data('plan_trip', { start: HOME, stops, transport, departure_time: '10:00' });
      expect(trip).toMatchObject({ transport, unplanned: [] });
      expect(sent('/get_dist_matrix').map(({ body }) => body.transport)).toEqual([transport]);
    },
  );

  it('goes round one cell that failed, and leaves out a stop that has no way', async () => {
    const isAt = (point, north) => point.lat === corner(north).lat;
    const fails = (from, to) => (isAt(from, 0) && isAt(to, 1)) || isAt(to, 3);
    const matrix = cells((from, to) =>
      fails(from, to) ? { status: 'FAIL', duration: 0, distance: 0 } : travel(from, to),
    );
    const trip = await (await inGridTown({ matrix })).plan({ stops: [corner(1), corner(2), corner(3)] });
    expect([ordersOf(trip), reasonsOf(trip)]).toEqual([[[1, 0]], { 2: 'unreachable' }]);
  });

  it('links open the whole tour, ten points at a time', async () => {
    const { plan } = await inGridTown();
    const stops = Array.from({ length: 18 }, (_, n) => corner(n + 1));
    const [{ links }] = (await plan({ stops, end: corner(19), keep_order: true })).tours;
    const latitudes = (first, last) =>
      Array.from({ length: last - first + 1 }, (_, n) => corner(first + n).lat);
    expect(links.map((link) => link.split('|').map((point) => Number(point.split(',')[1])))).toEqual([
      latitudes(0, 9),
      latitudes(9, 18),
      latitudes(18, 19),
    ]);
  });
});

describe('the order', () => {
  it('keep_order only works out the times, and skips a stop that it would reach too late', async () => {
    const { plan, sent } = await inGridTown();
    const stops = [corner(9), corner(1), { place: corner(2), latest: '09:05' }, corner(5)];
    const trip = await plan({ stops, keep_order: true });
    expect([ordersOf(trip), reasonsOf(trip), trip.travel_seconds]).toEqual([
      [[0, 1, 3]],
      { 2: 'window' },
      21 * 60,
    ]);
    expect(unitsOf(sent())).toBeLessThanOrEqual(8);
  });

  it('one vehicle does all that it can, and balance sends them all', async () => {
    const { plan } = await inGridTown();
    const args = { stops: [corner(5), corner(-5), corner(0, -5), corner(6)], vehicles: 3, stay_minutes: 10 };
    expect((await plan(args)).tours).toHaveLength(1);
    const balanced = await plan({ ...args, balance: true });
    expect(ordersOf(balanced).sort()).toEqual([[0, 3], [1], [2]]);
    expect(balanced.tours.map(({ vehicle }) => vehicle)).toEqual([1, 2, 3]);
  });

  it('is the same for the same input, whichever request is answered first', async () => {
    const args = { stops: scattered(16).map((place) => ({ place, load: 1 })), vehicles: 3, capacity: 6 };
    let count = 0;
    const unevenly = (response, request) => setTimeout(cells(travel), (++count * 7) % 12, response, request);
    const [one, other] = [await inGridTown(), await inGridTown({ matrix: unevenly })];
    expect(await other.plan(args)).toEqual(await one.plan(args));
  });
});
