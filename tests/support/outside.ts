import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './bins.ts';
import { userEnv } from './user-env.ts';

/** npm takes no release after this day, which pins the packages' own dependencies too. Move it with any version. */
const RELEASED_BEFORE = '2026-12-26';

/** Installs packages that need a later Node than ours outside the workspace, and returns the path of that Node. */
export async function installOutside(folder: string, packages: string[]): Promise<string> {
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  const { code, stderr } = await run(
    'npm',
    ['install', '--no-audit', '--no-fund', '--before', RELEASED_BEFORE, 'node@22.23.3', ...packages],
    { cwd: folder, env: userEnv },
  );
  if (code !== 0) throw new Error(stderr);
  return join(folder, 'node_modules/node/bin/node');
}
