import { expect, test } from 'vitest';
import { Mistakes } from '../src/mistakes.ts';
import { applyOverlay } from '../src/specs/overlay.ts';
import { plainForm } from '../src/specs/plain-form.ts';
import { parseYaml } from '../src/yaml.ts';

const SPEC = `openapi: 3.1.0
paths:
  /a: { $ref: "#/components/Kind" }
  /it's: { $ref: "#/components/Kind" }
components:
  Kind: { type: string, enum: [x, y, z] }
`;
const KIND = { type: 'string', enum: ['x', 'y', 'z'] };

function apply(...actions) {
  const mistakes = new Mistakes();
  const overlay = [
    'overlay: 1.0.0',
    'actions:',
    ...actions.map((action) => `  - ${JSON.stringify(action)}`),
  ].join('\n');
  const document = plainForm(parseYaml('spec', SPEC, mistakes).value);
  applyOverlay(document, parseYaml('overlay.yaml', overlay, mistakes));
  return { paths: document.paths, mistakes: mistakes.lines() };
}

test.each([
  [
    { target: "$.paths['/a']", update: { enum: ['w'], maxLength: 1 } },
    { ...KIND, enum: [...'xyzw'], maxLength: 1 },
  ],
  [
    { target: "$.paths['/a'].enum", update: 'w' },
    { ...KIND, enum: [...'xyzw'] },
  ],
  [
    { target: "$.paths['/a'].type", update: 'number' },
    { ...KIND, type: 'number' },
  ],
  [
    { target: "$.paths['/a'].enum[0,1,0]", remove: true },
    { ...KIND, enum: ['z'] },
  ],
  [{ target: "$.paths['/a'].enum", remove: true }, { type: 'string' }],
  [
    { target: "$.paths['/a'].type", copy: '$.openapi' },
    { ...KIND, type: '3.1.0' },
  ],
])('%j edits one use of a component only', (action, edited) => {
  expect(apply(action)).toEqual({ paths: { '/a': edited, "/it's": KIND }, mistakes: [] });
});

test('a key with an apostrophe can be a target', () => {
  expect(apply({ target: `$.paths["/it's"]`, remove: true }).paths).toEqual({ '/a': KIND });
});

test.each([
  [{ target: "$.paths['/b']", remove: true }, 'matches nothing'],
  [{ target: "$.paths['/a']", update: { type: 'string' } }, 'changes nothing'],
  [{ target: "$.paths['/a']", update: { enum: ['x'] } }, 'changes nothing'],
  [{ target: "$.paths['/a']", update: 1 }, 'must be "key: value" pairs'],
  [{ target: "$.paths['/a']", remove: false }, 'needs "update"'],
  [{ target: '$.components.Kind', remove: true }, 'Start the target at $.paths'],
  [{ target: '$.paths./a', remove: true }, 'not RFC 9535 JSONPath'],
])('%j is an error at its line', (action, message) => {
  const { mistakes } = apply({ target: '$', update: { info: {} } }, action);
  expect(mistakes).toEqual([expect.stringMatching(/^overlay\.yaml:4: /)]);
  expect(mistakes[0]).toContain(message);
});
