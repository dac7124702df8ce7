import type { PublishedSchema } from '@mcp-2gis/runtime/tool';
import { GENERATED_NOTICE, type OutputFile, REFERENCE_FILE } from '../layout.ts';
import { type Input, type Inputs, innermost, type ToolDefinition, type Value } from '../tools/model.ts';

export interface DescribedTool {
  tool: ToolDefinition;
  outputSchema: PublishedSchema | undefined;
}

const INTRODUCTION = `An argument marked * is required. A result field marked ? is absent where it is unknown or does not apply.
Every result also has \`source\` (\`2GIS\` or \`sandbox\`) and, where there are any, \`warnings[]\` of \`code\` and \`message\`.
Costs are in the units that 2GIS bills for each service.`;

export function referenceFile(tools: DescribedTool[]): OutputFile {
  const contents = table(
    ['Tool', 'Does'],
    tools.map(({ tool }) => [`[${code(tool.name)}](#${tool.name})`, tool.title]),
  );
  const blocks = [
    `<!-- ${GENERATED_NOTICE} -->`,
    '# Tools',
    INTRODUCTION,
    contents,
    ...tools.flatMap(section),
  ];
  return { path: REFERENCE_FILE, text: `${blocks.join('\n\n')}\n` };
}

function section({ tool, outputSchema }: DescribedTool): string[] {
  const inputs = argumentRows(tool.inputs, '');
  return [
    `## ${tool.name}`,
    prose([tool.description, ...Object.values(tool.instead)].join(' ')),
    `Cost: ${prose(tool.cost)}`,
    inputs.length > 0 ? table(['Argument', 'Takes', 'Default', 'Notes'], inputs) : 'It takes no arguments.',
    outputSchema
      ? table(['Result field', 'Type', 'Notes'], resultRows(outputSchema, '', new Map()))
      : 'The result is a PNG image, and its legend as JSON text.',
  ];
}

function argumentRows(inputs: Inputs, prefix: string): string[][] {
  return Object.entries(inputs).flatMap(([name, input]) => {
    const inner = innermost(input.value);
    const path = prefix + name + (input.value.type === 'array' ? '[]' : '');
    const fallback = input.default === undefined ? '' : code(JSON.stringify(input.default));
    return [
      [code(path) + (input.required ? '*' : ''), takes(input.value), fallback, notes(input)],
      ...(inner.type === 'object' ? argumentRows(inner.fields, `${path}.`) : []),
    ];
  });
}

function takes(value: Value): string {
  switch (value.type) {
    case 'shared':
      return `string (${value.name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)})`;
    case 'object':
    case 'boolean':
      return value.type;
    case 'array':
      return `list${range(value.minItems || undefined, value.maxItems, ' of ')}, each ${takes(value.items)}`;
    case 'string': {
      const length = range(value.minLength, value.maxLength, ', ');
      return value.enum ? codes(value.enum) : `string${length && `${length} characters`}`;
    }
    default: {
      const above = value.exclusiveMinimum === undefined ? '' : `, above ${value.exclusiveMinimum}`;
      const below = value.exclusiveMaximum === undefined ? '' : `, below ${value.exclusiveMaximum}`;
      return value.type + range(value.minimum, value.maximum, ', ') + above + below;
    }
  }
}

function range(low: number | undefined, high: number | undefined, lead: string): string {
  if (low === undefined) return high === undefined ? '' : `${lead}up to ${high}`;
  return high === undefined ? `${lead}at least ${low}` : `${lead}${low} to ${high}`;
}

function notes({ description, aliases, gathers, valueAliases = {}, shorthand }: Input): string {
  const spellings = [...new Set(Object.values(valueAliases))].map((meant) => {
    const names = Object.keys(valueAliases).filter((alias) => valueAliases[alias] === meant);
    return `${codes(names)} for ${code(meant)}`;
  });
  return [
    description && `${prose(description).replace(/(?<!\.)\.$/, '')}.`,
    shorthand && `A plain string stands for ${code(shorthand)}.`,
    aliases && `Also named ${codes(aliases)}.`,
    gathers && `May come as separate arguments: ${codes(gathers)}.`,
    spellings.length > 0 && `Also takes ${spellings.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `seen` holds the path of each object already spelled out, so that a repeat is one row. */
function resultRows(schema: PublishedSchema, prefix: string, seen: Map<string, string>): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    let [path, inner] = [prefix + name, field];
    if (path === 'source' || path === 'warnings') return [];
    for (; inner.items; inner = inner.items) path += '[]';
    const fields = JSON.stringify([inner.properties, inner.required]);
    const twin = inner.properties && seen.get(fields);
    if (!twin) seen.set(fields, path);
    const type = twin ? `as ${code(twin)}` : inner.enum ? codes(inner.enum) : inner.type;
    return [
      [code(path) + (schema.required?.includes(name) ? '' : '?'), type, prose(field.description ?? '')],
      ...(twin ? [] : resultRows(inner, `${path}.`, seen)),
    ];
  });
}

function table(header: string[], rows: string[][]): string {
  const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}

/** Outside code spans, Markdown would read `<` as HTML and `*` as emphasis. */
function prose(text: string): string {
  return text.replace(/(`[^`]*`)|[<*]/g, (match, span?: string) => span ?? `\\${match}`);
}

function code(text: string): string {
  return `\`${text}\``;
}

function codes(names: string[]): string {
  return names.map(code).join(', ');
}
