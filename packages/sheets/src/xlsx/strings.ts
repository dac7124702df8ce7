import type { Gauge } from '../limits.ts';
import type { Archive, XmlListener } from './archive.ts';
import { fromXmlText } from './xml-text.ts';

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
