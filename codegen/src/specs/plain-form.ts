import { isObject, type JsonObject, mapValues, valueAt } from '../json.ts';
import { inlineRefs } from './inline-refs.ts';

export const JSON_TYPE = 'application/json';

/** 2GIS writes some JSON bodies under a wildcard. */
const plainMediaType = (type: string): string =>
  /[/+]json\b|^(\*|application)\/\*/i.test(type) ? JSON_TYPE : type.toLowerCase();

/** Where several types fold into one, the one that was spelt out comes last, and so wins. */
function byPlainMediaType(content: [string, unknown][]): [string, unknown][] {
  return content
    .toSorted(([a], [b]) => Number(a === JSON_TYPE) - Number(b === JSON_TYPE))
    .map(([type, media]) => [plainMediaType(type), media]);
}

/** The first server of a document, path or operation, split into its origin and its path prefix. */
export function serverOf(...owners: unknown[]): { origin: string; prefix: string } {
  const server = owners.map((owner) => valueAt(owner, ['servers', 0])).find(Boolean);
  const url = String(valueAt(server, ['url']) ?? '').replace(/\{([^{}]*)\}/g, (whole, name: string) =>
    String(valueAt(server, ['variables', name, 'default']) ?? whole),
  );
  const origin = /^(?:[a-z]+:)?\/\/[^/]*/i.exec(url)?.[0] ?? '';
  return { origin, prefix: url.slice(origin.length).replace(/\/+$/, '') };
}

export const joinPath = (prefix: string, path: string): string =>
  prefix && path === '/' ? prefix : prefix + path;

const isPlain = (part: unknown): part is JsonObject => isObject(part) && !part.$ref && !part.allOf;

/** Folds in an `allOf` whose parts do not contradict each other. */
function withoutAllOf({ allOf, ...own }: JsonObject): JsonObject | undefined {
  if (!Array.isArray(allOf) || !allOf.every(isPlain)) return undefined;
  const merged: JsonObject = {};
  for (const [key, value] of [...allOf, own].flatMap((part) => Object.entries(part))) {
    const earlier = merged[key];
    if (earlier === undefined || earlier === value || key === 'description' || key === 'title')
      merged[key] = value;
    else if (key === 'required') merged[key] = [...new Set([earlier, value].flat())];
    else if (
      key === 'properties' &&
      isObject(earlier) &&
      isObject(value) &&
      !Object.keys(value).some((name) => name in earlier)
    ) {
      merged[key] = { ...earlier, ...value };
    } else return undefined;
  }
  return merged;
}

function simplify(value: unknown, key?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => simplify(item));
  if (!isObject(value)) return value;
  const inner = mapValues(value, simplify);
  if (key === 'content' && Object.keys(inner).every((type) => type.includes('/'))) {
    return Object.fromEntries(byPlainMediaType(Object.entries(inner)));
  }
  return withoutAllOf(inner) ?? inner;
}

/**
 * One spelling of a document, so that an operation's address and an overlay's targets outlive a change of style:
 * no `$ref`, no `allOf` that can be folded, JSON under one media type, and whole paths.
 */
export function plainForm(spec: JsonObject): JsonObject {
  const document = inlineRefs(spec);
  const paths = Object.entries(isObject(document.paths) ? document.paths : {}).map(([path, item]) => {
    const plain = simplify(item);
    const { origin, prefix } = serverOf(plain, document);
    return [
      joinPath(prefix, path),
      prefix && isObject(plain) ? { ...plain, servers: [{ url: origin }] } : plain,
    ];
  });
  return { ...document, paths: Object.fromEntries(paths) };
}
