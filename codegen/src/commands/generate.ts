import { generate } from '../generate.ts';

export async function run({ root, check = false }: { root: string; check?: boolean }): Promise<number> {
  const { mistakes, gaps, changed } = await generate(root, { check });
  for (const path of changed) console.log(`Updated ${path}`);
  for (const mistake of mistakes) console.error(mistake);
  if (mistakes.length === 0 && changed.length === 0) console.log('Generated files are up to date.');
  if (gaps.length > 0) console.log(`\nStill to do before the tests pass:\n${gaps.join('\n')}`);
  return mistakes.length > 0 ? 1 : 0;
}
