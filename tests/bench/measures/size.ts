import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../support/bins.ts';
import { userEnv } from '../../support/user-env.ts';
import { npmInstall } from '../contenders.ts';
import { atMost, type Measure } from '../report.ts';
import { figure } from '../spread.ts';

const megabytesOf = (file: string): number => statSync(file).size / 1e6;

const installedMegabytes = (folder: string): number =>
  readdirSync(join(folder, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + megabytesOf(join(parentPath, name)), 0);

export const size: Measure = async ({ us }) => {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-2gis-size-'));
  execSync(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`, { cwd: ROOT, env: userEnv });
  const tarball = join(folder, readdirSync(folder).join());
  npmInstall(folder, tarball);
  const installed = installedMegabytes(folder);
  rmSync(folder, { recursive: true });
  return {
    columns: {
      'Installed, MB': (each) =>
        each === us ? figure(installed, 1) : each.folder && figure(installedMegabytes(each.folder), 1),
    },
    targets: [atMost('Installed, MB', installed, 6, 2)],
  };
};
