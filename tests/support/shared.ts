import { describe, it } from 'vitest';
import { hasRecordings } from './recordings.ts';

/** A suite that reads `../shared`. Where that is absent, it is skipped and says so. */
export function describeShared(name: string, suite: () => void): void {
  if (hasRecordings) return void describe(name, suite);
  const notice = `Skipped "${name}": the recorded 2GIS replies in ../shared are not on this machine.`;
  it(name, ({ skip }) => {
    process.stderr.write(`${notice}\n`);
    skip(notice);
  });
}
