// Reads a document's operations so that two spellings of one operation come out the same.
import { canonical, entriesIn, group, isObject, type JsonObject, listOf, valueAt } from '../json.ts';
import { addressOfServer, JSON_TYPE, joinPath, linkedObject, methodsOf } from '../specs/openapi.ts';
import { flatten } from '../specs/schema.ts';

export type Parts = Map<string, JsonObject>;

export interface Endpoint {
  method: string;
  /** With the first server's path in front. */
  path: string;
  item: JsonObject;
  operation: JsonObject;
  origins: string[];
  parameters: Parts;
  /** What the operation has or inherits, and the diff does not judge. */
  unjudged: { security: unknown; servers: unknown };
}

const TEMPLATE = /\{[^{}]*\}/g;

/** A path item, parameter, body or response. */
export const partOf = (value: unknown): JsonObject => linkedObject(flatten(value));

/** A map in which a repeated key is numbered, so that no entry hides another. */
function keyed<T>(entries: (readonly [string, T])[]): Map<string, T> {
  return new Map(
    [...group(entries)].flatMap(([key, values]) =>
      values.map((value, index) => [index === 0 ? key : `${key} (${index + 1})`, value] as const),
    ),
  );
}

/** Of responses or headers, whose names have no letter case. */
export const partsIn = (object: unknown): Parts =>
  keyed(entriesIn(object).map(([name, part]) => [name.toLowerCase(), partOf(part)]));

/** 2GIS writes some JSON bodies under a wildcard. */
export function mediaIn(content: unknown): Parts {
  const parts = partsIn(content);
  const plain = (type: string): string =>
    !parts.has(JSON_TYPE) && /^(\*|application)\/\*$/.test(type)
      ? JSON_TYPE
      : type.replace(/;\s*charset=utf-8$/, '');
  return keyed([...parts].map(([type, media]) => [plain(type), media]));
}

/** A path's variable goes by its position, so it may be renamed. */
function parametersIn(parameters: unknown, path: string): Parts {
  const variables: string[] = path.match(TEMPLATE) ?? [];
  const idOf = ({ in: place, name }: JsonObject): string => {
    const position = place === 'path' ? variables.indexOf(`{${name}}`) : -1;
    if (position >= 0) return `path {${position}}`;
    return `${place} ${place === 'header' ? String(name).toLowerCase() : name}`;
  };
  return keyed(
    listOf(parameters)
      .map(partOf)
      .map((parameter) => [idOf(parameter), parameter]),
  );
}

/** An API key that every caller must send is a parameter, since a spec may declare it either way. */
function securityOf(document: JsonObject, security: unknown = []): { keys: JsonObject[]; rest: unknown } {
  if (!Array.isArray(security) || !security.every(isObject)) return { keys: [], rest: security };
  const ways = security.map((way) =>
    Object.entries(way).map(([name, scopes]) => ({
      scheme: partOf(valueAt(document, ['components', 'securitySchemes', name]) ?? name),
      scopes,
    })),
  );
  const [only = []] = ways.length === 1 ? ways : [];
  const keys = only.filter(({ scheme, scopes }) => scheme.type === 'apiKey' && canonical(scopes) === '[]');
  const sorted = <T>(list: T[]): T[] => list.toSorted((a, b) => (canonical(a) < canonical(b) ? -1 : 1));
  const rest = sorted(ways.map((way) => sorted(way.filter((each) => !keys.includes(each)))));
  return {
    keys: keys.map(({ scheme: { type: _, ...key } }) => ({ ...key, schema: { type: 'string' } })),
    rest: rest.flat().length > 0 ? rest : [],
  };
}

function endpointOf(document: JsonObject, ownPath: string, item: JsonObject, method: string): Endpoint {
  const operation = partOf(item[method]);
  const servers =
    [operation, item, document].map((owner) => listOf(owner.servers)).find(({ length }) => length) ?? [];
  const addresses = servers.map(addressOfServer);
  const prefix = addresses[0]?.prefix ?? '';
  const path = joinPath(prefix, ownPath);
  const { keys, rest: security } = securityOf(document, operation.security ?? document.security);
  const parameters = new Map([item, operation].flatMap((owner) => [...parametersIn(owner.parameters, path)]));
  for (const [id, key] of parametersIn(keys, path))
    parameters.set(id, { ...key, ...parameters.get(id), required: true });
  const restOfServers = servers.map(partOf).map(({ url: _, description: __, ...rest }) => rest);
  return {
    method: method.toUpperCase(),
    path,
    item,
    operation,
    origins: addresses
      .map((each) => each.origin + (each.prefix === prefix ? '' : `${each.prefix}/`))
      .filter(Boolean),
    parameters,
    unjudged: { security, servers: restOfServers.filter((rest) => Object.keys(rest).length > 0) },
  };
}

/** By method and whole path, whatever its variables are called. */
export function endpointsOf(document: JsonObject): Map<string, Endpoint> {
  const endpoints = entriesIn(document.paths).flatMap(([path, value]) => {
    const item = partOf(value);
    return methodsOf(item).map((method) => endpointOf(document, path, item, method));
  });
  return keyed(endpoints.map((each) => [`${each.path.replace(TEMPLATE, '{}')} ${each.method}`, each]));
}
