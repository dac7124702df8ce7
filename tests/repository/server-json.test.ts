import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/index.ts';

const read = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

// The registry checks these only after npm has the release, when it is too late to mend them.
it('server.json names this package and its version', () => {
  const { name, version, mcpName } = read('package.json');
  expect(read('server.json')).toMatchObject({
    name: mcpName,
    version,
    description: expect.stringMatching(/^.{1,100}$/),
    packages: [{ identifier: name, version }],
  });
});
