// Each keyword of an OpenAPI object is documentation, or is read, or is kept as unread. None is dropped.
import { canonical, group, type JsonObject } from '../json.ts';

/** The keywords that a reader understands, each with a test of the values that it understands. */
export type Readable = Record<string, (value: unknown) => boolean>;

/** By keyword, the values that no reader understood. */
export type Unread = Map<string, unknown[]>;

export const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
export const isNumber = (value: unknown): boolean => typeof value === 'number';
export const isString = (value: unknown): value is string => typeof value === 'string';
export const isStringList = (value: unknown): boolean => Array.isArray(value) && value.every(isString);
export const isAnything = (): boolean => true;

/** These change no request and no reply. */
const DOCUMENTATION = new Set([
  ...['title', 'summary', 'description', 'example', 'examples', 'externalDocs', '$comment'],
  ...['tags', 'operationId', 'x-codeSamples', 'x-code-samples', 'x-examples', 'x-tagGroups'],
]);

export const isDocumentation = (keyword: string): boolean => DOCUMENTATION.has(keyword);

export function wordingOf(...owners: JsonObject[]): string {
  const words = owners
    .flatMap((owner) => Object.entries(owner))
    .flatMap(([keyword, value]) => (isDocumentation(keyword) ? [value].flat().map(canonical) : []));
  return [...new Set(words)].sort().join();
}

export function unreadOf(owners: JsonObject[], readable: Readable): Unread {
  const isRead = (keyword: string, value: unknown): boolean =>
    isDocumentation(keyword) || (Object.hasOwn(readable, keyword) && readable[keyword]?.(value) === true);
  return group(
    owners.flatMap((owner) => Object.entries(owner)).filter(([keyword, value]) => !isRead(keyword, value)),
  );
}

export const joinUnread = (...all: Unread[]): Unread =>
  group(
    all.flatMap((each) => [...each].flatMap(([key, values]) => values.map((value) => [key, value] as const))),
  );
