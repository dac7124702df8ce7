// The commands `tools` and `call`, which show a server's tools as its clients get them.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { CommandContext } from '@mcp-2gis/cli/command';
import { describeUnits, parseArguments } from '@mcp-2gis/cli/terminal';
import type { Attachment } from '@mcp-2gis/client/call';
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
export async function callTool(service: Service, { operands, flags }: CommandContext): Promise<number> {
  const [tool = '', json = '{}'] = operands;
  const output = flags.output?.[0];
  const outcome = await service.call(tool, parseArguments(json));
  console.error(describeUnits(outcome.units));
  if (outcome.kind !== 'result') {
    if (outcome.kind === 'failure') console.log(failureJson(outcome.error));
    return 1;
  }
  const [picture] = outcome.attachments;
  console.log(JSON.stringify({ ...outcome.data, ...(picture && { file: await save(picture, output) }) }));
  if (!picture && output !== undefined)
    console.error(`${tool} returns no picture, so --output was not written.`);
  return 0;
}

async function save({ name, bytes }: Attachment, output?: string): Promise<string> {
  const file = output ? resolve(output) : join(await mkdtemp(join(tmpdir(), 'mcp-2gis-')), name);
  await writeFile(file, bytes).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot write ${file} (${error.code}).`);
  });
  return file;
}
