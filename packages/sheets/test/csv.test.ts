import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defused } from '../src/csv/write.ts';
import { numberCell, textOf, undefused } from '../src/index.ts';
import { LIMITS } from '../src/limits.ts';
import { inCodePage, read, texts, written } from './support.ts';

const ADDRESS = 'Тестоград, улица Ленина, 7';
const TABLE = [
  ['id', 'Адрес'],
  ['01', ADDRESS],
];

describe('the separator and the header', () => {
  it.each([
    ['semicolons', `id;Адрес\r\n01;${ADDRESS}\r\n`],
    ['commas', `id,Адрес\n01,"${ADDRESS}"`],
    ['tabs', `id\tАдрес\r01\t${ADDRESS}\r`],
    ['bars', `id|Адрес\n01|${ADDRESS}\r\n`],
    ['a sep= line', `sep=:\nid:Адрес\n01:${ADDRESS}\n`],
    ['a space after each comma', `id, Адрес\n01, "${ADDRESS}"\n`],
    ['an address typed without quotes', `id,Адрес\n01,${ADDRESS}\n`],
    ['a title with commas', `Адреса, май, север\n\nid;Адрес\n01;${ADDRESS}\n`],
    ['a form’s own address above the table', `Адрес;${ADDRESS};Дата;28.12.2026\n\nid;Адрес\n01;${ADDRESS}\n`],
    ['a padded title', `Адрес;\n;\nid;Адрес\n01;${ADDRESS}\n;\n;\n\n`],
  ])('%s', async (_, text) => {
    expect(texts(await read(text))).toEqual(TABLE);
  });

  it.each(['Адрес', 'Адрес (город, улица, дом)', 'Куда'])('a single column named %s', async (name) => {
    expect(texts(await read(`${name}\n${ADDRESS}\n"${ADDRESS}"\n`))).toEqual([[name], [ADDRESS], [ADDRESS]]);
  });

  it('is not misled by the commas of a name', async () => {
    expect((await read(`№;Адрес (город, улица, дом)\n1;${ADDRESS}\n`)).header).toHaveLength(2);
  });

  it('takes a bare list as data, with a remark in it', async () => {
    const lines = [ADDRESS, ADDRESS, ADDRESS, 'адрес уточнить'];
    const table = await read(lines.join('\n'));
    expect([table.hasHeader, table.rows.flat()]).toEqual([false, lines]);
  });

  it('splits a table whose names it does not know', async () => {
    expect((await read(`id,where\n1,"${ADDRESS}"\n`)).header).toEqual(['id', 'where']);
  });

  it('takes a sheet that ends in a million empty rows', async () => {
    expect(texts(await read(`id;Адрес\r\n01;${ADDRESS}\r\n${';\r\n'.repeat(2 ** 20)}`))).toEqual(TABLE);
  });

  it('keeps ragged rows, stray quotes and line breaks', async () => {
    const table = await read('id;Адрес\n1\n\n2;"a\r\nb";ООО "Ромашка"\n');
    expect(texts(table)).toEqual([['id', 'Адрес', ''], ['1'], [''], ['2', 'a\r\nb', 'ООО "Ромашка"']]);
  });
});

describe('a stray quote', () => {
  const rows = (...names) => names.map((name, row) => `${row + 1};${name};${ADDRESS}`).join('\n');

  it.each([
    [
      'that runs on to a quoted name',
      `id;Клиент;Адрес\n${rows('Орлова', '"Ромашка', 'Ким', 'ООО "Причал"')}`,
      3,
    ],
    ['that pairs with another', `id;Клиент;Адрес\n${rows('"Ромашка', 'Ким', 'Причал"')}`, 2],
    ['that pairs with one in the next row', 'id,address\n1,"9 Main St\n2,3 Palm Ave"\n3,4 Palm Ave', 2],
    ['in a single column', `Адрес\n${ADDRESS}\n"${ADDRESS}\nТЦ "Галерея"\n`, 3],
    ['that stays in its row', 'id;Клиент;Адрес\n1;"Ромашка;ТЦ "Галерея", Мира 5\n', 2],
    ['before a cell that is rightly quoted', `id,name,address\n1,"Ann,Мира 5\n2,Bob,"${ADDRESS}"\n`, 2],
  ])('%s is refused with its row', async (_, text, row) => {
    await expect(read(text)).rejects.toThrow(`a quote in row ${row} is not closed`);
  });

  it.each([
    ['id,address\n1,"9 Main St, Sampleton\nFlat 4, floor 2"\n', '9 Main St, Sampleton\nFlat 4, floor 2'],
    ['id;Адрес\n1;"""Галерея""\nМира 5; вход со двора"\n', '"Галерея"\nМира 5; вход со двора'],
    ['id;Адрес;Вес\n1;"Галерея" на Мира\n', '"Галерея" на Мира'],
  ])('is not seen in %j', async (text, cell) => {
    expect((await read(text)).rows).toEqual([['1', cell]]);
  });
});

describe('encodings', () => {
  const SHORT = [
    `id;Адрес\r\n01;${ADDRESS}\r\n`,
    'адрес\nмира 5\n',
    'АДРЕС\r\nТЕСТОГРАД, УЛ. ЛЕНИНА, Д. 7\r\n',
    'name,address\nJohn,"Тестоград, Садовая 7"\nMary,"9 Main Street, Sampleton"\n',
  ];
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each([
    ['windows-1251', (text) => inCodePage(text, 'windows-1251')],
    ['UTF-8 with a mark', (text) => `\ufeff${text}`],
    ['UTF-16LE', utf16],
    ['UTF-16LE with no mark', (text) => Buffer.from(text, 'utf16le')],
    ['UTF-16BE', (text) => utf16(text).swap16()],
  ])('reads short sheets in %s', async (_, encode) => {
    for (const text of SHORT) expect(texts(await read(encode(text)))).toEqual(texts(await read(text)));
  });

  it('never guesses at letters that come after a long start in English', async () => {
    const text = `address\n${'9 Main Street\n'.repeat(2000)}Мира 5\n`;
    expect((await read(text)).rows.at(-1)).toEqual(['Мира 5']);
    await expect(read(inCodePage(text, 'windows-1251'))).rejects.toThrow('--encoding');
  });

  it('reads UTF-8 wherever the detector’s sample cuts a letter', async () => {
    for (const pad of ['', ' '])
      expect((await read(`Адрес${pad}\n${'я'.repeat(9000)}\n`)).workbook.encodingRead).toBe('utf-8');
  });

  it('takes the encoding that is named', async () => {
    expect(texts(await read(inCodePage(SHORT[0], 'koi8-r'), { encoding: 'KOI8-R' }))).toEqual(TABLE);
  });

  it.each([
    ['utf-8', 'is not text in UTF-8'],
    ['russian', 'is not known'],
  ])('refuses --encoding %s for windows-1251', async (encoding, message) => {
    await expect(read(inCodePage(ADDRESS, 'windows-1251'), { encoding })).rejects.toThrow(message);
  });
});

describe('writing', () => {
  const withLat = async (content) => (await read(content)).withColumns(['lat'], () => [numberCell(-57.3)]);

  it.each([
    ['a;Адрес\r\n1;я\r\n', 'out.csv', 'a;Адрес;lat\r\n1;я;-57,3\r\n'],
    ['a;Адрес\n1.5;я\n', 'out.csv', 'a;Адрес;lat\n1.5;я;-57.3\n'],
    ['a,address\n1,x\n', 'out.csv', '\ufeffa,address,lat\n1,x,-57.3\n'],
    ['a,address\n1,x\n', 'out.tsv', '\ufeffa\taddress\tlat\n1\tx\t-57.3\n'],
    ['a\tАдрес\n1,5\tя\n', 'out.csv', 'a;Адрес;lat\n1,5;я;-57,3\n'],
    ['sep=;\nМай\na;Адрес\n1\n\n', 'out.csv', 'sep=;\nМай\na;Адрес;lat\n1;;-57,3\n\n'],
    ['Адрес;lat;b\nя;1;2\n', 'out.csv', 'Адрес;lat;b\nя;-57,3;2\n'],
    ['Мира, 5\n', 'out.csv', ';lat\nМира, 5;-57,3\n'],
  ])('%j as %s', async (input, name, output) => {
    expect((await written(await withLat(input), name)).toString()).toBe(output);
  });

  it('writes windows-1251 as UTF-8 with the mark that Excel needs', async () => {
    const table = await withLat(inCodePage(`id;Адрес\r\n01;${ADDRESS}\r\n`, 'windows-1251'));
    expect((await written(table, 'out.csv')).toString()).toBe(
      `\ufeffid;Адрес;lat\r\n01;${ADDRESS};-57,3\r\n`,
    );
  });

  it('keeps UTF-16', async () => {
    const table = await withLat(Buffer.from('\ufeffa\tАдрес\r\n1\tя\r\n', 'utf16le'));
    expect((await written(table, 'out.txt')).toString('utf16le')).toBe(
      '\ufeffa\tАдрес\tlat\r\n1\tя\t-57,3\r\n',
    );
  });

  it.each(['=1+1', '@SUM(A1)', '-2+3', '+cmd|x', ' =A1', '\t=A1', '+1+1', '-A1', '+7-900-555-01-01'])(
    'defuses %j',
    (text) => {
      expect([defused(text), undefused(defused(text))]).toEqual([`'${text}`, text]);
    },
  );

  it.each(['-33.4', '-1 234,5', '+5%', '-1e-5', '+7 (900) 123-45-67', '+79001234567', '-', 'a=b'])(
    'leaves %j alone',
    (text) => expect(defused(text)).toBe(text),
  );

  it('gives back any text, through CSV and through XLSX', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'я0 ,;"\n\r\t\0<&', '_x000D_'), maxLength: 8 });
    const cells = fc.sample(text, { seed: 1, numRuns: 500 });
    const base = await read(`id,Адрес\n${'1,я\n'.repeat(cells.length)}`);
    const table = base.withColumns(['text'], (row) => [cells[row]]);
    for (const name of ['out.csv', 'out.xlsx']) {
      const { rows } = await read(await written(table, name));
      expect(rows.map((row) => textOf(row[2]))).toEqual(cells);
    }
  });

  it('writes GeoJSON with every column, and numbers as numbers', async () => {
    const base = await read('id;Адрес;id;\n007;я;-1,5;x\n2;ю;;\n');
    const table = base.withColumns(['lat', 'lon'], (row) => (row ? [] : [57.3, 40.2].map(numberCell)));
    expect(JSON.parse((await written(table, 'out.geojson')).toString()).features).toMatchObject([
      { geometry: { coordinates: [40.2, 57.3] }, properties: { id: '007', Адрес: 'я', id_2: -1.5, D: 'x' } },
      { geometry: null, properties: { id: '2', id_2: null } },
    ]);
  });
});

it.each([
  ['is empty', ''],
  ['a quote in row 2', `id;Адрес\n1;"${ADDRESS}\n2;x\n`],
  ['web page', '<html><table>'],
  ['is not text', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['is damaged', Buffer.from('504b03040000', 'hex')],
  ['more than 10 rows', `Адрес\n${'x\n'.repeat(10)}`],
  ['more than 1,000 columns', `Адрес${';'.repeat(1000)}\n`],
])('refuses a file: %s', async (message, content) => {
  await expect(read(content, { limits: { ...LIMITS, rows: 10 } })).rejects.toThrow(message);
});
