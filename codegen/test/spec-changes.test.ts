import { expect, test, vi } from 'vitest';
import { copyProject } from './project.ts';

vi.setConfig({ testTimeout: 180_000 });

const isochroneField = (name) => [
  ...[
    'paths',
    '/isochrone/2.0.0',
    'post',
    'requestBody',
    'content',
    'application/json',
    'schema',
    'properties',
  ],
  name,
];
const TOTAL_DISTANCE = ['components', 'schemas', 'Route', 'properties', 'total_distance'];

function compileErrors(project) {
  const generation = project.codegen();
  expect(generation.status, generation.output).toBe(0);
  return project.compile().output;
}

test('the untouched copy generates and compiles', () => {
  expect(compileErrors(copyProject())).toBe('');
});

test('removing a field that we send, and one that we read, fails compilation', () => {
  const project = copyProject();
  project.editSpec('isochrone', (spec) => spec.deleteIn(isochroneField('start')));
  project.editSpec('routing', (spec) => spec.deleteIn(TOTAL_DISTANCE));
  const errors = compileErrors(project);
  expect(errors).toContain("'start' does not exist");
  expect(errors).toContain("'total_distance' does not exist");
});

test('retyping a field that we send, and one that we read, fails compilation', () => {
  const project = copyProject();
  project.editSpec('isochrone', (spec) => spec.setIn(isochroneField('start'), { type: 'boolean' }));
  project.editSpec('routing', (spec) => spec.setIn(TOTAL_DISTANCE, { type: 'string' }));
  const errors = compileErrors(project);
  expect(errors).toContain("is not assignable to type 'boolean'");
  expect(errors).toMatch(/'string' is not assignable to (parameter of )?type 'number'/);
});

test('removing a field that an input comes from fails generation', () => {
  const project = copyProject();
  project.editSpec('isochrone', (spec) => spec.deleteIn(isochroneField('durations')));
  const { status, output } = project.codegen();
  expect(status).toBe(1);
  expect(output).toMatch(/calculate_isochrone\.yaml:\d+: buildIsochrone has no field "durations"/);
});
