import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { SheetError } from '../error.ts';

/** What office programs save, by the detector's name and the decoder's. A few rows cannot tell more apart. */
const ENCODINGS: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1256: 'windows-1256',
  cp866: 'ibm866',
};
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: 16_384 };

/** Refuses a file of which the text would lose anything. */
export function decode(file: string, bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding =
    chosen === undefined
      ? ENCODINGS[chardet.detect(bytes, DETECTION).encoding ?? '']
      : normalizeEncoding(chosen);
  if (encoding === null)
    throw new SheetError(
      `--encoding: "${chosen}" is not known. Try utf-8, windows-1251, utf-16le or koi8-r.`,
    );
  if (encoding === undefined || (encoding === 'utf-8' && !isUtf8(bytes)))
    throw new SheetError(`${file} is not text in UTF-8. Save it as .xlsx or .csv, or name its --encoding.`);
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
