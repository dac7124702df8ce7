import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { driftOf } from '../src/drift/drift.ts';
import { requireProject } from '../src/project.ts';
import { copyProject, repository, SPECS } from './project.ts';
import { withBranches } from './rewrites.ts';

const HEAD = `title: A tool
description: Does a thing.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: Nothing.
`;

/** Our project with the branched routing spec, which also serves `anyRoute`: an operation that names no branch. */
function projectWith(input) {
  const project = copyProject(SPECS);
  const spec = withBranches(parse(project.read('specs/routing/openapi.yaml')));
  project.editSpec('routing', (document) => (document.contents = document.createNode(spec)));
  project.edit('specs/sources.yaml', (sources) =>
    sources.setIn(['routing', 'operations', 'anyRoute'], 'POST /routing/7.0.0/global'),
  );
  project.write('specs/tools/a.yaml', `${HEAD}inputs: { it: ${input} }`);
  return project;
}

const takenBy = (input) =>
  requireProject(projectWith(input).root).tools.find(({ name }) => name === 'a').inputs.it.value;

test('our tools take the same from the branched spec as from ours', () => {
  const { tools } = requireProject(projectWith('{ shared: time }').root);
  expect(tools.filter(({ name }) => name !== 'a')).toEqual(requireProject(repository).tools);
});

test.each([
  ['{ shared: place, list: { from: buildRoute.points } }', { minItems: 2, maxItems: 10 }],
  ['{ shared: place, list: { from: anyRoute.points, branch: OneRoute } }', { maxItems: 10 }],
  ['{ shared: place, list: { from: anyRoute.points, branch: Pairs } }', { maxItems: 50 }],
  ['{ shared: place, list: { from: anyRoute.points, branch: "points[][]" } }', { maxItems: 50 }],
  ['{ from: anyRoute.transport, branch: Pairs }', { enum: ['driving', 'helicopter'] }],
  ['{ from: anyRoute.route_mode }', { enum: expect.arrayContaining(['fastest']) }],
  ['{ from: buildRoute.filters, branch: string }', { type: 'string' }],
  ['{ from: anyRoute.filters, branch: [OneRoute, array] }', { type: 'array' }],
])('%s takes %j', (input, value) => {
  expect(takenBy(input)).toMatchObject(value);
});

test.each([
  [
    '{ shared: place, list: { from: anyRoute.points } }',
    /a\.yaml:5: anyRoute.points differs.*Pairs, OneRoute/,
  ],
  ['{ from: anyRoute.transport }', /differs between/],
  ['{ from: anyRoute.alternative }', /differs between/],
  ['{ from: anyRoute.transport, branch: object }', /differs between/],
  ['{ from: buildRoute.filters }', /differs between.*array, string/],
  ['{ from: anyRoute.alternative, branch: Pairs }', /has no field "alternative"/],
  ['{ from: buildRoute.transport, branch: Pairs }', /has no branch "Pairs"/],
  ['{ from: geocode.radius, branch: Pairs }', /no branches there/],
])('%s is a mistake', (input, message) => {
  expect(() => takenBy(input)).toThrow(message);
});

test.each([
  ['buildRoute', 'points', /sources\.yaml:\d+: "points" names 2 branches/],
  ['buildRoute', 'Pears', /names 0 branches.*Pairs, OneRoute/],
  ['buildRoot', 'Pairs', /Did you mean "buildRoute"/],
])("%s's branch cannot be %s", (operation, branch, message) => {
  const project = projectWith('{ shared: time }');
  project.edit('specs/sources.yaml', (sources) => sources.setIn(['routing', 'branches', operation], branch));
  expect(() => requireProject(project.root)).toThrow(message);
});

test('to the drift check, the new branches are new abilities', () => {
  const api = requireProject(repository).apis.find(({ source }) => source.name === 'routing');
  const { new_abilities, rest, stranded_overlay_actions } = driftOf(api, withBranches(api.spec), () => []);
  expect(new_abilities.map(({ kind }) => kind)).toEqual(['variant-added', 'variant-added']);
  expect([rest.filter(({ severity }) => severity === 'breaking'), stranded_overlay_actions]).toEqual([
    [],
    [],
  ]);
});
