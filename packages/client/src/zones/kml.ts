// KML and KMZ, as Google Earth, Google My Maps, Yandex Map Constructor and QGIS save them.
import { buffer } from 'node:stream/consumers';
import { ZoneFileError } from '@mcp-2gis/geo/zones';
import { kmlGen } from '@tmcw/togeojson';
import { DOMParser, type Document, Element, ParseError } from '@xmldom/xmldom';
import { fromBufferPromise } from 'yauzl';

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const TUPLE = new RegExp(`^${NUMBER},${NUMBER}(?:,(?:${NUMBER})?)?$`, 'i');
const MAX_DEPTH = 100;
const EDITORS_NAME = /^((untitled )?polygon|многоугольник( без названия)?)( \d+)?$/i;

const UNREADABLE: Partial<Record<string, string>> = {
  groundoverlay: 'is a picture',
  networklink: 'is only a link to another file: export the shapes themselves',
};

/** The converter knows `Placemark`, and not the `kml:Placemark` that some programs write. */
function withoutPrefix(text: string): string {
  const prefix = /<(\w+:)kml[\s>]/.exec(text.slice(0, 1024))?.[1];
  return prefix ? text.replaceAll(`<${prefix}`, '<').replaceAll(`</${prefix}`, '</') : text;
}

function parseXml(bytes: Buffer): Document {
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(
    bytes.toString('latin1', 0, 200).trimStart(),
  )?.[1];
  try {
    const text = new TextDecoder(declared, { fatal: true }).decode(bytes);
    // It mends lesser faults, such as a bare `&` in a name. One that loses part of the file still throws.
    return new DOMParser({ onError: () => {} }).parseFromString(withoutPrefix(text.trimStart()), 'text/xml');
  } catch (error) {
    // The parser's own message quotes the file, which could be the wrong one and hold a key.
    throw new ZoneFileError(
      error instanceof ParseError
        ? `It is not valid XML near line ${error.locator?.lineNumber ?? 1}. Export it again as KML.`
        : `It is not text in ${declared ?? 'UTF-8'}. Save it in UTF-8.`,
    );
  }
}

/** The converter passes over a position or a ring that it cannot read, which would change a zone without a word. */
function checkCoordinates(document: Document): void {
  // A copy, since the live list would be searched for anew after each change.
  for (const element of Array.from(document.getElementsByTagName('coordinates'))) {
    const refuse = (problem: string): never => {
      throw new ZoneFileError(`The coordinates at line ${element.lineNumber} ${problem}.`);
    };
    const tuples = (element.textContent ?? '').replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').trim().split(' ');
    element.textContent = tuples.join(' ');
    const parent = element.parentNode?.nodeName;
    if (parent === 'Point' || tuples[0] === '') continue;
    const wrong = tuples.findIndex((tuple) => !TUPLE.test(tuple));
    if (wrong >= 0) refuse(`have a position, number ${wrong + 1}, that is not written as 37.62,55.75`);
    if (parent === 'LinearRing' && new Set(tuples).size < 3) refuse('have fewer than three corners');
  }
}

/** The converter's work grows with the square of the depth. */
function checkDepth(document: Document): void {
  let level = [...document.children];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw new ZoneFileError(`It nests elements more than ${MAX_DEPTH} deep.`);
    level = level.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Element));
  }
}

/** Layers tell apart the shapes that have no name, or the same one from the editor. Placemarks are the first features. */
function nameByFolders(document: Document, features: { properties: Record<string, unknown> | null }[]): void {
  const folders = Array.from(document.getElementsByTagName('Placemark'), ({ parentNode: parent }) => {
    let child = parent?.nodeName === 'Folder' ? parent.firstChild : null;
    while (child && !['name', 'Placemark'].includes(child.nodeName)) child = child.nextSibling;
    return child?.nodeName === 'name' ? child.textContent : undefined;
  });
  if (new Set(folders).size < 2) return;
  for (const [index, folder] of folders.entries()) {
    const properties = features[index]?.properties;
    if (!properties || !folder) continue;
    if (EDITORS_NAME.test(String(properties.name))) properties.name = `${folder}: ${properties.name}`;
    properties.folder_name = folder;
  }
}

/** As GeoJSON features. `isPacked` tells a link to a part that is read anyway. */
export function featuresOfKml(bytes: Buffer, isPacked: (link: string) => boolean = () => false): object[] {
  const document = parseXml(bytes);
  if (!['kml', 'Document', 'Folder', 'Placemark'].includes(document.documentElement?.nodeName ?? ''))
    throw new ZoneFileError('It is XML, but not KML. Export it as KML or GeoJSON.');
  checkDepth(document);
  checkCoordinates(document);
  const features = [...kmlGen(document)];
  nameByFolders(document, features);
  return features.flatMap(({ geometry, properties: given }) => {
    const { '@geometry-type': kind, description, href, ...rest } = given ?? {};
    if (kind === 'networklink' && isPacked(String(href))) return [];
    const unreadable = UNREADABLE[kind];
    const properties = { ...rest, description: description?.value ?? description ?? null };
    return { properties, geometry: unreadable ? null : geometry, unreadable };
  });
}

/** A KMZ is a ZIP file with KML in it, which some programs split into a part for each layer. */
export async function featuresOfKmz(bytes: Buffer, maxBytes: number): Promise<object[]> {
  const parts = await unzipKml(bytes, maxBytes).catch((error) => {
    throw error instanceof ZoneFileError ? error : new ZoneFileError('It is a damaged KMZ. Export it again.');
  });
  if (parts.size === 0)
    throw new ZoneFileError('It is a ZIP file with no KML in it. Export it as KML or GeoJSON.');
  return [...parts.values()].flatMap((part) => featuresOfKml(part, (link) => parts.has(link)));
}

async function unzipKml(bytes: Buffer, maxBytes: number): Promise<Map<string, Buffer>> {
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (!/\.kml$/i.test(entry.fileName) || entry.fileName.startsWith('__MACOSX/')) continue;
    // The library stops at a part that turns out larger than it claims to be.
    unpacked += entry.uncompressedSize;
    if (unpacked > maxBytes)
      throw new ZoneFileError(
        `It unpacks to over the limit of ${maxBytes / 2 ** 20} MB. Simplify its outlines.`,
      );
    parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}
