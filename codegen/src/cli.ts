import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { messageOf } from './faults.ts';
import { generate } from './generate.ts';

const USAGE = `Usage: pnpm codegen [--check] [--root DIR]

  --check     Write nothing, and fail if a generated file is stale, missing or orphaned
  --root DIR  The repository to work on; by default this one`;

function readOptions(): { check: boolean; root: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        check: { type: 'boolean', default: false },
        root: { type: 'string', default: fileURLToPath(new URL('../..', import.meta.url)) },
      },
    });
    if (positionals.join(' ') !== 'generate') throw new Error('The only command is "generate".');
    return { check: values.check, root: resolve(values.root) };
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { check, root } = readOptions();
const { faults, changed } = await generate(root, { check });
for (const path of changed) console.log(`Updated ${path}`);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else if (changed.length === 0) console.log('Generated files are up to date.');
