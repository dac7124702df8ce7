import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Cell } from '../cell.ts';
import { chunks } from '../chunks.ts';
import type { TypeCell } from '../typing.ts';
import type { Sheet, Workbook } from '../workbook.ts';
import { lettersOf } from '../workbook.ts';
import { Styles } from './formats.ts';
import { toXmlText } from './strings.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
/** Fixed, so that the same table always gives the same bytes. */
const ENTRY_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

/** A new workbook that holds values only. Text is stored as text, so none can become a formula. */
export function xlsxBytes({ sheets }: Workbook, typeCell: TypeCell): NodeJS.ReadableStream {
  const zip = new ZipFile();
  const add = (name: string, pieces: Iterable<string>): void =>
    zip.addReadStreamLazy(name, ENTRY_OPTIONS, (ready) =>
      ready(null, Readable.from(chunks(declared(pieces)))),
    );
  const parts = sheets.map((sheet, index) => ({ sheet, path: `worksheets/sheet${index + 1}.xml` }));
  const paths = parts.map(({ path }) => path);
  const styles = new Styles();

  add('[Content_Types].xml', [contentTypes(paths)]);
  add('_rels/.rels', [relations([['officeDocument', 'xl/workbook.xml']])]);
  add('xl/workbook.xml', [workbookXml(sheets)]);
  add('xl/_rels/workbook.xml.rels', [
    relations([...paths.map((path) => ['worksheet', path]), ['styles', 'styles.xml']]),
  ]);
  for (const { sheet, path } of parts) add(`xl/${path}`, sheetXml(sheet, styles, typeCell));
  // Last, when the sheets have named their formats.
  add('xl/styles.xml', stylesXml(styles));
  zip.end();
  return zip.outputStream;
}

function* declared(pieces: Iterable<string>): Generator<string> {
  yield DECLARATION;
  yield* pieces;
}

function* stylesXml(styles: Styles): Generator<string> {
  yield `<styleSheet ${MAIN}>${styles.toXml()}</styleSheet>`;
}

function contentTypes(sheetPaths: string[]): string {
  const overrides = [
    ['workbook.xml', 'sheet.main'],
    ['styles.xml', 'styles'],
    ...sheetPaths.map((path) => [path, 'worksheet']),
  ].map(([path, type]) => `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.${type}+xml"/>`);
  return (
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`
  );
}

function relations(kindsAndTargets: string[][]): string {
  const entries = kindsAndTargets.map(
    ([kind, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

function workbookXml(sheets: Sheet[]): string {
  const entries = sheets.map(
    ({ name, isHidden }, index) =>
      `<sheet name="${toXmlText(name)}" sheetId="${index + 1}"${isHidden ? ' state="hidden"' : ''} r:id="rId${index + 1}"/>`,
  );
  const shown = Math.max(
    0,
    sheets.findIndex(({ isHidden }) => !isHidden),
  );
  const view = `<bookViews><workbookView activeTab="${shown}"/></bookViews>`;
  return `<workbook ${MAIN} xmlns:r="${RELATIONS}">${view}<sheets>${entries.join('')}</sheets></workbook>`;
}

function* sheetXml(
  { rows, merges = [], widths }: Sheet,
  styles: Styles,
  typeCell: TypeCell,
): Generator<string> {
  const columns = [...(widths ?? [])].map(
    ([column, width]) => `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`,
  );
  yield `<worksheet ${MAIN}>${columns.length > 0 ? `<cols>${columns.join('')}</cols>` : ''}<sheetData>`;
  for (const [index, row] of rows.entries()) {
    const cells = row.map((cell, column) =>
      cell === '' ? '' : cellXml(typeCell(cell, column), `${lettersOf(column)}${index + 1}`, styles),
    );
    yield `<row r="${index + 1}">${cells.join('')}</row>`;
  }
  const ranges = merges.map(
    ({ top, left, bottom, right }) =>
      `<mergeCell ref="${lettersOf(left)}${top + 1}:${lettersOf(right)}${bottom + 1}"/>`,
  );
  yield `</sheetData>${ranges.length > 0 ? `<mergeCells>${ranges.join('')}</mergeCells>` : ''}</worksheet>`;
}

function cellXml(cell: Cell, reference: string, styles: Styles): string {
  if (typeof cell === 'string')
    return `<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${toXmlText(cell)}</t></is></c>`;
  if (typeof cell === 'boolean') return `<c r="${reference}" t="b"><v>${Number(cell)}</v></c>`;
  return `<c r="${reference}"${cell.format ? ` s="${styles.of(cell.format)}"` : ''}><v>${cell.digits}</v></c>`;
}
