import { StructureKind } from 'ts-morph';
import { mapValues } from '../json.ts';
import { API_FOLDER, kebabCase, type OutputFile, pascalCase } from '../layout.ts';
import type { Api } from '../specs/load.ts';
import { callerParameters, type Operation, queryLists, requestEnums } from '../specs/operation.ts';
import type { Shape } from '../specs/shape.ts';
import type { Source } from '../specs/sources.ts';
import { literal, objectCode } from './code.ts';
import {
  exportConst,
  exportType,
  generatedFile,
  importAll,
  importNames,
  importTypes,
} from './source-file.ts';

export function operationFiles(apis: Api[]): OutputFile[] {
  const files = apis.flatMap(({ source, operations }) =>
    operations.map((operation) => operationFile(source, operation)),
  );
  files.push(apiFile(apis.flatMap(({ operations }) => operations)), servicesFile(apis));
  const index = generatedFile(
    `${API_FOLDER}/index.ts`,
    files.map(({ path }) => ({
      kind: StructureKind.ExportDeclaration,
      moduleSpecifier: path.replace(API_FOLDER, '.'),
    })),
  );
  return [...files, index];
}

/** Every operation, on one call's way to 2GIS. */
function apiFile(operations: Operation[]): OutputFile {
  const methods = operations.map(
    ({ name }) =>
      `\n${name}(request: ${pascalCase(name)}Request): ReturnType<typeof ${name}> {\nreturn ${name}(this.upstream, request);\n}`,
  );
  return generatedFile(`${API_FOLDER}/api.ts`, [
    importTypes('@mcp-2gis/upstream/types', ['Upstream']),
    ...operations.map(({ name }) =>
      importNames(`./operations/${kebabCase(name)}.ts`, [name, `type ${pascalCase(name)}Request`]),
    ),
    ['\nexport class Api {', 'constructor(private readonly upstream: Upstream) {}', ...methods, '}'].join(
      '\n',
    ),
  ]);
}

function servicesFile(apis: Api[]): OutputFile {
  const hosts = Object.fromEntries(apis.map(({ source }) => [source.service, source.host]));
  return generatedFile(`${API_FOLDER}/services.ts`, [
    exportConst('SERVICE_HOSTS', `${literal(hosts)} as const`),
  ]);
}

function operationFile(source: Source, operation: Operation): OutputFile {
  const { name, method, path, reply } = operation;
  const [request, replyType] = [`${pascalCase(name)}Request`, `${pascalCase(name)}Reply`];
  const define = reply === 'image' ? 'defineImageOperation' : 'defineJsonOperation';
  const used = new Set<string>();
  const definition = objectCode({
    ...mapValues({ host: source.host, service: source.service, method, path }, literal),
    repeatedParameters: literal(queryLists(operation, 'repeated')),
    reply: reply === 'image' ? undefined : `() => ${replyCheck(reply, used)}`,
  });
  return generatedFile(`${API_FOLDER}/operations/${kebabCase(name)}.ts`, [
    reply !== 'image' && importAll('zod', 'z'),
    importNames('../../client/lenient.ts', [...used].sort()),
    importNames('../../client/operation.ts', [define]),
    importTypes(`../types/${source.name}.ts`, ['paths']),
    { ...exportType('Operation', `paths[${literal(path)}][${literal(method)}]`), isExported: false },
    exportType(request, requestType(operation)),
    exportType(
      replyType,
      reply === 'image' ? 'Uint8Array' : "Operation['responses'][200]['content']['application/json']",
    ),
    exportConst(`${name}Enums`, `${literal(requestEnums(operation))} as const`),
    exportConst(
      name,
      `${define}<${reply === 'image' ? request : `${request}, ${replyType}`}>(${definition})`,
    ),
  ]);
}

function requestType(operation: Operation): string {
  const members = (['path', 'query'] as const).flatMap((place) => {
    const parameters = callerParameters(operation).filter((parameter) => parameter.in === place);
    if (parameters.length === 0) return [];
    const optional = operation.body && !parameters.some(({ required }) => required);
    return `${place}${optional ? '?' : ''}: NonNullable<Operation['parameters']['${place}']>;`;
  });
  if (operation.body) members.push("body: Operation['requestBody']['content']['application/json'];");
  return [
    '{',
    ...members,
    '/** What 2GIS bills for the request, where that is not 1. */',
    'units?: number;',
    '}',
  ].join('\n');
}

/** Adds the names of the lenient helpers that the code needs to `used`. */
function replyCheck(shape: Shape, used: Set<string>): string {
  const check = (inner: Shape) => replyCheck(inner, used);
  if (shape.anyOf) return `z.union([${shape.anyOf.map(check).join(', ')}])`;
  switch (shape.type) {
    case undefined:
      return 'z.unknown()';
    case 'string':
      used.add('text');
      return 'text';
    case 'array':
      return shape.items?.nullable
        ? `z.array(${check(shape.items)}.nullable()).transform((items) => items.filter((item) => item !== null))`
        : `z.array(${check(shape.items ?? {})})`;
    case 'object': {
      if (!shape.properties) return `z.record(z.string(), ${check(shape.additionalProperties ?? {})})`;
      const fields = mapValues(shape.properties, (field, name) => {
        if (shape.required?.includes(name)) return check(field);
        used.add('optional');
        return `optional(${check(field)})`;
      });
      return `z.object(${objectCode(fields)})`;
    }
    default:
      return `z.${shape.type}()`;
  }
}
