import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readZones, ZoneFileError, type Zones } from '@mcp-2gis/geo/zones';
import { StartupError } from '@mcp-2gis/upstream/env';
import JSON5 from 'json5';

const MAX_MEGABYTES = 32;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const CODE_FENCE = /^[ \t]*```\w*[ \t]*$/gm;

async function readBytes(file: string): Promise<Buffer> {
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
  return bytes;
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ZoneFileError('It is not text in UTF-8. Save it as GeoJSON or KML in that encoding.');
  }
}

function parseJson(text: string): unknown {
  try {
    // Many times faster, and most large files are exports.
    return JSON.parse(text);
  } catch {
    return parseEdited(text);
  }
}

/** As JSON5, since people leave comments and trailing commas in a file, and Python writes NaN for an empty cell. */
function parseEdited(text: string): unknown {
  try {
    return JSON5.parse(text.replace(CODE_FENCE, ''));
  } catch (error) {
    // The parser's own message quotes the file, which could be the wrong one and hold a key.
    const { lineNumber } = error as SyntaxError & { lineNumber: number };
    throw new ZoneFileError(
      `It is not valid JSON at line ${lineNumber}. Look for a missing comma, quote or bracket, or export it again as GeoJSON.`,
    );
  }
}

/** Its first bytes tell the format, whatever its name. */
async function geoJsonIn(file: string): Promise<unknown> {
  const bytes = await readBytes(file);
  const start = bytes.toString('utf8', 0, 1024).trimStart();
  if (start === '' && bytes.length <= 1024) throw new ZoneFileError('It is empty.');
  if (start.startsWith('<')) return (await import('./kml.ts')).featuresOfKml(bytes);
  if (start.startsWith('PK')) return (await import('./kml.ts')).featuresOfKmz(bytes, MAX_BYTES);
  return parseJson(decode(bytes));
}

/** `source` is the path of a file, or GeoJSON that a program has. */
export async function readZonesFrom(source: string | object): Promise<Zones> {
  const file = typeof source === 'string' ? source : undefined;
  try {
    if (file === undefined) return readZones(source, 'zone');
    return readZones(await geoJsonIn(file), parse(file).name);
  } catch (error) {
    if (!(error instanceof ZoneFileError)) throw error;
    throw new StartupError(
      `The zones${file === undefined ? '' : ` file ${file}`} cannot be used. ${error.message}`,
    );
  }
}
