import { escapeUTF8 } from 'entities/escape';
import type { Gauge } from '../limits.ts';
import type { Archive, XmlListener } from './archive.ts';

// A workbook writes a character that XML cannot hold as `_x000D_`.
const UNWRITABLE = /(?![\t\n\u007f-\u009f])\p{Cc}|[\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)/gu;

export function toXmlText(text: string): string {
  const coded = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return escapeUTF8(text.replace(UNWRITABLE, coded));
}

/** Takes text whose XML entities are already decoded. */
export function fromXmlText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** Gathers a string from its differently styled runs, without the reading aids of Japanese text. */
export class StringReader implements XmlListener {
  #text = '';
  #isReadingAid = false;

  open(name: string): void {
    if (name === 'rPh') this.#isReadingAid = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.#isReadingAid = false;
    if (name === 't' && !this.#isReadingAid) this.#text += text;
  }

  take(): string {
    const text = fromXmlText(this.#text.replaceAll('\r\n', '\n'));
    this.#text = '';
    return text;
  }
}

export async function readSharedStrings(archive: Archive, part: string, gauge: Gauge): Promise<string[]> {
  const strings: string[] = [];
  const reader = new StringReader();
  await archive.read(part, {
    open: (name) => reader.open(name),
    close(name, text) {
      if (name === 'si') gauge.check('cells', strings.push(reader.take()));
      else reader.close(name, text);
    },
  });
  return strings;
}
