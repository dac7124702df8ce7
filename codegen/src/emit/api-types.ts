import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import type { JsonObject } from '../json.ts';
import { API_FOLDER, GENERATED_NOTICE, type OutputFile } from '../layout.ts';
import type { Api } from '../specs/load.ts';
import { callerParameters, type Operation } from '../specs/operation.ts';
import { mapShape, type Shape } from '../specs/shape.ts';

/**
 * The `paths` type of an API as a handler meets it: only the operations in use, no key, JSON under one
 * media type, and the lenient reply.
 */
export async function apiTypes({ source, operations }: Api): Promise<OutputFile> {
  const paths: Record<string, JsonObject> = {};
  for (const operation of operations) {
    paths[operation.path] = { ...paths[operation.path], [operation.method]: describe(operation) };
  }
  const document = { openapi: '3.0.3', info: { title: source.name, version: '1' }, paths };
  const nodes = await openapiTS(document as OpenAPI3, {
    defaultNonNullable: false,
    emptyObjectsUnknown: true,
    silent: true,
  });
  return {
    path: `${API_FOLDER}/types/${source.name}.ts`,
    text: `// ${GENERATED_NOTICE}\n${astToString(nodes)}`,
  };
}

function describe(operation: Operation): JsonObject {
  const { body, reply } = operation;
  return {
    parameters: callerParameters(operation).map(({ name, in: place, required, shape }) => ({
      name,
      in: place,
      required,
      description: shape.description,
      schema: withoutNull(shape),
    })),
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: { 200: { description: 'Success', ...(reply !== 'image' && { content: json(reply) }) } },
  };
}

function json(shape: Shape): JsonObject {
  return { 'application/json': { schema: withoutNull(shape) } };
}

/** Null is never sent, and the reply check removes it. */
function withoutNull(shape: Shape): Shape {
  return mapShape(shape, ({ nullable: _, ...rest }) => rest);
}
