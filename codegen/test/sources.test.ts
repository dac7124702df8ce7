import { json } from '@mcp-2gis/sandbox/stand-in';
import { expect, test } from 'vitest';
import { requireProject } from '../src/project.ts';
import { specHash } from '../src/specs/load.ts';
import { copyProject, runServer, SPECS, serve, WITH_SERVERS } from './project.ts';

const SOURCES = 'specs/sources.yaml';
const WEATHER = `openapi: 3.0.3
paths:
  /forecast:
    get:
      parameters: [{ name: days, in: query, required: true, schema: { type: integer } }]
      responses: { "200": { content: { application/json: { schema: { type: object } } } } }
`;

function addWeather(project) {
  project.write('specs/weather/openapi.yaml', WEATHER);
  project.edit(SOURCES, (sources) => {
    const host = { url: 'https://sky.example', key_variables: ['DGIS_SKY_API_KEY'], units_per_minute: 42 };
    sources.setIn(['hosts', 'sky'], host);
    sources.set('weather', {
      origin: 'transcribed',
      reference: 'https://sky.example/docs',
      sha256: specHash(WEATHER),
      host: 'sky',
      service: 'weather',
      operations: { getForecast: 'GET /forecast' },
    });
  });
}

test('an empty file is named as the mistake', () => {
  const project = copyProject(SPECS);
  project.write(SOURCES, '');
  expect(() => requireProject(project.root)).toThrow(/^specs\/sources\.yaml:1: This file names no spec\.$/);
});

test('the settings, the help and doctor follow a new host and service', async () => {
  const project = copyProject(WITH_SERVERS);
  addWeather(project);
  const { status, output } = project.codegen();
  expect(status, output).toBe(0);
  expect(output).toContain('getForecast has no sandbox endpoint. Add "GET /forecast".');
  expect(output).toContain('getForecast has no live probe.');
  expect(output).toContain('doctor cannot check the service "weather"');

  const help = (await runServer(project, ['--help'])).output;
  expect(help).toMatch(/DGIS_SKY_URL .* https:\/\/sky\.example\n/);
  expect(help).toMatch(/DGIS_SKY_API_KEY .*\bsky 42/s);
  expect((await runServer(project, ['doctor', '--sandbox'])).output).toMatch(/^weather +not_checked/m);

  project.edit(SOURCES, (sources) => sources.setIn(['key_checks', 'getForecast'], { query: { days: 1 } }));
  expect(project.codegen().output).not.toContain('doctor cannot check');
  const { url, requests, env: usual } = await serve(json({}));
  const asked = () => requests.map((request) => request.url);
  const env = {
    ...usual,
    DGIS_SKY_URL: `${url}/sky`,
    DGIS_SKY_API_KEY: 'sky-key',
  };
  const doctor = (await runServer(project, ['doctor'], env)).output;
  expect(doctor).toMatch(/^sky +http.*\/sky \(key from DGIS_SKY_API_KEY\)$/m);
  expect(doctor).toMatch(/^weather +ok$/m);
  expect(asked().filter((path) => path.includes('sky'))).toEqual(['/sky/forecast?days=1&key=sky-key']);
});

test.each([
  [['weather', 'host'], 'ski', 'There is no host "ski" under "hosts". Did you mean "sky"?'],
  [['hosts', 'sky', 'url'], 'sky.example', '"url" cannot be "sky.example"'],
  [['hosts', 'sky', 'url'], 'https://sky.example/?a=1', 'a port and a path, and no more'],
  [['hosts', 'my-sky'], { url: 'https://sky.example' }, 'snake_case'],
  [['key_checks', 'getForcast'], {}, 'Did you mean "getForecast"?'],
  [['key_checks', 'getForecast'], { query: { days: 1, dais: 1 } }, 'Did you mean "days"?'],
  [['key_checks', 'getForecast'], { query: { days: 'one' } }, 'query.days must be integer'],
  [['key_checks', 'buildRoute', 'body', 'transport'], 'car', 'allowed values: driving, walking'],
  [['key_checks', 'getForecast'], {}, "must have required property 'days'"],
  [['key_checks', 'getPlacesById'], { query: { id: ['1'] } }, '"places" has a key check already'],
])('%j as %j is a mistake', (path, value, message) => {
  const project = copyProject(SPECS);
  addWeather(project);
  project.edit(SOURCES, (sources) => sources.setIn(path, value));
  expect(() => requireProject(project.root)).toThrow(message);
});
