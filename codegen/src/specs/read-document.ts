import { readFile } from 'node:fs/promises';
import { isObject, type JsonObject, valueAt } from '../json.ts';
import { messageOf, orThrow } from '../mistakes.ts';
import { parseYaml } from '../yaml.ts';

const MAX_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 200;
const MAX_VALUES = 5_000_000;
const TIMEOUT_MS = 30_000;

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** Without the parts of a URL that may hold a secret. */
export const shown = (location: string): string =>
  isUrl(location) ? location.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/s, '') : location;

export const isOpenApi3 = (value: unknown): value is JsonObject =>
  isObject(value) && /^3(\.[01]\b|$)/.test(String(value.openapi));

export async function download(url: string): Promise<Uint8Array> {
  // The message of a failed fetch may quote the whole URL.
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error: Error) => {
    throw new Error(`it could not be reached (${valueAt(error.cause, ['code']) ?? error.name})`);
  });
  if (!response.ok) throw new Error(`it answered HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function parse(location: string, text: string): unknown {
  if (text.trimStart().startsWith('<')) throw new Error('it is a web page, not an OpenAPI document');
  // JSON is YAML too, but its own parser is many times quicker.
  if (/\.json$/i.test(location)) return JSON.parse(text);
  return orThrow((mistakes) => parseYaml('line', text, mistakes)).value;
}

/** Aliases let a small file spell a huge document. */
function checkSize(root: unknown): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > MAX_VALUES) throw new Error(`it holds more than ${MAX_VALUES} values`);
    if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
    if (typeof value === 'object' && value !== null)
      for (const inner of Object.values(value)) visit(inner, depth + 1);
  };
  visit(root, 0);
}

/** Reads a file or a URL, or throws an error that names it and the cause. */
export async function readDocument(
  location: string,
  toPath: (path: string) => string,
): Promise<{ bytes: Uint8Array; value: JsonObject }> {
  try {
    const bytes = isUrl(location) ? await download(location) : await readFile(toPath(location));
    if (bytes.length > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / 2 ** 20} MiB`);
    const value = parse(shown(location), new TextDecoder().decode(bytes));
    if (!isOpenApi3(value)) throw new Error('it is not an OpenAPI 3.0 or 3.1 document');
    checkSize(value);
    return { bytes, value };
  } catch (error) {
    throw new Error(`Cannot read ${shown(location)}: ${messageOf(error)}`);
  }
}
