import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/index.ts';

const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((page) => readFileSync(join(ROOT, page), 'utf8'));

// LangChain puts the server's name before each tool's, and a Gemini function's name must start with a letter.
it('names the server so that its tools are valid in Gemini', () => {
  const names = [...pages.join('\n').matchAll(/(?:[sS]ervers"?: \{\s*["']?|mcp add )([\w-]+)/g)].map(
    ([, name]) => name,
  );
  expect(new Set(names)).toEqual(new Set(['dgis']));
});

// On Windows npx is a script, which a client cannot spawn.
it('documents a client configuration that Windows can start', () => {
  const onWindows = pages.filter((text) => text.includes('Windows'));
  expect(onWindows.join('\n')).toMatch(/"command": "(node"|cmd",\s*"args": \["\/c")/);
});
