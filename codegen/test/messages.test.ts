import { expect, test } from 'vitest';
import { generate } from '../src/generate.ts';
import { copyProject, SPECS } from './project.ts';

const HEAD = `title: A tool
description: Does a thing.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: Nothing.
uses: [geocode]
`;

async function mistakesOf(change) {
  const project = copyProject(SPECS);
  change(project);
  const { mistakes, changed } = await generate(project.root, { check: false });
  expect(changed).toEqual([]);
  return mistakes;
}

test('every mistake in a tool file is reported at once, at its line, with the likely fix', async () => {
  const lines = [
    ['titel: A tool', 'Unknown key "titel". Did you mean "title"?'],
    [`description: ${'x'.repeat(1025)}`, 'Shorten it to 1024'],
    ['annotations: { readOnlyHint: yes, openWorldHint: true }', 'needs true or false'],
    ['cost:', 'needs text here, but has nothing'],
    ['result: pictur', 'Did you mean "picture"?'],
    ['instead: { build_rout: Use it. }', 'Did you mean "build_route"?'],
    ['uses: [geocod]', 'Did you mean "geocode"?'],
    ['inputs:'],
    ['  a: { from: geocode.raduis }', 'geocode has no field "raduis". Did you mean "radius"?'],
    ['  b: { from: buildRoute.params.truk }', 'buildRoute.params has no field "truk". Did you mean "truck"?'],
    ['  c: { shared: plase }', 'Did you mean "place"?'],
    ['  d: { common: citty }', 'Did you mean "city"?'],
    ['  e: { from: geocode.radius, narrow: { maximum: 45000 } }', "wider than the spec's 40000"],
    ['  f: { from: buildRoute.transport, narrow: { enum: [walkin] } }', 'Did you mean "walking"?'],
    ['  g: { common: transport, default: drivin }', 'Did you mean "driving"?'],
    [
      '  h: { from: buildIsochrone.durations, divide_by: 60, default: [61] }',
      'The default [61] is not allowed',
    ],
    ['  i: { shared: place, schema: { type: string } }', 'Keep only one of: shared, schema.'],
    ['  j: { required: true }', 'An input needs one of'],
    ['  k: { form: geocode.q }', 'Did you mean "from"?'],
    ['  l: { schema: { type: string, minimum: 1 } }', '"minimum" does not apply to the type string'],
    ['  m: { shared: place, list: { min: 3, max: 2 } }', 'No list fits'],
    ['  n: { shared: place, aliases: [m] }', 'already stands for the input "m"'],
    ['  o: { shared: place, divide_by: 2 }', 'goes only with "from"'],
    ['  r: { fields: { place: { shared: place } }, shorthand: plase }', 'Did you mean "place"?'],
    ['  s: { shared: place, shorthand: place }', 'goes only with "fields"'],
    ['  p:'],
    ['    fields:'],
    ['      q: { schema: { type: strng } }', 'Did you mean "string"?'],
    ['sample:'],
    ['  call: { citty: x }', 'Unknown key "citty". Did you mean "city"?'],
    ['  gives:'],
    ['    place: { match: exact }', 'Give each inner field its own path'],
    ['    rows/0: 1', 'as the path of a result field'],
    ['    total: { min: few }', '"min" needs a number'],
    ['    ref: { pattern: "(" }', 'not a regular expression'],
  ];
  const mistakes = await mistakesOf((project) =>
    project.write('specs/tools/a.yaml', lines.map(([text]) => text).join('\n')),
  );
  expect(mistakes.map((mistake) => mistake.split(/: (.*)/, 2))).toEqual(
    lines.flatMap(([, fix], index) =>
      fix ? [[`specs/tools/a.yaml:${index + 1}`, expect.stringContaining(fix)]] : [],
    ),
  );
});

test.each([
  ['a.yaml', `${HEAD}cost: Twice.`, /a\.yaml:6: Map keys must be unique/],
  ['a.yaml', `${HEAD}result: data: here`, /a\.yaml:6: Nested mappings/],
  ['a.yaml', `${HEAD}inputs: *nowhere`, /a\.yaml: Unresolved alias.*nowhere/],
  ['a.yaml', HEAD.replace('cost: Nothing.\n', ''), /a\.yaml:1: Add the key "cost"/],
  [`${'a'.repeat(31)}.yaml`, HEAD, /:1: The tool name has 31 characters/],
  ['my-tool.yml', HEAD, /:1: .* snake_case/],
])('%s, case %#', async (file, text, message) => {
  const mistakes = await mistakesOf((project) => project.write(`specs/tools/${file}`, text));
  expect(mistakes).toEqual([expect.stringMatching(message)]);
});

test('mistakes in several files are each reported once, without their consequences', async () => {
  const mistakes = await mistakesOf((project) => {
    project.write('specs/inputs.yaml', `loop: { common: loop }\n${project.read('specs/inputs.yaml')}`);
    project.write('specs/places/openapi.yaml', `${project.read('specs/places/openapi.yaml')}# edited\n`);
    project.editSpec('isochrone', (spec) => spec.deleteIn(['components', 'schemas', 'Point']));
    project.edit('specs/sources.yaml', (sources) =>
      sources.setIn(['static-map', 'operations', 'renderMap'], 'GET /2.1'),
    );
  });
  expect(mistakes).toEqual([
    expect.stringMatching(/^specs\/inputs\.yaml:1: "loop" is defined by itself/),
    expect.stringMatching(/^specs\/sources\.yaml:\d+: .* set sha256 to [0-9a-f]{64}$/),
    expect.stringMatching(/^specs\/sources\.yaml:\d+: The \$ref .*Point" leads nowhere/),
    expect.stringMatching(/^specs\/sources\.yaml:\d+: .* Did you mean "GET \/2\.0"\?$/),
  ]);
});
