import { expect, test } from 'vitest';
import { building, business, refOf } from '../places/towns.ts';
import { inTown, ROUTING, unix } from './town.ts';

const home = building('Лесная улица, 7');
const terminal = business('Аэропорт Тестоград, терминал А');
const TRANSIT = '/public_transport/2.0';

/** Every 7 minutes, from before each rush hour until after it. */
const DEADLINES = ['06:50', '16:20'].flatMap((first) =>
  Array.from({ length: 40 }, (_, i) => unix(`2026-03-02T${first}+03:00`) + i * 7 * 60),
);

test.each([
  ['across town', 'driving', terminal],
  ['to the next town', 'driving', building('улица Ленина, 9', 'Примерск')],
  ['by bus and metro', 'public_transport', business('Тестоград Экспо')],
])('arrive_by is never late, nor much too early, through the rush hours: %s', async (_, transport, goal) => {
  const town = await inTown();
  const [path, truthAt] = transport === 'driving' ? [ROUTING, town.roadRoute] : [TRANSIT, town.transitRoute];
  for (const deadline of DEADLINES) {
    const before = town.sent(path).length;
    const arrive_by = new Date(deadline * 1000 + 3 * 3_600_000).toISOString().slice(0, 16);
    const { routes } = await town.data('build_route', {
      points: [home, goal].map(refOf),
      transport,
      arrive_by,
    });

    const { total_duration } = await truthAt(home, goal, routes[0].departure_time);
    const spare = deadline - unix(routes[0].departure_time) - total_duration;
    expect.soft(spare, arrive_by).toBeGreaterThanOrEqual(0);
    expect.soft(spare, arrive_by).toBeLessThanOrEqual(Math.max(300, 0.2 * total_duration));
    expect.soft(routes[0].duration_seconds, arrive_by).toBe(total_duration);
    expect.soft(town.sent(path).length - before, arrive_by).toBeOneOf([1, 2, 3]);
  }
});

test.each(['America/Los_Angeles', 'Asia/Kathmandu'])(
  "local times are the place's, with the server in %s",
  async (TZ) => {
    const town = await inTown({ mode: 'bin', now: undefined, env: { TZ } });
    const trips = [
      [home, terminal, '+03:00'],
      [business('Grand Dune', 'Sampleton'), business('Sampleton Expo', 'Sampleton'), '+04:00'],
    ];
    for (const [from, to, offset] of trips) {
      const { routes } = await town.data('build_route', {
        points: [from, to].map(refOf),
        departure_time: '2026-03-02T08:30',
      });
      const departure_time = `2026-03-02T08:30:00${offset}`;
      const { total_duration } = await town.roadRoute(from, to, departure_time);
      expect(routes[0]).toMatchObject({ departure_time, duration_seconds: total_duration });
      expect(routes[0].arrival_time.slice(-6)).toBe(offset);
      expect(unix(routes[0].arrival_time)).toBe(unix(departure_time) + total_duration);
    }

    const { items } = await town.data('search_places', {
      query: 'pharmacy',
      city: 'Sampleton',
      open_at: '2026-03-02T23:50',
    });
    expect(Object.fromEntries(items.map(({ address, open_until }) => [address, open_until]))).toStrictEqual({
      'Sampleton, 14, Falcon Road': undefined,
      'Sampleton, 10, Pearl Street': '2026-03-03T02:00:00+04:00',
    });
  },
);
