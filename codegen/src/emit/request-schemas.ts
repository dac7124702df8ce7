import { type OutputFile, SANDBOX_FOLDER } from '../layout.ts';
import type { Api } from '../specs/load.ts';
import { addressOf, parametersShape, queryLists } from '../specs/operation.ts';
import { forAjv } from '../specs/shape.ts';
import { literal } from './code.ts';
import { exportConst, exportType, generatedFile } from './source-file.ts';

/** What the sandbox checks requests against. */
export function requestSchemasFile(apis: Api[]): OutputFile {
  const entries = apis
    .flatMap(({ operations }) => operations)
    .map((operation) => [
      addressOf(operation),
      {
        query: forAjv(parametersShape(operation.parameters, 'query')),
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
