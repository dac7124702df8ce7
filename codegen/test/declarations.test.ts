import { expect, test } from 'vitest';
import { listingFile } from '../src/emit/catalog.ts';
import { requireProject } from '../src/project.ts';
import { copyProject, SPECS } from './project.ts';

const HEAD = `title: A tool
description: Does a thing.
annotations: { readOnlyHint: true, openWorldHint: true }
cost: Nothing.
`;
const LOOKUPS = ['geocode', 'searchPlaces', 'getPlacesById'];

function toolOf(yaml) {
  const project = copyProject(SPECS);
  project.write('specs/tools/a.yaml', yaml);
  return requireProject(project.root).tools.find(({ name }) => name === 'a');
}

test.each([
  '{ shared: place }',
  '{ shared: marker, list: { max: 3 } }',
  '{ fields: { at: { shared: rowPlace } }, list: {}, shorthand: at }',
])('the place %s brings its lookups, arguments and advice', (input) => {
  const { uses, inputs, advice } = toolOf(`${HEAD}uses: [buildRoute, geocode]\ninputs: { where: ${input} }`);
  expect(uses).toEqual(['buildRoute', ...LOOKUPS]);
  expect(Object.keys(inputs)).toEqual(['where', 'city', 'trust_coordinates', 'locale']);
  expect(advice).toContain('`ref`');
});

test('a tool without a place gets none of them', () => {
  const { uses, inputs, advice } = toolOf(`${HEAD}inputs: { when: { shared: time } }`);
  expect([uses, Object.keys(inputs), advice]).toEqual([[], ['when'], undefined]);
});

test("a tool's own city and aliases win over those that a place brings", () => {
  const { inputs } = toolOf(`${HEAD}inputs:
  city: { common: city, required: true }
  where: { shared: place }
  language: { shared: locale, aliases: [locale] }`);
  expect(Object.keys(inputs)).toEqual(['city', 'where', 'language', 'trust_coordinates']);
  expect(inputs.city.required).toBe(true);
});

test('a description that fills the limit gets no advice', () => {
  const head = HEAD.replace('Does a thing.', 'x'.repeat(1024));
  expect(toolOf(`${head}inputs: { where: { shared: place } }`).advice).toBeUndefined();
});

test('a listing carries _meta, and says whether the tool is destructive', () => {
  const tool = toolOf(`${HEAD}_meta: { ui: { resourceUri: "ui://a/view" } }`);
  const { text } = listingFile({ ...tool, resultSchema: { type: 'object' } });
  expect(text).toContain("_meta: { ui: { resourceUri: 'ui://a/view' } }");
  expect(text).toContain('destructiveHint: false');
  expect(toolOf(HEAD.replace('readOnlyHint: true', 'readOnlyHint: false')).annotations.destructiveHint).toBe(
    true,
  );
});
