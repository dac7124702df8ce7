import { expect, test } from 'vitest';
import { inTown, ROUTING } from '../jobs/town.ts';

const NEAR = ['Тестоград, улица Ленина, 15', 'Тестоград, проспект Мира, 17'];
const TWO_TOWNS = ['Тестоград, улица Ленина, 15', 'Примерск, улица Чехова, 5'];

const messagesOf = ({ warnings = [] }, code) =>
  warnings.filter((warning) => warning.code === code).map(({ message }) => message);

test('an option with no route has its error and no figures, comes last, and is named', async () => {
  const answer = await (await inTown()).data('compare_routes', {
    points: TWO_TOWNS,
    transports: ['public_transport', 'driving'],
  });

  expect(answer.options).toEqual([
    expect.objectContaining({ transport: 'driving', traffic_mode: 'live', toll: expect.anything() }),
    {
      transport: 'public_transport',
      departure_time: '2026-02-27T12:00:00+03:00',
      error: { code: 'route_not_found', message: expect.stringContaining('no public transport data') },
    },
  ]);
  expect(answer.link).toContain('/car/');
  expect(messagesOf(answer, 'options_failed')).toEqual([
    expect.stringMatching(/^options\[1\] \(public_transport\)/),
  ]);
});

test('where no option has a route, the call is refused', async () => {
  const error = await (await inTown()).refusal('compare_routes', {
    points: [NEAR[0], 'Тестоград, остров Буян, 1'],
    transports: ['driving', 'bicycle'],
  });

  expect(error.code).toBe('route_not_found');
});

test('a limit of one transport costs only its own options', async () => {
  const { options } = await (await inTown()).data('compare_routes', {
    points: [...NEAR, ...NEAR, ...NEAR],
    transports: ['walking', 'taxi'],
  });

  expect(options.map(({ error }) => error?.message)).toEqual([
    undefined,
    expect.stringContaining('at most 5'),
  ]);
});

test('the quickest option need not be the one that arrives first', async () => {
  const { options } = await (await inTown()).data('compare_routes', {
    points: NEAR,
    departure_times: ['18:00', '22:00'],
  });

  expect(options.map((option) => [option.departure_time.slice(11, 16), option.arrives_first])).toEqual([
    ['22:00', undefined],
    ['18:00', true],
  ]);
});

test.each([
  [['Monday 08:30', '07:00', '20:00'], '03-02T07:00 03-02T08:30 03-02T20:00'],
  [['Monday 23:30', '00:30'], '03-02T23:30 03-03T00:30'],
  // At noon, 11:30 by itself would be today's.
  [['10:30', '11:30'], '02-28T10:30 02-28T11:30'],
  [['now', '13:00', '2026-02-27 13:00', 'tomorrow 13:00'], '02-27T12:00 02-27T13:00 02-28T13:00'],
])('%j are the departures %s', async (departure_times, expected) => {
  const town = await inTown();

  const { options } = await town.data('compare_routes', { points: NEAR, departure_times });

  const departures = options.map(({ departure_time }) => departure_time.slice(5, 16));
  expect(departures.sort().join(' ')).toBe(expected);
  expect(town.sent(ROUTING)).toHaveLength(departures.length);
});

test('a warning comes once, and names the options that it concerns', async () => {
  const answer = await (await inTown()).data('compare_routes', {
    points: [NEAR[0], 'Тестоград Экспо'],
    transports: ['walking', 'truck'],
    departure_times: ['11:30', 'Monday 05:00'],
  });

  expect(answer.options.map(({ transport }) => transport)).toEqual(['truck', 'truck', 'walking', 'walking']);
  expect(messagesOf(answer, 'truck_unspecified')).toEqual([
    expect.stringMatching(/^options\[0, 1\] \(truck\): /),
  ]);
  expect(messagesOf(answer, 'time_in_past')).toEqual([
    expect.stringMatching(/^options\[0, 2\] \(truck at 11:30; walking at 11:30\): /),
  ]);
  expect(messagesOf(answer, 'closed_on_arrival')).toEqual([
    expect.stringMatching(
      /^options\[1, 3\] \(truck at 05:00; walking at 05:00\): .* opens at 2026-03-02T10:00/,
    ),
  ]);
});

test('`avoid` and `truck` go to the transports that take them, and the others say so', async () => {
  const town = await inTown();

  const answer = await town.data('compare_routes', {
    points: NEAR,
    transports: ['truck', 'bicycle', 'driving', 'car'],
    avoid: ['toll_road'],
    truck: { mass: 10 },
  });

  const sent = town.sent(ROUTING).map(({ body }) => [body.transport, body.filters, body.params?.truck]);
  expect(sent.sort()).toEqual([
    ['bicycle', undefined, undefined],
    ['driving', ['toll_road'], undefined],
    ['truck', ['toll_road'], { mass: 10 }],
  ]);
  expect(messagesOf(answer, 'avoid_unconfirmed')).toEqual([expect.stringContaining('(bicycle)')]);
});

test.each([
  [{ truck: { mass: 10 } }, 'truck'],
  [{ avoid: ['ban_stairway'] }, 'avoid'],
])('%j, which no transport of the call takes, is refused', async (more, argument) => {
  const error = await (await inTown()).refusal('compare_routes', { points: NEAR, ...more });

  expect(error).toMatchObject({ code: 'invalid_argument', argument });
});
