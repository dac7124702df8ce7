import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readZones, ZoneFileError, type Zones } from '@mcp-2gis/geo/zones';
import { StartupError } from '@mcp-2gis/upstream/env';
import JSON5 from 'json5';

const MAX_MEGABYTES = 32;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch(
    ({ code }: NodeJS.ErrnoException) => {
      // A client starts the server in a folder of its own choosing, so the whole path is the useful one.
      throw new ZoneFileError(
        code === 'ENOENT' ? `There is no file ${resolve(file)}.` : `It cannot be read (${code}).`,
      );
    },
  );
  if (bytes.length > MAX_BYTES)
    throw new ZoneFileError(`It is over the limit of ${MAX_MEGABYTES} MB. Simplify its outlines.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ZoneFileError('It is not text in UTF-8. Save it as GeoJSON in that encoding.');
  }
}

/** As JSON5, since people leave comments and trailing commas in a file, and Python writes NaN for an empty cell. */
function parseJson(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which could be the wrong one and hold a key.
    const { lineNumber } = error as SyntaxError & { lineNumber: number };
    throw new ZoneFileError(
      `It is not valid JSON at line ${lineNumber}. Look for a missing comma, quote or bracket, or export it again as GeoJSON.`,
    );
  }
}

/** `source` is the path of a file, or GeoJSON that a program has. */
export async function readZonesFrom(source: string | object): Promise<Zones> {
  const file = typeof source === 'string' ? source : undefined;
  try {
    if (file === undefined) return readZones(source, 'zone');
    return readZones(parseJson(await readText(file)), parse(file).name);
  } catch (error) {
    if (!(error instanceof ZoneFileError)) throw error;
    throw new StartupError(
      `The zones${file === undefined ? '' : ` file ${file}`} cannot be used. ${error.message}`,
    );
  }
}
