import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { SheetError } from '../error.ts';

/**
 * What Excel and office programs save, by the detector's names. A few rows cannot tell these from every
 * encoding that there is.
 */
const LIKELY_ENCODINGS = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'windows-1251',
  'windows-1252',
  'windows-1256',
  'cp866',
];
const STANDARD_NAMES: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
};
/** The detector tells code pages apart by this much, and would guess at a letter that came later. */
const SAMPLE_BYTES = 16_384;
const LOST_CHARACTER = '\ufffd';

function detect(bytes: Buffer): string {
  const options = { includeEncodings: LIKELY_ENCODINGS, maxBytes: SAMPLE_BYTES };
  const name = chardet.detect(bytes, options).encoding?.toLowerCase() ?? 'utf-8';
  return STANDARD_NAMES[name] ?? name;
}

/** Refuses a file of which the text would lose anything. */
export function decode(file: string, bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding = chosen === undefined ? detect(bytes) : normalizeEncoding(chosen);
  if (!encoding)
    throw new SheetError(
      `--encoding: "${chosen}" is not known. Try utf-8, windows-1251, utf-16le or koi8-r.`,
    );
  const text = legacyHookDecode(bytes, encoding);
  if (encoding !== 'utf-8' || isUtf8(bytes) || !text.includes(LOST_CHARACTER)) return { text, encoding };
  const line = text.slice(0, text.indexOf(LOST_CHARACTER)).split('\n').length;
  throw new SheetError(
    `Line ${line} of ${file} is not text in utf-8. Save the file as .xlsx or .csv, or name its --encoding.`,
  );
}
