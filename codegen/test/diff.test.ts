import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { lineOf } from '../src/diff/change.ts';
import { diffDocuments } from '../src/diff/documents.ts';
import { command, copyProject, GOOGLE, hasGoogle, repository } from './project.ts';
import { REWRITES } from './rewrites.ts';

const json = (schema) => ({ content: { 'application/json': { schema } } });
const both = (schema, schemas = {}) => ({
  openapi: '3.1.0',
  paths: { '/a': { post: { requestBody: json(schema), responses: { 200: json(schema) } } } },
  components: { schemas },
});
const summary = (before, after) =>
  diffDocuments(before, after).map(({ kind, severity }) => `${kind} ${severity}`);
const [text, whole] = [{ type: 'string' }, { type: 'integer' }];
const real = { type: 'number' };
const object = (properties, required = []) => ({ type: 'object', properties, required });

test.each([
  ['type-changed', text, whole, 'breaking', 'breaking'],
  ['type-changed', whole, { type: 'number' }, 'compatible', 'breaking'],
  ['became-nullable', text, { ...text, nullable: true }, 'compatible', 'breaking'],
  ['enum-value-added', { enum: ['a'] }, { enum: ['a', 'b'] }, 'compatible', 'breaking'],
  ['enum-value-removed', { enum: ['a', 'b'] }, { const: 'a' }, 'breaking', 'compatible'],
  ['bound-tightened', { ...whole, maximum: 9 }, { ...whole, exclusiveMaximum: 9 }, 'breaking', 'compatible'],
  ['bound-loosened', { ...text, minLength: 2 }, text, 'compatible', 'breaking'],
  ['property-added', object({}), object({ a: text }), 'compatible', 'compatible'],
  ['property-added', object({}), object({ a: text }, ['a']), 'breaking', 'compatible'],
  ['property-removed', object({ a: text }), object({}), 'breaking', 'breaking'],
  [
    'became-required',
    object({ a: text }),
    { allOf: [object({ a: text }), { required: ['a'] }] },
    'breaking',
    'compatible',
  ],
  ['became-optional', object({ a: text }, ['a']), object({ a: text }), 'compatible', 'breaking'],
  ['variant-added', text, { oneOf: [whole, text] }, 'compatible', 'breaking'],
  [
    'property-removed',
    { oneOf: [object({ a: text, b: text }), object({ c: text })] },
    { oneOf: [object({ c: text }), object({ a: text })] },
    'breaking',
    'breaking',
  ],
  ['format-changed', { ...whole, format: 'int32' }, { ...whole, format: 'int64' }, 'compatible', 'breaking'],
  ['format-changed', { ...real, format: 'double' }, { ...real, format: 'float' }, 'breaking', 'compatible'],
  ['format-changed', { ...text, format: 'date' }, { ...text, format: 'date-time' }, 'breaking', 'breaking'],
  ['not-judged', { ...whole, multipleOf: 10 }, { ...whole, multipleOf: 5 }, 'not-judged', 'not-judged'],
  ['bound-tightened', { maximum: 9 }, { maximum: 8 }, 'breaking', 'compatible'],
  ['bound-tightened', text, { ...text, pattern: 'a' }, 'breaking', 'compatible'],
  [
    'not-judged',
    { ...text, pattern: 'a' },
    { ...text, pattern: 'a', allOf: [{ pattern: 'b' }] },
    'not-judged',
    'not-judged',
  ],
  ['not-judged', { type: 'array' }, { type: 'array', items: false }, 'not-judged', 'not-judged'],
  ['not-judged', object({ a: text }), object({ a: { ...text, readOnly: true } }), 'not-judged', 'not-judged'],
  ['not-judged', { not: text }, { not: whole }, 'not-judged', 'not-judged'],
  ['not-judged', { not: object({ title: text }) }, { not: object({}) }, 'not-judged', 'not-judged'],
  [
    'not-judged',
    { oneOf: [object({ a: text }), object({})] },
    { anyOf: [object({ a: text }), object({})] },
    'not-judged',
    'not-judged',
  ],
  ['wording', { not: text }, { not: { ...text, description: 'New' } }, 'note', 'note'],
  ['deprecated', text, { ...text, deprecated: true }, 'compatible', 'compatible'],
  ['wording', text, { ...text, description: 'New' }, 'note', 'note'],
])('%s: %j to %j is %s in a request and %s in a reply', (kind, before, after, request, reply) => {
  expect(summary(both(before), both(after))).toEqual([`${kind} ${request}`, `${kind} ${reply}`]);
});

test.each([
  [{ ...text, nullable: true }, { anyOf: [{ type: 'null' }, text] }],
  [{ type: ['string', 'integer'] }, { oneOf: [whole, text] }],
  [{ ...text, enum: ['a', 'b'] }, { oneOf: [{ const: 'b' }, { const: 'a' }] }],
  [
    { type: 'number', minimum: 0, exclusiveMinimum: true },
    { type: 'number', exclusiveMinimum: 0 },
  ],
])('%j means %j', (before, after) => {
  expect(summary(both(before), both(after))).toEqual([]);
});

test('a change inside a cycle is found once, under any name', () => {
  const tree = (name, leaf) => {
    const self = { $ref: `#/components/schemas/${name}` };
    return both(self, {
      [name]: { allOf: [object({ leaf }), object({ kids: { type: 'array', items: self } })] },
    });
  };
  expect(summary(tree('Node', text), tree('Tree', text))).toEqual([]);
  expect(diffDocuments(tree('Node', text), tree('Tree', whole)).map(({ field }) => field)).toEqual([
    ['leaf'],
    ['leaf'],
  ]);
});

test('what is not judged is named by its path', () => {
  const [before, after] = [5, 6].map((maxLength) =>
    both(object({ a: { if: object({ b: { maxLength } }) } })),
  );
  expect(lineOf(diffDocuments(before, after)[0])).toBe(
    'POST /a request body a: differs in if.properties.b.maxLength',
  );
});

test('schemas that are shared at every level, or joined in a cycle, are walked once', () => {
  const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
  const doubling = (leaf) => {
    const levels = Array.from({ length: 2000 }, (_, n) => [n, object({ a: ref(n + 1), b: ref(n + 1) })]);
    return both(ref(0), { ...Object.fromEntries(levels), 2000: leaf });
  };
  expect(summary(doubling(text), doubling(whole))).toEqual([
    'type-changed breaking',
    'type-changed breaking',
  ]);
  const joined = both(
    { allOf: [ref('A'), ref('B')] },
    { A: object({ next: ref('A') }), B: { oneOf: [ref('B'), object({ next: ref('B') })] } },
  );
  expect(summary(joined, joined)).toEqual([]);
});

test('what is not judged is still read through its $refs, cycles included', () => {
  const barring = (name, leaf) => {
    const self = { $ref: `#/components/schemas/${name}` };
    return both({ not: self }, { [name]: object({ leaf, next: self }) });
  };
  expect(summary(barring('A', text), barring('B', text))).toEqual([]);
  expect(summary(barring('A', text), barring('A', whole))).toContain('not-judged not-judged');
});

describe('security', () => {
  const securitySchemes = {
    key: { type: 'apiKey', in: 'query', name: 'key' },
    token: { type: 'http', scheme: 'bearer' },
    oauth: { type: 'oauth2', flows: {} },
  };
  const secured = (security, ...parameters) => ({
    openapi: '3.0.3',
    paths: {
      '/a': { get: { security, parameters } },
      '/b': { get: { security: [{ key: [], token: [], oauth: [] }] } },
    },
    components: { securitySchemes },
  });
  const [anyone, key, token] = [{}, { key: [] }, { token: [] }];

  test.each([
    ['a scope added', [{ oauth: ['read'] }], [{ oauth: ['read', 'write'] }]],
    ['anonymous access removed', [token, anyone], [token]],
    ['anonymous access replaced', [key, anyone], [key, token]],
    ['an alternative removed', [key, token], [key]],
    ['both in place of either', [key, token], [{ ...key, ...token }]],
  ])('%s is named, and not judged', (_, before, after) => {
    expect(summary(secured(before), secured(after))).toContain('not-judged not-judged');
    expect(summary(secured(after), secured(before))).toContain('not-judged not-judged');
  });

  test('a first key is a required parameter', () => {
    expect(summary(secured([]), secured([key]))).toEqual(['parameter-added breaking']);
  });

  test('a key is the same as a scheme and as a parameter', () => {
    const parameter = { name: 'key', in: 'query', required: true, schema: text };
    expect(summary(secured([], parameter), secured([key]))).toEqual([]);
    expect(summary(secured([key, token]), secured([token, key]))).toEqual([]);
  });
});

test('a component that nothing uses is a note when it comes or goes, unless a discriminator may name it', () => {
  expect(summary(both(text), both(text, { Spare: whole }))).toEqual(['unused-component note']);
  expect(summary(both(text, { Spare: whole }), both(text, { Spare: { allOf: [whole] } }))).toEqual([]);
  const pet = { ...object({ kind: text }), discriminator: { propertyName: 'kind' } };
  expect(summary(both(pet, { Cat: whole }), both(pet))).toEqual(['unused-component not-judged']);
});

test('parameters and paths', () => {
  const get = (path, ...parameters) => ({ openapi: '3.0.3', paths: { [path]: { get: { parameters } } } });
  const id = (name) => ({ name, in: 'path', schema: text });
  const list = { name: 'q', in: 'query', schema: { type: 'array', items: text } };
  expect(summary(get('/a/{id}', id('id')), get('/a/{key}', id('key')))).toEqual([]);
  expect(summary(get('/a'), get('/a', { ...list, required: true }))).toEqual(['parameter-added breaking']);
  expect(summary(get('/a', list), get('/a', { ...list, explode: false }))).toEqual([
    'style-changed breaking',
  ]);
  expect(summary(get('/a'), get('/b'))).toEqual(['operation-removed breaking', 'operation-added compatible']);
});

test('rewrites of our specs that keep the meaning report nothing', () => {
  const specs = readdirSync(join(repository, 'specs'), { recursive: true })
    .filter((path) => path.endsWith('openapi.yaml'))
    .map((path) => parse(readFileSync(join(repository, 'specs', path), 'utf8')));
  const property = fc.property(
    fc.constantFrom(...specs),
    fc.shuffledSubarray(Object.keys(REWRITES), { minLength: 1 }),
    (spec, names) => {
      const rewritten = names.reduce((document, name) => REWRITES[name](document), spec);
      expect(diffDocuments(spec, rewritten)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 150 });
});

describe('the command', () => {
  test.skipIf(!hasGoogle)(
    'finds the 16 properties that Google added to Place, and none removed',
    async () => {
      const { status, stdout } = await command(['diff', ...GOOGLE, '--json']);
      const { changes } = JSON.parse(stdout);
      const added = changes.filter(
        ({ kind, path, field }) =>
          kind === 'property-added' && path.endsWith('/place/details/json') && field.length === 2,
      );
      expect([status, added.length]).toEqual([1, 16]);
      expect(changes.filter(({ kind }) => kind === 'property-removed')).toEqual([]);
    },
  );

  test('exits 0 for wording, 1 for a change and 2 for what it cannot read', async () => {
    const project = copyProject([]);
    const files = {
      'same.yaml': [
        0,
        `\uFEFF${JSON.stringify(both({ ...text, description: 'x' }), null, 1).replaceAll('\n', '\r\n')}`,
        'wording',
      ],
      'changed.json': [
        1,
        JSON.stringify(both({ enum: ['`@all`'] })),
        "- `POST /a request body: is now one of '@all'`",
      ],
      'unread.json': [1, JSON.stringify(both({ ...text, not: { const: 'a' } })), '### Not judged'],
      'page.yaml': [2, '<!doctype html>', 'web page'],
      'swagger.yaml': [2, 'swagger: "2.0"', 'not an OpenAPI 3'],
      'dangling.json': [2, JSON.stringify(both({ $ref: '#/nope' })), 'leads nowhere'],
    };
    project.write('old.json', JSON.stringify(both(text)));
    for (const [name, [status, content, said]] of Object.entries(files)) {
      project.write(name, content);
      const result = await command([
        'diff',
        join(project.root, 'old.json'),
        join(project.root, name),
        '--markdown',
      ]);
      expect(result, name).toMatchObject({ status, output: expect.stringContaining(said) });
    }
  });
});
