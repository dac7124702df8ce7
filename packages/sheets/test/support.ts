import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';
import { extensionOf, readTable, type Table, textOf, writeTable } from '../src/index.ts';

function weigh(text: string): number {
  if (/^\s*(адрес|address|улица|дом)\s*$/i.test(text)) return 2;
  return /адрес|address/i.test(text) ? 1 : 0;
}

function tempPath(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'sheets-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export function read(content: string | Uint8Array, options = {}): Promise<Table> {
  const file = tempPath('in.csv');
  writeFileSync(file, content);
  return readTable(file, { weigh, ...options });
}

export async function written(table: Table, name: string): Promise<Buffer> {
  const file = tempPath(name);
  await writeTable(file, table, {
    extension: extensionOf(name),
    point: { lat: 'lat', lon: 'lon' },
    textColumns: ['postcode'],
  });
  return readFileSync(file);
}

export const texts = (table: Table): string[][] => [
  table.header,
  ...table.rows.map((row) => row.map((cell) => textOf(cell))),
];

export function inCodePage(text: string, name: string): Uint8Array {
  const letters = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

/** A workbook as another program might write it: `sheets` holds each one's XML, and the rest is XML too. */
export function workbook(
  sheets: Record<string, string>,
  { strings = '', styles = '', settings = '', hidden = '', without = [] as string[] } = {},
): Promise<Buffer> {
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="http://x/${kind}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, n) => `<sheet name="${name}" r:id="s${n}"${name === hidden ? ' state="hidden"' : ''}/>`,
  );
  const links = names.map((_, n) => link(`s${n}`, 'worksheet', `/xl/worksheets/${n}.xml`));
  const parts = {
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook>${settings}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}${link('t', 'sharedStrings', 'strings.xml')}${link('y', 'styles', 'styles.xml')}</Relationships>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, n) => [`xl/worksheets/${n}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
    ),
  };
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(parts))
    if (!without.includes(name)) zip.addBuffer(Buffer.from(xml), name);
  zip.end();
  return buffer(zip.outputStream);
}
