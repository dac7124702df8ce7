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

test('a field that only one of the three catalogue specs renames or loses fails compilation', () => {
  const project = copyProject();
  const itemField = (name) => ['components', 'schemas', 'Item', 'properties', name];
  project.editSpec('geocoder', (spec) => {
    spec.setIn(itemField('street_address'), { type: 'string' });
    spec.deleteIn(itemField('address_name'));
  });
  project.editSpec('places', (spec) => spec.deleteIn(itemField('building_name')));
  project.editSpec('places-by-id', (spec) => spec.deleteIn(itemField('purpose_name')));
  const errors = compileErrors(project);
  for (const name of ['address_name', 'building_name', 'purpose_name'])
    expect(errors).toContain(`'${name}' does not exist`);
});

test('a misspelt value of `fields` fails compilation, whether or not the spec lists the values', () => {
  const project = copyProject();
  const listed = ['point', 'adm_div', 'full_address_name', 'timezone_offset', 'address', 'geometry.hover'];
  project.editSpec('geocoder', (spec) => {
    const parameters = spec.getIn(['paths', '/3.0/items/geocode', 'get', 'parameters']);
    parameters.items
      .find((parameter) => parameter.get('name') === 'fields')
      .setIn(
        ['schema', 'items', 'enum'],
        [...listed, 'search_attributes.dgis_address_details'].map((name) => `items.${name}`),
      );
  });
  const misspell = (file, right, wrong) => {
    const path = `packages/tools/src/places/${file}`;
    project.write(path, project.read(path).replace(right, wrong));
  };
  misspell('replies.ts', 'items.timezone_offset', 'items.timezone_ofset');
  misspell('details/hours.ts', 'items.schedule_special', 'items.special_schedule');
  expect(compileErrors(project).match(/error TS.*/g)).toEqual([
    expect.stringContaining('"items.special_schedule"'),
    expect.stringContaining('"items.timezone_ofset"'),
  ]);
});

test('removing a field that an input comes from fails generation', () => {
  const project = copyProject();
  project.editSpec('isochrone', (spec) => spec.deleteIn(isochroneField('durations')));
  const { status, output } = project.codegen();
  expect(status).toBe(1);
  expect(output).toMatch(/calculate_isochrone\.yaml:\d+: buildIsochrone has no field "durations"/);
});
