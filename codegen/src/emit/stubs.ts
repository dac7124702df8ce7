import type { InputAliases } from '@mcp-2gis/client/schema';
import { mapValues, unlessEmpty, withoutUndefined } from '../json.ts';
import { CLIENT_FOLDER, kebabCase, methodPath, type OutputFile, pascalCase } from '../layout.ts';
import { inputSchema } from '../tools/input-schema.ts';
import {
  allInputs,
  type Input,
  type Inputs,
  innermost,
  type ToolDefinition,
  type Value,
} from '../tools/model.ts';
import { literal, objectCode } from './code.ts';
import {
  exportConst,
  exportType,
  generatedFile,
  importAll,
  importNames,
  importTypes,
  sourceFile,
} from './source-file.ts';

/** The generated half of a method: the rules of its arguments, and the operations that it may call. */
export function stubFile({ name, inputs, uses }: ToolDefinition): OutputFile {
  const title = pascalCase(name);
  const isWider = allInputs(inputs).some(([, { programMax }]) => programMax !== undefined);
  const [forModel, forProgram] = [inputs, withProgramLimits(inputs)].map((each) =>
    objectCode({
      schema: `${literal(inputSchema(forChecking(each)))} satisfies PublishedSchema`,
      aliases: 'aliases',
      input: valueCode({ type: 'object', fields: each }),
    }),
  );
  const rules = isWider ? `audience === 'model' ? ${forModel} : ${forProgram}` : forModel;
  return generatedFile(`${CLIENT_FOLDER}/stubs/${kebabCase(name)}.ts`, [
    importAll('zod', 'z'),
    importTypes('../../arguments/schema.ts', ['Audience', 'PublishedSchema']),
    usesShared(inputs) && importAll('../../inputs/shared.ts', 'shared'),
    importNames('../../method.ts', ['methodDefiner']),
    { ...exportConst('aliases', literal(aliasesOf(inputs))), isExported: false },
    exportConst('rulesFor', `(${isWider ? '' : '_'}audience: Audience) => (${rules})`),
    exportType(`${title}Input`, "z.output<ReturnType<typeof rulesFor>['input']>"),
    exportType('Operations', uses.map(literal).join(' | ') || 'never'),
    exportConst(`define${title}`, `methodDefiner<${title}Input, Operations>(rulesFor)`),
  ]);
}

/** A method that compiles and can be listed. Written once, for its author to fill in. */
export function firstMethodFile({ name }: ToolDefinition): OutputFile {
  const define = `define${pascalCase(name)}`;
  const run = `async run(_input, _context) {\nthrow new Error('${name} is not written yet');\n}`;
  return sourceFile(methodPath(name), [
    importAll('zod', 'z'),
    importNames(`../generated/stubs/${kebabCase(name)}.ts`, [define]),
    `\nexport default ${define}({\noutput: z.object({}),\n${run},\n});`,
  ]);
}

/** Applies `change` to every input, nested ones first. */
function mapInputs(inputs: Inputs, change: (input: Input) => Input): Inputs {
  const within = (value: Value): Value => {
    if (value.type === 'array') return { ...value, items: within(value.items) };
    return value.type === 'object' ? { ...value, fields: mapInputs(value.fields, change) } : value;
  };
  return mapValues(inputs, (input) => change({ ...input, value: within(input.value) }));
}

const forChecking = (inputs: Inputs): Inputs =>
  mapInputs(inputs, (input) => ({ ...input, description: undefined, hideLimits: false }));

const withProgramLimits = (inputs: Inputs): Inputs =>
  mapInputs(inputs, (input) => {
    const { value, programMax } = input;
    const bound = value.type === 'array' ? 'maxItems' : 'maximum';
    return programMax ? { ...input, value: { ...value, [bound]: programMax } } : input;
  });

function usesShared(inputs: Inputs): boolean {
  return allInputs(inputs).some(([, { value }]) => innermost(value).type === 'shared');
}

function aliasesOf(inputs: Inputs): Record<string, InputAliases> {
  const all = mapValues(inputs, ({ value, aliases, gathers, valueAliases, shorthand }) => {
    const inner = innermost(value);
    const fields = inner.type === 'object' ? unlessEmpty(aliasesOf(inner.fields)) : undefined;
    return withoutUndefined({ names: aliases, gathers, values: valueAliases, shorthand, fields });
  });
  return Object.fromEntries(Object.entries(all).filter(([, aliases]) => unlessEmpty(aliases)));
}

function inputCode({ value, required, default: fallback }: Input): string {
  if (fallback === undefined) return valueCode(value) + (required ? '' : '.optional()');
  // A prefault passes through the schema, as it must where that transforms it or has defaults of its own.
  const method = ['shared', 'object'].includes(innermost(value).type) ? 'prefault' : 'default';
  return `${valueCode(value)}.${method}(${literal(fallback)})`;
}

function valueCode(value: Value): string {
  switch (value.type) {
    case 'shared':
      return `shared.${value.name}`;
    case 'object':
      return `z.strictObject(${objectCode(mapValues(value.fields, inputCode))})`;
    case 'array':
      return `z.array(${valueCode(value.items)})${checks({ min: value.minItems || undefined, max: value.maxItems })}`;
    case 'boolean':
      return 'z.boolean()';
    case 'string':
      return value.enum
        ? `z.enum(${literal(value.enum)})`
        : `z.string()${checks({ min: value.minLength, max: value.maxLength })}`;
    default: {
      const { minimum: min, maximum: max, exclusiveMinimum: gt, exclusiveMaximum: lt } = value;
      return `z.${value.type === 'integer' ? 'int' : 'number'}()${checks({ min, max, gt, lt })}`;
    }
  }
}

function checks(bounds: Record<string, number | undefined>): string {
  return Object.entries(withoutUndefined(bounds))
    .map(([method, bound]) => `.${method}(${bound})`)
    .join('');
}
