import { generate } from '../generate.ts';
import { readArguments } from './arguments.ts';

const usage = `Usage: npm run codegen -- [--check]

  --check  Write nothing, and fail if a hash is wrong or a generated file is stale, missing or orphaned`;

export async function run(args: string[]): Promise<number> {
  const { root, has } = readArguments(args, { usage, flags: ['check'] });
  const { mistakes, gaps, changed } = await generate(root, { check: has('check') });
  for (const path of changed) console.log(`Updated ${path}`);
  for (const mistake of mistakes) console.error(mistake);
  if (mistakes.length === 0 && changed.length === 0) console.log('Generated files are up to date.');
  if (gaps.length > 0) console.log(`\nStill to do before the tests pass:\n${gaps.join('\n')}`);
  return mistakes.length > 0 ? 1 : 0;
}
