import fc from 'fast-check';
import { expect, test } from 'vitest';
import { driftOf } from '../src/drift/drift.ts';
import { requireProject } from '../src/project.ts';
import { plainForm } from '../src/specs/plain-form.ts';
import { usageOf } from '../src/usage/usage.ts';
import { command, copyProject, repository, serve } from './project.ts';
import { REWRITES } from './rewrites.ts';

const { apis, tools } = requireProject(repository);

const ROUTE = ['build_route', 'render_static_map', 'search_places'];
const TRANSIT = ['build_route', 'render_static_map'];
const ZONE = ['calculate_isochrone', 'compare_areas', 'render_static_map'];
const MATRIX = [
  'calculate_isochrone',
  'calculate_distance_matrix',
  'compare_areas',
  'plan_trip',
  'render_static_map',
  'search_places',
];
const LOOKUPS = ['geocode_address', 'get_place', 'reverse_geocode', 'verify_places'];
const WITH_PLACES = [...new Set([...ROUTE, ...ZONE, ...MATRIX, ...LOOKUPS])];
const EVERY = [...WITH_PLACES, 'auth_probe'];

// Only the tools named above are judged, so that a new tool needs no edit here.
const usage = usageOf(
  repository,
  apis,
  tools.filter(({ name }) => EVERY.includes(name)),
);

const set = (target, values) => Object.assign(target, values);
const without = (list, value) => list.splice(list.indexOf(value), 1);

function mutated(apiName, mutate) {
  const api = apis.find(({ source }) => source.name === apiName);
  const { paths, ...rest } = plainForm(api.spec);
  const [{ servers, ...item }] = Object.values(paths);
  const [operation] = Object.values(item);
  const reply = operation.responses[200].content['application/json']?.schema;
  const found = (
    reply?.properties?.result?.properties?.items ??
    reply?.properties?.result ??
    reply?.properties?.routes ??
    reply?.properties?.isochrones ??
    reply
  )?.items;
  const parts = {
    item,
    operation,
    body: operation.requestBody?.content['application/json'].schema,
    found,
    parameter: (name) => operation.parameters.find((each) => each.name === name),
  };
  mutate(parts);
  return [api, { ...rest, paths: { [Object.keys(paths)[0]]: item } }];
}

/** The tools of each row were worked out by reading the handlers. */
const MUTATIONS = [
  ['a read field removed', 'routing', ({ found }) => delete found.properties.total_payments, ROUTE],
  [
    'a read field retyped',
    'routing',
    ({ found }) => set(found.properties.total_duration, { type: 'string' }),
    ROUTE,
  ],
  [
    'a required field made optional',
    'routing',
    ({ found }) => without(found.required, 'total_distance'),
    ROUTE,
  ],
  [
    'a required field made nullable',
    'isochrone',
    ({ found }) => set(found.properties.duration, { nullable: true }),
    ZONE,
  ],
  [
    'a field read through our own type',
    'routing',
    ({ found }) =>
      delete found.properties.maneuvers.items.properties.outcoming_path.properties.geometry.items.properties
        .selection,
    ROUTE,
  ],
  [
    'a destructured field',
    'distance-matrix',
    ({ found }) => set(found.properties.source_id, { type: 'string' }),
    MATRIX,
  ],
  [
    'a field read by index',
    'places-by-id',
    ({ found }) => delete found.properties.schedule.properties.Sat,
    ['build_route', 'get_place', 'plan_trip', 'render_static_map', 'search_places'],
  ],
  [
    'a field in a file that few tools load',
    'places-by-id',
    ({ found }) => delete found.properties.contact_groups,
    ['get_place', 'plan_trip', 'render_static_map', 'search_places'],
  ],
  [
    'a field of one tool',
    'places-by-id',
    ({ found }) => delete found.properties.links.properties.entrances,
    ['get_place'],
  ],
  [
    'a field inside a list that several replies share',
    'geocoder',
    ({ found }) => delete found.properties.adm_div.items.properties.name,
    WITH_PLACES,
  ],
  [
    'a field inside a list with a default',
    'places-by-id',
    ({ found }) => delete found.properties.routes.items.properties.subtype,
    ['get_place'],
  ],
  [
    'a latitude retyped',
    'geocoder',
    ({ found }) => set(found.properties.point.properties.lat, { type: 'string' }),
    WITH_PLACES,
  ],
  [
    'a value that we compare with',
    'geocoder',
    ({ found }) =>
      without(
        found.properties.search_attributes.properties.dgis_address_details.properties.precision.enum,
        'near',
      ),
    WITH_PLACES,
  ],
  [
    'a transit field',
    'public-transport',
    ({ found }) => delete found.properties.movements.items.properties.waiting_duration,
    TRANSIT,
  ],
  ['a sent field removed', 'routing', ({ body }) => delete body.properties.utc, ROUTE],
  [
    'a sent field retyped',
    'isochrone',
    ({ body }) => set(body.properties.start_time, { type: 'integer' }),
    ZONE,
  ],
  [
    'a field sent inside an input',
    'distance-matrix',
    ({ body }) => delete body.properties.truck_params.properties.height,
    MATRIX,
  ],
  [
    'a sent enum value removed',
    'routing',
    ({ body }) => without(body.properties.points.items.properties.type.enum, 'pref'),
    ROUTE,
  ],
  [
    "an input's enum value removed",
    'routing',
    ({ body }) => without(body.properties.transport.enum, 'scooter'),
    ROUTE,
  ],
  [
    "an input's bound tightened",
    'isochrone',
    ({ body }) => set(body.properties.durations.items, { maximum: 1800 }),
    ZONE,
  ],
  [
    'a bound below the overlay',
    'places',
    ({ parameter }) => set(parameter('radius').schema, { maximum: 30_000 }),
    WITH_PLACES,
  ],
  [
    'a parameter sent by a spread',
    'static-map',
    ({ operation, parameter }) => without(operation.parameters, parameter('pn')),
    ['render_static_map'],
  ],
  [
    'another list style',
    'places-by-id',
    ({ parameter }) => set(parameter('id'), { explode: true }),
    WITH_PLACES,
  ],
  [
    'a new required parameter',
    'isochrone',
    ({ operation }) => operation.parameters.push({ name: 'v', in: 'query', required: true }),
    [...ZONE, 'auth_probe'],
  ],
  ['the key moved', 'geocoder', ({ parameter }) => set(parameter('key'), { in: 'header' }), EVERY],
  ['the operation removed', 'distance-matrix', ({ item }) => delete item.post, [...MATRIX, 'auth_probe']],
  ['an unread field removed', 'public-transport', ({ found }) => delete found.properties.pedestrian, []],
  ['an unsent field removed', 'isochrone', ({ body }) => delete body.properties.detailing, []],
  [
    'an unsent enum value removed',
    'routing',
    ({ body }) => without(body.properties.output.enum, 'summary'),
    [],
  ],
  [
    'a bound above what we send',
    'geocoder',
    ({ parameter }) => set(parameter('page_size').schema, { maximum: 30 }),
    [],
  ],
  [
    'a bound above the overlay',
    'places',
    ({ parameter }) => set(parameter('radius').schema, { maximum: 45_000 }),
    [],
  ],
  [
    'an optional field made nullable',
    'geocoder',
    ({ found }) => set(found.properties.name, { nullable: true }),
    [],
  ],
  [
    'a type that the overlay expects',
    'places',
    ({ found }) => set(found.properties.reviews.properties.general_rating, { type: 'number' }),
    [],
  ],
];

test.each(MUTATIONS)(
  '%s in %s is reported with the tools that it breaks, however it is written',
  (_, name, mutate, broken) => {
    const [api, upstream] = mutated(name, mutate);
    const property = fc.property(fc.shuffledSubarray(Object.keys(REWRITES)), (rewrites) => {
      const drift = driftOf(
        api,
        rewrites.reduce((document, rewrite) => REWRITES[rewrite](document), upstream),
        () => usage,
      );
      const named = new Set(drift.breaks.flatMap((change) => change.tools.map(({ tool }) => tool)));
      expect([drift.status, [...named].sort()]).toEqual(['drift', broken.toSorted()]);
    });
    fc.assert(property, { seed: 15, numRuns: 6 });
  },
);

test('new abilities, and overlay actions that 2GIS has caught up with, are named', () => {
  const [api, upstream] = mutated('routing', ({ body }) => {
    set(body.properties, { scenic: { type: 'boolean' } });
    set(body.properties.alternative, { minimum: 0 });
  });
  expect(driftOf(api, upstream, () => usage)).toMatchObject({
    breaks: [],
    new_abilities: [{ field: ['scenic'] }, { field: ['alternative'] }],
    unneeded_overlay_actions: [{ index: 0, reason: 'the spec already says so' }],
  });
});

test('the command passes only what it has checked', async () => {
  const project = copyProject();
  const check = (...flags) =>
    command(['drift', '--root', project.root, '--upstream', `${project.root}/upstream`, ...flags]);
  expect(await command(['drift'])).toMatchObject({
    status: 2,
    output: expect.stringContaining('routing: could not check'),
  });
  for (const { source, spec } of apis)
    project.write(`upstream/${source.name}/openapi.json`, JSON.stringify(REWRITES.prefixed(spec)));
  expect((await check()).status).toBe(0);
  project.write('upstream/places/openapi.json', '<html>Sign in</html>');
  expect(await check()).toMatchObject({
    status: 2,
    output: expect.stringMatching(/web page.*routing: unchanged/s),
  });
  expect(await check('--api', 'routing')).toMatchObject({ status: 0, output: 'routing: unchanged\n' });

  // The weekly job only warns of exit code 2, so there an unchecked spec must not hide another's drift.
  expect((await check('--drift-first')).status).toBe(2);
  const routing = 'upstream/routing/openapi.json';
  project.write(routing, JSON.stringify({ ...JSON.parse(project.read(routing)), 'x-new': true }));
  expect([(await check()).status, (await check('--drift-first')).status]).toEqual([2, 1]);
});

test('an upstream URL is fetched, and a change there is traced to the tools', async () => {
  let change = (text) => text;
  const project = copyProject();
  const { url } = await serve((response) => response.end(change(project.read('specs/routing/openapi.yaml'))));
  project.edit('specs/sources.yaml', (sources) => sources.setIn(['routing', 'upstream'], url));
  const check = () => command(['drift', '--api', 'routing', '--root', project.root]);
  expect(await check()).toMatchObject({ status: 0 });
  change = (text) => text.replaceAll('total_duration', 'total_seconds');
  expect(await check()).toMatchObject({
    status: 1,
    output: expect.stringContaining('total_duration: property removed. Breaks build_route (read)'),
  });
});
