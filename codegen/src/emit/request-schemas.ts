import { unlessEmpty } from '../json.ts';
import { type OutputFile, SANDBOX_FOLDER } from '../layout.ts';
import type { Api } from '../specs/load.ts';
import { type Operation, queryLists } from '../specs/operation.ts';
import { mapShape, type Shape } from '../specs/shape.ts';
import { literal } from './code.ts';
import { exportConst, exportType, generatedFile } from './source-file.ts';

/** What the sandbox checks requests against. */
export function requestSchemasFile(apis: Api[]): OutputFile {
  const entries = apis
    .flatMap(({ operations }) => operations)
    .map((operation) => [
      `${operation.method.toUpperCase()} ${operation.path}`,
      {
        query: forAjv(queryShape(operation)),
        body: operation.body && forAjv(operation.body),
        commaLists: queryLists(operation, 'commas'),
      },
    ]);
  return generatedFile(`${SANDBOX_FOLDER}/request-schemas.ts`, [
    exportType('JsonSchema', 'Record<string, unknown>'),
    exportConst(
      'requestSchemas',
      literal(Object.fromEntries(entries)),
      'Record<string, { query: JsonSchema; body?: JsonSchema; commaLists: string[] }>',
    ),
  ]);
}

function queryShape(operation: Operation): Shape {
  const parameters = operation.parameters.filter((parameter) => parameter.in === 'query');
  return {
    type: 'object',
    required: unlessEmpty(parameters.filter(({ required }) => required).map(({ name }) => name)),
    properties: Object.fromEntries(parameters.map(({ name, shape }) => [name, shape])),
  };
}

/** Ajv takes `nullable` only beside a `type`, and wants null in the enum too. */
function forAjv(root: Shape): Shape {
  const allowNull = (shape: Shape): Shape => ({ ...shape, nullable: true, enum: shape.enum?.concat(null) });
  return mapShape(root, ({ description: _, nullable, ...shape }) => {
    if (!nullable) return shape;
    return shape.type ? allowNull(shape) : { ...shape, anyOf: shape.anyOf?.map(allowNull) };
  });
}
