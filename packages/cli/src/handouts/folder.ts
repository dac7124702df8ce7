// The folder of `plan --handouts`. It holds the pages of one plan, and nobody else's files are touched.
import { createReadStream } from 'node:fs';
import { access, constants, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileError } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { count } from '../terminal.ts';
import { handoutsOf, type Sources } from './handout.ts';
import { markOf, Pages } from './page.ts';

const MAX_NAME_LENGTH = 50;
const HEAD_BYTES = 1024;
/** Numbers alone say little, and Windows keeps the others for devices. */
const NEEDS_PREFIX = /^(\d*|index|con|prn|aux|nul|(com|lpt)\p{N})$/iu;

/** Refuses, before anything is spent, a folder that could not be written. */
export async function requireFolder(folder: string): Promise<void> {
  if (folder.trim() === '') throw new StartupError('--handouts takes a folder.');
  let path = resolve(folder);
  while (path !== dirname(path) && !(await stat(path).catch(() => undefined))) path = dirname(path);
  if (!(await stat(path)).isDirectory()) throw new StartupError(`--handouts: ${path} is not a folder.`);
  await access(path, constants.W_OK).catch((error) => Promise.reject(fileError('write', folder, error)));
}

/** Letters and digits alone, which every system and every messenger takes. */
function stemOf(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('');
  return NEEDS_PREFIX.test(stem) ? `vehicle-${stem}`.replace(/-$/, '') : stem;
}

/** Gives each stem a file that no other has, even where letter case makes no difference. */
function namer(others: string[]): (stem: string) => string {
  const fold = (name: string): string => name.normalize().toUpperCase();
  const taken = new Set(others.map(fold));
  return (stem) => {
    let name = `${stem}.html`;
    for (let copy = 2; taken.has(fold(name)); copy++) name = `${stem}-${copy}.html`;
    taken.add(fold(name));
    return name;
  };
}

async function listFolder(folder: string): Promise<{ ours: string[]; others: string[] }> {
  const listed: Record<'ours' | 'others', string[]> = { ours: [], others: [] };
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    const mayBeOurs = entry.isFile() && name.endsWith('.html');
    const head = mayBeOurs
      ? await text(createReadStream(join(folder, name), { end: HEAD_BYTES })).catch(() => '')
      : '';
    listed[head.includes(markOf(name.normalize())) ? 'ours' : 'others'].push(name);
  }
  return listed;
}

async function replacePages(folder: string, mode: number, sources: Sources): Promise<string> {
  const plan = handoutsOf(sources);
  const pages = new Pages(plan);
  // Whoever may read the pages may enter the folder.
  await mkdir(folder, { recursive: true, mode: mode | ((mode & 0o444) >> 2) });
  const { ours, others } = await listFolder(folder);
  const fileFor = namer(others);
  const index = fileFor('index');
  const files = new Map(plan.tours.map((handout) => [handout, fileFor(stemOf(handout.name))]));

  // All go first, so that a failure never leaves pages of two plans.
  for (const name of ours) await rm(join(folder, name));
  const write = (name: string, page: string): Promise<void> =>
    writeFile(join(folder, name), page, { mode, flag: 'wx' });
  for (const [handout, name] of files) await write(name, pages.ofDriver(handout, name));
  await write(index, pages.index(files, index));

  const written = new Set([index, ...files.values()]);
  const stale = ours.filter((name) => !written.has(name.normalize()));
  const removed =
    stale.length > 0
      ? ` Removed ${count(stale.length, 'page')} of an earlier plan: ${stale.join(', ')}.`
      : '';
  return `Wrote ${count(files.size, "driver's page", "drivers' pages")} to ${folder}, and ${index}, which prints them all.${removed}`;
}

/** `mode` is that of the files. Resolves with the line that says what was written. */
export async function writeHandouts(
  folder: string,
  mode: number,
  sources: Sources | undefined,
): Promise<string> {
  if (!sources?.trip.tours.length)
    return `There is no tour, so ${folder} was left as it is. Any page in it is of an earlier plan.`;
  return replacePages(folder, mode, sources).catch((error) =>
    Promise.reject(error.syscall ? fileError('write', folder, error) : error),
  );
}
