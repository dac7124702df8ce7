import { createReadStream, type Stats } from 'node:fs';
import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { extensionOf, fileError, OUTPUT_EXTENSIONS } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Input } from '../input.ts';

/** `name.csv` with `copy` gives `name.copy.csv`. */
function withInfix(file: string, infix: string, extension = extname(file)): string {
  return `${file.slice(0, file.length - extname(file).length)}.${infix}${extension}`;
}

export function defaultOutput({ file, table }: Input, infix: string): string {
  const extension = extensionOf(file);
  if (extension.endsWith('json')) return withInfix(file, infix);
  if (!table.workbook.dialect) return withInfix(file, infix, '.xlsx');
  return withInfix(file, infix, ['.tsv', '.txt'].includes(extension) ? extension : '.csv');
}

/** Refuses an output that could not or must not be written. Resolves with the file itself, past any link. */
export async function writablePath(output: string, input?: string): Promise<string> {
  if (!OUTPUT_EXTENSIONS.includes(extensionOf(output)))
    throw new StartupError('--output must end in .csv, .tsv, .xlsx or .geojson, which chooses its format.');
  try {
    const existing = await stat(output, { bigint: true }).catch(() => undefined);
    const path = existing ? await realpath(output) : output;
    if (existing) {
      const source = input === undefined ? undefined : await stat(input, { bigint: true });
      if (source?.dev === existing.dev && source.ino === existing.ino)
        throw new StartupError(
          `${output} is the input file, which is never overwritten. Choose another --output.`,
        );
      if (!existing.isFile())
        throw new StartupError(`${output} is not an ordinary file. Choose another --output.`);
      await access(path, constants.W_OK);
    }
    await access(`${dirname(path)}/`, constants.W_OK);
    return path;
  } catch (error) {
    throw fileError('write', output, error);
  }
}

/** Copies the output at `path` to a name that is free, and resolves with that name. */
export async function backUp(output: string, path: string, mode: number, number = 1): Promise<string> {
  const backup = withInfix(output, number > 1 ? `backup-${number}` : 'backup');
  if (await stat(backup).catch(() => undefined)) return backUp(output, path, mode, number + 1);
  await writeFile(backup, createReadStream(path), { flag: 'wx', mode, flush: true }).catch((error) =>
    Promise.reject(fileError('write', backup, error)),
  );
  return backup;
}

/** The permissions of `usual`, less whatever would let in someone whom the input keeps out. */
export function modeFor(input: Stats, usual: Stats): number {
  // An input that is only read-only must not make the next run fail.
  const allowed = 0o600 | (input.mode & 0o066);
  const forAnotherGroup = (allowed & 0o606) | ((allowed & 0o006) << 3);
  return usual.mode & (input.gid === usual.gid ? allowed : allowed & forAnotherGroup);
}
