import { stat } from 'node:fs/promises';
import { extensionOf, requireWritable, type Table, writeTable } from '@mcp-2gis/sheets';
import type { Input } from '../input.ts';
import { OUR_COLUMNS } from './columns.ts';
import { type Earlier, isSameAs, lossOf, readEarlier } from './earlier.ts';
import { Journal } from './journal.ts';
import { type Lock, lock } from './lock.ts';
import { backUp, defaultOutput, modeFor, writablePath } from './path.ts';

export interface OutputOptions {
  /** By default, the input's name with `infix`. */
  file?: string;
  infix: string;
  isDryRun: boolean;
}

/** The file that a command writes. Whatever it holds that would not be written again is kept in a backup. */
export class Output {
  readonly journal: Journal;

  private constructor(
    /** As the user knows it. */
    readonly file: string,
    private readonly path: string,
    private readonly input: string,
    readonly earlier: Earlier | undefined,
    private readonly version: string | undefined,
    private readonly held: Lock | undefined,
    /** For every file that holds the input's cells. */
    readonly mode: number,
  ) {
    this.journal = new Journal(file, mode);
  }

  /** Checks the file before anything is spent, and keeps other commands from it until it is saved. */
  static async open(input: Input, { file: given, infix, isDryRun }: OutputOptions): Promise<Output> {
    const file = given ?? defaultOutput(input, infix);
    const path = await writablePath(file, input.file);
    requireWritable(input.table, extensionOf(file));
    const held = isDryRun ? undefined : lock(path, file);
    const version = await versionOf(path);
    const earlier = version ? await readEarlier(file, input, given === undefined) : undefined;
    // The lock is a new file beside the output, so it shows what such a file gets.
    const mode = held ? modeFor(await stat(input.file), await stat(version ? path : held.file)) : 0o600;
    return new Output(file, path, input.file, earlier, version, held, mode);
  }

  /** Resolves with the lines that say what was written. `loss` is a reason for a backup that only the caller knows. */
  async save(table: Table, loss?: string): Promise<string[]> {
    const reason = await this.#reasonForBackup(table, loss);
    const lines = reason ? [`${reason} It is kept as ${await backUp(this.file, this.path, this.mode)}.`] : [];
    if (reason || !(await this.#holds(table)))
      await writeTable(this.path, table, {
        extension: extensionOf(this.file),
        point: { lat: 'dgis_lat', lon: 'dgis_lon' },
        textColumns: OUR_COLUMNS,
        mode: this.mode,
      });
    this.journal.remove();
    this.held?.release();
    const loses = table.workbook.dialect
      ? ''
      : ' It has the values of the input, without formulas or styles.';
    return [...lines, `Wrote ${this.file}.${loses}`];
  }

  /** An input that was saved since may differ in what is not compared, such as its formats or its other sheets. */
  async #holds(table: Table): Promise<boolean> {
    const [own, source] = await Promise.all(
      [this.path, this.input].map((file) => stat(file).catch(() => undefined)),
    );
    const isCurrent = own && source && own.mtimeMs > source.ctimeMs && (own.mode & 0o777) === this.mode;
    return isCurrent === true && this.earlier !== undefined && isSameAs(this.earlier, table);
  }

  async #reasonForBackup(table: Table, loss: string | undefined): Promise<string | undefined> {
    const version = await versionOf(this.path);
    if (version === undefined) return undefined;
    if (version !== this.version) return 'Something else wrote to the output during this run.';
    return (this.earlier && lossOf(this.earlier, table)) ?? loss;
  }
}

/** Undefined where there is nothing to lose: no file, or an empty one. */
async function versionOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.size ? `${stats.size} ${stats.mtimeMs}` : undefined;
}
