import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Outcome } from '../call.ts';
import { StartupError } from '../env.ts';
import type { Service } from '../service.ts';
import type { Attachment } from '../tool.ts';

/** Prints one JSON document, and returns the exit code. */
export async function callTool(
  service: Service,
  tool: string,
  json: string,
  output?: string,
): Promise<number> {
  const outcome = await service.call(tool, parseArguments(json));
  console.error(`Units spent: ${describeUnits(outcome.units)}.`);
  if (outcome.kind !== 'result') {
    console.log(failureJson(outcome));
    return 1;
  }
  const [first, ...others] = outcome.attachments ?? [];
  if (first) {
    const [file, ...files] = await Promise.all([save(first, output), ...others.map((other) => save(other))]);
    console.log(JSON.stringify({ ...outcome.data, file, other_files: files.length > 0 ? files : undefined }));
  } else {
    console.log(outcome.text);
    if (output !== undefined) console.error(`${tool} returns no picture, so --output was not written.`);
  }
  return 0;
}

export function failureJson(outcome: Exclude<Outcome, { kind: 'result' }>): string {
  if (outcome.kind === 'refusal') return outcome.text;
  const { kind, ...fault } = outcome;
  return JSON.stringify({ error: { code: kind, ...fault } });
}

export function describeUnits(units: Outcome['units'] = {}): string {
  const parts = Object.entries(units).map(([service, count]) => `${service} ${count}`);
  return parts.join(', ') || 'none';
}

export function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new StartupError(
      `The arguments are not JSON (${error}). Quote them for your shell: '{"name": "value"}'.`,
    );
  }
}

async function save({ name, bytes }: Attachment, output?: string): Promise<string> {
  const file = output ? resolve(output) : join(await mkdtemp(join(tmpdir(), 'mcp-2gis-')), name);
  await writeFile(file, bytes).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot write ${file} (${error.code}).`);
  });
  return file;
}
