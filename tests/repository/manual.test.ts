import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, run, tempFolder } from '../support/index.ts';

const READMES = ['README.md', 'README.ru.md'];
// The guide's command calls the tool that its reader adds, and has a test of its own.
const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md') && name !== 'adding-a-tool.md')
  .map((name) => `docs/${name}`);

const blocksOf = (page, language) =>
  [
    ...readFileSync(join(ROOT, page), 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')),
  ].map(([, block]) => block);

const endsByItself = (block) =>
  block.startsWith('node dist/') && block.includes('--sandbox') && !/\bview\b|--http/.test(block);

/** What a reader has after the build, with no key in sight. */
async function inClone(script, program = '') {
  const { path, close } = await tempFolder();
  onTestFinished(close);
  symlinkSync(join(ROOT, 'dist'), join(path, 'dist'));
  for (const name of ['examples', 'package.json'])
    cpSync(join(ROOT, name), join(path, name), { recursive: true });
  writeFileSync(join(path, 'example.mjs'), program);
  return run('sh', ['-ec', script], { cwd: path, env: { PATH: process.env.PATH } });
}

describe('the manual', () => {
  const commands = [...READMES, ...PAGES]
    .map((page) => [page, blocksOf(page, 'sh').filter(endsByItself).join('')])
    .filter(([, script]) => script);

  it.each(commands)('%s has commands that succeed as typed', async (_page, script) => {
    expect(await inClone(script)).toMatchObject({ code: 0 });
  });

  it.each(READMES)('%s has a program that runs in the clone', async (page) => {
    const { stdout } = await inClone('node example.mjs', blocksOf(page, 'js')[0]);
    expect(stdout).toMatch(/^[1-9]\d+ /);
  });
});
