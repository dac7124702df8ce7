import { type JsonObject, listOf, mapValues, unlessEmpty, valueAt, withoutUndefined } from '../json.ts';
import { suggest } from '../mistakes.ts';
import { branchesOf } from './branches.ts';
import { JSON_TYPE, linkedObject } from './openapi.ts';
import { operationsByAddress } from './plain-form.ts';
import { folded, mapShape, type Shape, toShape } from './shape.ts';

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

/** Finds the operation that `address`, such as `GET /3.0/items`, names in a document in plain form. */
export function readOperation(document: JsonObject, name: string, address: string): Operation {
  const [verb = '', path = ''] = address.trim().split(/\s+/);
  const offered = operationsByAddress(document);
  const operation = offered.get(`${verb.toUpperCase()} ${path}`);
  if (!operation)
    throw new Error(`The spec has no operation "${address}". ${suggest(address, [...offered.keys()])}`);

  const responses = linkedObject(operation.responses);
  const success = linkedObject(responses['200'] ?? responses['201'] ?? responses['2XX']);
  const isImage = Object.keys(linkedObject(success.content)).some((type) => type.startsWith('image/'));
  const documentedReply = isImage ? undefined : (jsonShape(success) ?? {});
  const body = jsonShape(operation.requestBody);
  if (operation.requestBody && !body)
    throw new Error(`"${address}" takes no JSON body, and no other kind can be sent.`);
  return {
    name,
    method: verb.toLowerCase(),
    path,
    parameters: listOf(operation.parameters).flatMap(readParameter),
    body,
    reply: documentedReply ? lenient(folded(documentedReply)) : 'image',
    documentedReply,
  };
}

/** Of a body, a response or a parameter. */
function jsonShape(owner: unknown): Shape | undefined {
  const media = valueAt(linkedObject(owner), ['content', JSON_TYPE]);
  return media === undefined ? undefined : toShape(valueAt(media, ['schema']));
}

function readParameter(value: unknown): Parameter[] {
  const { name, in: place, required, schema, style = 'form', explode, description } = linkedObject(value);
  if (typeof name !== 'string' || (place !== 'query' && place !== 'path')) return [];
  const shape = jsonShape(value) ?? toShape(schema);
  if (typeof description === 'string') shape.description = description;
  const repeats = explode ?? style === 'form';
  const isList = place === 'query' && branchesOf(shape).some(({ type }) => type === 'array');
  const list = isList ? (repeats ? 'repeated' : 'commas') : undefined;
  return [{ name, in: place, required: required === true || place === 'path', shape, list }];
}

/** What we accept of a reply: no bounds or enums, any number for an integer, and null as absent. */
function lenient(reply: Shape): Shape {
  // Routing answers with a list only in its pairs mode. A reply that may be either is read as the object.
  const usual = reply.anyOf?.find(({ type }) => type === 'object') ?? reply;
  return mapShape(usual, ({ type, anyOf, nullable, description, items, properties = {}, ...rest }) => {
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

/** The values that each parameter and top-level body field takes, in any branch, where the spec lists them. */
export function requestEnums(operation: Operation): Record<string, unknown[] | undefined> {
  const parameters = callerParameters(operation).map(({ name, shape }) => [name, shape]);
  const fields: Record<string, Shape> = {
    ...Object.fromEntries(parameters),
    ...folded(operation.body ?? {}).properties,
  };
  return mapValues(fields, (shape) =>
    unlessEmpty([...new Set(branchesOf(shape).flatMap((each) => (each.items ?? each).enum ?? []))]),
  );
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
