// Fails if a released tool, argument, alias or result field was removed or narrowed.
// The snapshot is the last release: --update records a new one, and --recorded fails unless that was done.
import { readFileSync, writeFileSync } from 'node:fs';
import type { PublishedSchema } from '@mcp-2gis/runtime/tool';
import { server as all } from '@mcp-2gis/server-all';
import { server as geoSearch } from '@mcp-2gis/server-geo-search';
import { server as routing } from '@mcp-2gis/server-routing';
import * as z from 'zod';
import { aliasesOf, breaksBetween, type Snapshot } from './compare.ts';

const FILE = new URL('tools.snapshot.json', import.meta.url);

const current: Snapshot = {};
for (const { name, tools } of [all, geoSearch, routing]) {
  for (const { listing, load } of tools) {
    const { aliases, output } = await load();
    current[listing.name] = {
      servers: [...(current[listing.name]?.servers ?? []), name],
      aliases: aliasesOf(aliases),
      input: listing.inputSchema,
      // A map's legend has no published schema, but programs read it too.
      output: listing.outputSchema ?? (z.toJSONSchema(output) as PublishedSchema),
    };
  }
}

/** Sorted, and without wording, which is free to change. */
function stable(key: string, value: unknown): unknown {
  if (typeof value === 'string' && (key === 'description' || key === '$schema')) return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const [recorded, text] = [readFileSync(FILE, 'utf8'), `${JSON.stringify(current, stable, 1)}\n`];
const released: Snapshot = JSON.parse(recorded);
const breaks = breaksBetween(released, current);
if (breaks.length > 0) {
  console.error(`These would break programs written against the released tools:\n${breaks.join('\n')}`);
  process.exitCode = 1;
} else if (process.argv.includes('--update')) {
  writeFileSync(FILE, text);
} else if (process.argv.includes('--recorded') && recorded !== text) {
  console.error('This release has additions that are not recorded. Run: npm run check:released -- --update');
  process.exitCode = 1;
} else {
  console.log(`Nothing of the ${Object.keys(released).length} released tools was removed or narrowed.`);
}
