import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/index.ts';

// On Windows npx is a script, which a client cannot spawn.
it('documents a client configuration that Windows can start', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const onWindows = pages
    .map((page) => readFileSync(join(ROOT, page), 'utf8'))
    .filter((text) => text.includes('Windows'));
  expect(onWindows.join('\n')).toMatch(/"command": "(node"|cmd",\s*"args": \["\/c")/);
});
