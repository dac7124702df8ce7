import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../src/problem.ts';
import { type Problem, type Stop, solve, timetableOf, type Vehicle } from '../src/public.ts';
import { seeded } from '../src/random.ts';
import { drive, judge } from './checker.ts';
import { gridTimes, mixedProblems, townTimes } from './mixed-rules.ts';

const HOUR = 3600;
const closed = (count: number, rest: Partial<Vehicle> = {}): Vehicle[] =>
  Array(count).fill({ start: 0, end: 0, ...rest });
const between = (from: number, to: number) => [{ earliest: from * HOUR, latest: to * HOUR }];

/** Places ten minutes apart along one road. */
const road = range(8).map((from) => range(8).map((to) => 600 * Math.abs(from - to)));
const ring = gridTimes([
  [0, 0],
  ...range(18).map((i) => [300 * Math.cos(i / 2.87), 300 * Math.sin(i / 2.87)] as const),
]);
const aroundRing: Stop[] = range(18).map((index) => ({ place: index + 1, stay: 600, load: 0.1 }));

function city(count: number) {
  const random = seeded(1);
  const times = gridTimes(
    range(count + 1).map(() => [Math.round(1200 * random()), Math.round(1200 * random())] as const),
  );
  return { times, random };
}

async function planned(problem: Problem) {
  const plan = await solve(problem);
  expect(judge(problem, plan.tours)).toBeDefined();
  const orders = plan.tours.map(({ visits }) => visits.map(({ stop }) => stop));
  return { ...plan, orders, timetable: plan.tours[0] && timetableOf(problem, plan.tours[0]) };
}

describe('waiting', () => {
  const evening = {
    times: road,
    vehicles: closed(1, { earliest: 8 * HOUR }),
    stops: [{ place: 3, windows: between(18, 20) }],
  };

  it('a van whose windows are all in the evening leaves in the evening', async () => {
    expect((await planned(evening)).timetable).toMatchObject({ departure: 17.5 * HOUR, wait: 0 });
  });

  it('is free with minimise travel, where a tour leaves late only for its longest duration', async () => {
    expect((await planned({ ...evening, minimise: 'travel' })).timetable).toMatchObject({
      departure: 8 * HOUR,
      cost: HOUR,
    });
    const { timetable } = await planned({
      ...evening,
      minimise: 'travel',
      vehicles: closed(1, { maxDuration: 2 * HOUR }),
    });
    expect(timetable).toMatchObject({ departure: 16.5 * HOUR, finish: 18.5 * HOUR });
  });

  it('the sights come before a lunch that is on the way to them', async () => {
    const stops = [{ place: 1, windows: between(3, 4) }, ...[2, 3].map((place) => ({ place, stay: HOUR }))];
    const { orders } = await planned({ times: road, vehicles: [{ start: 0, leaveBy: 0 }], stops });
    expect(orders[0]?.at(-1)).toBe(0);
  });

  it('never stretches a tour past its limit, which driving alone may pass', async () => {
    const vehicles = closed(1, { maxDurationWithWaiting: 16 * HOUR });
    const days = [between(1, 2), between(3, 4), between(25, 26)].map((windows, index) => ({
      place: index + 1,
      windows,
    }));
    expect((await planned({ times: road, vehicles, stops: days })).unplanned).toEqual([2]);
    expect(
      (await planned({ times: road, vehicles, stops: [{ place: 1, stay: 20 * HOUR }] })).unplanned,
    ).toEqual([]);
  });

  it('is under a quarter of driving among two-hour windows with vans to spare', async () => {
    const { times, random } = city(48);
    const stops = range(48).map((index) => {
      const from = 1 + 2 * Math.floor(5 * random());
      return { place: index + 1, stay: 300, windows: between(from, from + 2) };
    });
    const problem = { times, stops, vehicles: closed(6) };
    const {
      served,
      wait = 0,
      travel = 0,
    } = judge(problem, (await solve(problem, { steps: 50_000 })).tours) ?? {};
    expect(served).toBe(48);
    expect(wait).toBeLessThan(travel / 4);
  });
});

describe('vehicles', () => {
  it('one van reloads twice, and its driver has lunch', async () => {
    const vehicles = closed(1, {
      capacity: 2,
      reload: 900,
      break: { duration: 1800, earliest: 2 * HOUR, latest: 3 * HOUR },
    });
    const stops = range(6).map((index) => ({ place: index + 1, load: 1, stay: 600 }));
    const { timetable } = await planned({ times: road, vehicles, stops });
    const kinds = timetable?.halts.map(({ kind }) => kind).filter((kind) => kind !== 'stop');
    expect(kinds?.sort()).toEqual(['break', 'reload', 'reload']);
    expect(timetable).toMatchObject({ travel: 2 * 600 * (2 + 4 + 6), wait: 0 });
  });

  it('a tour that is over before lunch has none', async () => {
    const vehicles = closed(1, { break: { duration: 1800, earliest: 0, latest: 3 * HOUR } });
    expect((await planned({ times: road, vehicles, stops: [{ place: 2 }] })).timetable?.halts).toHaveLength(
      1,
    );
  });

  it('a courier takes one parcel at a time, and the result has only the fields that apply', async () => {
    const stops = [
      { place: 4, load: 1, pickup: { place: 2 } },
      { place: 3, load: 1, pickup: { place: 1 } },
    ];
    expect(await solve({ times: road, vehicles: [{ start: 0, capacity: 1 }], stops })).toStrictEqual({
      tours: [
        {
          vehicle: 0,
          visits: [{ stop: 1, pickup: true }, { stop: 1 }, { stop: 0, pickup: true }, { stop: 0 }],
        },
      ],
      unplanned: [],
    });
  });

  it('three loads of 0.1 fit into 0.3', async () => {
    const { orders } = await planned({
      times: ring,
      stops: aroundRing,
      vehicles: closed(6, { capacity: 0.3 }),
    });
    expect(orders.map((order) => order.length)).toEqual([3, 3, 3, 3, 3, 3]);
  });

  it('of like vehicles, the first ones leave', async () => {
    const { tours } = await planned({
      times: ring,
      stops: aroundRing,
      vehicles: closed(9, { capacity: 0.9 }),
    });
    expect(tours.map(({ vehicle }) => vehicle)).toEqual([0, 1]);
  });

  it('with spareVehicles, none is sent whose stops another could serve after its own', () =>
    fc.assert(
      fc.asyncProperty(
        mixedProblems([2, 14], 4, townTimes, { reload: false, alternatives: false }),
        async (given) => {
          const vehicles = given.vehicles.map(({ start, end, ...rest }) => ({ ...rest, start: 0 }));
          const problem: Problem = {
            ...given,
            vehicles,
            minimise: 'travel',
            balance: false,
            spareVehicles: true,
          };
          const { tours } = await solve(problem, { steps: 1000 });
          const joined = tours.flatMap((one) =>
            tours.flatMap((other) =>
              one === other ? [] : { ...one, visits: [...one.visits, ...other.visits] },
            ),
          );
          expect(joined.filter((tour) => drive(problem, tour))).toEqual([]);
        },
      ),
      { seed: 13, numRuns: 60, endOnFailure: true },
    ));
});

describe('balance', () => {
  it('shares the work even where one late window fixes the last finish', async () => {
    const stops = aroundRing.with(0, { place: 1, windows: [{ earliest: 30_000, latest: 31_000 }] });
    const { orders } = await planned({
      times: ring,
      stops,
      vehicles: closed(3),
      balance: true,
      minimise: 'travel',
    });
    expect(orders).toHaveLength(3);
    expect(Math.min(...orders.map((order) => order.length))).toBeGreaterThanOrEqual(5);
  });

  it('sends one van to a door, where the loads allow', async () => {
    const stops = [3, 3, 3, 3, 3, 1].map((place) => ({ place, stay: 1800, load: 1 }));
    const vansAtDoor = async (capacity: number) => {
      const { orders } = await planned({
        times: road,
        stops,
        vehicles: closed(3, { capacity }),
        balance: true,
      });
      return orders.filter((order) => order.some((stop) => stop < 5)).length;
    };
    expect([await vansAtDoor(5), await vansAtDoor(4)]).toEqual([1, 2]);
  });
});

describe('stops', () => {
  it('no number of them outweighs one of a higher priority, even from a plan that has them all', async () => {
    const { times } = city(101);
    const stops = range(101).map((index) => ({
      place: index + 1,
      ...(index < 100 ? { load: 1 } : { load: 100, priority: 2 }),
    }));
    const problem = { times, stops, vehicles: closed(1, { capacity: 100 }) };
    const from = [{ vehicle: 0, visits: range(100).map((stop) => ({ stop })) }];
    const { tours } = await solve(problem, { steps: 20_000, from });
    expect(tours).toEqual([{ vehicle: 0, visits: [{ stop: 100 }] }]);
  });

  it('of several sites, the open one that adds least is visited', async () => {
    const pharmacy = { place: 7, alternatives: [{ place: 1, windows: between(-2, -1) }, { place: 4 }] };
    const { tours } = await planned({ times: road, vehicles: [{ start: 0, end: 3 }], stops: [pharmacy] });
    expect(tours[0]?.visits).toEqual([{ stop: 0, alternative: 1 }]);
  });

  it('one that only another leads to is served', async () => {
    const times = range(4).map((from) =>
      Float32Array.from(range(4), (to) => (to === (from + 1) % 4 ? 0.5 : Infinity)),
    );
    const { orders } = await planned({
      times,
      vehicles: closed(1),
      stops: [3, 1, 2].map((place) => ({ place })),
    });
    expect(orders).toEqual([[1, 2, 0]]);
  });

  it('with no vehicle, all are unplanned', async () => {
    expect(await solve({ times: road, vehicles: [], stops: [{ place: 1 }] })).toEqual({
      tours: [],
      unplanned: [0],
    });
  });
});

describe('the search', () => {
  const problem = {
    times: city(60).times,
    stops: range(60).map((index) => ({ place: index + 1, load: 1 })),
    vehicles: closed(8, { capacity: 9 }),
  };

  it('gives the same plan for the same input, whatever runs beside it, and another for another seed', async () => {
    const [one, other, third] = await Promise.all(
      [0, 0, 1].map((seed) => solve(problem, { steps: 3000, seed })),
    );
    expect(one).toEqual(other);
    expect(one).not.toEqual(third);
  });

  it('does not depend on the unit of time, or on the moment from which times count', async () => {
    const dated = (origin: number, unit: number): Problem => ({
      times: road.map((row) => row.map((time) => time * unit)),
      vehicles: closed(2, { earliest: origin }),
      stops: [5, 2, 7, 3].map((place, index) => ({
        place,
        windows: [
          { earliest: origin + (index + 1) * HOUR * unit, latest: origin + (index + 1.2) * HOUR * unit },
        ],
      })),
    });
    const [seconds, hours, epoch] = await Promise.all(
      [dated(0, 1), dated(8, 1 / HOUR), dated(1.8e12, 1000)].map(planned),
    );
    expect(hours?.orders).toEqual(seconds?.orders);
    expect(epoch?.orders).toEqual(seconds?.orders);
  });

  it('gives a whole plan in no time at all', async () => {
    for (const options of [{ seconds: 0 }, { steps: 0 }])
      expect((await solve(problem, options)).unplanned).toEqual([]);
  });

  it('lets other work run, and ends with the reason of its signal', async () => {
    const controller = new AbortController();
    const search = solve(problem, { seconds: 3600, signal: controller.signal });
    for (const _ of range(10)) await new Promise(setImmediate);
    controller.abort(new Error('Cancelled'));
    await expect(search).rejects.toThrow('Cancelled');
    await expect(solve(problem, { signal: controller.signal })).rejects.toThrow('Cancelled');
  });

  it('takes 2,000 stops on 500 vehicles', { timeout: 60_000 }, async () => {
    const row = Float32Array.from(range(4001), (index) => Math.abs(index - 2000));
    const times = range(2001).map((from) => row.subarray(2000 - from));
    const large = {
      times,
      stops: range(2000).map((index) => ({ place: index + 1, load: 1 })),
      vehicles: closed(500, { capacity: 4 }),
    };
    expect(judge(large, (await solve(large, { steps: 1000 })).tours)?.served).toBe(2000);
  });
});
