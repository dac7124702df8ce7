import { constants, copyFile, stat } from 'node:fs/promises';
import { extensionOf, fileError, type Table, writeTable } from '@mcp-2gis/sheets';
import type { Input } from '../input.ts';
import { count } from '../terminal.ts';
import { OUR_COLUMNS } from './columns.ts';
import { type Earlier, readEarlier } from './earlier.ts';
import { defaultOutput, withInfix, writablePath } from './path.ts';

/** The file that a command writes. Whatever it holds that would not be written again is kept in a backup. */
export class Output {
  private constructor(
    /** As the user knows it. */
    readonly file: string,
    private readonly path: string,
    readonly earlier: Earlier | undefined,
    private readonly version: string | undefined,
  ) {}

  /** Checks the file before anything is spent. With none `given`, it is the input's name with `infix`. */
  static async open(input: Input, given: string | undefined, infix: string): Promise<Output> {
    const file = given ?? defaultOutput(input, infix);
    const path = await writablePath(file, input.file);
    const version = await versionOf(path);
    return new Output(
      file,
      path,
      version ? await readEarlier(file, input, given === undefined) : undefined,
      version,
    );
  }

  /** Resolves with the lines that say what was written. `loss` is a reason for a backup that only the caller knows. */
  async save(table: Table, loss?: string): Promise<string[]> {
    const reason = await this.#reasonForBackup(table, loss);
    const lines = reason ? [`${reason} It is kept as ${await this.#backUp()}.`] : [];
    const point = { lat: 'dgis_lat', lon: 'dgis_lon' };
    await writeTable(this.path, table, {
      extension: extensionOf(this.file),
      point,
      textColumns: OUR_COLUMNS,
    });
    const loses = table.workbook.dialect
      ? ''
      : ' It has the values of the input, without formulas or styles.';
    return [...lines, `Wrote ${this.file}.${loses}`];
  }

  async #reasonForBackup({ header }: Table, loss: string | undefined): Promise<string | undefined> {
    const version = await versionOf(this.path);
    if (version === undefined) return undefined;
    if (version !== this.version) return 'Something else wrote to the output during this run.';
    const rows = this.earlier?.differingRows;
    if (rows)
      return `The input has changed, or the earlier output was edited: it has ${count(rows, 'row')} that the input lacks.`;
    const dropped = this.earlier?.columns.find((name) => !header.includes(name));
    return dropped ? `The earlier output has ${dropped}, which this run does not write.` : loss;
  }

  async #backUp(number = 1): Promise<string> {
    const backup = withInfix(this.file, number > 1 ? `backup-${number}` : 'backup');
    try {
      await copyFile(this.path, backup, constants.COPYFILE_EXCL);
      return backup;
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'EEXIST')
        return this.#backUp(number + 1);
      throw fileError('write', backup, error);
    }
  }
}

/** Undefined where there is nothing to lose: no file, or an empty one. */
async function versionOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.size ? `${stats.size} ${stats.mtimeMs}` : undefined;
}
