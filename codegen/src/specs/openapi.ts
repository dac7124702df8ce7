// The parts of an OpenAPI document that the generator and the diff both read.
import { unescape as unescapePercent } from 'node:querystring';
import { isListOrObject, isObject, type JsonObject, listOf, valueAt } from '../json.ts';

export const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'];
export const JSON_TYPE = 'application/json';

/** The plain form has no components, so it keeps the name of a `oneOf`'s or `anyOf`'s branch under this keyword. */
export const BRANCH_NAME = 'x-branch';

/** These keywords change no request and no reply. */
export const DOCUMENTATION = new Set([
  ...['info', 'title', 'summary', 'description', 'example', 'examples', 'externalDocs', '$comment'],
  ...['tags', 'operationId', 'x-codeSamples', 'x-code-samples', 'x-examples', 'x-tagGroups', BRANCH_NAME],
]);

/** Anything but an object gives an empty one. Throws at a `$ref` that `linkRefs` had to leave. */
export function linkedObject(value: unknown): JsonObject {
  if (!isObject(value)) return {};
  if (typeof value.$ref !== 'string') return value;
  throw new Error(
    `The $ref "${value.$ref}" leads nowhere. It must point into the spec, such as #/components/schemas/Item.`,
  );
}

function targetOf(document: JsonObject, value: unknown): unknown {
  const ref = valueAt(value, ['$ref']);
  if (typeof ref !== 'string' || !ref.startsWith('#/')) return undefined;
  const steps = unescapePercent(ref.slice(2)).split('/');
  return valueAt(
    document,
    steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')),
  );
}

/**
 * A copy in which each `$ref` is the very object that it names, so the copy may hold cycles. A `$ref` with keywords
 * beside it becomes an `allOf`, and one that leads nowhere stays.
 */
export function linkRefs(document: JsonObject): JsonObject {
  const root = { ...document };
  const copies = new Map<unknown, object>([[document, root]]);

  function copyOf(value: unknown, passed: unknown[] = []): unknown {
    if (!isListOrObject(value)) return value;
    const target = targetOf(document, value);
    const isAlias = target !== undefined && Object.keys(value).length === 1 && !passed.includes(value);
    if (isAlias) return copyOf(target, [...passed, value]);
    if (!copies.has(value))
      copies.set(value, isObject(value) ? withAllOf(value, target) : [...listOf(value)]);
    return copies.get(value);
  }

  // The map grows as it is walked, so a long chain of schemas needs no deep stack.
  for (const copy of copies.values()) {
    for (const [key, inner] of Object.entries(copy)) Reflect.set(copy, key, copyOf(inner));
  }
  return root;
}

function withAllOf(object: JsonObject, target: unknown): JsonObject {
  const { $ref: _, ...siblings } = object;
  return target === undefined ? { ...object } : { ...siblings, allOf: [target, ...listOf(object.allOf)] };
}

/** A server's address, with each variable at its default, as an origin and a path prefix. */
export function addressOfServer(server: unknown): { origin: string; prefix: string } {
  const url = String(valueAt(server, ['url']) ?? '').replace(/\{([^{}]*)\}/g, (whole, name: string) =>
    String(valueAt(server, ['variables', name, 'default']) ?? whole),
  );
  const origin = /^(?:[a-z]+:)?\/\/[^/]*/i.exec(url)?.[0] ?? '';
  return { origin, prefix: url.slice(origin.length).replace(/\/+$/, '') };
}

export const joinPath = (prefix: string, path: string): string =>
  prefix && path === '/' ? prefix : prefix + path;

/** The methods that a path item has. */
export const methodsOf = (item: unknown): string[] =>
  METHODS.filter((method) => isObject(valueAt(item, [method])));
