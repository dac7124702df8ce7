import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readZones, ZoneFileError, type Zones } from '@mcp-2gis/geo/zones';
import { StartupError } from '../env.ts';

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

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new ZoneFileError('It is empty.');
  if (text.trimStart().startsWith('<'))
    throw new ZoneFileError('It is XML, such as KML or GPX. Export it as GeoJSON.');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, which could be the wrong one and hold a key.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new ZoneFileError(
      `It is not valid JSON${where}. Look for a stray or missing comma, a comment, NaN, or text around the outer braces.`,
    );
  }
}

export async function readZonesFile(file: string): Promise<Zones> {
  try {
    return readZones(parseJson(await readText(file)), parse(file).name);
  } catch (error) {
    if (!(error instanceof ZoneFileError)) throw error;
    throw new StartupError(`The zones file ${file} cannot be used. ${error.message}`);
  }
}
