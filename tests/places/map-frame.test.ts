import { expect, test } from 'vitest';
import { building, codesOf, inSandbox, labelled } from './towns.ts';

// The sandbox, like 2GIS, refuses a map with an object outside its frame, so a picture proves the clipping.
const [WEST, EAST] = ['57.30, 40.19', '57.31, 40.21'];

async function draw(args) {
  const session = await inSandbox();
  const { legend } = await session.picture('render_static_map', { ...args, trust_coordinates: true });
  const [{ url }] = session.sent('/2.0');
  const sent = (name) => new URL(url, 'http://sandbox').searchParams.getAll(name);
  return { legend, sent };
}

test('a zoom that shows every marker draws them all', async () => {
  const { legend, sent } = await draw({ markers: [WEST, EAST], zoom: 14 });
  expect([legend.warnings, sent('pt').length]).toEqual([undefined, 2]);
});

test('a marker that the zoom leaves out stays in the legend, and is named', async () => {
  const { legend, sent } = await draw({ markers: [WEST, EAST], center: WEST, zoom: 17 });
  expect(sent('pt')).toEqual(['57.3,40.19~n:1']);
  expect(legend).toMatchObject({
    markers: [{ number: 1 }, { number: 2 }],
    warnings: [{ code: 'cropped', message: expect.stringContaining('markers[1]') }],
  });
});

test('with no centre, a close zoom shows a marker and not the empty ground between them', async () => {
  const { legend, sent } = await draw({ markers: ['57.31, 40.19', '57.30, 40.21'], zoom: 17 });
  expect([codesOf(legend), sent('pt').length]).toEqual([['cropped'], 1]);
});

test('a centre alone widens the view to every marker', async () => {
  const { legend, sent } = await draw({ markers: [WEST, '23.6, 54.4'], center: EAST });
  expect([legend.warnings, sent('pt').length]).toEqual([undefined, 2]);
});

test('a frame with nothing in it is still a picture', async () => {
  const { legend, sent } = await draw({ markers: [WEST], center: '23.6, 54.4', zoom: 12 });
  expect([codesOf(legend), sent('pt')]).toEqual([['cropped'], []]);
});

test.each([
  [14, 320, 200],
  [16, 640, 480],
  [18, 120, 90],
])('at zoom %i, the route and the zone are cut to %ix%i', async (zoom, width, height) => {
  const [from, to] = ['улица Пушкина, 14', 'Заречная улица, 12'].map((name) =>
    labelled(building(name).point),
  );
  const { legend, sent } = await draw({
    ...{ route_points: [from, to], isochrone_origin: from, isochrone_minutes: [15], transport: 'walking' },
    ...{ center: from, zoom, width, height },
  });
  expect(codesOf(legend)).toContain('cropped');
  expect(sent('pn')).toHaveLength(1);
  // The route starts on the street, which the closest zoom does not reach.
  if (zoom < 18) expect(sent('ls').at(-1)).toContain('~w:5');
});
