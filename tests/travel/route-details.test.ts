import { describe, expect, test } from 'vitest';
import { inTown } from '../jobs/town.ts';
import { business, codesOf, refOf } from '../places/towns.ts';
import { ALMATY_ROUTE, almatyScript } from '../support/budgets.ts';
import { describeShared, json, scripted } from '../support/index.ts';
import { CALL_TO, FROM, routes, TO } from '../support/samples.ts';

const HOME = 'Тестоград, Лесная 7';

describe('via', () => {
  /** Each street is a letter and its length, as in `A300`. A street with no letter has no name. */
  function routeAlong(text) {
    const paths = text.split(' ').map((part) => ({
      names: part.match(/^\D/) ?? [],
      distance: Number(part.replace(/^\D/, '')),
    }));
    const total_distance = paths.reduce((sum, { distance }) => sum + distance, 0);
    return { total_distance, total_duration: 60, maneuvers: paths.map((path) => ({ outcoming_path: path })) };
  }

  test.each([
    ['one route has its three longest streets, in order', ['A300 B200 C900 B200 D350 E10'], ['BCD']],
    ['a street that both take is left out, however long', ['A5000 B400', 'A5000 C900 D20'], ['B', 'C']],
    [
      'a route with no street of its own has its least shared',
      ['A90 B90 C90', 'A90 B90 D90', 'A90 E90 D90'],
      ['C', 'BD', 'E'],
    ],
    ['a route without names has none', ['500'], [undefined]],
  ])('%s', async (_, texts, expected) => {
    const [tool, args] = CALL_TO.routing;
    const { data } = await scripted({ routing: routes(...texts.map(routeAlong)) });
    const result = await data(tool, { ...args, alternatives: 2 });
    expect(result.routes.map(({ via }) => via?.join(''))).toEqual(expected);
  });
});

describeShared('the two recorded routes in Almaty', () => {
  test('are told apart by their streets', async () => {
    const [tool, args] = ALMATY_ROUTE;
    const result = await (await scripted(almatyScript())).data(tool, { ...args, alternatives: 1 });
    expect(result.routes.map(({ via }) => via)).toEqual([['Манаса', 'Ораза Жандосова'], ['проспект Абая']]);
  });
});

describe('closed_on_arrival', () => {
  // The walk takes over ten minutes, and the museum closes at 18:00.
  const museum = refOf(business('Музей часов'));

  test.each([
    ['open on leaving, closed on arrival', museum, { departure_time: '17:55' }, true],
    ['closed on leaving, open on arrival', museum, { departure_time: 'Saturday 09:55' }, false],
    ['by name', 'Музей часов, Тестоград', { arrive_by: 'Monday 15:00' }, true],
    ['leaving now, at noon', refOf(business('Сова')), {}, true],
    ['unknown hours', refOf(business('Пустырник')), { departure_time: '03:00' }, false],
    ['a house', 'Тестоград, улица Ленина 9', { departure_time: '03:00' }, false],
  ])('%s', async (_, destination, time, isWarned) => {
    const { data } = await inTown();
    const result = await data('build_route', { points: [HOME, destination], transport: 'walking', ...time });
    expect(codesOf(result)).toEqual(isWarned ? ['closed_on_arrival'] : []);
  });

  test('counts a short wait for the door to open, and no long one', async () => {
    const town = await inTown();
    const ask = (departure_time: string) =>
      town.data('build_route', { points: [HOME, museum], transport: 'walking', departure_time });
    const { routes, warnings } = await ask('Saturday 09:00');
    expect(warnings[0].message).toContain(`a wait of ${Math.ceil(60 - routes[0].duration_seconds / 60)} min`);
    expect((await ask('Saturday 05:00')).warnings[0].message).not.toContain('wait');
  });

  test('says when the place opens, ignores the start, and costs no request', async () => {
    const town = await inTown();
    const { warnings } = await town.data('build_route', { points: [HOME, museum], departure_time: '19:00' });
    expect(warnings[0].message).toMatch(/Музей часов.*2026-02-27T19:.*opens at 2026-02-28T10:00:00\+03:00/);
    expect(town.sent('/3.0/items/byid')).toHaveLength(1);
    expect(
      codesOf(await town.data('build_route', { points: [museum, HOME], departure_time: '19:00' })),
    ).toEqual([]);
  });
});

describe('a transit route through middle points', () => {
  test('names each where it is reached, and goes on from there', async () => {
    const middle = ['Музей часов', 'Тестоград, улица Гагарина, 21'];
    const { routes } = await (await inTown()).data('build_route', {
      points: [HOME, refOf(business('Музей часов')), middle[1], 'Тестоград Экспо'],
      transport: 'public_transport',
    });
    const { legs } = routes[0];
    const reached = legs.flatMap(({ reaches, to }, index) =>
      reaches ? [[reaches, to, legs[index + 1].from]] : [],
    );
    expect(reached).toEqual(middle.map((name) => [name, name, name]));
  });

  const along = (type, name, ...lons) => ({
    type,
    moving_duration: 60,
    distance: 600,
    waypoint: { name },
    alternatives: [{ geometry: [{ selection: `LINESTRING(${lons.map((lon) => `${lon} 57.3`)})` }] }],
  });
  const movements = [
    along('walkway', '', 40.2, 40.201),
    along('passage', 'A', 40.201, 40.205, 40.21),
    along('walkway', 'B', 40.21, 40.212),
    along('walkway', '', 40.212, 40.22),
  ];

  test.each([
    ['at the end of a walk', 'lat=57.3,lon=40.212', 2, 'lat=57.3,lon=40.212'],
    ['at a stop', 'lat=57.3,lon=40.21', 1, 'B'],
    ['during a ride', 'lat=57.3,lon=40.205', 1, 'B'],
  ])('finds one %s by the line, where the reply marks none', async (_, point, leg, to) => {
    const { data } = await scripted({
      transit: json([{ total_distance: 2400, total_duration: 240, movements }]),
    });
    const { routes } = await data('build_route', { ...CALL_TO.transit[1], points: [FROM, point, TO] });
    const reaching = routes[0].legs.flatMap((each, index) =>
      each.reaches ? [[index, each.reaches, each.to]] : [],
    );
    expect(reaching).toEqual([[leg, point, to]]);
  });
});
