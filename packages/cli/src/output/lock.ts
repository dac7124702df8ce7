// Keeps two commands from writing one output. Lock libraries go by age alone, so after a kill they refuse the next run.
import { readFileSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { fileError } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';

const TOUCH_MS = 10_000;
/** Frees the lock of a run on another machine, or of one whose number a later process has taken. */
const STALE_MS = 120_000;

export interface Lock {
  file: string;
  release(): void;
}

/** Holds the file at `path` until it is released or the process ends. */
export function lock(path: string, shownAs: string): Lock {
  const file = `${path}.lock`;
  if (!create(file)) {
    if (isAbandoned(file)) rmSync(file, { force: true });
    if (!create(file))
      throw new StartupError(
        `Another command is writing ${shownAs}. Wait for it, or choose another --output. If none is running, remove ${file}.`,
      );
  }
  const touching = setInterval(() => utimes(file, new Date(), new Date(), () => {}), TOUCH_MS).unref();
  const release = (): void => {
    clearInterval(touching);
    process.off('exit', release);
    try {
      rmSync(file);
    } catch {
      // The folder is gone or read-only. The next run sees that the lock is abandoned.
    }
  };
  process.on('exit', release);
  return { file, release };
}

const codeOf = (error: unknown): unknown => error instanceof Error && 'code' in error && error.code;

function create(file: string): boolean {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw fileError('write', file, error);
  }
}

function isAbandoned(file: string): boolean {
  try {
    const [isOurs, pid, host] = /^(\d+) (\S*)$|^$/.exec(readFileSync(file, 'utf8')) ?? [];
    if (isOurs === undefined) return false;
    if (Date.now() - statSync(file).mtimeMs > STALE_MS) return true;
    // Signal 0 only asks whether the process is there.
    return host === hostname() && (Number(pid) === process.pid || !process.kill(Number(pid), 0));
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
