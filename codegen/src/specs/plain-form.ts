import { entriesIn, isObject, type JsonObject, listOf, mapValues, valueAt } from '../json.ts';
import { addressOfServer, BRANCH_NAME, JSON_TYPE, joinPath, linkRefs, methodsOf } from './openapi.ts';
import { flatten } from './schema.ts';

/** 2GIS writes some JSON bodies under a wildcard. Where several types fold into one, the one spelt out wins. */
function byPlainMediaType(content: JsonObject): JsonObject {
  const isJson = (type: string): boolean => /[/+]json\b|^(\*|application)\/\*/i.test(type);
  const entries = Object.entries(content)
    .toSorted(([a], [b]) => Number(a === JSON_TYPE) - Number(b === JSON_TYPE))
    .map(([type, media]) => [isJson(type) ? JSON_TYPE : type.toLowerCase(), media]);
  return Object.fromEntries(entries);
}

/** Gives each use of a shared part its own copy. A schema that holds itself is cut at the repeat. */
function unfold(value: unknown, names: Map<unknown, string>, open: unknown[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => unfold(item, names, open));
  if (!isObject(value)) return value;
  if (open.includes(value)) return {};
  const flat = Array.isArray(value.allOf) ? flatten(value) : value;
  const copy = mapValues(flat, (inner) => unfold(inner, names, [...open, value]));
  const branches = listOf(copy.oneOf ?? copy.anyOf);
  for (const [index, branch] of listOf(flat.oneOf ?? flat.anyOf).entries()) {
    const name = names.get(branch) ?? valueAt(branch, ['title']);
    if (name) Object.assign(Object(branches[index]), { [BRANCH_NAME]: name });
  }
  const hasMedia = isObject(copy.content) && Object.keys(copy.content).every((type) => type.includes('/'));
  return hasMedia ? { ...copy, content: byPlainMediaType(Object(copy.content)) } : copy;
}

function withParametersMovedDown({ parameters: shared, ...item }: JsonObject): JsonObject {
  const identity = (parameter: unknown) => `${valueAt(parameter, ['in'])} ${valueAt(parameter, ['name'])}`;
  for (const method of shared ? methodsOf(item) : []) {
    const all = [...structuredClone(listOf(shared)), ...listOf(valueAt(item, [method, 'parameters']))];
    const parameters = [...new Map(all.map((each) => [identity(each), each])).values()];
    item[method] = { ...Object(item[method]), parameters };
  }
  return item;
}

/**
 * One spelling of a document, so that an operation's address and an overlay's targets outlive a change of style: whole
 * paths, and operations that stand alone, with no `$ref`, no `allOf` that can be folded, and JSON under one media type.
 */
export function plainForm(spec: JsonObject): JsonObject {
  const { components: _, ...document } = spec;
  const linked = linkRefs(spec);
  const schemas = entriesIn(valueAt(linked, ['components', 'schemas']));
  const names = new Map(schemas.map(([name, schema]) => [schema, name]));
  const paths = entriesIn(linked.paths).map(([path, shared]) => {
    const item = withParametersMovedDown(Object(unfold(shared, names)));
    const { origin, prefix } = addressOfServer(listOf(item.servers)[0] ?? listOf(spec.servers)[0]);
    return [joinPath(prefix, path), prefix ? { ...item, servers: [{ url: origin }] } : item];
  });
  return { ...structuredClone(document), paths: Object.fromEntries(paths) };
}

/** Each operation of a document in plain form, by its address, such as `GET /3.0/items`. */
export function operationsByAddress({ paths }: JsonObject): Map<string, JsonObject> {
  return new Map(
    entriesIn(paths).flatMap(([path, item]) =>
      methodsOf(item).map((method) => [`${method.toUpperCase()} ${path}`, Object(valueAt(item, [method]))]),
    ),
  );
}
