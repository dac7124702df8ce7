import { expect, test } from 'vitest';
import { describeShared, json, raw, readShared, scripted, textOf } from '../support/index.ts';
import { CALL_TO } from '../support/samples.ts';

const [TOOL, ARGS] = CALL_TO.transit;

const movement = (type, name, moving_duration, more = {}) => ({
  type,
  moving_duration,
  distance: moving_duration,
  waypoint: { name },
  ...more,
});
const finish = {
  type: 'walkway',
  moving_duration: 0,
  distance: 0,
  waypoint: { name: '', subtype: 'finish' },
};
const option = (total_duration, ...movements) => ({
  total_distance: 5000,
  total_duration,
  movements: [...movements, finish],
});

describeShared('recorded transit replies', () => {
  test('Bishkek gives 1,488 s by bus 10', async () => {
    const session = await scripted({
      transit: json(readShared('2gis/replies/public-transport/bus-two-options-bishkek.json')),
    });
    const { routes } = await session.data(TOOL, ARGS);
    expect(routes.map(({ duration_seconds }) => duration_seconds)).toEqual([1488, 1892]);
    expect(routes[0]).toMatchObject({
      distance_meters: 5500,
      changes: 0,
      legs: [
        { mode: 'walking', lines: [], to: 'Площадь Ала-Тоо', duration_seconds: 231 },
        { mode: 'wait', from: 'Площадь Ала-Тоо', duration_seconds: 300 },
        {
          mode: 'bus',
          lines: ['10'],
          from: 'Площадь Ала-Тоо',
          to: 'Шота Руставели',
          duration_seconds: 669,
          stops: 8,
        },
        { mode: 'walking', from: 'Шота Руставели', duration_seconds: 288 },
      ],
    });
  });

  test('the documented tram has its stops and its line on the map', async () => {
    const session = await scripted({
      transit: json(readShared('2gis/doc-examples/public-transport-start-time.response.json')),
    });
    const [route] = (await session.data(TOOL, { ...ARGS, include_geometry: true })).routes;
    expect(route.legs[2]).toMatchObject({
      mode: 'tram',
      lines: ['25'],
      from: 'Майский просек',
      to: 'Проспект Мира',
    });
    expect(route.legs.reduce((sum, leg) => sum + leg.duration_seconds, 0)).toBe(2140);
    expect(route.geometry.coordinates.at(-1)).toEqual([37.64151, 55.82103]);
  });
});

test('a metro ride has its line, and a change of platform is a transfer', async () => {
  const metro = (name, line_name) =>
    movement('passage', name, 300, {
      routes: null,
      metro: { line_name },
      waypoint: { name, subtype: 'metro' },
    });
  const reply = [
    option(
      900,
      metro('A', 'Red'),
      movement('crossing', 'B', 200),
      metro('C', 'Blue'),
      movement('walkway', 'D', 100),
    ),
  ];
  const session = await scripted({ transit: json(reply) });
  expect((await session.data(TOOL, ARGS)).routes[0]).toMatchObject({
    changes: 1,
    legs: [
      { mode: 'metro', lines: ['Red'], from: 'A', to: 'B' },
      { mode: 'transfer', from: 'B', to: 'C' },
      { mode: 'metro', lines: ['Blue'], from: 'C', to: 'D' },
      { mode: 'walking', from: 'D' },
    ],
  });
});

test.each([raw(204, ''), json([])])(
  'no transit says that data may be missing, and offers other modes',
  async (transit) => {
    const session = await scripted({ transit });
    expect(await session.refusal(TOOL, ARGS)).toMatchObject({
      code: 'route_not_found',
      message: expect.stringContaining('may be missing'),
      next_step: expect.stringContaining('walking'),
    });
  },
);

test('8 variants of 40 stops are a few short routes', async () => {
  const names = Array.from({ length: 39 }, (_, n) => `Остановка номер ${n}`);
  const ride = movement('passage', 'Первая', 900, {
    routes: [{ subtype: 'bus', names: ['7'] }],
    platforms: { names },
  });
  const session = await scripted({
    transit: json([8, 7, 6, 5, 4, 3, 2, 1].map((n) => option(1000 * n, ride))),
  });
  const result = await session.call(TOOL, ARGS);
  const { routes, warnings } = result.structuredContent;
  expect(routes).toMatchObject(
    [1000, 2000, 3000].map((duration_seconds) => ({ duration_seconds, legs: [{ stops: 40 }] })),
  );
  expect(warnings).toMatchObject([{ code: 'truncated' }]);
  expect(textOf(result)).not.toContain('Остановка номер');
});
