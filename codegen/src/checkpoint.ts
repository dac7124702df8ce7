import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `work`, and puts `paths` back as they were if it throws or is interrupted. */
export async function allOrNothing(root: string, paths: string[], work: () => Promise<void>): Promise<void> {
  const saved = mkdtempSync(join(tmpdir(), 'mcp-2gis-checkpoint-'));
  const copy = (from: string, to: string): void => {
    for (const path of paths) {
      rmSync(join(to, path), { recursive: true, force: true });
      if (existsSync(join(from, path)))
        cpSync(join(from, path), join(to, path), { recursive: true, preserveTimestamps: true });
    }
  };
  const interrupt = (): never => {
    copy(saved, root);
    process.exit(130);
  };
  copy(root, saved);
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    await work();
  } catch (error) {
    copy(saved, root);
    throw error;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    rmSync(saved, { recursive: true });
  }
}
