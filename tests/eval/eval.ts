// Runs generated calls and real addresses through the built server. docs/eval.md has the method.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { SHARED } from '../support/recordings.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { reportAddresses } from './address-report.ts';
import { isMiss } from './case.ts';
import { bundleWithout, GUARDS } from './guards.ts';
import { runAddresses } from './real-addresses.ts';
import { report } from './report.ts';
import { describeCall, type Result, runCalls } from './runner.ts';
import { generateSuite } from './suite.ts';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    bin: { type: 'string' },
    addresses: { type: 'string' },
    only: { type: 'string' },
    without: { type: 'string' },
    'check-guards': { type: 'boolean', default: false },
    'show-warned': { type: 'boolean', default: false },
  },
});
const suite = generateSuite(options.seed);

/** A guard is shown to matter by a call that is a miss without it, and is none on the built server. */
async function checkGuards(folder: string): Promise<boolean> {
  const careless = suite.filter(({ kind }) => kind.group === 'careless');
  const isLast = ({ outcome }: Result): boolean => isMiss(outcome);
  const witnesses = [];
  for (const guard of GUARDS) {
    const miss = (await runCalls(careless, { bin: await bundleWithout(guard, folder), isLast })).find(isLast);
    console.log(`Without ${guard}: ${miss ? `misses ${describeCall(miss.entry)}` : 'NO MISS'}`);
    if (miss) witnesses.push(miss.entry);
  }
  const shown = (await runCalls(witnesses, { bin: options.bin })).filter((result) => !isLast(result)).length;
  console.log(`\n${shown} of ${GUARDS.length} guards catch a call that is missed without them.`);
  return shown === GUARDS.length;
}

async function evaluateSandbox(bin?: string): Promise<boolean> {
  console.log(
    `${suite.length} calls generated from seed ${options.seed}, against the sandbox, not live 2GIS.\n`,
  );
  return report(await runCalls(suite, { bin }), options['show-warned']);
}

async function evaluateAddresses(bin?: string): Promise<boolean> {
  const shared = ['cases.jsonl', 'regions-and-abroad.jsonl'].map((name) => join(SHARED, 'addresses', name));
  const files = options.addresses ? [options.addresses] : shared.filter(existsSync);
  if (files.length === 0)
    console.log('\nSkipped the real addresses: ../shared/addresses is not on this machine.');
  let passed = true;
  for (const file of files) {
    const trials = await runAddresses(file, bin);
    passed = reportAddresses(basename(file), trials, options['show-warned']) && passed;
  }
  return passed;
}

const PARTS = { sandbox: evaluateSandbox, addresses: evaluateAddresses };

async function evaluate(folder: string): Promise<boolean> {
  const parts = Object.entries(PARTS).filter(([name]) => name === (options.only ?? name));
  if (parts.length === 0) throw new Error(`--only takes ${Object.keys(PARTS).join(' or ')}.`);
  const bin = options.without === undefined ? options.bin : await bundleWithout(options.without, folder);
  let passed = true;
  for (const [, part] of parts) passed = (await part(bin)) && passed;
  return passed;
}

const folder = await tempFolder();
try {
  const passed = await (options['check-guards'] ? checkGuards : evaluate)(folder.path);
  process.exitCode = passed ? 0 : 1;
} finally {
  await folder.close();
}
