import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/index.ts';

const { ALLOWED } = await import(join(ROOT, 'scripts/imports/rules.ts'));
const rows = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').split('\n');

it.each(Object.entries<string[]>(ALLOWED))(
  'docs/architecture.md says what %s may import',
  (folder, allowed) => {
    const named = folder.startsWith('servers/') ? 'servers' : folder;
    const row = rows.find((line) => new RegExp(`^\\| \`${named}/?\` `).test(line));
    const said = [...row.split('|')[3].matchAll(/`(.+?)`/g)].map(([, name]) => name);
    expect(new Set(said)).toEqual(new Set(allowed.flatMap((path) => path.split('/')[1] ?? [])));
  },
);
