import { expect, it } from 'vitest';
import { differences } from './sample-result.ts';

const result = {
  total: 2,
  none: [],
  rows: [
    { ref: '2gis:1', cells: [5, 6] },
    { ref: 'x', cells: [7] },
  ],
};

it.each([
  ['total', 2, []],
  ['total', '2', ['total is 2, not "2"']],
  ['rows.length', 2, []],
  ['rows[1].cells[0]', { min: 7 }, []],
  ['rows[].cells[]', { min: 5, max: 6 }, ['rows[].cells[] is 7, not {"min":5,"max":6}']],
  ['rows[].ref', { pattern: '^2gis:' }, ['rows[].ref is "x", not {"pattern":"^2gis:"}']],
  ['rows[2].ref', { pattern: '' }, ['rows[2].ref is absent, not {"pattern":""}']],
  ['none[].ref', 'x', ['none[].ref is absent, not "x"']],
])('%s as %j differs by %j', (path, expected, found) => {
  expect(differences(result, { [path]: expected })).toEqual(found);
});
