import { describe, expect, it } from 'vitest';
import { codesOf } from '../places/towns.ts';
import { corner, inGridTown, MONDAY, ordersOf, reasonsOf } from './grid-town.ts';

const at = (clock) => `${MONDAY}T${clock}:00+03:00`;
const stepsOf = ({ stops }) =>
  stops.map(({ index, action }) => [action, index].filter((part) => part !== undefined).join(' '));

describe('a fleet', () => {
  it('takes from the trip what a vehicle leaves out, and numbers its vehicles through the counts', async () => {
    const { checkedPlan } = await inGridTown();
    const trip = await checkedPlan({
      end: corner(0),
      capacity: 5,
      fleet: [
        { id: 'van', count: 2 },
        { start: corner(30), end: corner(31), departure_time: '07:00', capacity: 9 },
      ],
      stops: [
        { place: corner(1), load: 5, vehicle: 2 },
        { place: corner(29), load: 9 },
      ],
    });
    expect(trip.tours).toMatchObject([
      { vehicle: 2, vehicle_id: 'van', departure_time: at('09:00') },
      {
        vehicle: 3,
        vehicle_id: '3',
        departure_time: at('07:00'),
        start: { coordinates: corner(30) },
        end: { coordinates: corner(31) },
      },
    ]);
  });

  it('whose shifts all have a start needs no departure_time, and they fall on one day', async () => {
    const { plan, sent } = await inGridTown();
    const fleet = [{ departure_time: '08:00' }, { departure_time: '14:00' }];
    const stops = [1, 2].map((vehicle) => ({ place: corner(vehicle), vehicle }));
    const trip = await plan({ departure_time: undefined, fleet, stops });
    expect(trip.tours.map(({ departure_time }) => departure_time)).toEqual([
      '2026-02-28T08:00:00+03:00',
      '2026-02-28T14:00:00+03:00',
    ]);
    expect(sent().map(({ body }) => body.start_time)).toEqual([
      '2026-02-28T05:00:00Z',
      '2026-02-28T11:00:00Z',
    ]);
  });

  it('matches skills and ids whatever their letter case', async () => {
    const { plan } = await inGridTown();
    const fleet = [{ id: 'Газель' }, { id: 'Фургон', skills: ['Холод'] }];
    const stops = [
      { place: corner(1), needs: ['холод '] },
      { place: corner(2), vehicle: 'газель' },
    ];
    expect(ordersOf(await plan({ fleet, stops }))).toEqual([[1], [0]]);
  });

  it('lists reloads and breaks with their places, in the order given too', async () => {
    const { checkedPlan } = await inGridTown();
    const fleet = [
      { capacity: 5, reload_minutes: 10, break: { minutes: 30, earliest: '09:20', latest: '09:25' } },
    ];
    const stops = [
      { place: corner(10), load: 4 },
      { place: corner(-12), load: 4 },
    ];
    const [tour] = (await checkedPlan({ fleet, stops, stay_minutes: 10, keep_order: true })).tours;
    expect(stepsOf(tour)).toEqual(['0', 'break', 'reload', '1']);
    expect(tour.stops.map(({ place }) => place.coordinates)).toEqual(
      [10, 10, 0, -12].map((north) => corner(north)),
    );
    expect(tour).toMatchObject({ load: 8, arrival_time: at('10:32') });
  });

  it('gives up any number of stops for one of a higher priority', async () => {
    const { plan } = await inGridTown();
    const stops = [1, 2, 3].map((north) => ({ place: corner(north), load: 1 }));
    const trip = await plan({ capacity: 3, stops: [...stops, { place: corner(20), load: 3, priority: 2 }] });
    expect(ordersOf(trip)).toEqual([[3]]);
  });

  it('with balance, sends one van to one door where the loads allow', async () => {
    const { plan } = await inGridTown();
    const stops = [5, 5, 5, 5, -1].map((north) => ({ place: corner(north), load: 1 }));
    const args = { stops, vehicles: 3, balance: true, stay_minutes: 20 };
    const atTheDoor = (trip) => ordersOf(trip).filter((order) => order.some((index) => index < 4)).length;
    expect(atTheDoor(await plan(args))).toBe(1);
    expect(atTheDoor(await plan({ ...args, capacity: 2 }))).toBe(2);
  });
});

describe('a pick-up', () => {
  it('comes first, shows its own window, and is not counted twice in the load', async () => {
    const { checkedPlan } = await inGridTown();
    const pickup = { place: corner(9), earliest: '09:30', latest: '10:00', stay_minutes: 2 };
    const [tour] = (await checkedPlan({ stops: [{ place: corner(1), id: 'parcel', load: 3, pickup }] }))
      .tours;
    expect(tour).toMatchObject({
      load: 3,
      stops: [
        {
          action: 'pickup',
          index: 0,
          id: 'parcel',
          load: 3,
          window: { earliest: at('09:30'), latest: at('10:00') },
        },
        { index: 0, arrival_time: at('09:40') },
      ],
    });
  });

  it('that cannot be used leaves its stop out, and says that it is the pick-up', async () => {
    const { plan, open } = await inGridTown();
    const shut = open(corner(3), { Tue: [{ from: '09:00', to: '18:00' }] });
    const pickups = [{ place: 'lat=95,lon=10' }, { place: shut }, { place: corner(30), latest: '09:10' }];
    const trip = await plan({ stops: pickups.map((pickup) => ({ place: corner(1), pickup })) });
    expect(trip.unplanned).toMatchObject(
      ['invalid_argument', 'closed', 'window'].map((reason) => ({ reason, detail: 'at_pickup' })),
    );
  });

  it('is blamed for its own window only, where its delivery has a window or opening hours too', async () => {
    const { plan, open } = await inGridTown();
    const shop = open(corner(1), { Mon: [{ from: '09:00', to: '18:00' }] });
    const until = (latest) => ({ place: corner(30), latest });
    const { unplanned } = await plan({
      stops: [
        { place: shop, pickup: until('09:10') },
        { place: corner(2), latest: '15:00', pickup: until('09:10') },
        { place: corner(2), latest: '09:40', pickup: until('09:35') },
      ],
    });
    expect(unplanned.map(({ reason, detail }) => [reason, detail])).toEqual([
      ['window', 'at_pickup'],
      ['window', 'at_pickup'],
      ['window', undefined],
    ]);
  });
});

describe('a stop that is left out', () => {
  const cold = { skills: ['cold'] };

  it.each([
    ['skills', 'cold', [{}], { needs: ['cold'] }],
    ['skills', 'Vehicle 1', [{}, cold], { needs: ['cold'], vehicle: 1 }],
    ['capacity', 'volume of 3', [{ volume: 2 }], { volume: 3 }],
    ['capacity', 'that may take it', [{}, { ...cold, capacity: 1 }], { needs: ['cold'], load: 2 }],
    ['shift', 'end of its shift', [{ finish_by: '09:15' }], {}],
    ['shift', 'end of its shift', [{ finish_by: '12:00' }], { earliest: '15:00' }],
    ['shift', 'too late', [{}, { ...cold, departure_time: '12:00' }], { needs: ['cold'], latest: '11:00' }],
    ['shift', 'max_hours', [{ max_hours: 0.25 }], {}],
    ['shift', 'break', [{ break: { minutes: 60, latest: '09:05' } }], { latest: '09:30' }],
    ['window', '09:10', [{ finish_by: '18:00' }], { latest: '09:10' }],
  ])('as %s has a message with "%s"', async (reason, part, fleet, stop) => {
    const { plan } = await inGridTown();
    for (const keep_order of fleet.length > 1 ? [false] : [false, true]) {
      const trip = await plan({ fleet, keep_order, stops: [{ place: corner(20), ...stop }] });
      expect(trip.unplanned).toMatchObject([{ reason, message: expect.stringContaining(part) }]);
      expect(codesOf(trip)).toEqual(['stops_unplanned']);
    }
  });

  it("for the trip's own finish_by is not blamed on a shift", async () => {
    const { plan } = await inGridTown();
    expect(reasonsOf(await plan({ fleet: [{}], finish_by: '09:15', stops: [corner(20)] }))).toEqual({
      0: 'finish_by',
    });
  });
});

describe('contradictory input', () => {
  const second = (stop) => ({ stops: [corner(1), { place: corner(2), id: 'A-17', ...stop }] });
  const STOP = 'stops[1] ("A-17")';

  it.each([
    [{ ...second({ vehicle: 'lorry' }), fleet: [{ id: 'van' }] }, STOP],
    [{ ...second({ vehicle: 3 }), vehicles: 2 }, STOP],
    [second({ vehicle: '0' }), STOP],
    [second({ latest: '10:00', pickup: { place: corner(3), earliest: '11:00' } }), STOP],
    [second({ pickup: { place: corner(3), earliest: '12:00', latest: '11:00' } }), STOP],
    [second({ windows: [{ earliest: '10:00' }, { earliest: '15:00', latest: '14:00' }] }), STOP],
    [second({ windows: [{ earliest: '10:00' }], latest: '12:00' }), STOP],
    [second({ any: 'аптека' }), STOP],
    [{ ...second(), fleet: [{}], vehicles: 2 }, '`fleet`'],
    [{ ...second(), fleet: [{ id: 'van' }, { id: 'Van' }] }, 'fleet[1] ("Van")'],
    [{ ...second(), fleet: [{ count: 300 }, { count: 201 }] }, '501 vehicles'],
    [{ ...second(), fleet: [{ count: 2 }], keep_order: true }, 'keep_order'],
    [{ ...second(), fleet: [{ departure_time: '14:00', finish_by: '12:00' }] }, 'fleet[0]'],
    [{ ...second(), fleet: [{ break: { minutes: 30, earliest: '14:00', latest: '13:00' } }] }, 'fleet[0]'],
  ])('%j is refused for nothing, naming %s', async (args, name) => {
    const { refuse, standIn } = await inGridTown();
    expect(await refuse(args)).toMatchObject({
      code: 'invalid_argument',
      message: expect.stringContaining(name),
    });
    expect(standIn.requests).toEqual([]);
  });
});
