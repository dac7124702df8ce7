// The table that `call --output` saves.
import { readFile, rm, stat } from 'node:fs/promises';
import { extensionOf, OUTPUT_EXTENSIONS, Table, textOf, writeTable } from '@mcp-2gis/sheets';
import { type Lock, lock } from '../output/lock.ts';
import { backUp, writablePath } from '../output/path.ts';
import { count, oneLine } from '../terminal.ts';
import { flatten } from './flatten.ts';
import { isRecord, type MethodName, recordsOf } from './records.ts';

export { sheetCommand } from '../sheet-command.ts';
export type { MethodName };

const COLUMN_WIDTH = { least: 8, most: 50 };

export const isTable = (file: string): boolean => OUTPUT_EXTENSIONS.includes(extensionOf(file));

function tableOf(records: readonly object[], name: string): Table {
  const rows = flatten(records);
  const widths = (rows[0] ?? []).map((_, column): [number, number] => {
    const longest = rows.reduce(
      (most, row) => Math.max(most, textOf(row[column]).length),
      COLUMN_WIDTH.least,
    );
    return [column, Math.min(longest + 2, COLUMN_WIDTH.most)];
  });
  const sheet = { name: name.slice(0, 31), rows, widths: new Map(widths) };
  return new Table({ sheets: [sheet] }, sheet, 0);
}

/** Says plainly whether a search's rows are all its matches. */
function describeWhole({ complete, total, radius_meters }: Record<string, unknown>, rows: number): string {
  if (typeof complete !== 'boolean' || typeof total !== 'number') return '';
  const bound = radius_meters ? ` within ${radius_meters} m` : '';
  if (complete) return rows > 0 ? ` That is every match${bound}.` : '';
  return ` The list is not whole: ${total > rows ? `${count(total, 'place')} match` : 'more places may match'}${bound}.`;
}

export class RowsFile {
  private constructor(
    private readonly file: string,
    private readonly path: string,
    private readonly held: Lock,
  ) {}

  /** Checks the file before anything is spent. */
  static async open(file: string): Promise<RowsFile> {
    const path = await writablePath(file);
    return new RowsFile(file, path, lock(path, file));
  }

  /** Resolves with the lines that say what was written. */
  async save(
    call: { tool: string; method?: MethodName; given: unknown },
    result: { warnings?: { message: string }[] },
  ): Promise<string[]> {
    const { file, path } = this;
    const records = recordsOf(call.method, result, call.given);
    const earlier = await stat(path).catch(() => undefined);
    const backup = earlier?.size ? await backUp(file, path, earlier.mode) : undefined;
    await writeTable(path, tableOf(records, call.tool), {
      extension: extensionOf(file),
      point: { lat: 'lat', lon: 'lon' },
      shapes: records.map((record) => (isRecord(record) ? record.geometry : undefined)),
      textColumns: [],
    });
    const isSame = backup && (await readFile(backup)).equals(await readFile(path));
    if (isSame) await rm(backup);
    this.held.release();
    return [
      ...(result.warnings ?? []).map(({ message }) => `Warning: ${oneLine(message)}`),
      ...(backup && !isSame ? [`What ${file} held is kept as ${backup}.`] : []),
      `Wrote ${count(records.length, 'row')} to ${file}.${describeWhole(result, records.length)}`,
    ];
  }
}
