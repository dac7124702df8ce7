import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder outside the checkout, removed on `close`. */
export async function tempFolder(): Promise<{ path: string; close(): Promise<void> }> {
  const path = await realpath(await mkdtemp(join(tmpdir(), 'mcp-2gis-test-')));
  return { path, close: () => rm(path, { recursive: true, force: true }) };
}
