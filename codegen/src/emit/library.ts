// The client's public methods and their types. The types import nothing, so they are published as they are.
import type { PublishedSchema } from '@mcp-2gis/client/schema';
import { mapValues } from '../json.ts';
import { CLIENT_FOLDER, camelCase, kebabCase, type OutputFile, pascalCase } from '../layout.ts';
import type { Input, Value } from '../tools/model.ts';
import type { HandledTool } from '../tools/result-schema.ts';
import { literal, objectCode } from './code.ts';
import { exportConst, generatedFile } from './source-file.ts';

/** What a program may pass for a shared input, where that is more than a string. */
const SHARED_TYPES: Record<string, string> = {
  place: 'PlaceArgument',
  rowPlace: 'PlaceArgument',
  marker: 'PlaceArgument | { coordinate: PlaceArgument; color?: string }',
  time: 'string | Date',
  openAt: 'string | Date',
};

const COMMON_TYPES = `
/** An address, a name, a 2GIS link, the \`ref\` of an earlier result, or coordinates. */
export type PlaceArgument = string | { lat: number; lon: number };

export interface Warning {
code: string;
message: string;
/** The place that is in doubt, where nothing in that place's own fields says so. */
coordinates?: { lat: number; lon: number };
}

/** What every result has. */
export interface Envelope {
source: '2GIS' | 'sandbox';
warnings?: Warning[];
}

/** One of several places that could be meant. */
export type Candidate = GeocodeAddressResult['items'][number];

export interface CallOptions {
/** Stops the call, which then rejects with the signal's reason. */
signal?: AbortSignal;
onProgress?(done: number, total: number): void;
/** Hears what the call spent, by service, however it ended. */
onUnits?(units: Record<string, number>): void;
}`;

export function methodsFile(tools: HandledTool[]): OutputFile {
  const loaders = tools.map(({ name }) => [
    camelCase(name),
    `async () => (await import('../methods/${kebabCase(name)}.ts')).default`,
  ]);
  return generatedFile(`${CLIENT_FOLDER}/methods.ts`, [
    exportConst('METHODS', objectCode(Object.fromEntries(loaders))),
  ]);
}

export function typesFile(tools: HandledTool[]): OutputFile {
  const types = tools.flatMap(({ name, inputs, resultSchema, result }) => {
    const picture = result === 'picture' ? ' & { png: Uint8Array }' : '';
    return [
      `\nexport type ${pascalCase(name)}Arguments = ${argumentType({ type: 'object', fields: inputs })};`,
      `\nexport type ${pascalCase(name)}Result = Envelope${picture} & ${resultType(resultSchema)};`,
    ];
  });
  const methods = tools.map(({ name, title, cost, inputs }) => {
    const isOptional = Object.values(inputs).every(({ required }) => !required);
    const parameters = `args${isOptional ? '?' : ''}: ${pascalCase(name)}Arguments, options?: CallOptions`;
    return `${comment(`${title}. Costs: ${cost}`)}${camelCase(name)}(${parameters}): Promise<${pascalCase(name)}Result>;`;
  });
  return generatedFile(`${CLIENT_FOLDER}/types.ts`, [
    COMMON_TYPES,
    `\n/** Each has the arguments and the result of the tool of its name. A failure throws a \`DgisError\`. */`,
    `export interface MapMethods {\n${methods.join('\n')}\n}`,
    ...types,
  ]);
}

/** Links lead to pages of the manual, which is not installed. */
const comment = (text: string | undefined): string =>
  text ? `/** ${text.replace(/\[([^\]]+)\]\(.+?\)/g, '$1').replaceAll('*/', '* /')} */\n` : '';

const union = (choices: string[]): string => choices.map(literal).join(' | ');

function objectType(
  fields: Record<string, { type: string; isRequired?: boolean; description?: string }>,
): string {
  const members = Object.entries(fields).map(
    ([name, { type, isRequired, description }]) =>
      `${comment(description)}${name}${isRequired ? '' : '?'}: ${type};`,
  );
  return members.length > 0 ? `{\n${members.join('\n')}\n}` : 'Record<string, never>';
}

function argumentType(value: Value, shorthand?: Input['shorthand']): string {
  if (value.type === 'shared') return SHARED_TYPES[value.name] ?? 'string';
  if (value.type === 'array') return `ReadonlyArray<${argumentType(value.items, shorthand)}>`;
  if (value.type !== 'object')
    return value.enum ? union(value.enum) : value.type.replace('integer', 'number');
  const fields = mapValues(value.fields, ({ value, shorthand, required, description, programMax }) => ({
    // JSON has no undefined, so a program's undefined is an argument that is left out.
    type: argumentType(value, shorthand) + (required ? '' : ' | undefined'),
    isRequired: required,
    description: programMax ? `${description}. For a program the limit is ${programMax}` : description,
  }));
  return (shorthand ? 'string | ' : '') + objectType(fields);
}

function resultType({ type, items, properties = {}, required, enum: choices }: PublishedSchema): string {
  if (items) return `Array<${resultType(items)}>`;
  if (type !== 'object') return choices ? union(choices) : type.replace('integer', 'number');
  return objectType(
    mapValues(properties, (field, name) => ({
      type: resultType(field),
      isRequired: required?.includes(name),
      description: field.description,
    })),
  );
}
