import { expect, it } from 'vitest';
import { ProblemError, solve } from '../src/public.ts';

const times = [
  [0, 1],
  [1, 0],
];
const good = { times, vehicles: [{ start: 0 }], stops: [{ place: 1 }] };
const withStop = (fields: object) => ({ stops: [{ place: 1 }, { place: 1, ...fields }] });
const withVehicle = (fields: object) => ({ vehicles: [{ start: 0, ...fields }] });

const CASES: [change: object, message: string, options?: object][] = [
  [{ stops: Array(2001).fill({ place: 1 }) }, 'stops has 2001 entries, and the most is 2000.'],
  [{ vehicles: Array(501).fill({ start: 0 }) }, 'vehicles has 501 entries, and the most is 500.'],
  [
    withStop({ alternatives: Array(5000).fill({ place: 0 }) }),
    'stops has 5002 sites with its pick-ups and alternatives, and the most is 5000.',
  ],
  [{ vehicles: 3 }, 'vehicles must be a list, not 3.'],
  [{ stops: [1] }, 'stops[0] must be an object, not 1.'],
  [{ times: undefined }, 'times must be a list of rows, not undefined.'],
  [
    {
      times: [
        [0, 1],
        [Number.NaN, 0],
      ],
    },
    'times[1][0] must be a number of 0 or more, or Infinity for no way, not NaN.',
  ],
  [
    { times: [[0], [1, 0]] },
    'times[0][1] must be a number of 0 or more, or Infinity for no way, not undefined.',
  ],
  [
    {
      times: [
        [0, null],
        [1, 0],
      ],
    },
    'times[0][1] must be a number of 0 or more, or Infinity for no way, not null.',
  ],
  [{ times: [0, 1, 1, 0] }, 'times[0] must be a row of numbers, not 0.'],
  [withStop({ place: 2 }), 'stops[1].place must be an index into times, which has 2 entries, not 2.'],
  [withStop({ load: '5' }), 'stops[1].load must be a finite number of 0 or more, not "5".'],
  [withStop({ stay: -1 }), 'stops[1].stay must be a finite number of 0 or more, not -1.'],
  [withStop({ needs: 'cold' }), 'stops[1].needs must be a list, not "cold".'],
  [withStop({ vehicle: 1 }), 'stops[1].vehicle must be an index into vehicles, which has 1 entries, not 1.'],
  [withStop({ windows: [[1, 2]] }), 'stops[1].windows[0] must be an object, not a list.'],
  [
    withStop({ earliest: 5 }),
    'stops[1].earliest belongs in its windows, as in windows: [{ earliest, latest }].',
  ],
  [
    withStop({ pickup: { place: 0, windows: [{ earliest: 5, latest: 4 }] } }),
    'stops[1].pickup.windows[0].latest must be 5, its earliest, or later, not 4.',
  ],
  [withVehicle({ end: 0.5 }), 'vehicles[0].end must be an index into times, which has 2 entries, not 0.5.'],
  [withVehicle({ earliest: 9, latest: 8 }), 'vehicles[0].latest must be 9, its earliest, or later, not 8.'],
  [
    withVehicle({ break: { latest: 5 } }),
    'vehicles[0].break.duration must be a finite number of 0 or more, not null.',
  ],
  [{ minimise: 'time' }, 'minimise must be "cost" or "travel", not "time".'],
  [{ minimize: 'travel' }, 'minimize is spelt minimise.'],
  [{}, 'options.steps cannot be given together with seconds.', { steps: 1, seconds: 1 }],
  [{}, 'options.seconds must be a finite number of 0 or more, not NaN.', { seconds: Number.NaN }],
  [
    {},
    'options.from[0].visits[0].stop must be an index into stops, which has 1 entries, not 1.',
    { from: [{ vehicle: 0, visits: [{ stop: 1 }] }] },
  ],
];

it.each(CASES.map(([change, message, options]) => ({ change, message, options })))(
  '$message',
  async ({ change, message, options }) => {
    const error = await solve({ ...good, ...change }, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProblemError);
    expect(error).toMatchObject({ message, code: 'invalid_argument', argument: message.split(' ')[0] });
  },
);
