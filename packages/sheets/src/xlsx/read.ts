import type { Readable } from 'node:stream';
import { SheetError } from '../error.ts';
import type { Gauge } from '../limits.ts';
import type { Sheet, Workbook } from '../workbook.ts';
import { Archive, type Attributes } from './archive.ts';
import { readFormats } from './formats.ts';
import { type Shared, SheetReader } from './sheet-reader.ts';
import { fromXmlText, readSharedStrings } from './strings.ts';

export async function readXlsx(bytes: Buffer, gauge: Gauge): Promise<Workbook> {
  try {
    return await readWorkbook(await Archive.open(bytes, gauge), gauge);
  } catch (error) {
    if (error instanceof SheetError || !(error instanceof Error)) throw error;
    throw new SheetError(`${gauge.file} is damaged (${error.message}). Open it in Excel and save it again.`);
  }
}

async function readWorkbook(archive: Archive, gauge: Gauge): Promise<Workbook> {
  const main = (await archive.relationsOf('')).find(({ kind }) => kind === 'officeDocument')?.part;
  if (!main || !/workbook[^/]*\.xml$/i.test(main))
    throw new SheetError(`${gauge.file} is not an .xlsx workbook. Save it as .xlsx or .csv.`);

  const listed: Attributes[] = [];
  let countsFrom1904 = false;
  await archive.read(main, {
    open(name, attributes) {
      if (name === 'sheet') listed.push(attributes);
      if (name === 'workbookPr') countsFrom1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
    },
  });
  const relations = await archive.relationsOf(main);
  // Some programs name these parts and leave them out.
  const [stringsPart, stylesPart] = ['sharedStrings', 'styles'].map(
    (wanted) => relations.find(({ kind, part }) => kind === wanted && archive.has(part))?.part,
  );
  const shared: Shared = {
    strings: stringsPart ? await readSharedStrings(archive, stringsPart, gauge) : [],
    formats: stylesPart ? await readFormats(archive, stylesPart) : [],
    countsFrom1904,
  };

  // A cell that refers to an empty string only seems to have a value.
  const maySkim = !shared.strings.includes('') && !gauge.thinner;
  const sheets: Sheet[] = [];
  for (const { name = '', state = '', ...others } of listed) {
    const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
    const relation = relations.find((each) => each.id === id);
    if (relation?.kind !== 'worksheet') continue;
    if (maySkim) await skim(await archive.bytesOf(relation.part), gauge);
    const reader = new SheetReader(shared, gauge);
    await archive.read(relation.part, reader);
    const { rows, merges, widths, hiddenRows } = reader;
    sheets.push({
      name: fromXmlText(name),
      isHidden: /hidden/i.test(state),
      rows,
      merges,
      widths,
      hiddenRows,
    });
  }
  // We write sheets and styles, and no other part.
  return { sheets, mayHoldMore: relations.some(({ kind }) => kind !== 'worksheet' && kind !== 'styles') };
}

/** The start of a row, with its number, or the end of a cell that has a value. */
const ROW_OR_VALUE = /<row r="(\d+)"|[^>]<\/(?:v|t><\/is)><\/c>/g;

/**
 * Refuses a sheet with too many rows or cells in a fraction of the time that parsing it takes. It may count too few,
 * which the parser then notices.
 */
async function skim(sheet: Readable, gauge: Gauge): Promise<void> {
  let row = 0;
  let cells = 0;
  for await (const piece of sheet.setEncoding('latin1')) {
    for (const [, number] of piece.matchAll(ROW_OR_VALUE)) {
      if (number) row = Number(number);
      else {
        gauge.check('rows', row);
        gauge.check('cells', ++cells);
      }
    }
  }
}
