import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { isObject } from '../json.ts';
import { COMMON_INPUTS_FILE, TOOL_FILES_FOLDER } from '../layout.ts';
import { type Mistakes, suggest } from '../mistakes.ts';
import { findOperation } from '../specs/load.ts';
import { entriesOf, readKeys, readYaml, type YamlValue } from '../yaml.ts';
import { readInput, readInputs, type Scope } from './inputs.ts';
import type { ToolDefinition } from './model.ts';
import { PLACE_ADVICE, placeNeeds, takesPlace } from './places.ts';
import { readSample } from './sample.ts';

// Azure OpenAI refuses longer descriptions. Cursor drops a tool whose name, with the server's, passes 60.
const MAX_DESCRIPTION_LENGTH = 1024;
const MAX_NAME_LENGTH = 30;

const words = z.string().trim().min(1);

const TOOL_KEYS = {
  title: words,
  description: words,
  instead: z.record(z.string(), words),
  annotations: z.unknown(),
  cost: words,
  result: z.enum(['data', 'picture']),
  uses: z.array(z.string()),
  inputs: z.unknown(),
  sample: z.unknown(),
  _meta: z.record(z.string(), z.json()),
};

const ANNOTATION_KEYS = {
  readOnlyHint: z.boolean(),
  destructiveHint: z.boolean(),
  idempotentHint: z.boolean(),
  openWorldHint: z.boolean(),
};

/** The result is sound only where no mistake was added. */
export function loadTools(root: string, known: Omit<Scope, 'common'>, mistakes: Mistakes): ToolDefinition[] {
  const scope: Scope = { ...known, common: readCommon(root, mistakes) };
  for (const [name, yaml] of scope.common ?? []) readInput(yaml, scope, [name]);

  const folder = join(root, TOOL_FILES_FOLDER);
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => /^[^.].*\.ya?ml$/.test(file))
    .sort();
  const nameOf = (file: string) => file.replace(/\.ya?ml$/, '');
  const names = files.map(nameOf);
  return files.flatMap((file, index) => {
    const name = nameOf(file);
    const path = `${TOOL_FILES_FOLDER}/${file}`;
    const yaml = readYaml(root, path, mistakes);
    if (names.indexOf(name) !== index) yaml?.report(`${name}.yaml describes this tool too. Keep one file.`);
    return yaml ? { file: path, ...readTool(name, yaml, names, scope) } : [];
  });
}

function readCommon(root: string, mistakes: Mistakes): Scope['common'] {
  if (!existsSync(join(root, COMMON_INPUTS_FILE))) return new Map();
  const file = readYaml(root, COMMON_INPUTS_FILE, mistakes);
  return file && new Map(entriesOf(file));
}

function readTool(
  name: string,
  yaml: YamlValue,
  toolNames: string[],
  scope: Scope,
): Omit<ToolDefinition, 'file'> {
  if (!/^[a-z][a-z0-9]*(_[a-z0-9]+)*$/.test(name))
    yaml.report('The file name is the tool name. Write it in snake_case.');
  if (name.length > MAX_NAME_LENGTH) {
    yaml.report(`The tool name has ${name.length} characters. Shorten the file name to ${MAX_NAME_LENGTH}.`);
  }
  const keys = readKeys(yaml, TOOL_KEYS, ['title', 'description', 'annotations', 'cost']);
  const { title = '', description = '', instead = {}, cost = '', result = 'data', uses = [] } = keys;
  checkInstead(
    yaml.at('instead'),
    toolNames.filter((other) => other !== name),
  );
  const { length } = [description, ...Object.values(instead)].join(' ');
  if (length > MAX_DESCRIPTION_LENGTH) {
    const excess = `With "instead", the description has ${length} characters.`;
    yaml.at('description').report(`${excess} Shorten it to ${MAX_DESCRIPTION_LENGTH}.`);
  }

  const own = readInputs(yaml.at('inputs'), scope);
  const forPlaces = takesPlace(own) ? placeNeeds(own, yaml.at('inputs'), scope) : undefined;
  const inputs = { ...own, ...forPlaces?.inputs };
  const unread = entriesOf(yaml.at('inputs'))
    .map(([input]) => input)
    .filter((input) => !(input in own));
  return {
    name,
    title,
    description,
    // A description that was written up to the limit stays as it is.
    advice: forPlaces && length + PLACE_ADVICE.length < MAX_DESCRIPTION_LENGTH ? PLACE_ADVICE : undefined,
    instead,
    annotations: readAnnotations(yaml.at('annotations')),
    _meta: keys._meta,
    cost,
    result,
    uses: [...new Set([...readUses(uses, yaml.at('uses'), scope), ...(forPlaces?.operations ?? [])])],
    inputs,
    specFields: specFieldsIn(yaml.at('inputs').value, scope.common),
    sample: 'sample' in keys ? readSample(yaml.at('sample'), inputs, unread) : undefined,
  };
}

function checkInstead(yaml: YamlValue, otherTools: string[]): void {
  for (const name of Object.keys(isObject(yaml.value) ? yaml.value : {})) {
    if (!otherTools.includes(name))
      yaml.at(name).report(`There is no other tool "${name}". ${suggest(name, otherTools)}`);
  }
}

function readUses(names: string[], yaml: YamlValue, scope: Scope): string[] {
  return names.flatMap((name, index) => {
    if (name === 'key_checks') return scope.keyChecks;
    findOperation(name, yaml.at(index), scope.operations);
    return name;
  });
}

function readAnnotations(yaml: YamlValue): ToolDefinition['annotations'] {
  const hints = readKeys(
    yaml,
    ANNOTATION_KEYS,
    yaml.value === undefined ? [] : ['readOnlyHint', 'openWorldHint'],
  );
  // MCP's default for destructiveHint is true, so it is always stated.
  const { readOnlyHint = false, destructiveHint = !readOnlyHint, openWorldHint = true } = hints;
  return { ...hints, readOnlyHint, destructiveHint, openWorldHint };
}

function specFieldsIn(value: unknown, common: Scope['common']): string[] {
  if (!isObject(value)) return [];
  const own = typeof value.from === 'string' ? [value.from] : [];
  // Common inputs do not refer to each other.
  const inherited = specFieldsIn(common?.get(String(value.common))?.value, undefined);
  return [...own, ...inherited, ...Object.values(value).flatMap((inner) => specFieldsIn(inner, common))];
}
