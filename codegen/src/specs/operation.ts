import { isObject, type JsonObject, unlessEmpty, valueAt, withoutUndefined } from '../json.ts';
import { suggest } from '../mistakes.ts';
import type { YamlValue } from '../yaml/yaml-value.ts';
import { METHODS } from './inline-refs.ts';
import { inlinedObject, mapShape, type Shape, toShape } from './shape.ts';

/** The query parameter that the HTTP pool adds. */
export const KEY_PARAMETER = 'key';

export interface Parameter {
  name: string;
  in: 'query' | 'path';
  required: boolean;
  shape: Shape;
  /** How a query array is written: `a=1&a=2` or `a=1,2`. */
  list?: 'repeated' | 'commas';
}

export interface Operation {
  name: string;
  /** In lower case. */
  method: string;
  path: string;
  parameters: Parameter[];
  body?: Shape;
  /** Already lenient: see `lenient`. */
  reply: Shape | 'image';
  /** As the spec has it. Absent for an image. */
  documentedReply?: Shape;
}

export const addressOf = ({ method, path }: Operation): string => `${method.toUpperCase()} ${path}`;

/** Finds the operation that `address`, such as `GET /3.0/items`, names in an inlined document. */
export function readOperation(document: JsonObject, name: string, address: YamlValue): Operation | undefined {
  const [verb = '', path = ''] = String(address.value).trim().split(/\s+/);
  const method = verb.toLowerCase();
  const operation = inlinedObject(valueAt(document, ['paths', path]))[method];
  if (!METHODS.includes(method) || !isObject(operation)) {
    const fix = suggest(String(address.value), addressesIn(document));
    return address.report(`The spec has no operation "${address.value}". ${fix}`);
  }

  const responses = inlinedObject(operation.responses);
  const content = inlinedObject(inlinedObject(responses['200'] ?? responses['2XX']).content);
  const isImage = Object.keys(content).some((type) => type.startsWith('image/'));
  const documentedReply = isImage ? undefined : (jsonShape(content) ?? {});
  // Routing answers with a list only in its pairs mode. A reply that may be either is read as the object.
  const usual = documentedReply?.anyOf?.find(({ type }) => type === 'object') ?? documentedReply;
  const reply = usual ? lenient(usual) : 'image';
  const body = operation.requestBody ? jsonShape(inlinedObject(operation.requestBody).content) : undefined;
  if (operation.requestBody && !body) {
    return address.report(`"${address.value}" takes no JSON body, and no other kind can be sent.`);
  }
  const parameters = Array.isArray(operation.parameters) ? operation.parameters.flatMap(readParameter) : [];
  return { name, method, path, parameters, body, reply, documentedReply };
}

function addressesIn(document: JsonObject): string[] {
  return Object.entries(inlinedObject(document.paths)).flatMap(([path, item]) =>
    METHODS.filter((method) => valueAt(item, [method])).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

function jsonShape(value: unknown): Shape | undefined {
  const content = inlinedObject(value);
  const types = Object.keys(content);
  const type = types.find((name) => /[/+]json\b/.test(name)) ?? types.find((name) => name.endsWith('/*'));
  return type === undefined ? undefined : toShape(valueAt(content, [type, 'schema']));
}

function readParameter(value: unknown): Parameter[] {
  const {
    name,
    in: place,
    required,
    schema,
    content,
    style = 'form',
    explode,
    description,
  } = inlinedObject(value);
  if (typeof name !== 'string' || (place !== 'query' && place !== 'path')) return [];
  const shape = jsonShape(content) ?? toShape(schema);
  if (typeof description === 'string') shape.description = description;
  const repeats = explode ?? style === 'form';
  const list = place === 'query' && shape.type === 'array' ? (repeats ? 'repeated' : 'commas') : undefined;
  return [{ name, in: place, required: required === true || place === 'path', shape, list }];
}

/** What we accept of a reply: no bounds or enums, any number for an integer, and null as absent. */
function lenient(reply: Shape): Shape {
  return mapShape(reply, ({ type, anyOf, nullable, description, items, properties = {}, ...rest }) => {
    if (type !== 'object')
      return { type: type === 'integer' ? 'number' : type, anyOf, nullable, description, items };
    if (!unlessEmpty(properties)) {
      const { nullable: mayBeNull, ...values } = rest.additionalProperties ?? {};
      return { type, nullable, description, additionalProperties: mayBeNull ? {} : values };
    }
    const required = rest.required?.filter((name) => properties[name] && !properties[name].nullable);
    return withoutUndefined({ type, nullable, description, properties, required });
  });
}

/** The parameters that a handler gives. */
export function callerParameters(operation: Operation): Parameter[] {
  return operation.parameters.filter(({ name, in: place }) => place !== 'query' || name !== KEY_PARAMETER);
}

/** Parameters and top-level body fields, by name. */
export function requestFields(operation: Operation): Record<string, Shape> {
  const parameters = callerParameters(operation).map(({ name, shape }) => [name, shape]);
  return { ...Object.fromEntries(parameters), ...operation.body?.properties };
}

/** The parameters in one part of a request, as one object. */
export function parametersShape(all: Parameter[], place: Parameter['in']): Shape {
  const parameters = all.filter((parameter) => parameter.in === place);
  return {
    type: 'object',
    required: unlessEmpty(parameters.filter(({ required }) => required).map(({ name }) => name)),
    properties: Object.fromEntries(parameters.map(({ name, shape }) => [name, shape])),
  };
}

export function queryLists(operation: Operation, list: Parameter['list']): string[] {
  return operation.parameters.filter((parameter) => parameter.list === list).map(({ name }) => name);
}
