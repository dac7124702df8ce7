import { entriesIn, group, isObject, type JsonObject, listOf } from '../json.ts';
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
import { METHODS } from '../specs/inline-refs.ts';
import { joinPath, serverOf } from '../specs/plain-form.ts';
import {
  keyed,
  type Message,
  messageOf,
  type Parameter,
  type Part,
  parameterOf,
  partOf,
} from './message-reader.ts';
import { parameterId, type Security, securityOf } from './security.ts';

export interface Endpoint extends Part {
  method: string;
  /** With the first server's path in front. */
  path: string;
  servers: string[];
  security: Security;
  parameters: Map<string, Parameter>;
  body?: Message;
  responses: Map<string, Message>;
}

interface Contract {
  /** By method and whole path, whatever its variables are called. */
  endpoints: Map<string, Endpoint>;
  /** What lies outside every operation. */
  unread: Unread;
  /** Which of the document's own `servers` and `security` an operation takes up. */
  inherited: Set<string>;
}

const TEMPLATE = /\{[^{}]*\}/g;

const isObjectList = (value: unknown): boolean => Array.isArray(value) && value.every(isObject);
const isExtension = ([key]: [string, unknown]): boolean => key.startsWith('x-');

const DOCUMENT: Readable = {
  openapi: isAnything,
  info: isAnything,
  paths: isObject,
  components: isObject,
  servers: isObjectList,
  security: isObjectList,
};
const PATH_ITEM: Readable = {
  ...Object.fromEntries(METHODS.map((method) => [method, isObject])),
  servers: isObjectList,
  parameters: Array.isArray,
};
const OPERATION: Readable = {
  deprecated: isBoolean,
  servers: isObjectList,
  security: isObjectList,
  parameters: Array.isArray,
  requestBody: isObject,
  responses: isObject,
};

/** The addresses are read with each variable at its default. The variables' other values are not. */
function unreadInServers(servers: JsonObject[]): Unread {
  const variables = servers.flatMap((server) => entriesIn(server.variables).map(([, variable]) => variable));
  const unread = joinUnread(
    unreadOf(servers, { url: isString, variables: isObject }),
    unreadOf(variables.filter(isObject), { default: isAnything }),
  );
  return new Map([...unread].map(([keyword, values]) => [`${keyword} of a server`, values]));
}

function parametersOf(reader: SchemaReader, path: string, owner: JsonObject): Map<string, Parameter> {
  const variables: string[] = path.match(TEMPLATE) ?? [];
  return keyed(
    listOf(owner.parameters).map((value) => {
      const parameter = parameterOf(reader, reader.resolve(value));
      const position = parameter.in === 'path' ? variables.indexOf(`{${parameter.name}}`) : -1;
      return [parameterId(parameter.in, position < 0 ? parameter.name : `{${position}}`), parameter];
    }),
  );
}

const serversOf = (owner: JsonObject): JsonObject[] => listOf(owner.servers).filter(isObject);

function endpointOf(reader: SchemaReader, ownPath: string, item: JsonObject, method: string): Endpoint {
  const { document } = reader;
  const operation = reader.resolve(item[method]);
  const servers = [operation, item, document].map(serversOf).find((list) => list.length > 0) ?? [];
  const { prefix } = serverOf({ servers });
  const path = joinPath(prefix, ownPath);
  const responses = entriesIn(operation.responses);
  const part = partOf(operation, OPERATION);
  return {
    ...part,
    wording: wordingOf(operation, item),
    unread: joinUnread(
      part.unread,
      unreadOf([item], PATH_ITEM),
      unreadInServers(servers),
      group(responses.filter(isExtension)),
    ),
    method: method.toUpperCase(),
    path,
    servers: servers
      .map((server) => serverOf({ servers: [server] }))
      .map((server) => (server.prefix === prefix ? server.origin : `${server.origin}${server.prefix}/`))
      .filter(Boolean),
    security: securityOf(reader, operation.security ?? document.security),
    parameters: new Map([...parametersOf(reader, path, item), ...parametersOf(reader, path, operation)]),
    body: isObject(operation.requestBody) ? messageOf(reader, operation.requestBody) : undefined,
    responses: keyed(
      responses
        .filter((entry) => !isExtension(entry))
        .map(([status, response]) => [status.toLowerCase(), messageOf(reader, response)]),
    ),
  };
}

export function contractOf(reader: SchemaReader): Contract {
  const endpoints: [string, Endpoint][] = [];
  const outside: [string, unknown][] = [];
  const inherited = new Set<string>();
  for (const [ownPath, value] of entriesIn(reader.document.paths)) {
    const item = ownPath.startsWith('x-') ? {} : reader.resolve(value);
    const methods = METHODS.filter((method) => isObject(item[method]));
    if (methods.length === 0) outside.push([ownPath, value]);
    for (const method of methods) {
      const operation = reader.resolve(item[method]);
      if (!operation.security) inherited.add('security');
      if (serversOf(operation).length + serversOf(item).length === 0) inherited.add('servers');
      const endpoint = endpointOf(reader, ownPath, item, method);
      endpoints.push([`${endpoint.path.replace(TEMPLATE, '{}')} ${method}`, endpoint]);
    }
  }
  const unread = joinUnread(unreadOf([reader.document], DOCUMENT), group(outside));
  return { endpoints: keyed(endpoints), unread, inherited };
}
