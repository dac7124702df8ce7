import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'vitest';
import { parse } from 'yaml';
import { isChange } from '../src/diff/change.ts';
import { diffDocuments } from '../src/diff/documents.ts';
import { driftOf } from '../src/drift/drift.ts';
import { valueAt } from '../src/json.ts';
import { repository } from './project.ts';

const read = (path) => parse(readFileSync(join(repository, path), 'utf8'));
const everyKeyword = read('codegen/test/every-keyword.yaml');
const ourSpecs = readdirSync(join(repository, 'specs'), { recursive: true })
  .filter((path) => path.endsWith('openapi.yaml'))
  .map((path) => read(join('specs', path)));

const DOCUMENTATION = ['description', 'summary', 'example', 'operationId', 'tags', 'externalDocs'];
const isBranch = (value) => typeof value === 'object' && value !== null;

/** The path of every node that is not documentation. */
function nodesOf(value, path = []) {
  return Object.entries(isBranch(value) ? value : {}).flatMap(([key, inner]) => {
    const isDocumentation =
      path.length === 0
        ? ['openapi', 'info', ...DOCUMENTATION].includes(key)
        : DOCUMENTATION.includes(key) && path.at(-1) !== 'properties';
    return isDocumentation ? [] : [[...path, key], ...nodesOf(inner, [...path, key])];
  });
}

/** Each changes `owner[key]`, or gives false where it does not apply. */
const MUTATIONS = {
  change(owner, key) {
    const value = owner[key];
    if (isBranch(value)) return false;
    owner[key] =
      typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 1 : `other${value}`;
  },
  remove(owner, key) {
    if (Array.isArray(owner)) owner.splice(Number(key), 1);
    else delete owner[key];
  },
  rename(owner, key) {
    if (Array.isArray(owner)) return false;
    owner[`${key}2`] = owner[key];
    delete owner[key];
  },
  add(owner, key) {
    if (!isBranch(owner[key])) return false;
    if (Array.isArray(owner[key])) owner[key].push('novel');
    else owner[key].novel = { type: 'string' };
  },
  garble(owner, key) {
    owner[key] = typeof owner[key] === 'number' ? 'novel' : 7;
  },
};

/** The two mutations that change no meaning: a `type` that the enum beside it implies, and a new unused component. */
function keepsMeaning(document, path, mutation) {
  if (mutation === 'add') return path[0] === 'components' && path.length <= 2;
  return mutation === 'remove' && path.at(-1) === 'type' && 'enum' in valueAt(document, path.slice(0, -1));
}

const CHECKS = {
  'the diff': (before, after) => diffDocuments(before, after).some(isChange),
  'the drift check': (spec, upstream) =>
    driftOf({ source: { name: 'any' }, spec, operations: [] }, upstream, () => []).status === 'drift',
};

test.each([
  ['the diff', 'a document with every keyword', [everyKeyword], 600],
  ['the diff', 'our specs', ourSpecs, 150],
  ['the drift check', 'a document with every keyword', [everyKeyword], 100],
])('%s reports any mutation of %s', (check, _, documents, numRuns) => {
  const nodes = documents.flatMap((document, index) => nodesOf(document).map((path) => [index, path]));
  const property = fc.property(
    fc.noBias(fc.constantFrom(...nodes)),
    fc.constantFrom(...Object.keys(MUTATIONS)),
    fc.boolean(),
    ([index, path], mutation, isUndone) => {
      const [document, mutant] = [documents[index], structuredClone(documents[index])];
      fc.pre(!keepsMeaning(document, path, mutation));
      fc.pre(MUTATIONS[mutation](valueAt(mutant, path.slice(0, -1)), path.at(-1)) !== false);
      try {
        return isUndone ? CHECKS[check](mutant, document) : CHECKS[check](document, mutant);
      } catch (error) {
        // The commands report this with exit 2.
        return error.message.includes('leads nowhere');
      }
    },
  );
  fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
});
