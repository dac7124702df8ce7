import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/index.ts';

interface SetUp {
  name: string;
  packages: string[];
  /** The program that starts `server`, a script, and speaks to it over stdio. */
  overStdio(server: string): string;
  overHttp(url: URL): string;
}

const blocksOf = (section: string, language: string): string[] =>
  section
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((block) => block.slice(0, block.indexOf('```')));

function setUpIn(section: string): SetUp[] {
  const [program, httpLines] = blocksOf(section, 'js');
  if (!program || !httpLines) return [];
  return [
    {
      name: section.slice(0, section.indexOf('\n')),
      packages: blocksOf(section, 'sh').flatMap((command) => command.trim().split(' ').slice(2)),
      overStdio: (server) => program.replace("'/path/to/mcp-2gis/dist/mcp-2gis.js'", JSON.stringify(server)),
      overHttp: (url) =>
        program.replace(/^const maps = .*$/m, () =>
          httpLines.replace('https://maps.example.com/mcp', url.href),
        ),
    },
  ];
}

/** The frameworks' examples, read from the page that users copy them from. */
export const SET_UPS: SetUp[] = readFileSync(join(ROOT, 'docs/clients.md'), 'utf8')
  .split(/^## /m)
  .flatMap(setUpIn);
