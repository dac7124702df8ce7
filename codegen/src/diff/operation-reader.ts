import { isObject, type JsonObject, valueAt } from '../json.ts';
import { METHODS } from '../specs/inline-refs.ts';
import { byPlainMediaType, joinPath, serverOf } from '../specs/plain-form.ts';
import type { Flags } from './change.ts';
import { listOf, type SchemaReader, wordingOf } from './schema-reader.ts';

export interface Parameter extends Flags {
  name: string;
  in: string;
  schema: unknown;
  style: string;
}

/** A request body or a response. */
export interface Message extends Flags {
  /** Schemas by media type. */
  content: Map<string, unknown>;
  headers: Map<string, Parameter>;
}

export interface Endpoint extends Flags {
  method: string;
  path: string;
  origin: string;
  /** The schemes that are not an API key, which counts as a parameter. */
  security: string;
  parameters: Map<string, Parameter>;
  body?: Message;
  responses: Map<string, Message>;
}

const TEMPLATE = /\{[^{}]*\}/g;
const entriesOf = (value: unknown): [string, unknown][] =>
  Object.entries(isObject(value) ? value : {}).filter(([key]) => !key.startsWith('x-'));

const flagsOf = (owner: JsonObject): Flags => ({
  required: owner.required === true,
  deprecated: owner.deprecated === true,
  wording: wordingOf(owner),
});

function contentOf({ content }: JsonObject): Map<string, unknown> {
  const entries = byPlainMediaType(entriesOf(content));
  return new Map(entries.map(([type, media]) => [type, valueAt(media, ['schema'])]));
}

function parameterOf(reader: SchemaReader, parameter: JsonObject): Parameter {
  const schema = parameter.schema ?? [...contentOf(parameter).values()][0];
  const place = String(parameter.in);
  const style = parameter.style ?? (place === 'query' || place === 'cookie' ? 'form' : 'simple');
  const isCompound = reader
    .meaning([schema])
    .variants.some(({ type }) => type === 'array' || type === 'object');
  return {
    ...flagsOf(parameter),
    required: parameter.required === true || place === 'path',
    name: String(parameter.name),
    in: place,
    schema,
    style: isCompound ? `${style}, explode ${parameter.explode ?? style === 'form'}` : '',
  };
}

function messageOf(reader: SchemaReader, value: unknown): Message {
  const message = reader.resolve(value);
  const headers = entriesOf(message.headers).map(
    ([name, header]) =>
      [name.toLowerCase(), parameterOf(reader, { ...reader.resolve(header), name, in: 'header' })] as const,
  );
  return { ...flagsOf(message), content: contentOf(message), headers: new Map(headers) };
}

/** By method and whole path, whatever its variables are called. */
export function endpointsOf(document: JsonObject, reader: SchemaReader): Map<string, Endpoint> {
  const endpoints = new Map<string, Endpoint>();
  for (const [ownPath, value] of entriesOf(document.paths)) {
    const item = reader.resolve(value);
    for (const method of METHODS) {
      const operation = item[method];
      if (!isObject(operation)) continue;
      const { origin, prefix } = serverOf(operation, item, document);
      const path = joinPath(prefix, ownPath);
      const requirements = listOf(operation.security ?? document.security);
      const schemes = requirements
        .flatMap(entriesOf)
        .map(([name]) => reader.resolve(valueAt(document, ['components', 'securitySchemes', name])));
      const keys = schemes
        .filter(({ type }) => type === 'apiKey')
        .map((key) => ({ ...key, required: requirements.length === 1, schema: { type: 'string' } }));
      const parameters = [...keys, ...listOf(item.parameters), ...listOf(operation.parameters)].map((each) =>
        parameterOf(reader, reader.resolve(each)),
      );
      const identityOf = ({ name, in: place }: Parameter): string =>
        `${place} ${place === 'path' ? path.match(TEMPLATE)?.indexOf(`{${name}}`) : place === 'header' ? name.toLowerCase() : name}`;

      endpoints.set(`${path.replace(TEMPLATE, '{}')} ${method}`, {
        ...flagsOf(operation),
        method: method.toUpperCase(),
        path,
        origin,
        security: schemes
          .filter(({ type }) => type !== 'apiKey')
          .map(({ type, scheme }) => scheme ?? type)
          .sort()
          .join(', '),
        parameters: new Map(parameters.map((parameter) => [identityOf(parameter), parameter])),
        body: operation.requestBody ? messageOf(reader, operation.requestBody) : undefined,
        responses: new Map(
          entriesOf(operation.responses).map(([status, response]) => [
            status.toLowerCase(),
            messageOf(reader, response),
          ]),
        ),
      });
    }
  }
  return endpoints;
}
