import { entriesIn, group, isObject, type JsonObject } from '../json.ts';
import {
  isAnything,
  isBoolean,
  isString,
  joinUnread,
  type Readable,
  type Unread,
  unreadOf,
  wordingOf,
} from '../schema/keywords.ts';
import type { SchemaReader } from '../schema/reader.ts';
import { JSON_TYPE } from '../specs/plain-form.ts';
import type { Flags } from './change.ts';

/** What every object of an operation has. */
export interface Part extends Flags {
  unread: Unread;
}

interface Media extends Part {
  schema: unknown;
}

export interface Parameter extends Media {
  name: string;
  in: string;
  style: string;
  /** Absent for a single value, which is written the same either way. */
  explode?: boolean;
}

/** A request body or a response. */
export interface Message extends Part {
  content: Map<string, Media>;
  headers: Map<string, Parameter>;
}

const isFalse = (value: unknown): boolean => value === false;

const MESSAGE: Readable = { required: isBoolean, content: isObject, headers: isObject };
const PARAMETER: Readable = {
  name: isString,
  in: isString,
  required: isBoolean,
  deprecated: isBoolean,
  style: isString,
  explode: isBoolean,
  schema: isAnything,
  allowEmptyValue: isFalse,
  allowReserved: isFalse,
};

export const partOf = (owner: JsonObject, readable: Readable): Part => ({
  required: owner.required === true,
  deprecated: owner.deprecated === true,
  wording: wordingOf(owner),
  unread: unreadOf([owner], readable),
});

/** A map in which a repeated key is numbered, so that no entry hides another. */
export function keyed<T>(entries: (readonly [string, T])[]): Map<string, T> {
  return new Map(
    [...group(entries)].flatMap(([key, values]) =>
      values.map((value, index) => [index === 0 ? key : `${key} (${index + 1})`, value] as const),
    ),
  );
}

function contentOf(reader: SchemaReader, content: unknown): Map<string, Media> {
  const written = entriesIn(content).map(
    ([type, media]) => [type.toLowerCase().replace(/\s+/g, '').replace(';charset=utf-8', ''), media] as const,
  );
  // 2GIS writes some JSON bodies under a wildcard.
  const hasJson = written.some(([type]) => type === JSON_TYPE);
  return keyed(
    written.map(([type, value]) => {
      const media = reader.resolve(value);
      const isJson = !hasJson && /^(\*|application)\/\*$/.test(type);
      return [isJson ? JSON_TYPE : type, { ...partOf(media, { schema: isAnything }), schema: media.schema }];
    }),
  );
}

export function parameterOf(reader: SchemaReader, parameter: JsonObject): Parameter {
  const place = String(parameter.in);
  const content = [...contentOf(reader, parameter.content)];
  // A parameter has a schema or one media type. Any other `content` stays unread.
  const [type, media] = (parameter.schema === undefined && content.length === 1 && content[0]) || [];
  const schema = media ? media.schema : parameter.schema;
  const style = String(parameter.style ?? (place === 'query' || place === 'cookie' ? 'form' : 'simple'));
  const { variants } = reader.meaning([schema]);
  const isCompound = variants.some((variant) => ['array', 'object', 'any'].includes(variant.type));
  const part = partOf(parameter, { ...PARAMETER, content: () => media !== undefined });
  return {
    ...part,
    unread: joinUnread(part.unread, media?.unread ?? new Map()),
    required: part.required || place === 'path',
    name: String(parameter.name),
    in: place,
    schema,
    style: type ? `${style} as ${type}` : style,
    explode: isCompound ? (parameter.explode ?? style === 'form') === true : undefined,
  };
}

export function messageOf(reader: SchemaReader, value: unknown): Message {
  const message = reader.resolve(value);
  const headers = entriesIn(message.headers).map(
    ([name, header]) =>
      [name.toLowerCase(), parameterOf(reader, { ...reader.resolve(header), name, in: 'header' })] as const,
  );
  return {
    ...partOf(message, MESSAGE),
    content: contentOf(reader, message.content),
    headers: keyed(headers),
  };
}
