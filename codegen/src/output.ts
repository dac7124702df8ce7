import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { GENERATED_FOLDERS, type OutputFile } from './layout.ts';
import type { Mistakes } from './mistakes.ts';

/** Brings the tree in line with the generator's files or, when checking, reports where it differs. */
export class Output {
  /** The paths written or deleted. */
  readonly changed: string[] = [];
  readonly #expected = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly check: boolean,
    private readonly mistakes: Mistakes,
  ) {}

  put({ path, text }: OutputFile): void {
    this.#expected.add(path);
    const target = join(this.root, path);
    const exists = existsSync(target);
    if (exists && readFileSync(target, 'utf8') === text) return;
    this.change(path, exists ? 'Stale' : 'Missing', () => {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
    });
  }

  /** Call it only after every file has been put. */
  removeOrphans(): void {
    for (const path of GENERATED_FOLDERS.flatMap((folder) => this.filesIn(folder))) {
      if (!this.#expected.has(path)) this.change(path, 'Orphaned', () => rmSync(join(this.root, path)));
    }
  }

  private change(path: string, state: string, apply: () => void): void {
    if (this.check) {
      this.mistakes.add({ file: path, message: `${state}. Run npm run codegen.` });
      return;
    }
    apply();
    this.changed.push(path);
  }

  /** Skips hidden files, such as those that a file manager leaves. */
  private filesIn(folder: string): string[] {
    if (!existsSync(join(this.root, folder))) return [];
    return readdirSync(join(this.root, folder), { recursive: true, encoding: 'utf8' })
      .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
      .filter((path) => !path.includes('/.') && statSync(join(this.root, path)).isFile());
  }
}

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
