import { CLIENT_FOLDER, type OutputFile } from '../layout.ts';
import { checkedOperations, type KeyCheck } from '../specs/key-checks.ts';
import { literal, objectCode } from './code.ts';
import { exportConst, generatedFile, importTypes } from './source-file.ts';

/** What `auth_probe` sends. */
export function keyChecksFile(checks: KeyCheck[]): OutputFile {
  const operations = checkedOperations(checks).map(literal).join(' | ') || 'never';
  const entries = checks.map(({ service, request }) =>
    objectCode({
      service: literal(service),
      send: request && `(api) => api.${request.operation}(${literal(request.parts)})`,
    }),
  );
  return generatedFile(`${CLIENT_FOLDER}/key-checks.ts`, [
    importTypes('@mcp-2gis/api', ['Api']),
    exportConst(
      'KEY_CHECKS',
      `[\n${entries.join(',\n')},\n]`,
      `{\nservice: string;\nsend?(api: Pick<Api, ${operations}>): Promise<unknown>;\n}[]`,
    ),
  ]);
}
