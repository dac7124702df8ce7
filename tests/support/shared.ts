import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { ROOT } from './bins.ts';
import type { Json } from './connect.ts';

/** Replies that 2GIS really sent. They are not ours to publish, so they live beside the repository. */
export const SHARED: string = join(ROOT, '..', 'shared');

export const readShared = (path: string): Json => JSON.parse(readFileSync(join(SHARED, path), 'utf8'));

/** A suite that reads `../shared`. Where that is absent, it is skipped and says so. */
export function describeShared(name: string, suite: () => void): void {
  if (existsSync(join(SHARED, '2gis'))) return void describe(name, suite);
  const notice = `Skipped "${name}": the recorded 2GIS replies in ../shared are not on this machine.`;
  it(name, ({ skip }) => {
    process.stderr.write(`${notice}\n`);
    skip(notice);
  });
}
