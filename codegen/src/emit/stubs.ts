import type { InputAliases } from '@mcp-2gis/runtime/tool';
import { mapValues, unlessEmpty, withoutUndefined } from '../json.ts';
import { handlerPath, type OutputFile, TOOLS_FOLDER } from '../layout.ts';
import { kebabCase, pascalCase } from '../names.ts';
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

export function stubFile({ name, inputs, uses }: ToolDefinition): OutputFile {
  const title = pascalCase(name);
  const api = uses.length > 0 ? `Pick<api.Api, ${uses.map((name) => literal(name)).join(' | ')}>` : 'object';
  const bound = Object.fromEntries(
    uses.map((operation) => [operation, `(request) => api.${operation}(upstream, request)`]),
  );
  const stub = objectCode({
    input: 'input',
    aliases: literal(aliasesOf(inputs)),
    bind: `(${uses.length > 0 ? 'upstream' : ''}) => (${objectCode(bound)})`,
  });
  return generatedFile(`${TOOLS_FOLDER}/stubs/${kebabCase(name)}.ts`, [
    uses.length > 0 && importAll('@mcp-2gis/api', 'api'),
    importNames('@mcp-2gis/runtime/tool', ['toolDefiner']),
    importAll('zod', 'z'),
    importTypes('../../results/warning-codes.ts', ['WarningCode']),
    usesShared(inputs) && importAll('../../inputs/shared.ts', 'shared'),
    exportConst('input', valueCode({ type: 'object', fields: inputs })),
    exportType(`${title}Input`, 'z.output<typeof input>'),
    exportConst(`define${title}`, `toolDefiner<${title}Input, ${api}, WarningCode>(${stub})`),
  ]);
}

/** A handler that compiles and can be listed. Written once, for its author to fill in. */
export function firstHandlerFile({ name }: ToolDefinition): OutputFile {
  const define = `define${pascalCase(name)}`;
  const handler = `async handler(_input, _context) {\nthrow new Error('${name} has no handler yet');\n}`;
  return sourceFile(handlerPath(name), [
    importAll('zod', 'z'),
    importNames(`../generated/stubs/${kebabCase(name)}.ts`, [define]),
    `\nexport default ${define}({\noutput: z.object({}),\n${handler},\n});`,
  ]);
}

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
