import { expect, it } from 'vitest';
import { isDate, textOf } from '../src/index.ts';
import { LIMITS } from '../src/limits.ts';
import { read, texts, workbook, written } from './support.ts';

const text = (value, at = '') => `<c ${at && `r="${at}"`} t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...cells) => `<row>${cells.join('')}</row>`;
const sheet = (...rows) => `<sheetData>${rows.join('')}</sheetData>`;
const HEADER = row(text('Адрес'));

const styles = `<numFmts><numFmt numFmtId="164" formatCode="000000"/><numFmt numFmtId="165" formatCode="dd\\.mm\\.yyyy\\ hh:mm"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs>${[0, 164, 16, 20, 165, 2].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`;
const strings = '<si><r><t>Мира</t></r><r><t>, 5 &amp;_x000D_</t></r><rPh><t>aid</t></rPh></si>';

it.each([
  ['<c t="s"><v>0</v></c>', 'Мира, 5 &\r'],
  ['<c><v>70000001019030191</v></c>', '70000001019030191'],
  ['<c><v>0.30000000000000004</v></c>', '0.3'],
  ['<c s="1"><v>50000</v></c>', '050000'],
  ['<c s="2"><v>46060</v></c>', '2026-02-07'],
  ['<c s="3"><v>0.41666666666666663</v></c>', '10:00'],
  ['<c s="4"><v>46060.5</v></c>', '2026-02-07 12:00'],
  ['<c s="5"><v>1.2345</v></c>', '1.2345'],
  ['<c t="d"><v>2026-02-07T10:30:00Z</v></c>', '2026-02-07 10:30'],
  ['<c t="b"><v>0</v></c>', 'FALSE'],
  ['<c t="e"><v>#N/A</v></c>', '#N/A'],
  ['<c t="str"><f>A1&amp;B1</f><v>x</v></c>', 'x'],
  ['<c><f>1+1</f></c>', '=1+1'],
  ['<x:c t="inlineStr"><x:is><x:t>007</x:t></x:is></x:c>', '007'],
])('reads %s as %j, and writes it back', async (cell, value) => {
  const table = await read(await workbook({ a: sheet(HEADER, row(cell)) }, { styles, strings }));
  expect(texts(table)).toEqual([['Адрес'], [value]]);
  expect((await read(await written(table, 'out.xlsx'))).rows).toEqual(table.rows);
});

it('counts days from 1904 where the workbook does, and leaves times alone', async () => {
  const cells = row('<c s="2"><v>44598</v></c><c s="3"><v>0.5</v></c>');
  const settings = '<workbookPr date1904="1"/>';
  const table = await read(await workbook({ a: sheet(HEADER, cells) }, { styles, settings }));
  expect([texts(table)[1], isDate(table.cell(0, 0))]).toEqual([['2026-02-07', '12:00'], true]);
});

it('takes the first visible sheet with a wanted column, and keeps the others', async () => {
  const data = (value) => sheet(HEADER, row(text(value)));
  const sheets = {
    Notes: sheet(row(text('About the addresses'))),
    Cover: sheet(row(text('Адрес'), text('Тестоград, улица Ленина, 7'))),
    Old: data('old'),
    May: data('may'),
    June: data('june'),
  };
  const file = await workbook(sheets, { hidden: 'Old' });
  const table = await read(file);
  expect(table.rows).toEqual([['may']]);
  expect((await read(file, { sheet: 'june' })).rows).toEqual([['june']]);
  await expect(read(file, { sheet: 'July' })).rejects.toThrow('"Notes", "Cover", "Old", "May", "June"');
  expect((await read(await written(table, 'out.xlsx'))).workbook.sheets).toEqual(table.workbook.sheets);
});

it('gives a cell that is merged downwards to each of its rows', async () => {
  const rows = sheet(
    row(text('Город'), text('Адрес')),
    row(text('Тестоград'), text('1')),
    row(text('2', 'B3')),
  );
  const table = await read(await workbook({ a: `${rows}<mergeCells><mergeCell ref="A2:A3"/></mergeCells>` }));
  const copy = await read(
    await written(
      table.withColumns(['x'], () => ['y']),
      'out.xlsx',
    ),
  );
  expect([textOf(copy.cell(1, 0)), copy.rows[1]]).toEqual(['Тестоград', ['', '2', 'y']]);
});

it('makes numbers of a CSV file’s numbers, and of nothing else', async () => {
  const table = await read('Адрес;a;b;c;d;e\nя;-1,50;12;007;79001234567;=1+1\n');
  expect((await read(await written(table, 'out.xlsx'))).rows).toEqual([
    ['я', { digits: '-1.50', format: '0.00' }, { digits: '12' }, '007', '79001234567', '=1+1'],
  ]);
});

it('keeps a whole column of codes as text', async () => {
  const table = await read('Адрес;id;postcode\nя;099;199001\nю;100;199002\n');
  expect((await read(await written(table, 'out.xlsx'))).rows[1]).toEqual(['ю', '100', '199002']);
});

it('ignores styled empty cells at the far end of a sheet', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  expect((await read(await workbook({ a: sheet(HEADER, row(text('x')), far) }))).rows).toEqual([['x']]);
});

it.each([
  ['250,000 rows', sheet(HEADER, `<row r="1048576">${text('x')}</row>`)],
  ['1,000 columns', sheet(row(text('x', 'XFD1')))],
  ['unpacks to more than 1 MiB', sheet(HEADER) + ' '.repeat(2 ** 20)],
  ['1 MiB of text', sheet(...Array(40).fill(row('<c t="s"><v>0</v></c>')))],
  ['nested too deeply', '<a>'.repeat(200)],
])('refuses a small workbook: %s', async (message, xml) => {
  const file = await workbook({ a: xml }, { strings: `<si><t>${'x'.repeat(30_000)}</t></si>` });
  const limits = { ...LIMITS, unpackedBytes: 2 ** 20, characters: 2 ** 20 };
  await expect(read(file, { limits })).rejects.toThrow(message);
});

it.each([
  ['rows', `<row r="11">${text('x')}</row>`],
  ['cells', row('<c><v>1</v></c>'.repeat(11))],
])('counts the %s of a sheet before it parses any', async (limit, rows) => {
  const file = await workbook({ a: '<a>'.repeat(200) + sheet(rows) });
  await expect(read(file, { limits: { ...LIMITS, [limit]: 10 } })).rejects.toThrow(`more than 10 ${limit}`);
});

it.each([
  ['<c t="str"><f>IF(A1,"")</f><v></v></c>', ''],
  ['<c t="s"><v>0</v></c>', '<si><t/></si>'],
])('does not count a row that holds only %s', async (cell, strings) => {
  const file = await workbook({ a: sheet(HEADER, `<row r="1048576">${cell}</row>`) }, { strings });
  expect((await read(file)).rows).toEqual([]);
});

it('knows a title that is merged across the table, and the rows that are hidden', async () => {
  const rows = sheet(
    row(text('Адрес'), text('Вес')),
    row(text('Маршрут 1')),
    `<row hidden="1">${text('Мира 5')}</row>`,
  );
  const table = await read(await workbook({ a: `${rows}<mergeCells><mergeCell ref="A2:B2"/></mergeCells>` }));
  expect([table.isBanner(0), table.isBanner(1), table.sheet.hiddenRows]).toEqual([true, false, new Set([3])]);
});

it('refuses a part that packs too well to be a sheet', async () => {
  const file = await workbook({ a: sheet(HEADER) + ' '.repeat(33 * 2 ** 20) });
  await expect(read(file)).rejects.toThrow('100 times its size');
});

it('refuses a part that is larger than it claims to be', async () => {
  const file = await workbook({ a: sheet(HEADER) + ' '.repeat(100_000) });
  const sizeInLastDirectoryEntry = file.lastIndexOf('PK\x01\x02') + 24;
  file.writeUInt32LE(100, sizeInLastDirectoryEntry);
  await expect(read(file)).rejects.toThrow('is damaged');
});

it('reads minutes and seconds as a length of time', async () => {
  const styles = '<cellXfs><xf/><xf numFmtId="45"/></cellXfs>';
  const file = await workbook(
    { a: sheet(HEADER, row('<c s="1"><v>0.0104166666666667</v></c>')) },
    { styles },
  );
  expect(texts(await read(file))[1]).toEqual(['00:15']);
});

it('does without a part that is named but absent, unless a cell needs it', async () => {
  const without = ['xl/styles.xml', 'xl/strings.xml'];
  const withCell = (cell) => workbook({ a: sheet(HEADER, row(cell)) }, { without });
  expect(texts(await read(await withCell(text('Мира 5'))))[1]).toEqual(['Мира 5']);
  await expect(read(await withCell('<c t="s"><v>0</v></c>'))).rejects.toThrow('in row 2 is missing');
});

it('reads a hidden sheet where no other holds anything', async () => {
  const file = await workbook({ a: sheet(), b: sheet(HEADER, row(text('Мира 5'))) }, { hidden: 'b' });
  expect((await read(file)).sheet.name).toBe('b');
});

it('writes no cell that Excel would cut', async () => {
  const table = await read(`Адрес;Заметка\nМира 5;${'я'.repeat(32_768)}\n`);
  await expect(written(table, 'out.xlsx')).rejects.toThrow('Cell B2 has more than the 32,767');
});
