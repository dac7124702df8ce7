import { type OutputFile, REFERENCE_FILE, WARNING_CODES_FILE, WARNINGS_PAGE } from '../layout.ts';
import {
  allInputs,
  type Expected,
  type Input,
  type Inputs,
  type Sample,
  type Value,
} from '../tools/model.ts';
import { type HandledTool, resultFields } from '../tools/result-schema.ts';
import { code, codes, generatedPage, prose, sentence, table } from './markdown.ts';

const ABOUT_TOOLS = `An argument marked * is required. A result field marked ? is absent where it is unknown or does not apply.
Every result also has \`source\` (\`2GIS\` or \`sandbox\`) and, where there are any, [\`warnings[]\`](warnings.md) of \`code\` and \`message\`.
[Places](places.md) lists the ways to write a place, and what each \`match\` means.
Costs are in the units that 2GIS bills for each service. The tests run every example on this page.`;

export function referenceFile(tools: HandledTool[]): OutputFile {
  const contents = table(
    ['Tool', 'Does'],
    tools.map(({ name, title }) => [`[${code(name)}](#${name})`, title]),
  );
  return generatedPage(REFERENCE_FILE, ['# Tools', ABOUT_TOOLS, contents, ...tools.flatMap(section)]);
}

function section(tool: HandledTool): string[] {
  const inputs = argumentRows(tool.inputs);
  return [
    `## ${tool.name}`,
    prose([tool.description, ...Object.values(tool.instead)].join(' ')),
    `Cost: ${prose(tool.cost)}`,
    inputs.length > 0 ? table(['Argument', 'Takes', 'Default', 'Notes'], inputs) : 'It takes no arguments.',
    ...(tool.result === 'picture' ? ['The result is a PNG image, and this legend as JSON text.'] : []),
    table(['Result field', 'Type', 'Holds'], resultRows(tool)),
    ...(tool.sample ? example(tool.name, tool.sample) : []),
  ];
}

function argumentRows(inputs: Inputs): string[][] {
  return allInputs(inputs).map(([path, input]) => [
    code(path) + (input.required ? '*' : ''),
    takes(input.value),
    input.default === undefined ? '' : code(JSON.stringify(input.default)),
    notes(input),
  ]);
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
    description && sentence(description),
    shorthand && `A plain string stands for ${code(shorthand)}.`,
    aliases && `Also named ${codes(aliases)}.`,
    gathers && `May come as separate arguments: ${codes(gathers)}.`,
    spellings.length > 0 && `Also takes ${spellings.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** An object with the same fields as an earlier one takes a single row. */
function resultRows({ resultSchema }: HandledTool): string[][] {
  const firstPaths = new Map<string, string>();
  const repeats: string[] = [];
  return resultFields(resultSchema).flatMap(({ path, schema, isRequired, description }) => {
    if (repeats.some((repeat) => path.startsWith(`${repeat}.`))) return [];
    const fields = JSON.stringify([schema.properties, schema.required]);
    const first = schema.properties && firstPaths.get(fields);
    if (first) repeats.push(path);
    else firstPaths.set(fields, path);
    const type = first ? `as ${code(first)}` : schema.enum ? codes(schema.enum) : schema.type;
    return [[code(path) + (isRequired ? '' : '?'), type, description ? sentence(description) : '']];
  });
}

function example(toolName: string, { call, gives }: Sample): string[] {
  const quoted = JSON.stringify(call).replaceAll("'", "'\\''");
  return [
    `\`\`\`sh\nmcp-2gis call ${toolName} '${quoted}' --sandbox\n\`\`\``,
    table(
      ['In the result', 'Is'],
      Object.entries(gives).map(([path, expected]) => [code(path), expectation(expected)]),
    ),
  ];
}

function expectation(expected: Expected): string {
  if (typeof expected !== 'object') return code(JSON.stringify(expected));
  const { min, max, pattern } = expected;
  return pattern === undefined ? range(min, max, '') : `text that matches ${code(pattern)}`;
}

const ABOUT_WARNINGS = `A call that succeeds with something that the user should know has \`warnings[]\`, each a \`code\` and a \`message\`.
Programs can rely on the codes. A message is written for the model, names the place or row concerned, and may be reworded.
\`other_town\` and \`coordinates_maybe_swapped\` also have the \`coordinates\` of the place in doubt.
A call that fails has one of the codes in [Errors](errors.md) instead.

To add a code, add it with its meaning to \`${WARNING_CODES_FILE}\` and run the generator.`;

/** `topics` holds each topic's codes, and each code's meaning. */
export function warningsPage(topics: Record<string, Record<string, string>>): OutputFile {
  const sections = Object.entries(topics).flatMap(([topic, meanings]) => [
    `## ${topic}`,
    table(
      ['Code', 'Means'],
      Object.entries(meanings).map(([name, meaning]) => [code(name), prose(meaning)]),
    ),
  ]);
  return generatedPage(WARNINGS_PAGE, ['# Warnings', ABOUT_WARNINGS, ...sections]);
}
