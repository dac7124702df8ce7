import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { newSource } from '../src/specs/new-source.ts';
import { copyProject, repository } from './project.ts';

const reply = { type: 'object', properties: { total: { type: 'integer' } } };
const get = (operationId) => ({
  get: { operationId, responses: { 200: { content: { 'application/json': { schema: reply } } } } },
});
const specOf = (paths) => ({
  openapi: '3.0.3',
  servers: [{ url: 'https://catalog.api.2gis.com/3.0' }],
  paths,
});
const TWO = specOf({ '/suggests': get(), '/markers': get() });
const entryOf = (api, spec) => newSource(repository, { name: 'type-ahead', host: 'catalog', ...api }, spec);

test.each([
  ['Get_suggests-list', 'getSuggestsList'],
  ['Подсказки', 'typeAhead'],
  [undefined, 'typeAhead'],
])('the only operation, with the operationId %s, is called %s', (id, name) => {
  expect(entryOf({}, specOf({ '/suggests': get(id) })).operations).toEqual({ [name]: 'GET /3.0/suggests' });
});

test.each([
  [{}, /--operations "typeAhead=GET \/3.0\/suggests".*GET \/3.0\/markers/s],
  [{ operations: 'a=GET /3.0/sugests' }, /Did you mean "?GET \/3.0\/suggests/],
  [{ operations: 'a=GET /3.0/suggests, a=GET /3.0/markers' }, /a name of its own/],
  [{ host: 'catalgo' }, /Did you mean "?catalog/],
  [{ name: '../outside' }, /cannot be called/],
  [{ name: 'hosts' }, /cannot be called/],
  [{ name: 'tools' }, /cannot be called/],
])('%j is refused', (api, message) => {
  expect(() => entryOf(api, TWO)).toThrow(message);
});

test('the command adds an API whole or not at all', () => {
  const project = copyProject();
  project.write('new.json', JSON.stringify(TWO));
  const sources = project.read('specs/sources.yaml');
  const add = (...options) => project.run('import', 'suggest', join(project.root, 'new.json'), ...options);

  expect(add()).toMatchObject({ status: 2, output: expect.stringContaining('pass --host') });
  expect(add('--host', 'catalog', '--operations', 'geocode=GET /3.0/suggests')).toMatchObject({
    status: 1,
    output: expect.stringContaining('Another spec has an operation "geocode"'),
  });
  expect([project.read('specs/sources.yaml'), existsSync(join(project.root, 'specs/suggest'))]).toEqual([
    sources,
    false,
  ]);

  const added = add('--host', 'catalog', '--operations', 'suggestPlaces=get /3.0/suggests');
  expect(added).toMatchObject({ status: 0, output: expect.stringMatching(/Still to do.*suggestPlaces/s) });
  expect(parse(project.read('specs/sources.yaml'), { merge: true }).suggest).toMatchObject({
    origin: 'upstream',
    service: 'suggest',
    operations: { suggestPlaces: 'GET /3.0/suggests' },
  });
  expect(project.read('packages/api/src/generated/operations/suggest-places.ts')).toContain('/3.0/suggests');
});
