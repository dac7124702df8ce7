import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from '@mcp-2gis/sandbox/stand-in';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { copyProject, GOOGLE, hasGoogle, runScript, serve } from './project.ts';
import { REWRITES, withBranches } from './rewrites.ts';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

function contentsOf({ root }) {
  const folders = ['specs', 'docs', ...['api', 'tools', 'sandbox'].map((name) => `packages/${name}/src`)];
  return folders
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [join(parentPath, name), sha256(readFileSync(join(parentPath, name)))])
    .sort();
}

/** Calls a method of the copy's client, against a stand-in that gives `reply`. */
async function callTool(project, method, args, reply) {
  project.write(
    'packages/client/call.ts',
    `import { createClient } from './src/index.ts';
    const outcome = await createClient().${method}(${JSON.stringify(args)}).then((data) => ({ data }), ({ code }) => ({ code }));
    console.log(JSON.stringify(outcome));`,
  );
  const { env, requests } = await serve(json(reply));
  const { status, output } = await runScript(join(project.root, 'packages/client/call.ts'), [], {
    ...env,
    DGIS_API_KEY: 'test-key',
  });
  expect(status, output).toBe(0);
  return { url: requests[0]?.url, ...JSON.parse(output) };
}

test('a document in another style replaces ours with no other edit', async () => {
  const project = copyProject();
  const spec = parse(project.read('specs/routing/openapi.yaml'));
  const { post } = spec.paths['/routing/7.0.0/global'];
  const body = post.requestBody.content['application/json'].schema.properties;
  const reply = post.responses[200].content['application/json'];
  const { Route } = spec.components.schemas;
  body.alternative.minimum = 0;
  reply.schema = { oneOf: [reply.schema, { type: 'array', items: { type: 'object' } }] };
  Route.properties.id = { type: 'string' };
  Route.required.push('id');
  const theirs = ['renamed', 'wildcard', 'OpenAPI 3.1', 'allOf', 'prefixed'].reduce(
    (document, name) => REWRITES[name](document),
    withBranches(spec),
  );
  theirs.paths['/unused'] = { get: { responses: { 200: { description: 'Never called.' } } } };
  project.write('download.json', JSON.stringify(theirs));

  const { status, output } = project.run('import', 'routing', join(project.root, 'download.json'));
  expect(status, output).toBe(0);
  expect(output).toMatch(
    /GET \/routing\/unused: operation added.*Removed the overlay action "Zero alternatives/s,
  );
  expect(project.read('specs/routing/openapi.yaml')).toBe(JSON.stringify(theirs));
  expect(project.read('specs/sources.yaml')).toMatch(/^# The vendored specs/m);
  expect(parse(project.read('specs/sources.yaml')).routing).toMatchObject({
    origin: 'upstream',
    imported_from: 'download.json',
    sha256: sha256(JSON.stringify(theirs)),
  });
  expect(project.read('docs/tools.md')).toBe(copyProject(['docs']).read('docs/tools.md'));

  const route = (result) =>
    callTool(
      project,
      'buildRoute',
      { points: ['57.3, 40.2', '57.31, 40.21'], trust_coordinates: true },
      { status: 'OK', result: [result] },
    );
  expect((await route({ total_distance: 900, total_duration: 60 })).data.routes).toEqual([
    { distance_meters: 900, duration_seconds: 60 },
  ]);
  expect((await route({ id: '1', total_distance: 900 })).code).toBe('upstream_malformed');
});

test.each([
  [
    'a field that we send is gone',
    (text) => text.replaceAll('start_time', 'leave_at'),
    1,
    'find-isochrones.ts',
  ],
  ['the operation is gone', (text) => text.replace('/2.0.0:', '/3.0.0:'), 1, 'no operation'],
  ['it is a web page', () => '<html></html>', 2, 'web page'],
])('when %s, the import changes nothing', (_, change, status, said) => {
  const project = copyProject();
  const before = contentsOf(project);
  project.write('download.yaml', change(project.read('specs/isochrone/openapi.yaml')));
  expect(project.run('import', 'isochrone', join(project.root, 'download.yaml'))).toMatchObject({
    status,
    output: expect.stringContaining(said),
  });
  expect(contentsOf(project)).toEqual(before);
});

test('a read field that only one of the catalogue replies loses stops the import too', () => {
  const project = copyProject();
  project.write(
    'download.yaml',
    project.read('specs/places/openapi.yaml').replaceAll('purpose_name', 'purpose'),
  );
  expect(project.run('import', 'places', join(project.root, 'download.yaml'))).toMatchObject({
    status: 1,
    output: expect.stringMatching(/purpose_name is gone, and is read by .*search_places/),
  });
});

test('an overlay action whose path has moved is kept, and asks for a new target', () => {
  const project = copyProject();
  const moved = (path) => project.read(path).replace('/7.0.0/', '/8.0.0/');
  project.write('download.yaml', moved('specs/routing/openapi.yaml'));
  project.write(
    'specs/sources.yaml',
    moved('specs/sources.yaml').replace('POST /routing/7.0.0/', 'POST /routing/8.0.0/'),
  );
  expect(project.run('import', 'routing', join(project.root, 'download.yaml'))).toMatchObject({
    status: 1,
    output: expect.stringMatching(/overlay.yaml.*Correct the path/),
  });
});

test.skipIf(!hasGoogle)("YAML and a handler make a working tool of an operation of Google's", async () => {
  const project = copyProject();
  project.write('specs/google/openapi.json', readFileSync(GOOGLE[1]));
  project.edit('specs/sources.yaml', (sources) =>
    sources.set('google', {
      origin: 'upstream',
      reference: 'googlemaps/openapi-specification',
      sha256: sha256(project.read('specs/google/openapi.json')),
      host: 'routing',
      service: 'google',
      operations: { timeZone: 'GET /maps/api/timezone/json' },
    }),
  );
  project.write(
    'specs/tools/time_zone.yaml',
    `{ title: Zone, description: The zone at a point., annotations: { readOnlyHint: true, openWorldHint: true }, cost: One., uses: [timeZone],
      inputs: { timestamp: { from: timeZone.timestamp, required: true }, language: { from: timeZone.language } } }`,
  );
  project.write(
    'packages/client/src/methods/time-zone.ts',
    `import * as z from 'zod';
    import { defineTimeZone } from '../generated/stubs/time-zone.ts';
    export default defineTimeZone({
      output: z.object({ zone: z.string().optional() }),
      run: async (input, { api }) => ({ zone: (await api.timeZone({ query: { ...input, location: '57.3,40.2' } }))?.timeZoneId }),
    });`,
  );
  expect(project.codegen()).toMatchObject({ status: 0 });
  expect(project.compile('**/time-zone.ts')).toEqual({ status: 0, output: '' });
  expect(
    await callTool(
      project,
      'timeZone',
      { timestamp: '5', language: 'RU' },
      { status: 'OK', timeZoneId: 'Europe/Moscow' },
    ),
  ).toMatchObject({
    url: '/maps/api/timezone/json?timestamp=5&language=ru&location=57.3,40.2&key=test-key',
    data: { zone: 'Europe/Moscow' },
  });
});
