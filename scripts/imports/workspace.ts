import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Package {
  /** Like every path here, from the repository's root and with forward slashes. */
  folder: string;
  name: string;
  /** The specifiers that its `exports` offer. */
  entries: string[];
  dependencies: string[];
  files: string[];
}

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesUnder(root, path);
    return /\.[cm]?[jt]s$/.test(path) ? [path] : [];
  });
}

export function readWorkspace(root: string): Package[] {
  const within = (parent: string): string[] =>
    readdirSync(join(root, parent)).map((name) => `${parent}/${name}`);
  return ['codegen', 'tests', ...within('packages'), ...within('servers')].flatMap((folder) => {
    const manifest = join(root, folder, 'package.json');
    if (!existsSync(manifest)) return [];
    const { name, exports = {}, dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8'));
    const entries = Object.keys(exports).map((entry) => name + entry.slice(1));
    return {
      folder,
      name,
      entries,
      dependencies: Object.keys(dependencies),
      files: filesUnder(root, folder),
    };
  });
}
