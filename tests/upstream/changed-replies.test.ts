import { describe, expect, it } from 'vitest';
import { json, scripted } from '../support/index.ts';
import { CALL_TO, PHARMACY, routeOf, zoneOf } from '../support/samples.ts';

const catalog = { meta: { code: 200 }, result: { total: 1, items: [PHARMACY] } };
const REPLIES = {
  places: catalog,
  byId: catalog,
  geocoder: catalog,
  routing: { status: 'OK', result: [routeOf(2)] },
  isochrone: { status: 'OK', isochrones: [zoneOf(10)] },
};

/** The endpoint's reply with one field replaced or, for undefined, left out. */
function changed(endpoint, path, value) {
  const reply = structuredClone(REPLIES[endpoint]);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((parent, key) => parent[key], reply)[last] = value;
  return scripted({ [endpoint]: json(reply) });
}

function withUnknownFields(value) {
  if (Array.isArray(value)) return value.map(withUnknownFields);
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withUnknownFields(inner)]);
  return { ...Object.fromEntries(entries), added_later: { list: [1, null] }, added_null: null };
}

it.each(Object.keys(REPLIES))('%s: an unknown field in every object changes nothing', async (endpoint) => {
  const { data, standIn } = await scripted({ [endpoint]: json(REPLIES[endpoint]) });
  const plain = await data(...CALL_TO[endpoint]);
  standIn.script[endpoint] = json(withUnknownFields(REPLIES[endpoint]));
  expect(await data(...CALL_TO[endpoint])).toEqual(plain);
});

it('lists a place of a type that the spec does not know', async () => {
  const { data } = await changed('places', 'result.items.0.type', 'drone_port');
  expect((await data(...CALL_TO.places)).items).toMatchObject([{ name: PHARMACY.name }]);
});

describe.each([
  ['missing', undefined],
  ['null', null],
])('an optional field that is %s is absent', (_, value) => {
  it.each([
    ['point', 'coordinates'],
    ['reviews', 'rating'],
    ['reviews.general_rating', 'rating'],
    ['name', 'name'],
    ['id', 'ref'],
  ])("a place's %s", async (field, shownAs) => {
    const { data, standIn } = await changed('places', `result.items.0.${field}`, value);
    const [partial] = (await data(...CALL_TO.places)).items;
    standIn.script.places = json(catalog);
    const { [shownAs]: lost, ...rest } = (await data(...CALL_TO.places)).items[0];
    expect(lost).toBeDefined();
    expect(partial).toEqual(rest);
  });

  it("a route's maneuvers", async () => {
    const { data } = await changed('routing', 'result.0.maneuvers', value);
    const [tool, args] = CALL_TO.routing;
    const [route] = (await data(tool, { ...args, include_steps: true, include_geometry: true })).routes;
    expect(route).toMatchObject({ distance_meters: 200, duration_seconds: 20 });
    expect(route).not.toHaveProperty('steps');
    expect(route).not.toHaveProperty('geometry');
  });
});

describe.each([
  ...['places', 'byId', 'geocoder'].flatMap((endpoint) => [
    [endpoint, 'result', []],
    [endpoint, 'result.items', {}],
    [endpoint, 'result.items.0.type', 7],
    [endpoint, 'result.items.0.point.lat', '57.3'],
    [endpoint, 'result.items.0.point.lon', '40.2'],
  ]),
  ['places', 'result.total', 'one'],
  ['routing', 'status', 200],
  ['routing', 'result', {}],
  ['routing', 'result.0.total_distance', '200 m'],
  ['routing', 'result.0.total_duration', { seconds: 20 }],
  ['isochrone', 'isochrones', {}],
  ['isochrone', 'isochrones.0.duration', '600'],
  ['isochrone', 'isochrones.0.geometry', { type: 'MultiPolygon' }],
])('%s: the required field %s', (endpoint, path, retyped) => {
  it.each([
    ['missing', undefined],
    ['null', null],
    ['retyped', retyped],
  ])('is upstream_malformed when %s', async (_, value) => {
    const { fault } = await changed(endpoint, path, value);
    expect(await fault(...CALL_TO[endpoint])).toMatchObject({ rpcCode: -32603, code: 'upstream_malformed' });
  });
});

it.each([
  ['places', 'result.items.0.point.lat', 999.5],
  ['byId', 'result.items.0.point.lat', -90.01],
  ['geocoder', 'result.items.0.point.lon', 181],
  ['geocoder', 'result.items.0.timezone_offset', 100_000],
  ['places', 'result.total', -1],
  ['routing', 'result.0.total_duration', -1],
  ['routing', 'result.0.total_duration', 1e300],
  ['routing', 'result.0.total_distance', -1],
  ['routing', 'result.0.maneuvers.1.outcoming_path.duration', -1],
])('%s: %s of %d is upstream_malformed, and named', async (endpoint, path, value) => {
  const { fault } = await changed(endpoint, path, value);
  expect(await fault(...CALL_TO[endpoint])).toMatchObject({
    code: 'upstream_malformed',
    message: expect.stringContaining(path),
  });
});

it('takes an outline that is not WKT for a malformed reply, not for an empty zone', async () => {
  const { fault } = await changed('isochrone', 'isochrones.0.geometry', 'MULTIPOLYGON(((40.2 57.3, 40.3');
  expect(await fault(...CALL_TO.isochrone)).toMatchObject({ code: 'upstream_malformed' });
});
