import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readTable, type Table, type WeighHeading } from '@mcp-2gis/sheets';

export async function tableOf(text: string, weigh: WeighHeading): Promise<Table> {
  const folder = await mkdtemp(join(tmpdir(), 'commands-'));
  const file = join(folder, 'in.csv');
  await writeFile(file, text);
  return readTable(file, { weigh }).finally(() => rm(folder, { recursive: true }));
}
