import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { SheetError } from '../error.ts';

/** What Excel and office programs save. A few rows cannot tell these from every encoding that there is. */
const LIKELY_ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1251', 'windows-1252', 'cp866'];

export function decode(bytes: Uint8Array, chosen: string | undefined): { text: string; encoding: string } {
  if (chosen !== undefined && !normalizeEncoding(chosen))
    throw new SheetError(
      `--encoding: "${chosen}" is not known. Try utf-8, windows-1251, utf-16le or koi8-r.`,
    );
  const encoding =
    chosen ??
    chardet.detect(bytes, { includeEncodings: LIKELY_ENCODINGS, maxBytes: bytes.length || 1 }).encoding ??
    undefined;
  return {
    text: legacyHookDecode(bytes, encoding),
    encoding: encoding?.toLowerCase().replace(/-sig$/, '') ?? 'utf-8',
  };
}
