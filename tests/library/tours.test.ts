import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run } from '../support/index.ts';

test('the example of docs/solver.md prints what it says, from the built package', async () => {
  const page = readFileSync(join(ROOT, 'docs', 'solver.md'), 'utf8');
  const [, program, printed] = /```ts\n(.*\/\/ (.*?)\n)```/s.exec(page);
  const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '-e', program], {
    cwd: ROOT,
  });
  expect({ stdout, stderr }).toEqual({ stdout: `${printed}\n`, stderr: '' });
});
