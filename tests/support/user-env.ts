import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './bins.ts';

/** A user's shell: no trace of the pnpm or the repository that started these tests, and no 2GIS key. */
export const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(config_(user_agent|local_prefix|engine_strict)|package_|lifecycle_|execpath|command)|NODE_(ENV|PATH)$|GIT_|DGIS_|MAPGL_|ROUTING_)/.test(
          name,
        ),
    ),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter(
      (folder) =>
        !folder.startsWith(ROOT) && (!existsSync(join(folder, 'pnpm')) || existsSync(join(folder, 'node'))),
    )
    .join(delimiter),
};
