// What specs/ says, as plain data for the packages that need it.
import { CLIENT_FOLDER, type OutputFile, SANDBOX_FOLDER, TOOLS_FOLDER, UPSTREAM_FOLDER } from '../layout.ts';
import { checkedOperations, type KeyCheck } from '../specs/key-checks.ts';
import type { Api } from '../specs/load.ts';
import { addressOf, parametersShape, queryLists } from '../specs/operation.ts';
import { forAjv } from '../specs/shape.ts';
import type { HostDefinition } from '../specs/sources.ts';
import type { ToolDefinition } from '../tools/model.ts';
import { literal, objectCode } from './code.ts';
import { exportConst, exportType, generatedFile, importTypes } from './source-file.ts';

/** What the settings are built from. */
export function hostsFile(hosts: Record<string, HostDefinition>): OutputFile {
  return generatedFile(`${UPSTREAM_FOLDER}/hosts.ts`, [
    exportType('Host', Object.keys(hosts).map(literal).join(' | ') || 'never'),
    exportConst(
      'HOSTS',
      literal(hosts),
      'Record<Host, { url: string; urlVariable: string; keyVariables: string[]; unitsPerMinute: number }>',
    ),
  ]);
}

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

/** For the contract tests. No server loads it. */
export function samplesFile(tools: ToolDefinition[]): OutputFile {
  const samples = Object.fromEntries(tools.map(({ name, sample }) => [name, sample]));
  return generatedFile(`${TOOLS_FOLDER}/samples.ts`, [exportConst('SAMPLES', literal(samples))]);
}
