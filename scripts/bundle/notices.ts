import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of every package that has code in the bundle. */
export function thirdPartyNotices(root: string, builds: Metafile[]): string {
  const folders = builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []);
  const notices = new Set([...new Set(folders)].map((folder) => noticeOf(join(root, folder))).sort());
  return `${['This bundle holds code of the packages below.', ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
