// The commands `tools` and `call`, which show a server's tools as its clients get them.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { CommandContext } from '@mcp-2gis/cli/command';
import { describeUnits, parseArguments } from '@mcp-2gis/cli/terminal';
import type { Attachment, Outcome } from '@mcp-2gis/client/call';
import { failureJson, type Service } from '@mcp-2gis/runtime';
import { StartupError } from '@mcp-2gis/upstream/env';

export function listTools(service: Service): number {
  const entries = service
    .listTools()
    .map(({ name, description, inputSchema: { properties = {}, required } }) => {
      const inputs = Object.keys(properties).map((input) =>
        required?.includes(input) ? input : `${input}?`,
      );
      return `${name}(${inputs.join(', ')})\n  ${description}`;
    });
  console.log(entries.join('\n\n'));
  return 0;
}

/** Prints one JSON document, and returns the exit code. */
export async function callTool(service: Service, context: CommandContext): Promise<number> {
  const [tool = '', json = '{}'] = context.operands;
  const output = context.flags.output?.[0];
  const tables = output === undefined ? undefined : await import('./call-for-table.ts');
  if (tables?.isTable(output ?? '')) return tables.callForTable(service, context, print);

  const outcome = await service.call(tool, parseArguments(json));
  await print(outcome, {}, output);
  if (outcome.kind !== 'result') return 1;
  if (outcome.attachments.length === 0 && output !== undefined)
    console.error(
      `${tool} returns no picture, so --output was not written. To save its rows, name a .csv, .tsv, .xlsx or .geojson file.`,
    );
  return 0;
}

async function print(outcome: Outcome, fields: object, pictureFile?: string): Promise<void> {
  console.error(describeUnits(outcome.units));
  if (outcome.kind === 'failure') console.log(failureJson(outcome.error));
  if (outcome.kind !== 'result') return;
  const [picture] = outcome.attachments;
  const saved = picture && { file: await save(picture, pictureFile) };
  console.log(JSON.stringify({ ...outcome.data, ...fields, ...saved }));
}

async function save({ name, bytes }: Attachment, output?: string): Promise<string> {
  const file = output ? resolve(output) : join(await mkdtemp(join(tmpdir(), 'mcp-2gis-')), name);
  await writeFile(file, bytes).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot write ${file} (${error.code}).`);
  });
  return file;
}
