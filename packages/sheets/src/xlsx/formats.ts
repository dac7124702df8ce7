import { getFormatFromId, isValidFormat } from 'numfmt';
import type { Archive } from './archive.ts';
import { toXmlText } from './strings.ts';

const BUILT_IN_COUNT = 50;
const FIRST_CUSTOM_ID = 164;

/** The number format of each cell style. The general format is undefined. */
export async function readFormats(archive: Archive, part: string): Promise<(string | undefined)[]> {
  const custom = new Map<number, string | undefined>();
  const ids: number[] = [];
  let list = '';
  await archive.read(part, {
    open(name, { numFmtId = '0', formatCode }) {
      if (name === 'numFmt' && list === 'numFmts') custom.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
      else if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) list = name;
    },
  });
  return ids.map((id) => {
    const format = custom.get(id) ?? getFormatFromId(id);
    return format && format.toLowerCase() !== 'general' && isValidFormat(format) ? format : undefined;
  });
}

/** Numbers the formats that a workbook's cells use, and writes the part that lists them. */
export class Styles {
  readonly #styles = new Map<string, number>();

  /** Style 0 is the general format. */
  of(format: string): number {
    const style = this.#styles.get(format) ?? this.#styles.size + 1;
    this.#styles.set(format, style);
    return style;
  }

  toXml(): string {
    // A built-in format is named by its id, so that Excel shows a date in the reader's own order.
    const builtIn = Array.from({ length: BUILT_IN_COUNT }, (_, id) => getFormatFromId(id));
    const formats = [...this.#styles.keys()].map((code, index) => ({
      code,
      id: builtIn.includes(code) ? builtIn.indexOf(code) : FIRST_CUSTOM_ID + index,
    }));
    const custom = formats
      .filter(({ id }) => id >= FIRST_CUSTOM_ID)
      .map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${toXmlText(code)}"/>`);
    const styles = [0, ...formats.map(({ id }) => id)].map(
      (id) => `<xf numFmtId="${id}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`,
    );
    return [
      custom.length > 0 ? `<numFmts count="${custom.length}">${custom.join('')}</numFmts>` : '',
      '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>',
      '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
      '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
      '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
      `<cellXfs count="${styles.length}">${styles.join('')}</cellXfs>`,
      '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
    ].join('');
  }
}
