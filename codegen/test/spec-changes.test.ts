import { expect, test } from 'vitest';
import { copyProject } from './project.ts';

const BODY = ['post', 'requestBody', 'content', 'application/json', 'schema', 'properties'];
const isochroneField = (name) => ['paths', '/isochrone/2.0.0', ...BODY, name];
const matrixField = (name) => ['paths', '/get_dist_matrix', ...BODY, name];
const fieldOf = (schema, name) => ['components', 'schemas', schema, 'properties', name];

function compileErrors(project) {
  const generation = project.codegen();
  expect(generation.status, generation.output).toBe(0);
  return project.compile().output;
}

// One compilation serves all these, because it is slow and each edit gives an error of its own.
test('a field that we send or read fails compilation once it is removed, renamed or retyped', () => {
  const project = copyProject();
  // These key checks send the same fields, and would stop the generator before the compiler has its turn.
  project.edit('specs/sources.yaml', (sources) => {
    for (const name of ['buildIsochrone', 'getDistanceMatrix']) sources.setIn(['key_checks', name], 'skip');
  });
  project.editSpec('isochrone', (spec) => spec.deleteIn(isochroneField('start')));
  project.editSpec('distance-matrix', (spec) => spec.setIn(matrixField('sources'), { type: 'boolean' }));
  project.editSpec('routing', (spec) => {
    spec.deleteIn(fieldOf('Route', 'total_distance'));
    spec.setIn(fieldOf('Route', 'total_duration'), { type: 'string' });
  });
  // The other two catalogue specs keep each of these fields.
  project.editSpec('geocoder', (spec) => {
    spec.setIn(fieldOf('Item', 'street_address'), { type: 'string' });
    spec.deleteIn(fieldOf('Item', 'address_name'));
  });
  project.editSpec('places', (spec) => spec.deleteIn(fieldOf('Item', 'building_name')));
  project.editSpec('places-by-id', (spec) => spec.deleteIn(fieldOf('Item', 'purpose_name')));

  const errors = compileErrors(project);
  for (const name of ['start', 'total_distance', 'address_name', 'building_name', 'purpose_name'])
    expect(errors).toContain(`'${name}' does not exist`);
  expect(errors).toMatch(/matrix\/.*is not assignable to type 'boolean'/);
  expect(errors).toMatch(/routes\/.*'string' is not assignable to (parameter of )?type 'number'/);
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
    const path = `packages/client/src/places/${file}`;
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
